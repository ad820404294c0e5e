// The general path finder: any grid, any cell type, any number of turns.
#pragma once

#include <gridpuzzle/onet/detail/links/path_search.hpp>
#include <gridpuzzle/onet/detail/links/ray_search.hpp>

namespace gridpuzzle::onet {

/// The most rows, and the most columns, that `find_path` takes.
inline constexpr int max_path_side = 4096;

namespace detail {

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
    explicit NestedRows(const Rows& all) : all_(all), cols_(rows() == 0 ? 0 : std::ssize(all[0])) {
        const int measured = rows() < max_side ? static_cast<int>(rows()) : max_side;
        for (int row = 1; row < measured; ++row) check_length(row);
    }

    std::int64_t rows() const { return std::ssize(all_); }
    std::int64_t cols() const { return cols_; }

    template <class Test>
    bool passes(Cell cell, Test& test) const {
        // GCC cannot see that a search stays on the grid, and would warn of a small array's bounds.
        GRIDPUZZLE_ASSUME(cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols());
        if (cell.row >= max_side) check_length(cell.row);
        return static_cast<bool>(test(all_[index(cell.row)][index(cell.col)]));
    }

private:
    void check_length(int row) const {
        const std::int64_t length = std::ssize(all_[index(row)]);
        if (length != cols_) fail("row ", row, " has ", length, " values, but row 0 has ", cols_);
    }

    const Rows& all_;
    std::int64_t cols_;
};

template <class IsFree>
GRIDPUZZLE_NOINLINE bool find_winding_path(int rows, int cols, Cell a, Cell b, IsFree& is_free, Rules rules,
                                           Path& corners) {
    const Path found = PathSearch<IsFree>(rows, cols, is_free, rules.outside).run(a, b, rules.max_turns);
    corners = found;
    return !found.empty();
}

template <class IsFree>
GRIDPUZZLE_ALWAYS_INLINE bool find_best_path(std::int64_t all_rows, std::int64_t all_cols, Cell a, Cell b,
                                             IsFree& is_free, Rules rules, Path& corners) {
    if (all_rows < 0 || all_cols < 0) fail("a grid of ", all_rows, " x ", all_cols, " has a negative size");
    if (all_rows > max_path_side || all_cols > max_path_side)
        fail("a grid of ", all_rows, " x ", all_cols, " is too large for find_path: the limit is ", max_path_side,
             " rows and columns");
    const auto rows = static_cast<int>(all_rows);
    const auto cols = static_cast<int>(all_cols);
    check_rules(rules);
    check_on_board(a, rows, cols);
    check_on_board(b, rows, cols);
    if (a != b) {
        if (find_link_by_rays(rows, cols, a, b, is_free, rules, corners)) return true;
        if (rules.max_turns > 2) return find_winding_path(rows, cols, a, b, is_free, rules, corners);
    }
    corners.clear();
    return false;
}

}  // namespace detail

/// Replaces the contents of `corners` with the best link from `a` to `b` through the cells whose value `is_free`, or
/// with nothing, and says whether there is one. The best has the fewest turns, and then the least length. The values at
/// the two ends are ignored, and a cell has no link to itself.
///
/// `grid` has `rows()`, `cols()` and `grid[cell]`, or is nested vectors or arrays. Only the cells that the search
/// reaches are read, and with up to two turns it allocates only to grow `corners`. An end off the grid is an Error.
template <class AnyGrid, class IsFree>
bool find_path(const AnyGrid& grid, Cell a, Cell b, IsFree is_free, Rules rules, Path& corners) {
    if constexpr (detail::IndexedByCell<AnyGrid>) {
        auto is_free_at = [&](const Cell cell) { return static_cast<bool>(is_free(grid[cell])); };
        return detail::find_best_path(static_cast<std::int64_t>(grid.rows()), static_cast<std::int64_t>(grid.cols()), a,
                                      b, is_free_at, rules, corners);
    } else {
        static_assert(detail::IndexedByRow<AnyGrid>,
                      "find_path needs rows(), cols() and grid[cell], or nested vectors or arrays; for any other "
                      "grid, call find_path(rows, cols, a, b, is_free) with a function of a Cell");
        const detail::NestedRows<AnyGrid> nested(grid);
        auto is_free_at = [&](Cell cell) { return nested.passes(cell, is_free); };
        return detail::find_best_path(nested.rows(), nested.cols(), a, b, is_free_at, rules, corners);
    }
}

/// The same for a grid of this size, held in any way. `is_free(cell)` is asked only about cells on it.
template <std::invocable<const Cell&> IsFree>
bool find_path(int rows, int cols, Cell a, Cell b, IsFree is_free, Rules rules, Path& corners) {
    return detail::find_best_path(rows, cols, a, b, is_free, rules, corners);
}

/// Returns the link in a new Path.
template <class AnyGrid, class IsFree>
std::optional<Path> find_path(const AnyGrid& grid, Cell a, Cell b, IsFree is_free, Rules rules = {}) {
    Path corners;
    if (!onet::find_path<AnyGrid, IsFree&>(grid, a, b, is_free, rules, corners)) return std::nullopt;
    return corners;
}

/// Returns the link in a new Path.
template <std::invocable<const Cell&> IsFree>
std::optional<Path> find_path(int rows, int cols, Cell a, Cell b, IsFree is_free, Rules rules = {}) {
    Path corners;
    if (!detail::find_best_path(rows, cols, a, b, is_free, rules, corners)) return std::nullopt;
    return corners;
}

}  // namespace gridpuzzle::onet
