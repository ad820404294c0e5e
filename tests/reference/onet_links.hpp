// Onet's links as slowly and plainly as they can be found. It shares no logic with the library.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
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

/// The best path's cost to every other cell that `start` reaches: Dijkstra's search over cell and direction.
inline std::map<Cell, Cost> costs_from(const Tiles& tiles, Cell start, Rules rules, bool single_steps = true) {
    constexpr std::array<Cell, 4> directions{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    std::set<std::tuple<Cost, Cell, Cell>> queue;
    std::set<std::pair<Cell, Cell>> done;
    std::map<Cell, Cost> costs;
    for (const Cell heading : directions) queue.insert({{0, 0}, start, heading});
    while (!queue.empty()) {
        const auto [cost, from, heading] = queue.extract(queue.begin()).value();
        const Cell to{from.row + heading.row, from.col + heading.col};
        if (cost.first > rules.max_turns || to == start || !done.insert({from, heading}).second) continue;
        if (single_steps || from != start) costs.insert({to, {cost.first, cost.second + 1}});
        if (!is_free(tiles, to, rules)) continue;
        for (const Cell next : directions)
            queue.insert({{cost.first + (next == heading ? 0 : 1), cost.second + 1}, to, next});
    }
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
