// Deciding any position move by move. Playouts that learn find most solutions, the depth-first search proves that there
// is none, and the two take turns.
#pragma once

#include <gridpuzzle/onet/detail/solver/playout_search.hpp>
#include <gridpuzzle/onet/detail/solver/position_search.hpp>

namespace gridpuzzle::onet::detail {

/// Luby's sequence 1 1 2 1 1 2 4 ... One bad early move can hide a huge dead subtree, so a search must restart, and
/// these lengths are within a logarithm of the best fixed length, whichever that is.
constexpr std::uint64_t length_of_turn(std::uint64_t turn) {
    // Turns count from 1. The sequence starts again after each new longest turn.
    while (!std::has_single_bit(turn + 1)) turn -= std::bit_floor(turn) - 1;
    return (turn + 1) / 2;
}

/// Of every eight parts of work, those that go to the playouts. Where they get far there is probably a solution; but
/// where the depth-first search is near its end, that will settle the matter either way.
constexpr std::uint64_t eighths_for_playouts(std::size_t percent_cleared, std::size_t lingering_moves) {
    if (percent_cleared < 42 || lingering_moves <= 3) return 1;
    if (percent_cleared < 50 || lingering_moves <= 6) return 4;
    return 7;
}

inline constexpr std::size_t no_line_is_enough = ~std::size_t{0};

/// `moves` gets the line that wins, or else the longest found. A line of `enough` moves ends the search undecided.
template <class P>
GRIDPUZZLE_COLD Verdict search_move_by_move(const P& position, Budget& budget, std::vector<ActionOf<P>>& moves,
                                            std::size_t enough = no_line_is_enough) {
    if (is_won(position)) return Verdict::solvable;
    const MoveCosts costs(position);
    const std::size_t tiles = index(board_in(position).tiles_left());
    const std::uint64_t one_line = (8 + tiles / 2) * (costs.list(8) + costs.play());
    PositionSearch<P> search(AnyPosition<P>(position), costs, budget);
    std::uint64_t turns = 0;
    Verdict verdict = Verdict::unknown;
    if constexpr (PlaysPairs<P>) {
        PlayoutSearch playouts(position, costs, budget);
        const auto longest = [&]() -> const std::vector<Move>& {
            return search.longest().size() > playouts.longest().size() ? search.longest() : playouts.longest();
        };
        const auto goes_on = [&] { return !budget.spent() && longest().size() < enough; };
        for (const std::uint64_t began = budget.work(); verdict == Verdict::unknown && goes_on();) {
            const std::uint64_t eighth = length_of_turn(++turns) * one_line;
            const bool too_soon_to_tell = budget.work() - began < 32 * one_line;
            const std::size_t percent_cleared = 200 * longest().size() / (tiles + 1);
            const std::uint64_t share =
                too_soon_to_tell ? 7 : eighths_for_playouts(percent_cleared, search.lingering_moves());
            for (const std::uint64_t until = budget.work() + share * eighth; goes_on() && budget.work() < until;)
                if (playouts.try_once()) return moves = playouts.longest(), Verdict::solvable;
            // A line without an end must not hold the search for good.
            if constexpr (AnyPosition<P>::may_repeat) search.restart();
            if (goes_on()) verdict = search.run((8 - share) * eighth);
        }
        moves = verdict == Verdict::solvable ? search.longest() : longest();
    } else {
        for (; verdict == Verdict::unknown && !budget.spent(); search.restart())
            verdict = search.run(8 * length_of_turn(++turns) * one_line);
        moves = std::vector<ActionOf<P>>(search.longest());
    }
    return verdict;
}

}  // namespace gridpuzzle::onet::detail
