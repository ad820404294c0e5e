// What the searches need to know about a Playable, found through its public members alone.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/solver/dead_table.hpp>
#include <gridpuzzle/onet/detail/solver/fingerprint.hpp>
#include <gridpuzzle/onet/detail/solver/move_costs.hpp>
#include <gridpuzzle/onet/playable.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

template <class P>
class AnyPosition {
public:
    using Action = ActionOf<P>;

    /// Whether moves can lead back to an earlier position.
    static constexpr bool may_repeat = !is_built_in<P>;
    /// Whether a position always lists its moves in the same order, so that a long list need not be kept.
    static constexpr bool lists_in_order = PlaysPairs<P>;

    static constexpr std::uint64_t fingerprint_cost(std::size_t cells) { return 16 + cells / 3; }

    explicit AnyPosition(P position) : position_(std::move(position)) {}

    std::size_t cells() const { return position_.grid().size(); }
    bool cleared() const { return position_.cleared(); }
    Fingerprint fingerprint() const { return fingerprint_of(position_); }
    void play(const Action& action) { position_.play(action); }

    /// If the position can be won, it can be won by one of these moves. Returns how many moves are legal.
    std::size_t list_choices(std::vector<Action>& moves, const DeadTable& /*dead*/) const {
        list_moves(position_, moves);
        const std::size_t legal = moves.size();
        if constexpr (is_built_in<P>)
            for (Move& move : moves) move = in_reading_order(move);
        if constexpr (PlaysPairs<P>) {
            std::sort(moves.begin(), moves.end());
            if (moves_never_close_links(position_)) keep_only_a_safe_move(moves);
        }
        return legal;
    }

private:
    /// Where no move closes a link, a kind whose tiles can all leave now may as well do so.
    void keep_only_a_safe_move(std::vector<Move>& moves) const {
        const Grid<Tile>& grid = position_.grid();
        std::vector<int> staying(index(highest_kind(grid)) + 1);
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
};

}  // namespace gridpuzzle::onet::detail
