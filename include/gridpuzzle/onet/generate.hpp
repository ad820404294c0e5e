// Solvable deals.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/seeded/deal.hpp>
#include <gridpuzzle/random.hpp>

#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// A board, and moves that clear it when played in order.
struct Puzzle {
    Board board;
    std::vector<Move> solution;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

namespace detail {

inline Puzzle puzzle_of(Grid<Tile> layout, const std::vector<Tile>& tiles, int highest_kind, Rng& rng, Rules rules) {
    Deal dealt = deal_tiles(std::move(layout), tiles, static_cast<Tile>(highest_kind), rng, rules);
    return {Board(std::move(dealt.grid), rules), std::move(dealt.solution)};
}

}  // namespace detail

/// Deals kinds 1 to `kinds`, as evenly as pairs allow, onto the layout's cells above 0; holes and walls stay.
/// The effort is bounded: if no solvable deal is found, that is an Error.
inline Puzzle fill(const Grid<Tile>& layout, int kinds, Rng& rng, Rules rules = {}) {
    return detail::puzzle_of(layout, detail::paired_tiles(detail::check_tiles(layout), kinds), kinds, rng, rules);
}

/// Deals a full rectangle. With one or more turns allowed, it always finds a deal.
inline Puzzle generate(int rows, int cols, int kinds, Rng& rng, Rules rules = {}) {
    Grid<Tile> layout = detail::full_layout(rows, cols);
    return detail::puzzle_of(std::move(layout), detail::paired_tiles(rows * cols, kinds), kinds, rng, rules);
}

}  // namespace gridpuzzle::onet
