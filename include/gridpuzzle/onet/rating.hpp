// How hard a position is for a simulated player.
#pragma once

#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/onet/playable.hpp>

namespace gridpuzzle::onet {

/// Enough that the efforts which two seeds give correlate at 0.97 or more.
inline constexpr int default_playouts = 200;

/// How a player fares who inspects pairs of equal tiles in random order, and plays the first that links.
/// It is a model, and has not been checked against people.
struct Rating {
    double clear_share = 0;  ///< of the playouts, from 0 to 1
    double mean_moves = 0;   ///< on offer, over every position with tiles that the playouts met
    int playouts = 0;        ///< fewer than asked for only if `stop` ended them
    double effort = 0;       ///< the pairs inspected to clear the board, on average; this tells levels apart
    double risk = 0;         ///< the share of playouts that met a dead end

    friend bool operator==(const Rating&, const Rating&) = default;
};

/// Plays the board out, `playouts` times. `stop` is asked before every move; true ends the rating, which then counts
/// the playouts that were finished. Fewer than 1 playout is an Error.
Rating rate(const Board& board, Rng& rng, int playouts = default_playouts, const std::function<bool()>& stop = nullptr);

namespace detail {

inline Rating rating_of(const Looks& looks) {
    const auto share = [](auto part, auto whole) {
        return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    };
    return {share(looks.cleared, looks.playouts), share(looks.moves_offered, looks.positions), looks.playouts,
            from_hundredths(looks.effort()), share(looks.playouts - looks.cleared, looks.playouts)};
}

inline constexpr int stated_playouts = 256;

/// The rating that a pack states, and that its check and its contact sheet repeat. One seed serves all, so they agree.
inline Rating stated_rating(const Board& position, const std::function<bool()>& stop) {
    Rng rng(0);
    return rate(position, rng, stated_playouts, stop);
}

}  // namespace detail

/// Rates any Playable. A playout that is still going after four moves for each cell has failed.
template <detail::HasOwnPlay Position>
Rating rate(const Position& position, Rng& rng, int playouts = default_playouts,
            const std::function<bool()>& stop = nullptr) {
    if constexpr (detail::check_playable<Position>())
        return detail::rating_of(detail::look_through(position, rng, playouts, stop));
    else return {};
}

#ifdef GRIDPUZZLE_DEFINITIONS
GRIDPUZZLE_INLINE Rating rate(const Board& board, Rng& rng, int playouts, const std::function<bool()>& stop) {
    return detail::rating_of(detail::look_through(board, rng, playouts, stop));
}
#endif

}  // namespace gridpuzzle::onet
