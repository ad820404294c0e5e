// Boards as text: written for files, read back, and drawn for a terminal.
#pragma once

#include <gridpuzzle/onet/playable.hpp>

#include <iosfwd>

namespace gridpuzzle::onet {

/// One row a line: kinds as numbers, `.` for empty and `#` for a wall. It has no rules or mechanics, and `Board::parse`
/// reads it back.
std::string to_string(const Board& board);

/// Writes `to_string(board)`.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Board& board) {
    return out << to_string(board);
}

/// UTF-8 lines for a terminal, with rows and columns numbered from 1. A path is drawn as a line with its ends in
/// brackets; one that leaves the ring or is not straight between its corners is an Error.
/// A frozen tile stands in round brackets, and a stone is an `o`.
std::string draw(const Board& board, const Path& path = {});

/// Draws the board of a rule of your own.
template <detail::HoldsBoard Position>
std::string draw(const Position& position, const Path& path = {}) {
    return draw(static_cast<const Board&>(position.board()), path);
}

#ifdef GRIDPUZZLE_DEFINITIONS

namespace detail {

/// The sides of a cell, as bits.
enum Side : std::uint8_t { upper_side = 1, lower_side = 2, left_side = 4, right_side = 8 };

/// The sides through which a link leaves each cell of a board and its ring, counted from the ring's corner.
inline Grid<int> strokes_of(const Board& board, const Path& path) {
    check_path(path, board.rows(), board.cols());
    Grid<int> sides(board.rows() + 2, board.cols() + 2);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const auto [from, to] = in_reading_order({moved(path[i - 1], {1, 1}), moved(path[i], {1, 1})});
        const bool level = from.row == to.row;
        for (Cell cell = from; cell != to;) {
            sides[cell] |= level ? right_side : lower_side;
            ++(level ? cell.col : cell.row);
            sides[cell] |= level ? left_side : upper_side;
        }
    }
    return sides;
}

/// One cell of a drawing: its text at the right of `width` columns, and one more column on each side.
inline std::string drawn_cell(const std::string& text, std::size_t width, int sides, std::string_view brackets = "") {
    // The box-drawing character for each set of sides.
    constexpr std::u32string_view joints =
        U" \u2502\u2502\u2502\u2500\u2518\u2510\u2524\u2500\u2514\u250C\u251C\u2500\u2534\u252C\u253C";
    const std::string stroke = utf8::encode(joints[left_side]);
    const std::string before = (sides & left_side) != 0 ? stroke : " ";
    const std::string after = (sides & right_side) != 0 ? stroke : " ";
    const bool shows_link = sides != 0 && brackets.empty();
    std::string cell;
    for (std::size_t used = shows_link || text.empty() ? 1 : text.size(); used < width; ++used) cell += before;
    if (!brackets.empty()) return cell + brackets[0] + text + brackets[1];
    return cell + before + (shows_link || text.empty() ? utf8::encode(joints[index(sides)]) : text) + after;
}

}  // namespace detail

GRIDPUZZLE_INLINE std::string to_string(const Board& board) {
    std::string text;
    for (const Cell cell : board.grid().cells()) {
        text += detail::tile_text(board[cell]);
        // Without the bar, a lone 12 would read as the two cells 1 and 2.
        text += cell.col + 1 < board.cols() ? " " : board.cols() == 1 ? " |\n" : "\n";
    }
    return text;
}

GRIDPUZZLE_INLINE std::string draw(const Board& board, const Path& path) {
    const Grid<int> strokes = detail::strokes_of(board, path);
    const int largest = (std::max)(board.cols(), int{detail::highest_kind(board.grid())});
    const std::size_t width = std::to_string(largest).size();
    const std::size_t margin = std::to_string(board.rows()).size();

    std::string text(margin + width + 2, ' ');
    for (int col = 1; col <= board.cols(); ++col) text += detail::drawn_cell(std::to_string(col), width, 0);
    detail::utf8::end_line(text);
    for (int row = -1; row <= board.rows(); ++row) {
        text += detail::utf8::padded(row >= 0 && row < board.rows() ? std::to_string(row + 1) : "", margin);
        for (Cell cell{row, -1}; cell.col <= board.cols(); ++cell.col) {
            const bool on_board = board.grid().contains(cell);
            const bool is_end = on_board && !path.empty() && (cell == path.front() || cell == path.back());
            const std::string shown = !on_board ? "" : board.is_stone(cell) ? "o" : detail::tile_text(board[cell]);
            const char* const brackets = is_end ? "[]" : on_board && board.frozen(cell) ? "()" : "";
            text += detail::drawn_cell(shown, width, strokes[{row + 1, cell.col + 1}], brackets);
        }
        detail::utf8::end_line(text);
    }
    return text;
}

#endif

}  // namespace gridpuzzle::onet
