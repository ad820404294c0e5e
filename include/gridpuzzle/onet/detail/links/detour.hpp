// The best link between two neighbours, where the single step is banned.
#pragma once

#include <gridpuzzle/onet/detail/links/general_index.hpp>
#include <gridpuzzle/onet/path.hpp>

namespace gridpuzzle::onet::detail {

/// Fewest turns first, then shortest.
inline std::pair<std::size_t, int> cost_of(const Path& path) {
    int length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += steps_between(path[i - 1], path[i]);
    return {path.size(), length};
}

GRIDPUZZLE_COLD inline std::optional<Path> winding_detour(const Grid<Tile>& grid, Cell a, Cell b, Rules rules) {
    const FreeCells is_free{grid, rules.outside};
    std::optional<Path> best;
    for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
        for (Cell corner = moved(a, step); is_free(corner); corner = moved(corner, step)) {
            // With the ring as part of the grid, a search can start on it.
            const FreeCells shifted{grid, rules.outside, 1};
            std::optional<Path> path = find_path(grid.rows() + 2, grid.cols() + 2, moved(corner, {1, 1}),
                                                 moved(b, {1, 1}), shifted, {rules.max_turns - 1, false});
            if (!path) continue;
            for (Cell& cell : *path) cell = moved(cell, {-1, -1});
            path->insert(path->begin(), a);
            if (!best || cost_of(*path) < cost_of(*best)) best = std::move(path);
        }
    }
    return best;
}

inline std::optional<Path> detour(const Grid<Tile>& grid, Cell a, Cell b, Rules rules) {
    if (rules.max_turns < 2) return std::nullopt;
    const FreeCells is_free{grid, rules.outside};
    // A link of two turns runs alongside both tiles, and then it can also run right next to them.
    for (const int side : {-1, 1}) {
        const Cell aside = a.row == b.row ? Cell{side, 0} : Cell{0, side};
        if (is_free(moved(a, aside)) && is_free(moved(b, aside))) return Path{a, moved(a, aside), moved(b, aside), b};
    }
    return rules.max_turns == 2 ? std::nullopt : winding_detour(grid, a, b, rules);
}

}  // namespace gridpuzzle::onet::detail
