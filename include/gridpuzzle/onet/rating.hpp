// How often random play clears a board.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/seeded/random_move.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace gridpuzzle::onet {

/// How a player fares who picks every move at random.
struct Rating {
    double clear_share = 0;  ///< of the playouts, from 0 to 1; lower is harder
    double mean_moves = 0;   ///< on offer, over every position with tiles that the playouts met
    int playouts = 0;        ///< fewer than asked for only if `stop` ended them

    friend bool operator==(const Rating&, const Rating&) = default;
};

namespace detail {

inline void check_playouts(int playouts) {
    if (playouts < 1) fail("a rating needs at least 1 playout, but got ", playouts);
}

}  // namespace detail

/// Plays the board out at random, `playouts` times. `stop` is asked before every move; true ends the rating, which then
/// counts the playouts that were finished.
inline Rating rate(const Board& board, Rng& rng, int playouts = 200, const std::function<bool()>& stop = nullptr) {
    detail::check_playouts(playouts);
    std::int64_t cleared = 0;
    std::int64_t positions = 0;
    std::int64_t offered = 0;
    Rating rating;
    detail::StopPoll poll(stop, 0, 1);
    Board playing = board;
    std::vector<Move> moves;
    std::vector<std::uint32_t> keys;
    while (rating.playouts < playouts) {
        for (playing = board; !playing.cleared();) {
            if (poll.stopped_after(1)) return rating;
            playing.moves(moves);
            ++positions;
            offered += static_cast<std::int64_t>(moves.size());
            if (moves.empty()) break;
            playing.play(detail::random_move(moves, keys, rng));
        }
        cleared += playing.cleared() ? 1 : 0;
        ++rating.playouts;
        rating.clear_share = static_cast<double>(cleared) / rating.playouts;
        rating.mean_moves = positions == 0 ? 0 : static_cast<double>(offered) / static_cast<double>(positions);
    }
    return rating;
}

}  // namespace gridpuzzle::onet
