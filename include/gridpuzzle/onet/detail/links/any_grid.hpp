// Reading a caller's grid, whichever way it is held.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/grid_storage.hpp>
#include <gridpuzzle/onet/rules.hpp>

namespace gridpuzzle::onet::detail {

template <class T>
concept IndexedByCell = requires(const T& grid, const Cell cell) {
    grid.rows();
    grid.cols();
    grid[cell];
};

template <class T>
concept IndexedByRow = requires(const T& grid) {
    std::size(grid);
    std::size(grid[0]);
    grid[0][0];
};

/// Makes nested vectors or arrays look like a Grid.
template <IndexedByRow Rows>
class NestedRows {
public:
    /// Measures as many rows as a Board can have. Any others wait until they are read, so that no call costs more on a
    /// larger grid.
    explicit NestedRows(const Rows& all) : all_(all), cols_(rows() == 0 ? 0 : length_of(all[0])) {
        const int measured = rows() < max_side ? static_cast<int>(rows()) : max_side;
        for (int row = 1; row < measured; ++row) check_length(row);
    }

    std::int64_t rows() const { return length_of(all_); }
    std::int64_t cols() const { return cols_; }

    template <class Test>
    bool passes(Cell cell, Test& test) const {
        // GCC cannot see that a search stays on the grid, and would warn of a small array's bounds.
        GRIDPUZZLE_ASSUME(cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols());
        if (cell.row >= max_side) check_length(cell.row);
        return static_cast<bool>(test(all_[index(cell.row)][index(cell.col)]));
    }

private:
    template <class Sized>
    static std::int64_t length_of(const Sized& values) {
        return static_cast<std::int64_t>(std::size(values));
    }

    void check_length(int row) const {
        const std::int64_t length = length_of(all_[index(row)]);
        if (length != cols_) fail("row ", row, " has ", length, " values, but row 0 has ", cols_);
    }

    const Rows& all_;
    std::int64_t cols_;
};

}  // namespace gridpuzzle::onet::detail
