// Shuffles that can be cleared. Seeds name them, so nothing here may use the solver or the order of `moves()`.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/seeded/dealer.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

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

/// For a position with tiles. Where they cannot be cleared on their cells, a Board's may go to others.
std::optional<DealOf<Move>> shuffled(const Board& board, Rng& rng, StopPoll<>& poll);

template <OwnRule P>
std::optional<DealOf<ActionOf<P>>> shuffled(const P& position, Rng& rng, StopPoll<>& poll) {
    const auto make = [&](Grid<Tile> grid) { return position.with_grid(std::move(grid)); };
    const auto draw = [&](const Grid<Tile>& grid) {
        return Dealer(grid, make, rng, poll).run(effort_for_shuffle.rounds);
    };
    DealOf<ActionOf<P>> deal{position.grid(), {}};
    if (!shuffle_in_place(deal, draw)) return std::nullopt;
    return deal;
}

}  // namespace gridpuzzle::onet::detail

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/seeded/arrange.hpp>
#include <gridpuzzle/onet/detail/seeded/relocate.hpp>

namespace gridpuzzle::onet::detail {

GRIDPUZZLE_INLINE std::optional<Deal> shuffled(const Board& board, Rng& rng, StopPoll<>& poll) {
    const std::vector<Tile> tiles = Census(board.grid()).sorted_tiles();
    const Mechanics mechanics = board.mechanics();
    const auto draw = [&](const Grid<Tile>& grid) {
        return arrange(grid, tiles, rng, board.rules(), mechanics, effort_for_shuffle, poll);
    };
    Deal deal{board.grid(), {}};
    if (shuffle_in_place(deal, draw)) return deal;

    // Ice stays on its cells, so it keeps the tiles there too.
    if (!mechanics.ice.empty()) return std::nullopt;
    Relocation relocation(board.grid(), board.rules(), poll);
    std::optional<Grid<Tile>> elsewhere = relocation.place(tiles, rng);
    if (!elsewhere) return std::nullopt;
    deal = {*std::move(elsewhere), relocation.solution()};
    // Without mechanics it can be cleared already, but most pairs lie side by side, so mix them if possible.
    if (!shuffle_in_place(deal, draw) && !board.is_plain()) return std::nullopt;
    return deal;
}

}  // namespace gridpuzzle::onet::detail
#endif
