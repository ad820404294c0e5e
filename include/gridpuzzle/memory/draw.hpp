// The memory game's board as lines of text.
#pragma once

#include <gridpuzzle/memory/game.hpp>

namespace gridpuzzle::memory {

/// How a face-up piece stands out: in brackets, or in red by ANSI escape codes.
enum class Highlight { brackets, red };

namespace detail {

/// The glyph of a piece, if it is to be seen.
using Face = std::optional<std::string>;

/// What a player sees of a cell just after a flip.
template <class Letter>
Face face_at(const View<Letter>& view, const Flip<Letter>& flip, Cell cell) {
    for (const auto* piece : {&view.face_up(), &flip.first, &flip.second})
        if (*piece && (*piece)->cell == cell) return glyph_of((*piece)->letter);
    return std::nullopt;
}

template <class Letter>
Grid<Face> dealt_faces(const Game<Letter>& game) {
    Grid<Face> faces(game.view().rows(), game.view().cols());
    for (const Cell cell : faces.cells())
        if (!game.view().hole(cell)) faces[cell] = glyph_of(game.letters()[cell]);
    return faces;
}

/// What a cell shows while no face is up on it.
template <class Letter>
std::string back_of(const View<Letter>& view, Cell cell) {
    if (view.removed(cell)) return view.hole(cell) ? " " : ".";
    return view.limits_trials() ? concat(view.trials_left(cell)) : "?";
}

/// The columns of a cell's text: two at least, so that the board keeps its width when a wide letter turns up.
template <class Letter, class FaceOf>
std::size_t cell_width(const View<Letter>& view, FaceOf face_of) {
    int largest = (std::max)(view.cols(), 10);
    std::size_t widest = 0;
    for (const Cell cell : view.cells()) {
        if (view.limits_trials()) largest = (std::max)(largest, view.trials_left(cell));
        if (const Face& face = face_of(cell)) widest = (std::max)(widest, columns_of(*face));
    }
    return (std::max)(widest, concat(largest).size());
}

/// A part of a board to draw.
struct Window {
    Cell corner;
    int rows = 0;
    int cols = 0;
    std::size_t cell_width = 0;
};

/// A cell's text, between marks that take one column each.
struct Shown {
    std::string text;
    std::string_view before = " ";
    std::string_view after = " ";
};

inline Shown highlighted(const std::string& glyph, Highlight highlight) {
    return highlight == Highlight::red ? Shown{glyph, " \x1b[31m", "\x1b[0m "} : Shown{glyph, "[", "]"};
}

/// The headers, and what `shown_at(cell)` gives for each cell of the window.
template <class ShownAt>
std::string draw_window(int board_rows, const Window& window, ShownAt shown_at) {
    const auto [corner, rows, cols, width] = window;
    const std::size_t margin = concat(board_rows, " |").size() + 1;
    std::string text = utf8::padded("|", margin);
    for (int col = 1; col <= cols; ++col) text += utf8::padded(concat(corner.col + col, ' '), width + 2);
    utf8::end_line(text);
    text += concat(std::string(margin - 1, '-'), '+', std::string(index(cols) * (width + 2), '-'), '\n');
    for (int row = corner.row; row < corner.row + rows; ++row) {
        text += utf8::padded(concat(row + 1, " |"), margin);
        for (int col = corner.col; col < corner.col + cols; ++col) {
            const Shown cell = shown_at(Cell{row, col});
            text.append(width - columns_of(cell.text), ' ').append(cell.before).append(cell.text).append(cell.after);
        }
        utf8::end_line(text);
    }
    return text;
}

}  // namespace detail

/// The board in UTF-8, under 1-based headers, with the pieces of the latest flip still face up. A hidden piece shows
/// its trials left, or `?` where there is no limit. A removed piece is a dot, and a hole is blank.
template <class Letter>
std::string draw(const View<Letter>& view, const Flip<Letter>& flip, Highlight highlight = Highlight::brackets) {
    const auto face_of = [&](Cell cell) { return detail::face_at(view, flip, cell); };
    const detail::Window whole{{}, view.rows(), view.cols(), detail::cell_width(view, face_of)};
    return detail::draw_window(view.rows(), whole, [&](Cell cell) {
        const detail::Face face = face_of(cell);
        return face ? detail::highlighted(*face, highlight) : detail::Shown{detail::back_of(view, cell)};
    });
}

/// The same without a flip: only a piece that waits for its partner is face up.
template <class Letter>
std::string draw(const View<Letter>& view, Highlight highlight = Highlight::brackets) {
    return draw(view, Flip<Letter>{}, highlight);
}

/// The board with every letter showing, for the end of a game. Pieces that were never matched are in brackets.
template <class Letter>
std::string reveal(const Game<Letter>& game) {
    const View<Letter>& view = game.view();
    const Grid<detail::Face> faces = detail::dealt_faces(game);
    const auto face_of = [&](Cell cell) -> const detail::Face& { return faces[cell]; };
    const detail::Window whole{{}, view.rows(), view.cols(), detail::cell_width(view, face_of)};
    return detail::draw_window(view.rows(), whole, [&](Cell cell) {
        const std::string face = face_of(cell).value_or(" ");
        return view.removed(cell) ? detail::Shown{face} : detail::highlighted(face, Highlight::brackets);
    });
}

}  // namespace gridpuzzle::memory
