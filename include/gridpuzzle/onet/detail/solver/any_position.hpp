// What the depth-first search needs to know about a position.
//
// Falling tiles keep their order, so on most boards the set of tiles that have gone settles the whole position. Its
// fingerprint is then the XOR of 128 random bits for each of them, and is known before a move is played. Most moves
// lead to a position that another order of the same moves has shown to be dead, and those are never played.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/solver/dead_table.hpp>
#include <gridpuzzle/onet/playable.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail {

/// Ice and a cycle depend on the order of moves. Where nothing falls, mechanics gain more from safe moves. And where
/// many tiles are alike, different sets of them leave the same grid, which is better searched only once.
inline bool suits_tiles_gone(const Board& board) {
    const Mechanics mechanics = board.mechanics();
    if (!mechanics.ice.empty() || !mechanics.gravity_cycle.empty()) return false;
    const Census census(board.grid());
    return (board.is_plain() || !moves_never_close_links(board)) &&
           std::all_of(census.counts.begin(), census.counts.end(),
                       [&](int count) { return count <= 5 || (count <= 16 && 12 * count <= census.tiles); });
}

template <class P>
class AnyPosition {
public:
    using Action = ActionOf<P>;

    /// Whether moves can lead back to an earlier position.
    static constexpr bool may_repeat = OwnRule<P>;

    explicit AnyPosition(P position) : position_(std::move(position)) {
        if constexpr (!OwnRule<P>) by_tiles_gone_ = suits_tiles_gone(position_);
    }

    /// Whether a position always lists its moves in the same order, so that a long list need not be kept.
    bool lists_in_order() const { return PlaysPairs<P> && !by_tiles_gone_; }

    std::size_t cells() const { return grid_in(position_).size(); }
    int tiles() const { return board_in(position_).tiles_left(); }
    bool won() const { return is_won(position_); }
    Fingerprint fingerprint() const { return by_tiles_gone_ ? gone_ : fingerprint_of(position_); }
    std::uint64_t fingerprint_cost() const { return by_tiles_gone_ ? 8 : 16 + cells() / 3; }

    void play(const Action& action) {
        if constexpr (!OwnRule<P>) gone_ = after(action);
        position_.play(action);
    }

    /// If the position can be won, it can be won by one of these moves. Returns how many moves are legal.
    std::size_t list_choices(std::vector<Action>& moves, [[maybe_unused]] const DeadTable& dead) const {
        list_moves(position_, moves);
        const std::size_t legal = moves.size();
        if constexpr (!OwnRule<P>) {
            if (by_tiles_gone_) {
                for (const Move move : moves) dead.prefetch(after(move));
                std::erase_if(moves, [&](Move move) { return dead.contains(after(move)); });
            }
            for (Move& move : moves) move = in_reading_order(move);
        }
        if constexpr (PlaysPairs<P>) {
            std::sort(moves.begin(), moves.end());
            if (!by_tiles_gone_ && moves_never_close_links(position_)) keep_only_a_safe_move(moves);
        }
        return legal;
    }

private:
    GRIDPUZZLE_ALWAYS_INLINE Fingerprint after(Move move) const {
        Rng a(index(BoardParts::unchecked_number(position_, move.a)));
        Rng b(index(BoardParts::unchecked_number(position_, move.b)));
        return {gone_.low ^ a() ^ b(), gone_.high ^ a() ^ b()};
    }

    /// Where no move closes a link, a kind whose tiles can all leave now may as well do so.
    void keep_only_a_safe_move(std::vector<Move>& moves) const {
        const Grid<Tile>& grid = grid_in(position_);
        Buffer<int> staying(index(highest_kind(grid)) + 1);
        for (const Tile tile : grid)
            if (is_tile(tile)) ++staying[index(tile)];
        Grid<Tile> rest = grid;
        for (const Move move : moves) {
            if (!rest.contains(move.a) || !rest.contains(move.b) || !matches(rest[move.a], rest[move.b])) continue;
            const Tile kind = rest[move.a];
            rest[move.a] = rest[move.b] = empty;
            if ((staying[index(kind)] -= 2) == 0) return moves.assign(1, move);
        }
    }

    P position_;
    bool by_tiles_gone_ = false;
    Fingerprint gone_;
};

}  // namespace gridpuzzle::onet::detail
