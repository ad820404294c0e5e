// How often random play clears a board.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/seeded/random_play.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>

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

template <class P>
Rating rate_by_playouts(const P& start, Rng& rng, int playouts, const std::function<bool()>& stop) {
    check_playouts(playouts);
    std::int64_t cleared = 0;
    std::int64_t positions = 0;
    std::int64_t offered = 0;
    Rating rating;
    StopPoll poll(stop, 0, 1);
    RandomPlayer<P> player;
    for (P playing = start; rating.playouts < playouts; playing = start) {
        for (std::size_t left = player.most_moves(start); left > 0 && !playing.cleared(); --left) {
            if (poll.stopped_after(1)) return rating;
            const std::size_t moves = player.look_at(playing);
            ++positions;
            offered += static_cast<std::int64_t>(moves);
            if (moves == 0) break;
            playing.play(player.choose(rng));
        }
        cleared += playing.cleared() ? 1 : 0;
        ++rating.playouts;
        rating.clear_share = static_cast<double>(cleared) / rating.playouts;
        rating.mean_moves = positions == 0 ? 0 : static_cast<double>(offered) / static_cast<double>(positions);
    }
    return rating;
}

}  // namespace detail

/// Plays the board out at random, `playouts` times. `stop` is asked before every move; true ends the rating, which then
/// counts the playouts that were finished.
inline Rating rate(const Board& board, Rng& rng, int playouts = 200, const std::function<bool()>& stop = nullptr) {
    return detail::rate_by_playouts(board, rng, playouts, stop);
}

/// The same for any Playable. A playout that is still going after four moves for each cell has failed.
template <detail::NotABoard Position>
Rating rate(const Position& position, Rng& rng, int playouts = 200, const std::function<bool()>& stop = nullptr) {
    if constexpr (detail::check_playable<Position>()) return detail::rate_by_playouts(position, rng, playouts, stop);
    else return {};
}

}  // namespace gridpuzzle::onet
