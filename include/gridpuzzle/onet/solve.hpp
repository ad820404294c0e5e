// Deciding whether a board can be cleared.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/solver/pairing_search.hpp>
#include <gridpuzzle/onet/detail/solver/position_search.hpp>
#include <gridpuzzle/onet/limits.hpp>

#include <cstdint>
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

namespace detail {

inline std::vector<Tile> odd_kinds(const Grid<Tile>& grid) {
    const Kinds kinds(grid);
    std::vector<Tile> odd;
    for (const Kinds::Group group : kinds.groups())
        if (group.count % 2 != 0) odd.push_back(grid[kinds.places(group)->cell()]);
    return odd;
}

inline Verdict search(const Board& board, Budget& budget, std::vector<Move>& moves) {
    if (board.rules().gravity == Gravity::none) return PairingSearch(board.grid(), board.rules(), budget).run(moves);
    return PositionSearch(board, budget).run(moves);
}

}  // namespace detail

/// Decides a board under its own rules. The same board and limits give the same result on every platform.
inline Solution solve(const Board& board, const Limits& limits = {}) {
    Solution solution{Verdict::unsolvable, {}, 0, detail::odd_kinds(board.grid())};
    if (board.cleared()) solution.verdict = Verdict::solvable;
    if (board.cleared() || !solution.odd_kinds.empty()) return solution;
    detail::Budget budget(limits);
    solution.verdict = detail::search(board, budget, solution.moves);
    solution.nodes = budget.nodes();
    if (solution.verdict != Verdict::solvable) solution.moves.clear();
    return solution;
}

}  // namespace gridpuzzle::onet
