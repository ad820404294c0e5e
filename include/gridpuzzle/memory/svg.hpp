// What a player of the memory game sees, as a picture.
#pragma once

#include <gridpuzzle/detail/svg.hpp>
#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/text.hpp>
#include <gridpuzzle/memory/view.hpp>

#include <algorithm>

namespace gridpuzzle::memory {

namespace detail {

template <class Letter>
std::string draw_svg(const View<Letter>& view, const std::vector<Face>& faces) {
    // In pixels. Cards grow wider for words, but only with what a player may see.
    constexpr int height = 48;
    constexpr int margin = 28;
    constexpr int longest_face = 24;
    int width = height;
    for (const Face& face : faces) width = (std::max)(width, 16 + 9 * svg::Text(face.glyph, longest_face).width);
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
        if (const Face* const face = face_at(faces, cell))
            body += card + R"(fill="#fff" stroke="#d6204b" stroke-width="3"/>)" +
                    svg::Text(face->glyph, longest_face).centred(x, y, 22, width - 12);
        else if (!view.removed(cell))
            body += card + R"(fill="#3b5b92"/><g fill="#dbe5f6">)" + label(back_of(view, cell), x, y, 15, 36) + "</g>";
        else if (!view.hole(cell)) body += card + R"(fill="none" stroke="#c3c9d4" stroke-dasharray="4 3"/>)";
        body += '\n';
    }

    const std::vector<std::string> scores = score_lines(view);
    const int right = (std::max)(margin + view.cols() * width + margin / 2, scores.empty() ? 0 : 200);
    int bottom = margin + view.rows() * height + margin / 2;
    for (const std::string& line : scores) {
        body += label(line, right / 2, bottom, 13, right) + '\n';
        bottom += 18;
    }
    return svg::picture(concat("Memory game, ", view.rows(), " x ", view.cols()), right, bottom, body);
}

}  // namespace detail

/// A self-contained SVG image of the board, with the scores if there are several players. Letters stay text.
template <class Letter>
std::string to_svg(const View<Letter>& view) {
    return detail::draw_svg(view, detail::faces_of<Letter>({view.face_up()}));
}

/// The same, with the pieces of the latest flip still face up.
template <class Letter>
std::string to_svg(const View<Letter>& view, const Flip<Letter>& flip) {
    return detail::draw_svg(view, detail::faces_of<Letter>({view.face_up(), flip.first, flip.second}));
}

}  // namespace gridpuzzle::memory
