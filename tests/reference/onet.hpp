// Onet and its mechanics as slowly and plainly as they can be written. It shares no logic with the library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "onet_links.hpp"

namespace reference {

using gridpuzzle::onet::Gravity;
using gridpuzzle::onet::Mechanics;
using gridpuzzle::onet::Move;
using gridpuzzle::onet::Tile;

/// Where a tile would go next if nothing were in its way; the same cell if nowhere, or if it is outside the region.
inline Cell pulled(Cell cell, const gridpuzzle::onet::Region& region) {
    const auto [first, last, gravity] = region;
    const auto inward = [](int at, int n) { return at < n / 2 - 1 ? 1 : (at > n / 2 ? -1 : 0); };
    const auto outward = [](int at, int n) { return at < n / 2 ? -1 : 1; };
    const int rows = last.row - first.row + 1;
    const int cols = last.col - first.col + 1;
    Cell to = cell;
    switch (gravity) {
        case Gravity::none: break;
        case Gravity::down: ++to.row; break;
        case Gravity::up: --to.row; break;
        case Gravity::left: --to.col; break;
        case Gravity::right: ++to.col; break;
        case Gravity::inward_vertical: to.row += inward(cell.row - first.row, rows); break;
        case Gravity::outward_vertical: to.row += outward(cell.row - first.row, rows); break;
        case Gravity::inward_horizontal: to.col += inward(cell.col - first.col, cols); break;
        case Gravity::outward_horizontal: to.col += outward(cell.col - first.col, cols); break;
    }
    for (const Cell end : {cell, to})
        if (end.row < first.row || end.row > last.row || end.col < first.col || end.col > last.col) return cell;
    return to;
}

inline int tiles_on(const Tiles& tiles) {
    int count = 0;
    for (const Tile tile : tiles) count += tile > 0 ? 1 : 0;
    return count;
}

/// It checks nothing: each change must be legal.
class Board {
public:
    Tiles tiles;
    Rules rules;
    Mechanics mechanics;  ///< as they are now
    gridpuzzle::Grid<int> numbers;

    explicit Board(Tiles given, Rules given_rules = {}, Mechanics given_mechanics = {})
        : tiles(std::move(given)),
          rules(given_rules),
          mechanics(std::move(given_mechanics)),
          numbers(tiles.rows(), tiles.cols(), -1) {
        for (const Cell cell : tiles.cells()) {
            if (tiles[cell] != 0) numbers[cell] = next_number_;
            ++next_number_;
        }
    }

    bool is_loose(Cell cell) const { return tiles[cell] > 0 && !has(mechanics.ice, cell); }

    /// The best path's cost to each tile that this one can be paired with.
    std::map<Cell, Cost> partners_of(Cell a) const {
        if (!is_loose(a)) return {};
        const auto pairs_up = [&](Cell b) { return tiles[b] == tiles[a] && is_loose(b); };
        return costs_from(tiles, a, rules, pairs_up, mechanics.neighbours_match);
    }

    /// In order, each with its earlier cell first.
    std::vector<Move> moves() const {
        std::vector<Move> found;
        for (const Cell a : tiles.cells())
            for (const auto& partner : partners_of(a))
                if (a < partner.first) found.push_back({a, partner.first});
        return found;
    }

    /// With or without a link.
    void remove(Move pair) {
        take(pair.a);
        take(pair.b);
        settle();
    }

    void take(Cell cell) {
        const int thaws_within = tiles[cell] > 0 ? 1 : 0;
        tiles[cell] = 0;
        numbers[cell] = -1;
        std::erase(mechanics.stones, cell);
        std::erase_if(mechanics.ice, [&](Cell ice) {
            return std::abs(ice.row - cell.row) + std::abs(ice.col - cell.col) <= thaws_within;
        });
    }

    void put(Cell cell, Tile tile) {
        tiles[cell] = tile;
        numbers[cell] = next_number_++;
    }

