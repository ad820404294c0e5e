// Shuffles that can be cleared. Seeds name them, so nothing here may use the solver or the order of `moves()`.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/seeded/deal.hpp>
#include <gridpuzzle/onet/detail/seeded/dealer.hpp>
#include <gridpuzzle/onet/detail/seeded/relocate.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

inline constexpr std::int64_t shuffle_effort = 400'000;
inline constexpr int shuffle_rounds = 1000;

/// Rearranges the tiles on their cells with `draw(grid)`, and says whether it could.
template <class Action, class Draw>
bool shuffle_in_place(DealOf<Action>& deal, Draw draw) {
    // A few tiles often come back as they were, which would look as if the button were broken.
    constexpr int most_draws = 16;
    const bool one_kind = Census(deal.grid).kinds == 1;
    for (int draws = 0; draws < most_draws; ++draws) {
        std::optional<DealOf<Action>> drawn = draw(deal.grid);
        if (!drawn) return draws > 0;
        const bool changed = drawn->grid != deal.grid;
        deal = *std::move(drawn);
        if (one_kind || changed) break;
    }
    return true;
}

/// Takes a position with tiles. A failure leaves the generator as it was, and `deal` of no use.
template <class P>
ShuffleOutcome shuffle_tiles(const P& position, Rng& rng, DealOf<ActionOf<P>>& deal) {
    const std::vector<Tile> tiles = Census(position.grid()).sorted_tiles();
    Rng ahead = rng;
    const auto make = [&](Grid<Tile> grid) { return position.with_grid(std::move(grid)); };
    const auto draw = [&](const Grid<Tile>& grid) {
        if constexpr (HasMechanics<P>)
            if (position.is_plain()) return arrange(grid, tiles, tiles.back(), ahead, position.rules(), shuffle_effort);
        return Dealer(grid, make, ahead).run(shuffle_rounds);
    };
    deal.grid = position.grid();
    bool found = shuffle_in_place(deal, draw);
    if constexpr (HasMechanics<P>) {
        // Ice stays on its cells, so it keeps the tiles there too.
        if (!found && position.mechanics().ice.empty()) {
            Relocation relocation(position.grid(), position.rules());
            std::optional<Grid<Tile>> elsewhere = relocation.place(tiles, ahead);
            if (!elsewhere) return ShuffleOutcome::failed;
            deal = {*std::move(elsewhere), relocation.solution()};
            // Without mechanics it can be cleared already, but most pairs lie side by side, so mix them if possible.
            found = shuffle_in_place(deal, draw) || position.is_plain();
        }
    }
    if (!found) return ShuffleOutcome::failed;
    rng = ahead;
    for (const Cell cell : deal.grid.cells())
        if (blocks(deal.grid[cell]) != blocks(position.grid()[cell])) return ShuffleOutcome::relocated;
    return ShuffleOutcome::shuffled;
}

}  // namespace gridpuzzle::onet::detail
