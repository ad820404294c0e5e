// A position on a grid.
#pragma once

#include <gridpuzzle/error.hpp>

#include <compare>

namespace gridpuzzle {

/// The most cells that a grid may have: 8192 x 8192.
inline constexpr std::size_t max_grid_cells = std::size_t{1} << 26;

/// A position, 0-based from the top left. Cells order as text is read: by row, then by column.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// Writes `(row, col)`, 0-based.
inline std::string to_string(Cell cell) { return detail::concat('(', cell.row, ", ", cell.col, ')'); }

namespace detail {

constexpr bool on_board(Cell cell, int rows, int cols) {
    // A negative index becomes a huge one, so one comparison checks both ends.
    return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows) &&
           static_cast<unsigned>(cell.col) < static_cast<unsigned>(cols);
}

[[noreturn]] GRIDPUZZLE_COLD inline void fail_off_board(int row, int col, int rows, int cols) {
    if (rows == 0 || cols == 0) fail("cell ", Cell{row, col}, " is off the board: the board has no cells");
    if (row < 0 || row >= rows) fail("row ", row, " is off the board: rows run from 0 to ", rows - 1);
    fail("column ", col, " is off the board: columns run from 0 to ", cols - 1);
}

constexpr void check_on_board(Cell cell, int rows, int cols) {
    if (!on_board(cell, rows, cols)) fail_off_board(cell.row, cell.col, rows, cols);
}

/// The positions of a rectangle in reading order.
class CellRange {
public:
    class Iterator {
    public:
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        constexpr Iterator(Cell cell, int cols) : cell_(cell), cols_(cols) {}

        constexpr Cell operator*() const { return cell_; }
        constexpr Iterator& operator++() {
            if (++cell_.col == cols_) cell_ = {cell_.row + 1, 0};
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(const Iterator& a, const Iterator& b) { return a.cell_ == b.cell_; }

    private:
        Cell cell_;
        int cols_ = 0;
    };

    constexpr CellRange(int rows, int cols) : rows_(cols == 0 ? 0 : rows), cols_(cols) {}

    constexpr Iterator begin() const { return {{0, 0}, cols_}; }
    constexpr Iterator end() const { return {{rows_, 0}, cols_}; }
    constexpr std::size_t size() const { return static_cast<std::size_t>(rows_) * static_cast<std::size_t>(cols_); }

private:
    int rows_;
    int cols_;
};

}  // namespace detail
}  // namespace gridpuzzle
