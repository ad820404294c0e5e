// Counting tiles.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// How many tiles a grid has, in all and of each kind.
struct Census {
    int tiles = 0;
    int kinds = 0;
    std::vector<std::uint16_t> of_kind;

    explicit Census(const Grid<Tile>& grid) {
        for (const Tile tile : grid) {
            if (tile <= empty) continue;
            if (index(tile) >= of_kind.size()) of_kind.resize(index(tile) + 1);
            if (of_kind[index(tile)]++ == 0) ++kinds;
            ++tiles;
        }
    }

    /// Every tile, lowest kind first.
    std::vector<Tile> sorted_tiles() const {
        std::vector<Tile> sorted;
        for (std::size_t kind = 1; kind < of_kind.size(); ++kind)
            for (int i = 0; i < of_kind[kind]; ++i) sorted.push_back(static_cast<Tile>(kind));
        return sorted;
    }

    /// Whether taking whole pairs away from `whole`, whose counts are even, can leave these tiles.
    bool pairs_out_of(const Census& whole) const {
        if (of_kind.size() > whole.of_kind.size()) return false;
        for (std::size_t kind = 1; kind < of_kind.size(); ++kind)
            if (of_kind[kind] % 2 != 0 || of_kind[kind] > whole.of_kind[kind]) return false;
        return true;
    }
};

}  // namespace gridpuzzle::onet::detail
