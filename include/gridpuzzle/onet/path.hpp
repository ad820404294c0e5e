// The general path finder: any grid, any cell type, any number of turns.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/onet/detail/links/path_search.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>

#include <optional>

namespace gridpuzzle::onet {

/// The most rows, and the most columns, that `find_path` takes.
inline constexpr int max_path_side = 4096;

/// The best link from `a` to `b` through cells whose value `is_free`: fewest turns first, then shortest.
/// The values at the two ends are ignored, and a cell has no link to itself. `grid` needs `rows()`, `cols()` and
/// `grid[cell]`. Time and memory are linear in the cells. An end off the grid is an Error.
template <class AnyGrid, class IsFree>
std::optional<Path> find_path(const AnyGrid& grid, Cell a, Cell b, IsFree is_free, Rules rules = {}) {
    const int rows = static_cast<int>(grid.rows());
    const int cols = static_cast<int>(grid.cols());
    if (rows > max_path_side || cols > max_path_side)
        detail::fail("a grid of ", rows, " x ", cols, " is too large for find_path: the limit is ", max_path_side,
                     " rows and columns");
    detail::check_rules(rules);
    detail::check_on_board(a, rows, cols);
    detail::check_on_board(b, rows, cols);
    if (a == b) return std::nullopt;

    detail::PathSearch search(rows, cols, rules.outside);
    for (const Cell cell : detail::CellRange(rows, cols))
        if (cell != a && cell != b && is_free(grid[cell])) search.open(cell);
    return search.run(a, b, rules.max_turns);
}

}  // namespace gridpuzzle::onet
