// Onet as slowly and plainly as it can be written. It shares no logic with the library.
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
using gridpuzzle::onet::Gravity;
using gridpuzzle::onet::Move;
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

inline bool connects(const Tiles& tiles, Cell a, Cell b, Rules rules) {
    return tiles[a] > 0 && tiles[a] == tiles[b] && costs_from(tiles, a, rules).contains(b);
}

/// In order, each with its earlier cell first.
inline std::vector<Move> moves(const Tiles& tiles, Rules rules) {
    std::vector<Move> found;
    for (const Cell a : tiles.cells()) {
        if (tiles[a] <= 0) continue;
        for (const auto& reached : costs_from(tiles, a, rules)) {
            const Cell b = reached.first;
            if (a < b && tiles.contains(b) && tiles[a] == tiles[b]) found.push_back({a, b});
        }
    }
    return found;
}

/// Where a tile would go next if nothing were in its way; the same cell if nowhere.
inline Cell pulled(const Tiles& tiles, Cell cell, Gravity gravity) {
    const auto inward = [](int at, int n) { return at < n / 2 - 1 ? at + 1 : (at > n / 2 ? at - 1 : at); };
    const auto outward = [](int at, int n) { return at < n / 2 ? at - 1 : at + 1; };
    switch (gravity) {
        case Gravity::none: return cell;
        case Gravity::down: return {cell.row + 1, cell.col};
        case Gravity::up: return {cell.row - 1, cell.col};
        case Gravity::left: return {cell.row, cell.col - 1};
        case Gravity::right: return {cell.row, cell.col + 1};
        case Gravity::inward_vertical: return {inward(cell.row, tiles.rows()), cell.col};
        case Gravity::outward_vertical: return {outward(cell.row, tiles.rows()), cell.col};
        case Gravity::inward_horizontal: return {cell.row, inward(cell.col, tiles.cols())};
        case Gravity::outward_horizontal: return {cell.row, outward(cell.col, tiles.cols())};
    }
    return cell;
}

/// Removes the pair, then moves tiles a step at a time until none can move.
inline Tiles after(Tiles tiles, Move move, Rules rules) {
    tiles[move.a] = tiles[move.b] = 0;
    for (bool moved = true; moved;) {
        moved = false;
        for (const Cell from : tiles.cells()) {
            const Cell to = pulled(tiles, from, rules.gravity);
            if (tiles[from] <= 0 || !tiles.contains(to) || tiles[to] != 0) continue;
            std::swap(tiles[from], tiles[to]);
            moved = true;
        }
    }
    return tiles;
}

inline int tiles_on(const Tiles& tiles) {
    int count = 0;
    for (const auto tile : tiles) count += tile > 0 ? 1 : 0;
    return count;
}

/// Whether every move is legal in its turn, and no tile is left.
inline bool clears(Tiles tiles, const std::vector<Move>& solution, Rules rules) {
    for (const Move move : solution) {
        if (!connects(tiles, move.a, move.b, rules)) return false;
        tiles = after(tiles, move, rules);
    }
    return tiles_on(tiles) == 0;
}

/// Tries every order of moves.
inline bool solvable(const Tiles& start, Rules rules) {
    std::set<std::vector<int>> seen;
    for (std::vector<Tiles> open{start}; !open.empty();) {
        const Tiles tiles = open.back();
        open.pop_back();
        if (tiles_on(tiles) == 0) return true;
        if (!seen.emplace(tiles.begin(), tiles.end()).second) continue;
        for (const Move move : moves(tiles, rules)) open.push_back(after(tiles, move, rules));
    }
    return false;
}

}  // namespace reference
