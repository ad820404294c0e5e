// The mechanics as slowly and plainly as they can be written.
#pragma once

#include <gridpuzzle/onet/mechanics.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "onet.hpp"

namespace reference {

struct Variant {
    Tiles tiles;
    Rules rules;
    gridpuzzle::onet::Mechanics mechanics;
    std::size_t moves_made = 0;

    static bool has(const std::vector<Cell>& cells, Cell cell) {
        return std::count(cells.begin(), cells.end(), cell) > 0;
    }
    static int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

    std::optional<Cost> cost(Cell a, Cell b) const {
        if (tiles[a] <= 0 || tiles[a] != tiles[b] || has(mechanics.ice, a) || has(mechanics.ice, b))
            return std::nullopt;
        const auto costs = costs_from(tiles, a, rules, mechanics.neighbours_match);
        return costs.contains(b) ? std::optional(costs.at(b)) : std::nullopt;
    }

    std::vector<Move> moves() const {
        std::vector<Move> found;
        for (const Cell a : tiles.cells())
            for (const Cell b : tiles.cells())
                if (a < b && cost(a, b)) found.push_back({a, b});
        return found;
    }

    Cell pulled(Cell cell) const {
        const auto& cycle = mechanics.gravity_cycle;
        for (const auto [first, last, gravity] : mechanics.regions) {
            const Tiles region(last.row - first.row + 1, last.col - first.col + 1);
            const Cell inside{cell.row - first.row, cell.col - first.col};
            const Cell to = reference::pulled(region, inside, gravity);
            if (region.contains(inside) && region.contains(to)) return {to.row + first.row, to.col + first.col};
        }
        return reference::pulled(tiles, cell, cycle.empty() ? rules.gravity : cycle[moves_made % cycle.size()]);
    }

    void play(Move move) {
        tiles[move.a] = tiles[move.b] = 0;
        std::erase_if(mechanics.ice,
                      [&](Cell cell) { return distance(cell, move.a) == 1 || distance(cell, move.b) == 1; });
        for (bool moved = true; moved;) {
            moved = false;
            for (const Cell from : tiles.cells()) {
                const Cell to = pulled(from);
                if ((tiles[from] <= 0 && !has(mechanics.stones, from)) || !tiles.contains(to) || tiles[to] != 0)
                    continue;
                std::swap(tiles[from], tiles[to]);
                for (auto* cells : {&mechanics.ice, &mechanics.stones})
                    std::replace(cells->begin(), cells->end(), from, to);
                moved = true;
            }
        }
        for (auto* cells : {&mechanics.ice, &mechanics.stones}) std::sort(cells->begin(), cells->end());
        ++moves_made;
    }

    bool clears(const std::vector<Move>& solution) const {
        Variant playing = *this;
        for (const Move move : solution) {
            if (!playing.cost(move.a, move.b)) return false;
            playing.play(move);
        }
        return tiles_on(playing.tiles) == 0;
    }

    /// Tries every order of moves. Equal tiles mean an equal number of moves, and so the same place in the cycle.
    bool solvable() const {
        std::set<std::tuple<std::vector<int>, std::vector<Cell>, std::vector<Cell>>> seen;
        for (std::vector<Variant> open{*this}; !open.empty();) {
            const Variant now = open.back();
            open.pop_back();
            if (tiles_on(now.tiles) == 0) return true;
            const std::vector<int> cells(now.tiles.begin(), now.tiles.end());
            if (!seen.emplace(cells, now.mechanics.ice, now.mechanics.stones).second) continue;
            for (const Move move : now.moves()) open.emplace_back(now).play(move);
        }
        return false;
    }
};

}  // namespace reference
