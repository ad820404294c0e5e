// What a player of the memory game sees, as a picture.
#pragma once

#include <gridpuzzle/detail/svg.hpp>
#include <gridpuzzle/memory/text.hpp>

namespace gridpuzzle::memory {

/// A self-contained SVG image of the board, with the scores if there are several players. The pieces of a `flip` are
/// still face up. Letters stay text.
template <class Letter>
std::string to_svg(const View<Letter>& view, const Flip<Letter>& flip = {}) {
    namespace svg = detail::svg;
    using detail::concat;
    // In pixels. Cards grow wider for words, but only with what a player may see.
    constexpr int height = 48;
    constexpr int margin = 28;
    constexpr int longest_face = 24;
    int width = height;
    for (const auto& piece : {view.face_up(), flip.first, flip.second})
        if (piece) width = (std::max)(width, 16 + 9 * svg::Text(detail::glyph_of(piece->letter), longest_face).width);
    const auto label = [](const std::string& text, int x, int y, int size, int room) {
        return svg::Text(text, 200).centred(x, y, size, room);
    };

    std::string body;
    for (const Cell cell : view.cells()) {
        const int x = margin + cell.col * width + width / 2;
        const int y = margin + cell.row * height + height / 2;
        if (cell.row == 0) body += label(concat(cell.col + 1), x, margin / 2 + 2, 12, width);
        if (cell.col == 0) body += label(concat(cell.row + 1), margin / 2 + 2, y, 12, margin - 4);
        const std::string card = svg::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="7" )",
                                             {x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6});
        if (const detail::Face face = detail::face_at(view, flip, cell))
            body += card + R"(fill="#fff" stroke="#d6204b" stroke-width="3"/>)" +
                    svg::Text(*face, longest_face).centred(x, y, 22, width - 12);
        else if (!view.removed(cell))
            body += card + R"(fill="#3b5b92"/><g fill="#dbe5f6">)" + label(detail::back_of(view, cell), x, y, 15, 36) +
                    "</g>";
        else if (!view.hole(cell)) body += card + R"(fill="none" stroke="#c3c9d4" stroke-dasharray="4 3"/>)";
        body += '\n';
    }

    const int scores = view.players() > 1 ? view.players() : 0;
    const int right = (std::max)(margin + view.cols() * width + margin / 2, scores > 0 ? 200 : 0);
    int bottom = margin + view.rows() * height + margin / 2;
    for (int seat = 0; seat < scores; ++seat) {
        const char* const mark = view.status() == Status::playing && seat == view.turn() ? ", to move" : "";
        const std::string line =
            concat(detail::player_name(seat), ": ", detail::counted(view.pairs()[detail::index(seat)], "pair"), mark);
        body += label(line, right / 2, bottom, 13, right) + '\n';
        bottom += 18;
    }
    return svg::picture(concat("Memory game, ", view.rows(), " x ", view.cols()), right, bottom, body);
}

}  // namespace gridpuzzle::memory
