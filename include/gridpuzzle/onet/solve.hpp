// Deciding whether a board can be cleared.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/solver/search.hpp>
#include <gridpuzzle/onet/limits.hpp>
#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/onet/variant.hpp>

#include <cstdint>
#include <type_traits>
#include <vector>

namespace gridpuzzle::onet {

/// What `solve` found.
struct Solution {
    Verdict verdict = Verdict::unknown;
    std::vector<Move> moves;      ///< clear the board when played in order; empty unless it is solvable
    std::uint64_t nodes = 0;      ///< what the search cost, never more than `Limits::max_nodes`
    std::vector<Tile> odd_kinds;  ///< kinds with an odd number of tiles, lowest first; any makes a board unsolvable

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// What `solve` found for a position whose moves are no pairs of cells. The members are those of Solution.
template <class Action>
struct SolutionOf {
    Verdict verdict = Verdict::unknown;
    std::vector<Action> moves;
    std::uint64_t nodes = 0;

    friend bool operator==(const SolutionOf&, const SolutionOf&) = default;
};

namespace detail {

template <class P>
auto decide(const P& position, const Limits& limits) {
    std::conditional_t<PlaysPairs<P>, Solution, SolutionOf<ActionOf<P>>> solution;
    if constexpr (is_built_in<P>) {
        solution.odd_kinds = Census(position.grid()).odd_kinds();
        if (!solution.odd_kinds.empty()) solution.verdict = Verdict::unsolvable;
    }
    if (position.cleared()) solution.verdict = Verdict::solvable;
    if (solution.verdict != Verdict::unknown) return solution;
    Budget budget(limits);
    solution.verdict = search(position, budget, solution.moves);
    solution.nodes = budget.nodes();
    if (solution.verdict != Verdict::solvable) solution.moves.clear();
    return solution;
}

}  // namespace detail

/// Decides a board under its own rules. The same board and limits give the same result on every platform.
inline Solution solve(const Board& board, const Limits& limits = {}) { return detail::decide(board, limits); }

/// Decides any Playable, and gives a Solution if its action is Move, and otherwise a SolutionOf its action.
/// The kinds of a type of your own need not pair up, so its `odd_kinds` stay empty.
template <detail::NotABoard P>
auto solve(const P& position, const Limits& limits = {}) {
    if constexpr (detail::check_playable<P>()) return detail::decide(position, limits);
    else return Solution{};
}

}  // namespace gridpuzzle::onet
