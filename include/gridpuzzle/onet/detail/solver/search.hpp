// Choosing the methods that suit a Board.
#pragma once

#include <gridpuzzle/onet/detail/solver/move_by_move.hpp>
#include <gridpuzzle/onet/detail/solver/pairing_search.hpp>
#include <gridpuzzle/onet/detail/solver/parity.hpp>
#include <gridpuzzle/onet/detail/solver/quick_try.hpp>

#include <cstddef>
#include <vector>

namespace gridpuzzle::onet::detail {

/// A board's numbers and its index depend on its past, and the result must not. So a new one is searched.
inline Verdict search_board(const Board& board, Budget& budget, std::vector<Move>& moves,
                            std::size_t enough = no_line_is_enough) {
    return search_move_by_move(Board(board.grid(), board.rules(), board.mechanics()), budget, moves, enough);
}

/// For a board that has tiles, and an even number of each kind. Without a solution, `moves` gets some line of play.
inline Verdict search(const Board& board, Budget& budget, std::vector<Move>& moves) {
    if (!board.is_plain()) return search_board(board, budget, moves);
    const TilesByKind kinds(board.grid());
    if (!odd_tiles_in_a_room(board.grid(), kinds, board.rules().outside).empty()) return Verdict::unsolvable;
    if (PairingSearch::suits(board.rules(), kinds)) {
        const Verdict verdict = PairingSearch(board, kinds, budget).run(moves);
        if (verdict != Verdict::unknown || budget.spent()) return verdict;
    }
    if (quick_try(board, budget, moves)) return Verdict::solvable;
    return budget.spent() ? Verdict::unknown : search_board(board, budget, moves);
}

}  // namespace gridpuzzle::onet::detail
