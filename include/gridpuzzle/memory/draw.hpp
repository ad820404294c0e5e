// The memory game's board as lines of text.
#pragma once

#include <gridpuzzle/memory/detail/glyph.hpp>
#include <gridpuzzle/memory/view.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridpuzzle::memory {

/// How a face-up piece stands out: in brackets, or in red by ANSI escape codes.
enum class Highlight { brackets, red };

namespace detail {

struct Face {
    Cell cell;
    std::string glyph;
};

/// Lays out one board in columns of equal width, each with room for a pair of brackets.
class Table {
public:
    Table(std::size_t label_width, std::size_t cell_width) : label_width_(label_width), cell_width_(cell_width) {}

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

template <class Letter>
std::string draw_board(const View<Letter>& view, const std::vector<Face>& faces, Highlight highlight) {
    // Two columns at least, so that the board keeps its width when a wide letter turns up.
    int largest = (std::max)(view.cols(), 10);
    for (const Cell cell : view.cells()) largest = (std::max)(largest, view.trials_left(cell));
    std::size_t width = concat(largest).size();
    for (const Face& face : faces) width = (std::max)(width, columns_of(face.glyph));

    Table table(concat(view.rows()).size() + 1, width);
    table.start_row("");
    for (int col = 1; col <= view.cols(); ++col) table.add(concat(col));
    table.end_row();
    table.add_rule(view.cols());
    for (const Cell cell : view.cells()) {
        if (cell.col == 0) table.start_row(concat(cell.row + 1));
        const auto face = std::find_if(faces.begin(), faces.end(), [&](const Face& each) { return each.cell == cell; });
        if (face == faces.end()) table.add(view.removed(cell) ? "." : concat(view.trials_left(cell)));
        else if (highlight == Highlight::red) table.add(face->glyph, " \x1b[31m", "\x1b[0m ");
        else table.add(face->glyph, "[", "]");
        if (cell.col == view.cols() - 1) table.end_row();
    }
    return table.text();
}

template <class Letter>
std::vector<Face> faces_of(std::initializer_list<std::optional<Piece<Letter>>> pieces) {
    std::vector<Face> faces;
    for (const auto& piece : pieces)
        if (piece) faces.push_back({piece->cell, glyph_of(piece->letter)});
    return faces;
}

}  // namespace detail

/// The board in UTF-8, under 1-based headers: a hidden piece shows its trials left, a removed one a dot.
template <class Letter>
std::string draw(const View<Letter>& view, Highlight highlight = Highlight::brackets) {
    return detail::draw_board(view, detail::faces_of<Letter>({view.face_up()}), highlight);
}

/// The same, with the pieces of the latest flip still face up.
template <class Letter>
std::string draw(const View<Letter>& view, const Flip<Letter>& flip, Highlight highlight = Highlight::brackets) {
    return detail::draw_board(view, detail::faces_of<Letter>({view.face_up(), flip.first, flip.second}), highlight);
}

}  // namespace gridpuzzle::memory
