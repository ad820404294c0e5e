// Random moves in any position.
#pragma once

#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/random.hpp>

#include <tuple>

namespace gridpuzzle::onet::detail {

/// The key that would stand at `rank` if the first `count`, which all differ, were sorted. It overwrites them, and as
/// many again behind them. This is quickselect without a branch on any key, which no processor could predict.
inline std::uint32_t key_of_rank(std::uint32_t* keys, std::size_t count, std::size_t rank) {
    if (count > 256) {  // where a run of bad pivots would cost more than the branches
        std::nth_element(keys, keys + rank, keys + count);
        return keys[rank];
    }
    for (std::uint32_t* spare = keys + count;;) {
        const std::uint32_t pivot = std::exchange(keys[count / 2], keys[count - 1]);
        --count;
        std::size_t lower = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t key = keys[i];
            keys[lower] = spare[i - lower] = key;
            lower += key < pivot ? 1 : 0;
        }
        if (rank == lower) return pivot;
        if (rank < lower) count = lower;
        else std::swap(keys, spare), count -= lower, rank -= lower + 1;
    }
}

/// Picks by rank in reading order, so that the result does not depend on the order of the list.
inline Move random_move(const std::vector<Move>& moves, std::vector<std::uint32_t>& keys, Rng& rng) {
    const auto cell_of = [](std::uint32_t key) {
        return Cell{static_cast<int>(key >> 8 & 255), static_cast<int>(key & 255)};
    };
    if (keys.size() < 2 * moves.size()) keys.resize(2 * moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) keys[i] = key_of(moves[i]);
    const std::uint32_t chosen = key_of_rank(keys.data(), moves.size(), rng.below(moves.size()));
    return {cell_of(chosen >> 16), cell_of(chosen)};
}

/// Pairs are picked by their rank in reading order. Other actions have no order but that of `moves()`.
template <class P>
class RandomPlayer {
public:
    /// Where a playout is given up, since a rule may allow moves that remove nothing, for ever.
    static std::size_t most_moves(const P& position) { return 4 * grid_in(position).size(); }

    /// Returns the number of moves on offer.
    std::size_t look_at(const P& position) {
        list_moves(position, moves_);
        return moves_.size();
    }

    /// One of those, of which there must be some.
    ActionOf<P> choose(Rng& rng) {
        if constexpr (!OwnRule<P>) {
            return random_move(moves_, keys_, rng);
        } else {
            if constexpr (PlaysPairs<P>) {
                const auto rank = [](Move move) {
                    return std::tuple((std::min)(move.a, move.b), (std::max)(move.a, move.b), move.a);
                };
                std::sort(moves_.begin(), moves_.end(), [&](Move a, Move b) { return rank(a) < rank(b); });
            }
            return moves_[rng.below(moves_.size())];
        }
    }

private:
    std::vector<ActionOf<P>> moves_;
    std::vector<std::uint32_t> keys_;
};

}  // namespace gridpuzzle::onet::detail
