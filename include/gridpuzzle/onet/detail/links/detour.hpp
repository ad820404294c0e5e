// The best link between two neighbours, where the single step is banned.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>
#include <gridpuzzle/onet/path.hpp>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <utility>

namespace gridpuzzle::onet::detail {

/// Which cells are free, with the ring as part of the grid, so that a search can start on it.
struct FreeWithRing {
    const Grid<Tile>& grid;
    bool outside;

    int rows() const { return grid.rows() + 2; }
    int cols() const { return grid.cols() + 2; }
    bool operator[](Cell cell) const { return is_free({cell.row - 1, cell.col - 1}); }
    bool is_free(Cell cell) const {
        if (grid.contains(cell)) return !blocks(grid[cell]);
        return outside && on_board({cell.row + 1, cell.col + 1}, rows(), cols());
    }
};

/// Fewest turns first, then shortest.
inline std::pair<std::size_t, int> cost_of(const Path& path) {
    int length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += steps_between(path[i - 1], path[i]);
    return {path.size(), length};
}

inline std::optional<Path> detour(const Grid<Tile>& grid, Cell a, Cell b, Rules rules) {
    if (rules.max_turns < 2) return std::nullopt;
    const FreeWithRing cells{grid, rules.outside};
    const auto moved = [](Cell cell, Cell by) { return Cell{cell.row + by.row, cell.col + by.col}; };
    // A link of two turns runs alongside both tiles, and then it can also run right next to them.
    for (const int side : {-1, 1}) {
        const Cell aside = a.row == b.row ? Cell{side, 0} : Cell{0, side};
        if (cells.is_free(moved(a, aside)) && cells.is_free(moved(b, aside)))
            return Path{a, moved(a, aside), moved(b, aside), b};
    }
    if (rules.max_turns == 2) return std::nullopt;

    std::optional<Path> best;
    for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
        for (Cell corner = moved(a, step); cells.is_free(corner); corner = moved(corner, step)) {
            std::optional<Path> path = find_path(cells, moved(corner, {1, 1}), moved(b, {1, 1}),
                                                 [](bool free) { return free; }, {rules.max_turns - 1, false});
            if (!path) continue;
            for (Cell& cell : *path) cell = moved(cell, {-1, -1});
            path->insert(path->begin(), a);
            if (!best || cost_of(*path) < cost_of(*best)) best = std::move(path);
        }
    }
    return best;
}

}  // namespace gridpuzzle::onet::detail
