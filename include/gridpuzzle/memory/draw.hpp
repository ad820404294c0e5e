// The memory game's board as lines of text.
#pragma once

#include <gridpuzzle/memory/detail/glyph.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/view.hpp>

#include <algorithm>

namespace gridpuzzle::memory {

/// How a face-up piece stands out: in brackets, or in red by ANSI escape codes.
enum class Highlight { brackets, red };

namespace detail {

struct Face {
    Cell cell;
    std::string glyph;
};

/// Lays out one board in columns of equal width, each with room for a pair of brackets.
class BoardText {
public:
    BoardText(std::size_t label_width, std::size_t cell_width) : label_width_(label_width), cell_width_(cell_width) {}

    void start_row(std::string_view label) { text_.append(label_width_ - label.size(), ' ').append(label) += " |"; }

    void add(std::string_view content, std::string_view before = " ", std::string_view after = " ") {
        text_.append(cell_width_ - columns_of(content), ' ').append(before).append(content).append(after);
    }

    void end_row() {
        text_.erase(text_.find_last_not_of(' ') + 1);
        text_ += '\n';
    }

    void add_rule(int cols) {
        text_.append(label_width_ + 1, '-').append("+").append(index(cols) * (cell_width_ + 2), '-') += '\n';
    }

    const std::string& text() const { return text_; }

private:
    std::size_t label_width_;
    std::size_t cell_width_;
    std::string text_;
};

/// The face at a cell, among faces in reading order.
inline const Face* face_at(const std::vector<Face>& faces, Cell cell) {
    const auto face = std::partition_point(faces.begin(), faces.end(), [&](const Face& f) { return f.cell < cell; });
    return face != faces.end() && face->cell == cell ? &*face : nullptr;
}

/// What a cell shows while no face is up on it.
template <class Letter>
std::string back_of(const View<Letter>& view, Cell cell) {
    if (view.removed(cell)) return view.hole(cell) ? " " : ".";
    return view.limits_trials() ? concat(view.trials_left(cell)) : "?";
}

/// The columns of a cell's text: two at least, so that the board keeps its width when a wide letter turns up.
template <class Letter>
std::size_t cell_width(const View<Letter>& view, const std::vector<Face>& faces) {
    int largest = (std::max)(view.cols(), 10);
    if (view.limits_trials())
        for (const Cell cell : view.cells()) largest = (std::max)(largest, view.trials_left(cell));
    std::size_t width = concat(largest).size();
    for (const Face& face : faces) width = (std::max)(width, columns_of(face.glyph));
    return width;
}

/// A part of a board to draw.
struct Window {
    Cell corner;
    int rows = 0;
    int cols = 0;
    std::size_t cell_width = 0;
};

/// The headers, and `add_cell(table, cell)` for each cell of the window.
template <class AddCell>
std::string draw_window(int board_rows, const Window& window, AddCell add_cell) {
    BoardText table(concat(board_rows).size() + 1, window.cell_width);
    table.start_row("");
    for (int col = 1; col <= window.cols; ++col) table.add(concat(window.corner.col + col));
    table.end_row();
    table.add_rule(window.cols);
    for (int row = window.corner.row; row < window.corner.row + window.rows; ++row) {
        table.start_row(concat(row + 1));
        for (int col = 0; col < window.cols; ++col) add_cell(table, Cell{row, window.corner.col + col});
        table.end_row();
    }
    return table.text();
}

template <class Letter>
void add_cell(BoardText& table, const View<Letter>& view, const std::vector<Face>& faces, Cell cell,
              Highlight highlight) {
    const Face* const face = face_at(faces, cell);
    if (face == nullptr) table.add(back_of(view, cell));
    else if (highlight == Highlight::red) table.add(face->glyph, " \x1b[31m", "\x1b[0m ");
    else table.add(face->glyph, "[", "]");
}

template <class Letter>
std::string draw_board(const View<Letter>& view, const std::vector<Face>& faces, Highlight highlight) {
    return draw_window(view.rows(), {{}, view.rows(), view.cols(), cell_width(view, faces)},
                       [&](BoardText& table, Cell cell) { add_cell(table, view, faces, cell, highlight); });
}

template <class Letter>
std::vector<Face> faces_of(std::initializer_list<std::optional<Piece<Letter>>> pieces) {
    std::vector<Face> faces;
    for (const auto& piece : pieces)
        if (piece) faces.push_back({piece->cell, glyph_of(piece->letter)});
    std::stable_sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.cell < b.cell; });
    return faces;
}

/// The face of every piece that was dealt.
template <class Letter>
std::vector<Face> all_faces(const Game<Letter>& game) {
    std::vector<Face> faces;
    for (const Cell cell : game.view().cells())
        if (!game.view().hole(cell)) faces.push_back({cell, glyph_of(game.letters()[cell])});
    return faces;
}

}  // namespace detail

/// The board in UTF-8, under 1-based headers. A hidden piece shows its trials left, or `?` where there is no limit.
/// A removed piece is a dot, and a hole is blank.
template <class Letter>
std::string draw(const View<Letter>& view, Highlight highlight = Highlight::brackets) {
    return detail::draw_board(view, detail::faces_of<Letter>({view.face_up()}), highlight);
}

/// The same, with the pieces of the latest flip still face up.
template <class Letter>
std::string draw(const View<Letter>& view, const Flip<Letter>& flip, Highlight highlight = Highlight::brackets) {
    return detail::draw_board(view, detail::faces_of<Letter>({view.face_up(), flip.first, flip.second}), highlight);
}

/// The board with every letter showing, for the end of a game. Pieces that were never matched are in brackets.
template <class Letter>
std::string reveal(const Game<Letter>& game) {
    const View<Letter>& view = game.view();
    const std::vector<detail::Face> faces = detail::all_faces(game);
    const detail::Window whole{{}, view.rows(), view.cols(), detail::cell_width(view, faces)};
    return detail::draw_window(view.rows(), whole, [&](detail::BoardText& table, Cell cell) {
        if (view.removed(cell) && !view.hole(cell)) table.add(detail::face_at(faces, cell)->glyph);
        else detail::add_cell(table, view, faces, cell, Highlight::brackets);
    });
}

}  // namespace gridpuzzle::memory
