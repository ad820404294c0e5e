// Onet's links as slowly and plainly as they can be found. It shares no logic with the library.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <algorithm>
#include <climits>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace reference {

using gridpuzzle::Cell;
using gridpuzzle::onet::Rules;
using Tiles = gridpuzzle::Grid<gridpuzzle::onet::Tile>;

/// Turns, then steps: the order in which paths are compared.
using Cost = std::pair<int, int>;

inline bool is_free(const Tiles& tiles, Cell cell, Rules rules) {
    if (tiles.contains(cell)) return tiles[cell] == 0;
    return rules.outside && cell.row >= -1 && cell.row <= tiles.rows() && cell.col >= -1 && cell.col <= tiles.cols();
}

/// The best path's cost to each `wanted` cell of the board that `start` reaches. Each round walks in all four
/// directions from every free cell that the round before it reached, and so adds one turn.
template <class Wanted>
std::map<Cell, Cost> costs_from(const Tiles& tiles, Cell start, Rules rules, Wanted wanted, bool single_steps = true) {
    constexpr Cost unreached{INT_MAX, 0};
    // With room for the ring, and for the step beyond it.
    gridpuzzle::Grid<Cost> best(tiles.rows() + 4, tiles.cols() + 4, unreached);
    const auto best_at = [&](Cell cell) -> Cost& { return best[{cell.row + 2, cell.col + 2}]; };
    best_at(start) = {-1, 0};
    std::vector<Cell> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell corner = reached[next];
        const auto [turns, steps] = best_at(corner);
        if (turns == rules.max_turns || (corner != start && !is_free(tiles, corner, rules))) continue;
        for (const Cell heading : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            for (int more = 1;; ++more) {
                const Cell to{corner.row + more * heading.row, corner.col + more * heading.col};
                const bool passes = to != start && is_free(tiles, to, rules);
                if (!passes && !single_steps && steps + more == 1) break;
                if (best_at(to) == unreached) reached.push_back(to);
                best_at(to) = std::min(best_at(to), Cost{turns + 1, steps + more});
                if (!passes) break;
            }
        }
    }
    std::map<Cell, Cost> costs;
    for (const Cell cell : reached)
        if (cell != start && tiles.contains(cell) && wanted(cell)) costs[cell] = best_at(cell);
    return costs;
}

/// The cost of a path, if it is one: straight legs that turn at each corner, through free cells.
inline std::optional<Cost> cost_of(const Tiles& tiles, const std::vector<Cell>& corners, Rules rules) {
    const auto sign = [](int number) { return number > 0 ? 1 : (number < 0 ? -1 : 0); };
    int steps = 0;
    Cell last_heading;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Cell heading{sign(corners[i].row - corners[i - 1].row), sign(corners[i].col - corners[i - 1].col)};
        if ((heading.row == 0) == (heading.col == 0) || heading == last_heading) return std::nullopt;
        for (Cell at = corners[i - 1]; at != corners[i]; ++steps) {
            if (steps > 0 && !is_free(tiles, at, rules)) return std::nullopt;
            at = {at.row + heading.row, at.col + heading.col};
        }
        last_heading = heading;
    }
    return Cost{static_cast<int>(corners.size()) - 2, steps};
}

}  // namespace reference
