// Shuffles that can be cleared. Seeds name them, so nothing here may use the solver or the order of `moves()`.
#pragma once

#include <gridpuzzle/onet/detail/seeded/dealer.hpp>

namespace gridpuzzle::onet::detail {

/// Rearranges the tiles on their cells with `draw(grid)`.
template <class Draw>
auto shuffled_by(const Grid<Tile>& grid, Draw draw) {
    // A few tiles often come back as they were, which would look as if the button were broken.
    constexpr int most_draws = 16;
    auto deal = draw(grid);
    for (int draws = 1; draws < most_draws && deal && deal->grid == grid && Census(grid).kinds != 1; ++draws) {
        auto drawn = draw(grid);
        if (!drawn) break;
        deal = std::move(drawn);
    }
    return deal;
}

/// For a position with tiles.
std::optional<DealOf<Move>> shuffled(const Board& board, Rng& rng, StopPoll<>& poll);

template <OwnRule P>
std::optional<DealOf<ActionOf<P>>> shuffled(const P& position, Rng& rng, StopPoll<>& poll) {
    const auto make = [&](Grid<Tile> grid) { return position.with_grid(std::move(grid)); };
    return shuffled_by(grid_in(position), [&](const Grid<Tile>& grid) {
        return Dealer(grid, make, rng, poll).run(effort_for_shuffle.rounds);
    });
}

}  // namespace gridpuzzle::onet::detail

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/seeded/arrange.hpp>

namespace gridpuzzle::onet::detail {

GRIDPUZZLE_INLINE std::optional<Deal> shuffled(const Board& board, Rng& rng, StopPoll<>& poll) {
    const std::vector<Tile> tiles = Census(board.grid()).sorted_tiles();
    const Mechanics mechanics = board.mechanics();
    Effort effort = effort_for_shuffle;
    return shuffled_by(board.grid(), [&](const Grid<Tile>& grid) {
        std::optional<Deal> deal = arrange(grid, tiles, rng, board.rules(), mechanics, effort, poll);
        effort.rounds_with_tiles_alike = 0;  // a later draw needs no last resort
        return deal;
    });
}

}  // namespace gridpuzzle::onet::detail
#endif
