// What all dealers share: the tiles to deal, and how long to try.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// Tiles, and moves that clear them.
template <class Action>
struct DealOf {
    Grid<Tile> grid;
    std::vector<Action> solution;
};

/// When each way of dealing gives up.
struct Effort {
    std::int64_t rows_flooded;
    int rounds;
    int rounds_with_tiles_alike;
};

inline constexpr Effort effort_for_deal{8'000'000, 5000, 1000};
inline constexpr Effort effort_for_shuffle{400'000, 1000, 200};

/// Dealers count their work in link tests, and so many take about a millisecond.
inline StopPoll<> poll_for_dealing(const std::function<bool()>& stop) { return {stop, 100'000, 100'000}; }

[[noreturn]] inline void fail_to_deal(int rows, int cols, bool plain, const StopPoll<>& poll) {
    if (poll.stopped()) fail("stopped before a deal was found");
    fail("no deal was found that can be cleared on this ", rows, " x ", cols,
         plain ? " layout: walls may keep tiles apart, or the rules allow too few turns" : " layout under these rules");
}

inline void put_on_layout(const std::vector<Tile>& tiles, Grid<Tile>& layout) {
    if (tiles.size() == layout.size()) {
        std::copy(tiles.begin(), tiles.end(), layout.begin());
        return;
    }
    const Tile* next = tiles.data();
    for (Tile& cell : layout)
        if (is_tile(cell)) cell = *next++;
}

/// The tiles of a deal, in pairs: the first kinds take any extra pairs.
inline std::vector<Tile> paired_tiles(int count, int kinds) {
    if (count == 0) fail("the layout has no cell for a tile: those are the cells above 0");
    if (count % 2 != 0) fail("an odd number of tiles, ", count, ", cannot be dealt in pairs");
    if (kinds < 1 || kinds > count / 2)
        fail(kinds, " kinds are not possible with ", count, " tiles: kinds run from 1 to ", count / 2);
    std::vector<Tile> tiles(index(count));
    int kind = 0;
    for (std::size_t i = 0; i < tiles.size(); i += 2) {
        kind = kind == kinds ? 1 : kind + 1;
        tiles[i] = tiles[i + 1] = static_cast<Tile>(kind);
    }
    return tiles;
}

/// Pairs in random order on the layout's cells above 0, which may not be solvable. A deal's seed is that result of the
/// survey's generator, so any worker can start at any deal.
inline Grid<Tile> survey_deal(Grid<Tile> layout, int kinds, std::uint64_t survey_seed, std::uint64_t number) {
    Rng seeds(survey_seed);
    seeds.discard(number);
    std::vector<Tile> tiles = paired_tiles(check_tiles(layout), kinds);
    Rng(seeds()).shuffle(tiles);
    put_on_layout(tiles, layout);
    return layout;
}

}  // namespace gridpuzzle::onet::detail
