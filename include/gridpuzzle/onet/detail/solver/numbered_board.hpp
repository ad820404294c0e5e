// A Board for the depth-first search that knows where a move leads without playing it.
//
// Tiles keep their order as they fall, so the set of tiles that have gone settles the whole position. Its fingerprint
// is the XOR of 128 random bits for each of them. Most moves lead to a position that another order of the same moves
// has shown to be dead, and those are never played.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/solver/dead_table.hpp>
#include <gridpuzzle/onet/detail/solver/move_costs.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Its members mean what those of AnyPosition do.
class NumberedBoard {
public:
    using Action = Move;
    static constexpr bool may_repeat = false;
    static constexpr bool lists_in_order = false;
    static constexpr std::uint64_t fingerprint_cost(std::size_t /*cells*/) { return 8; }

    /// Where many tiles are alike, different sets of them leave the same grid, which AnyPosition searches only once.
    static bool suits(const Board& board) {
        const Census census(board.grid());
        return std::all_of(census.counts.begin(), census.counts.end(),
                           [&](int count) { return count <= 5 || (count <= 16 && 12 * count <= census.tiles); });
    }

    explicit NumberedBoard(const Board& board) : board_(board), numbers_(board.rows(), board.cols()) {
        std::iota(numbers_.begin(), numbers_.end(), std::uint16_t{0});
    }

    std::size_t cells() const { return numbers_.size(); }
    bool cleared() const { return board_.cleared(); }
    Fingerprint fingerprint() const { return gone_; }

    void play(Move move) {
        gone_ = after(move);
        board_.remove(move, [this](Cell from, Cell to) { numbers_[to] = numbers_[from]; });
    }

    std::size_t list_choices(std::vector<Move>& moves, const DeadTable& dead) const {
        board_.moves(moves);
        const std::size_t legal = moves.size();
        for (const Move move : moves) dead.prefetch(after(move));
        std::erase_if(moves, [&](Move move) { return dead.contains(after(move)); });
        for (Move& move : moves) move = in_reading_order(move);
        std::sort(moves.begin(), moves.end());
        return legal;
    }

private:
    Fingerprint after(Move move) const {
        Rng a(numbers_[move.a]);
        Rng b(numbers_[move.b]);
        return {gone_.low ^ a() ^ b(), gone_.high ^ a() ^ b()};
    }

    Board board_;
    Grid<std::uint16_t> numbers_;  ///< of the tile on each cell
    Fingerprint gone_;
};

}  // namespace gridpuzzle::onet::detail
