// Arranging tiles on a layout so that they can be cleared, under the library's own rules.
#pragma once

#include <gridpuzzle/onet/detail/seeded/construct.hpp>
#include <gridpuzzle/onet/detail/seeded/dealer.hpp>
#include <gridpuzzle/onet/detail/seeded/playout.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

using Deal = DealOf<Move>;

/// Shuffles until a playout clears the board. Large boards get few tries: each costs more, and is less likely to work.
/// On success the grid is moved into the deal. Otherwise it is left with other tiles on the same cells.
inline std::optional<Deal> shuffle_until_solvable(Grid<Tile>& grid, std::vector<Tile> tiles, Rng& rng, Rules rules,
                                                  StopPoll<>& poll) {
    Playout playout(grid.size(), highest_kind(tiles));
    std::vector<Move> solution;
    solution.reserve(tiles.size() / 2);
    for (std::size_t tries = 8192 / (tiles.size() + 32); tries > 0 && !poll.stopped(); --tries) {
        rng.shuffle(tiles);
        put_on_layout(tiles, grid);
        Position position(grid, rules);
        if (playout.clears(
                position, tiles.size(), solution, [](std::uint64_t) { return true; }, &poll))
            return Deal{std::move(grid), std::move(solution)};
    }
    return std::nullopt;
}

/// Puts `tiles` on the layout's cells above 0 so that they can be cleared. Equal tiles come in pairs, side by side.
inline std::optional<Deal> arrange_plainly(Grid<Tile> layout, const std::vector<Tile>& tiles, Rng& rng, Rules rules,
                                           std::int64_t effort, StopPoll<>& poll) {
    if (auto dealt = shuffle_until_solvable(layout, tiles, rng, rules, poll)) return dealt;
    Construction construction(layout, rules, effort, poll);
    if (!construction.run(rng)) return std::nullopt;
    std::vector<Move> pairs = construction.pairs();
    rng.shuffle(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i) layout[pairs[i].a] = layout[pairs[i].b] = tiles[2 * i];
    return Deal{std::move(layout), construction.moves()};
}

/// Where tiles link and fall does not depend on their kinds. So a solution of a new Board also clears any other pairs
/// that take the places of its own. Equal tiles come side by side.
inline Grid<Tile> paired_along(Board board, const std::vector<Move>& solution, const std::vector<Tile>& tiles,
                               Rng& rng) {
    std::vector<Tile> kinds;
    for (std::size_t i = 0; i < tiles.size(); i += 2) kinds.push_back(tiles[i]);
    rng.shuffle(kinds);
    Grid<Tile> dealt = board.grid();
    for (std::size_t i = 0; i < solution.size(); ++i) {
        dealt.begin()[board.number(solution[i].a)] = dealt.begin()[board.number(solution[i].b)] = kinds[i];
        board.play(solution[i]);
    }
    return dealt;
}

/// Seeds rely on the choice between the two dealers. The Dealer starts from the tiles as they lie on the grid. Where it
/// gives up, it tries again with all tiles alike, which always succeeds unless walls, ice or bans keep them apart.
inline std::optional<Deal> arrange(Grid<Tile> grid, const std::vector<Tile>& tiles, Rng& rng, Rules rules,
                                   const Mechanics& mechanics, Effort effort, StopPoll<>& poll) {
    if (is_plain(mechanics)) return arrange_plainly(std::move(grid), tiles, rng, rules, effort.rows_flooded, poll);
    const auto make = [&](Grid<Tile> dealt) { return Board(std::move(dealt), rules, mechanics); };
    std::optional<Deal> deal = Dealer(grid, make, rng, poll).run(effort.rounds);
    if (deal) return deal;
    for (Tile& cell : grid) cell = is_tile(cell) ? Tile{1} : cell;
    deal = Dealer(grid, make, rng, poll).run(effort.rounds_with_tiles_alike);
    if (deal) deal->grid = paired_along(make(grid), deal->solution, tiles, rng);
    return deal;
}

}  // namespace gridpuzzle::onet::detail
