// Shuffles that can be cleared. Seeds name them, so nothing here may use the solver or the order of `moves()`.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/seeded/deal.hpp>
#include <gridpuzzle/onet/detail/seeded/relocate.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

inline constexpr std::int64_t shuffle_effort = 400'000;

/// Rearranges the tiles on their cells, and says whether it could.
inline bool shuffle_in_place(Grid<Tile>& grid, const std::vector<Tile>& tiles, Rng& rng, Rules rules) {
    // A few tiles often come back as they were, which would look as if the button were broken.
    constexpr int most_draws = 16;
    const bool one_kind = tiles.front() == tiles.back();
    for (int draw = 0; draw < most_draws; ++draw) {
        const std::optional<Deal> dealt = arrange(grid, tiles, highest_kind(tiles), rng, rules, shuffle_effort);
        if (!dealt) return draw > 0;
        if (one_kind || dealt->grid != grid) {
            grid = dealt->grid;
            break;
        }
    }
    return true;
}

/// Takes a grid with tiles, and even counts. A failure changes neither the grid nor the generator.
inline ShuffleOutcome shuffle_tiles(Grid<Tile>& grid, Rng& rng, Rules rules) {
    const std::vector<Tile> tiles = Census(grid).sorted_tiles();
    Rng ahead = rng;
    ShuffleOutcome outcome = ShuffleOutcome::shuffled;
    if (!shuffle_in_place(grid, tiles, ahead, rules)) {
        std::optional<Grid<Tile>> elsewhere = Relocation(grid, rules).place(tiles, ahead);
        if (!elsewhere) return ShuffleOutcome::failed;
        // It can be cleared already, but most pairs lie side by side, so mix them if that is possible.
        shuffle_in_place(*elsewhere, tiles, ahead, rules);
        for (const Cell cell : grid.cells())
            if (blocks(grid[cell]) != blocks((*elsewhere)[cell])) outcome = ShuffleOutcome::relocated;
        grid = *std::move(elsewhere);
    }
    rng = ahead;
    return outcome;
}

}  // namespace gridpuzzle::onet::detail