    void exchange(Cell a, Cell b) {
        std::swap(tiles[a], tiles[b]);
        std::swap(numbers[a], numbers[b]);
        for (auto* cells : {&mechanics.ice, &mechanics.stones}) {
            for (Cell& cell : *cells) cell = cell == a ? b : cell == b ? a : cell;
            std::sort(cells->begin(), cells->end());
        }
    }

    void set_gravity(Gravity gravity) {
        mechanics.gravity_cycle.clear();
        for (auto& region : mechanics.regions) region.gravity = gravity;
        if (mechanics.regions.empty()) rules.gravity = gravity;
        fall(rules.gravity);
    }

    void settle() {
        std::vector<Gravity>& cycle = mechanics.gravity_cycle;
        fall(cycle.empty() ? rules.gravity : cycle.front());
        if (!cycle.empty()) std::rotate(cycle.begin(), cycle.begin() + 1, cycle.end());
    }

    Board after(Move move) const {
        Board next = *this;
        next.remove(move);
        return next;
    }

    void place(Tile kind, Move pair) {
        put(pair.a, kind);
        put(pair.b, kind);
        fall(rules.gravity);
    }

    /// The same tiles on other cells. Those of a kind keep their reading order.
    void rearrange(const Tiles& shuffled) {
        std::map<Tile, std::vector<int>> numbers_of;
        for (const Cell cell : tiles.cells()) numbers_of[tiles[cell]].push_back(numbers[cell]);
        tiles = shuffled;
        std::map<Tile, std::size_t> handed_out;
        for (const Cell cell : tiles.cells()) numbers[cell] = numbers_of[tiles[cell]].at(handed_out[tiles[cell]]++);
    }

    /// Whether every move is legal in its turn, and no tile is left.
    bool is_cleared_by(const std::vector<Move>& solution) const {
        Board playing = *this;
        for (const Move move : solution) {
            if (!playing.partners_of(move.a).contains(move.b)) return false;
            playing.remove(move);
        }
        return tiles_on(playing.tiles) == 0;
    }

    /// Tries every order of moves. Equal tiles mean an equal number of moves, and so the same place in the cycle.
    bool solvable() const {
        std::set<std::tuple<std::vector<int>, std::vector<Cell>, std::vector<Cell>>> seen;
        for (std::vector<Board> open{*this}; !open.empty();) {
            const Board now = std::move(open.back());
            open.pop_back();
            if (tiles_on(now.tiles) == 0) return true;
            const std::vector<int> cells(now.tiles.begin(), now.tiles.end());
            if (!seen.emplace(cells, now.mechanics.ice, now.mechanics.stones).second) continue;
            for (const Move move : now.moves()) open.push_back(now.after(move));
        }
        return false;
    }

private:
    static bool has(const std::vector<Cell>& cells, Cell cell) {
        return std::find(cells.begin(), cells.end(), cell) != cells.end();
    }

    Cell next_cell(Cell cell, Gravity gravity) const {
        for (const auto& region : mechanics.regions)
            if (const Cell to = pulled(cell, region); to != cell) return to;
        return pulled(cell, {{0, 0}, {tiles.rows() - 1, tiles.cols() - 1}, gravity});
    }

    /// Moves tiles and stones a step at a time until none can move.
    void fall(Gravity gravity) {
        for (bool moved = true; moved;) {
            moved = false;
            for (const Cell from : tiles.cells()) {
                if (tiles[from] == 0 || (tiles[from] < 0 && !has(mechanics.stones, from))) continue;
                const Cell to = next_cell(from, gravity);
                if (tiles[to] != 0) continue;
                exchange(from, to);
                moved = true;
            }
        }
        for (auto* cells : {&mechanics.ice, &mechanics.stones}) std::sort(cells->begin(), cells->end());
    }

    int next_number_ = 0;
};

}  // namespace reference
