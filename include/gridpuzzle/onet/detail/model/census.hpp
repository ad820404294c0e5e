// Counting the tiles of each kind.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail {

template <class Tiles>
Tile highest_kind(const Tiles& tiles) {
    Tile highest = empty;
    for (const Tile tile : tiles) highest = tile > highest ? tile : highest;
    return highest;
}

/// Counts kind k in `counts[k - 1]`. Returns no less than any place used, or `counts.size()` if a kind has no place.
template <class Tiles, class Counts>
std::size_t count_kinds(const Tiles& tiles, Counts& counts) {
    std::size_t last = 0;
    for (const Tile tile : tiles) {
        const std::size_t place = index(tile) - 1;
        if (place < counts.size()) ++counts[place], last |= place;
        else if (is_tile(tile)) return counts.size();
    }
    return last;
}

/// How many tiles there are, in all and of each kind.
struct Census {
    int tiles = 0;
    int kinds = 0;
    Buffer<std::uint16_t> counts;  ///< from kind 1 on

    template <class Tiles>
    explicit Census(const Tiles& all) : counts(index(highest_kind(all))) {
        count_kinds(all, counts);
        for (const std::uint16_t count : counts) tiles += count, kinds += count != 0 ? 1 : 0;
    }

    /// Every tile, lowest kind first.
    std::vector<Tile> sorted_tiles() const {
        std::vector<Tile> sorted;
        for (std::size_t i = 0; i < counts.size(); ++i)
            for (int left = counts[i]; left > 0; --left) sorted.push_back(static_cast<Tile>(i + 1));
        return sorted;
    }

    std::vector<Tile> odd_kinds() const {
        std::vector<Tile> odd;
        for (std::size_t i = 0; i < counts.size(); ++i)
            if (counts[i] % 2 != 0) odd.push_back(static_cast<Tile>(i + 1));
        return odd;
    }

    /// Whether taking whole pairs away from `whole`, whose counts are even, can leave these tiles.
    bool pairs_out_of(const Census& whole) const {
        if (counts.size() > whole.counts.size()) return false;
        for (std::size_t i = 0; i < counts.size(); ++i)
            if (counts[i] % 2 != 0 || counts[i] > whole.counts[i]) return false;
        return true;
    }
};

inline bool has_same_walls(const Grid<Tile>& a, const Grid<Tile>& b) {
    return a.rows() == b.rows() && a.cols() == b.cols() &&
           std::equal(a.begin(), a.end(), b.begin(), [](Tile x, Tile y) { return is_wall(x) == is_wall(y); });
}

/// For two grids of one size.
inline bool has_same_holes(const Grid<Tile>& a, const Grid<Tile>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), [](Tile x, Tile y) { return blocks(x) == blocks(y); });
}

inline bool has_same_tiles(const Grid<Tile>& a, const Grid<Tile>& b) {
    return Census(a).sorted_tiles() == Census(b).sorted_tiles();
}

inline bool is_shuffle(const Grid<Tile>& a, const Grid<Tile>& b) {
    return has_same_walls(a, b) && has_same_tiles(a, b);
}

}  // namespace gridpuzzle::onet::detail
