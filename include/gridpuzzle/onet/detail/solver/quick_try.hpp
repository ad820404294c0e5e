// One cheap attempt to clear a board. A board with many tiles of a kind has a vast list of moves, and rarely needs it.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/seeded/playout.hpp>
#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/move_costs.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// For a board without mechanics. Says whether it cleared it. `moves` gets the moves that were made.
/// Links of more than two turns are costly to find, so it looks for them only when it has run out of others.
inline bool quick_try(Board board, Budget& budget, std::vector<Move>& moves) {
    Playout playout(board.grid().size(), highest_kind(board.grid()));
    const auto go_on = [&](std::uint64_t link_tests) { return budget.spend(link_tests); };
    moves.clear();
    for (std::vector<Move> found; !budget.spent();) {
        Position position(board.grid(), board.rules());
        const bool cleared = playout.clears(position, index(board.tiles_left()), found, go_on);
        moves.insert(moves.end(), found.begin(), found.end());
        budget.spend(board.grid().size() + found.size() * index(board.rows() + board.cols()) / 4);
        if (cleared || board.rules().max_turns <= 2) return cleared;

        board = Board(position.grid(), board.rules());
        board.moves(found);
        budget.spend(board.grid().size() + MoveCosts(board).list(found.size()));
        if (found.empty()) break;
        for (Move& move : found) move = in_reading_order(move);
        std::sort(found.begin(), found.end());
        for (const Move move : found)
            if (budget.spend(leg_cost(board.rows())) && board.connects(move.a, move.b))
                board.play(moves.emplace_back(move));
        if (board.cleared()) return true;
    }
    return false;
}

}  // namespace gridpuzzle::onet::detail
