// Random moves in any position.
#pragma once

#include <gridpuzzle/onet/detail/seeded/random_move.hpp>
#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Pairs are picked by their rank in reading order. Other actions have no order but that of `moves()`.
template <class P>
class RandomPlayer {
public:
    /// Where a playout is given up, since a rule may allow moves that remove nothing, for ever.
    static std::size_t most_moves(const P& position) { return 4 * position.grid().size(); }

    /// Returns the number of moves on offer.
    std::size_t look_at(const P& position) {
        list_moves(position, moves_);
        return moves_.size();
    }

    /// One of those, of which there must be some.
    ActionOf<P> choose(Rng& rng) {
        if constexpr (is_built_in<P>) {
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
