// Any position, with a number for each tile that stays with it.
#pragma once

#include <gridpuzzle/onet/detail/seeded/tile_ids.hpp>
#include <gridpuzzle/onet/playable.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

/// It checks nothing: each change must be legal.
template <class P>
struct Numbered {
    P position;
    Grid<int> ids;
    int next_id;  ///< for a tile that joins later
    int tiles_gone = 0;
    std::vector<Shift> fell;  ///< in the last change

    explicit Numbered(P start)
        : position(std::move(start)), ids(starting_ids(position.grid())), next_id(static_cast<int>(ids.size())) {}

    void play(const ActionOf<P>& action) {
        if constexpr (is_built_in<P>) {
            position.play(action, fell);
            follow_removal(action);
        } else {
            const Grid<Tile> before = position.grid();
            position.play(action);
            follow_change(before);
        }
    }

    void remove(Move pair) {
        if constexpr (HasMechanics<P>) {
            position.remove(pair, fell);
            follow_removal(pair);
        } else {
            put(empty, pair, no_id, no_id);
            tiles_gone += 2;
        }
    }

    void place(Tile kind, Move pair) {
        if constexpr (HasMechanics<P>) {
            position.place(kind, pair, fell);
            ids[pair.a] = next_id++, ids[pair.b] = next_id++;
            follow_falls(ids, fell);
        } else {
            next_id += 2;
            put(kind, pair, next_id - 2, next_id - 1);
        }
    }

    void shuffle_to(const Grid<Tile>& tiles) {
        P next = position.with_grid(tiles);
        ids = Handover(std::move(ids), position.grid(), next.grid()).in_order();
        position = std::move(next);
    }

    /// Pairs may have gone, and others fallen.
    void jump_to(const Grid<Tile>& tiles) {
        const Grid<Tile> before = position.grid();
        position = position.with_grid(tiles);
        follow_change(before);
    }

private:
    /// For a position that has changed in a way of which nothing more is known.
    void follow_change(const Grid<Tile>& before) {
        std::vector<Cell> was_at(index(next_id));
        for (const Cell cell : ids.cells())
            if (ids[cell] != no_id) was_at[index(ids[cell])] = cell, ++tiles_gone;
        ids = Handover(std::move(ids), before, position.grid()).by_nearness();
        fell.clear();
        for (const Cell cell : ids.cells()) {
            if (!is_tile(position.grid()[cell])) continue;
            tiles_gone -= ids[cell] == no_id ? 0 : 1;
            if (ids[cell] == no_id) ids[cell] = next_id++;
            else if (was_at[index(ids[cell])] != cell) fell.push_back({was_at[index(ids[cell])], cell});
        }
    }

    void follow_removal(Move pair) {
        tiles_gone += 2;
        ids[pair.a] = ids[pair.b] = no_id;
        follow_falls(ids, fell);
    }

    void put(Tile tile, Move pair, int id_a, int id_b) {
        Grid<Tile> tiles = position.grid();
        tiles[pair.a] = tiles[pair.b] = tile;
        position = position.with_grid(tiles);
        ids[pair.a] = id_a, ids[pair.b] = id_b;
        follow_change(tiles);
    }
};

}  // namespace gridpuzzle::onet::detail
