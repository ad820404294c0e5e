// The way out for tiles that cannot be cleared on their cells: they take the shape that the deal's own solution has
// with as many tiles left, with its stones and its gravity, and without ice.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/game/history.hpp>
#include <gridpuzzle/onet/detail/seeded/layout.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// Without a `solution`, the start is dealt afresh. Nothing if that fails, or if tiles have become more.
std::optional<DealOf<Move>> rescue(const Board& start, const Plan& solution, const Board& now, Rng& rng,
                                   StopPoll<>& poll);

/// Whether a rescue could give these tiles. Its solution is checked apart.
bool is_possible_rescue(const Board& start, const Board& now, const Grid<Tile>& tiles);

/// The board after a rescue. All else follows from its tiles, so a save holds only those.
Board rescued(const Board& start, const Board& now, const Grid<Tile>& tiles);

}  // namespace gridpuzzle::onet::detail

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/seeded/arrange.hpp>
#include <gridpuzzle/onet/solve.hpp>

namespace gridpuzzle::onet::detail {

inline bool is_fixed_wall(const Board& board, Cell cell) { return is_wall(board[cell]) && !board.is_stone(cell); }

/// These tiles under the rules that `start` has once so many are left.
inline Board melted(const Board& start, const Grid<Tile>& tiles) {
    const Mechanics first = start.mechanics();
    Mechanics now{{}, {}, first.regions, first.gravity_cycle, first.neighbours_match};
    for (const Cell cell : tiles.cells())
        if (is_wall(tiles[cell]) && !is_fixed_wall(start, cell)) now.stones.push_back(cell);
    const std::size_t moves = index(start.tiles_left() - Census(tiles).tiles) / 2;
    for (std::size_t i = 0, count = now.gravity_cycle.size(); i < count; ++i)
        now.gravity_cycle[i] = first.gravity_cycle[(moves + i) % count];
    return Board(tiles, start.rules(), now);
}

/// Any deal of the start without its ice. A layout that has none must not hold the game up, so the dealers get little
/// effort. The solver then finds the few ways to clear a cramped one, which they can miss.
inline std::optional<Deal> deal_afresh(const Board& start, Rng& rng, StopPoll<>& poll) {
    Grid<Tile> grid = start.grid();
    const Mechanics mechanics = melted(start, grid).mechanics();
    const int tiles = start.tiles_left() < 250 ? start.tiles_left() : 250;
    const Effort effort{std::int64_t{128} * tiles * tiles, 20 * tiles, 20 * tiles};
    if (auto deal = arrange(grid, Census(grid).sorted_tiles(), rng, start.rules(), mechanics, effort, poll))
        return deal;
    for (Tile& cell : grid) cell = is_tile(cell) ? Tile{1} : cell;
    const Solution found = solve(melted(start, grid), {100'000, [&] { return poll.stopped_after(100'000); }});
    return found.verdict == Verdict::solvable && !poll.stopped() ? std::optional(Deal{grid, found.moves})
                                                                 : std::nullopt;
}

GRIDPUZZLE_COLD GRIDPUZZLE_INLINE std::optional<Deal> rescue(const Board& start, const Plan& solution, const Board& now,
                                                             Rng& rng, StopPoll<>& poll) {
    if (now.tiles_left() > start.tiles_left()) return std::nullopt;
    Board board = melted(start, start.grid());
    std::optional<Deal> deal = Deal{start.grid(), {}};
    for (const Code code : solution) deal->solution.push_back(pair_of(code));
    if (solution.empty()) {
        deal = deal_afresh(start, rng, poll);
        if (!deal) return deal;
        board = melted(start, deal->grid);
    }
    std::vector<Move> rest;
    for (const Move move : deal->solution) {
        if (board.tiles_left() > now.tiles_left()) board.play(move);
        else rest.push_back(move);
    }
    return Deal{paired_along(melted(start, board.grid()), rest, Census(now.grid()).sorted_tiles(), rng), rest};
}

GRIDPUZZLE_COLD GRIDPUZZLE_INLINE bool is_possible_rescue(const Board& start, const Board& now,
                                                          const Grid<Tile>& tiles) {
    int more_walls = 0;
    for (const Cell cell : tiles.cells()) {
        if (is_fixed_wall(start, cell) && !is_wall(tiles[cell])) return false;
        more_walls += int{is_wall(tiles[cell])} - int{is_wall(start[cell])};
    }
    return more_walls == 0 && now.tiles_left() <= start.tiles_left() && has_same_tiles(now.grid(), tiles);
}

GRIDPUZZLE_COLD GRIDPUZZLE_INLINE Board rescued(const Board& start, const Board& now, const Grid<Tile>& tiles) {
    Board board = melted(start, tiles);
    BoardParts::inherit_numbers(board, now);
    return board;
}

}  // namespace gridpuzzle::onet::detail
#endif
