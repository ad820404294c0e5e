// Deciding whether a board can be cleared.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/seeded/playout.hpp>
#include <gridpuzzle/onet/detail/solver/pairing_search.hpp>
#include <gridpuzzle/onet/detail/solver/parity.hpp>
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

inline Verdict search(const Board& board, Budget& budget, std::vector<Move>& moves) {
    const Kinds kinds(board.grid());
    if (walls_leave_odd_count(board.grid(), kinds, board.rules().outside)) return Verdict::unsolvable;
    Position position(board.grid(), board.rules());
    if (PairingSearch::suits(position, kinds)) {
        const Verdict verdict = PairingSearch(position, kinds, budget).run(moves);
        if (verdict != Verdict::unknown || budget.spent()) return verdict;
    }
    // A board with many tiles of a kind has a vast list of moves, and rarely needs it.
    Playout playout(board.grid().size(), highest_kind(board.grid()));
    const auto go_on = [&](std::uint64_t link_tests) { return budget.spend(link_tests); };
    if (playout.clears(position, index(kinds.tiles()), moves, go_on)) return Verdict::solvable;
    // Built anew, because the order in which a Board lists its moves depends on its past.
    return PositionSearch(Board(board.grid(), board.rules()), kinds, budget).run(moves);
}

}  // namespace detail

/// Decides a board under its own rules. The same board and limits give the same result on every platform.
inline Solution solve(const Board& board, const Limits& limits = {}) {
    Solution solution{Verdict::unsolvable, {}, 0, detail::Census(board.grid()).odd_kinds()};
    if (board.cleared()) solution.verdict = Verdict::solvable;
    if (board.cleared() || !solution.odd_kinds.empty()) return solution;
    detail::Budget budget(limits);
    solution.verdict = detail::search(board, budget, solution.moves);
    solution.nodes = budget.nodes();
    if (solution.verdict != Verdict::solvable) solution.moves.clear();
    return solution;
}

}  // namespace gridpuzzle::onet
