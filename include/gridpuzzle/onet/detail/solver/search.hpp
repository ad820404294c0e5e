// Choosing the methods that suit a position.
#pragma once

#include <gridpuzzle/onet/detail/solver/move_by_move.hpp>
#include <gridpuzzle/onet/detail/solver/numbered_board.hpp>
#include <gridpuzzle/onet/detail/solver/pairing_search.hpp>
#include <gridpuzzle/onet/detail/solver/parity.hpp>
#include <gridpuzzle/onet/detail/solver/quick_try.hpp>
#include <gridpuzzle/onet/variant.hpp>

#include <cstddef>
#include <vector>

namespace gridpuzzle::onet::detail {

inline Verdict search_board(const Board& board, Budget& budget, std::vector<Move>& moves,
                            std::size_t enough = no_line_is_enough) {
    return NumberedBoard::suits(board) ? search_move_by_move<NumberedBoard>(board, budget, moves, enough)
                                       : search_move_by_move<AnyPosition<Board>>(board, budget, moves, enough);
}

/// For a board that has tiles, and an even number of each kind. Without a solution, `moves` gets some line of play.
inline Verdict search(const Board& board, Budget& budget, std::vector<Move>& moves) {
    const Kinds kinds(board.grid());
    if (!odd_tiles_in_a_room(board.grid(), kinds, board.rules().outside).empty()) return Verdict::unsolvable;
    if (PairingSearch::suits(board.rules(), kinds)) {
        const Verdict verdict = PairingSearch(board, kinds, budget).run(moves);
        if (verdict != Verdict::unknown || budget.spent()) return verdict;
    }
    if (quick_try(board, budget, moves)) return Verdict::solvable;
    return budget.spent() ? Verdict::unknown : search_board(board, budget, moves);
}

template <NotABoard P>
Verdict search(const P& position, Budget& budget, std::vector<ActionOf<P>>& moves) {
    if constexpr (HasMechanics<P>) {
        if (position.is_plain()) return search(position.board(), budget, moves);
        return search_move_by_move<AnyPosition<Variant>, Variant>(position, budget, moves);
    } else {
        return search_move_by_move<AnyPosition<P>>(position, budget, moves);
    }
}

}  // namespace gridpuzzle::onet::detail
