// How hard a board is for a simulated player.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/onet/rating.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>
#include <functional>
#include <optional>

namespace gridpuzzle::onet {

/// How a player fares who inspects pairs of equal tiles in random order, and plays the first that links.
/// It is a model, and has not been checked against people.
struct Difficulty {
    double effort = 0;  ///< the pairs inspected to clear the board, on average
    double risk = 0;    ///< the share of playouts that met a dead end, from 0 to 1

    friend bool operator==(const Difficulty&, const Difficulty&) = default;
};

namespace detail {

inline Difficulty difficulty_of(const Looks& looks) {
    if (looks.playouts == 0) return {};
    return {from_hundredths(looks.effort()), static_cast<double>(looks.playouts - looks.cleared) / looks.playouts};
}

template <class P>
Looks look_through(const P& position, Rng& rng, std::optional<int> playouts, const std::function<bool()>& stop) {
    if (playouts) check_playouts(*playouts);
    StopPoll poll(stop, 0, 10'000);
    const auto go_on = [&](std::int64_t work) { return !poll.stopped_after(static_cast<std::uint64_t>(work)); };
    LookingPlayer<P> player;
    Looks looks;
    // Playouts with few moves on offer vary most and cost least, so a fixed amount of work gives them more.
    const auto enough = [&] {
        if (playouts) return looks.playouts == *playouts;
        return looks.playouts >= (poll.work() < 250'000 ? 400 : 48);
    };
    while (!enough() && player.play_out(position, rng, looks, go_on)) continue;
    return looks;
}

}  // namespace detail

/// Plays any Playable out: `playouts` times, or else 48 to 400 times, as its size allows.
/// If `stop` returns true, the result rests on the playouts that were finished by then.
template <class Position>
Difficulty difficulty(const Position& position, Rng& rng, std::optional<int> playouts = {},
                      const std::function<bool()>& stop = nullptr) {
    if constexpr (!detail::NotABoard<Position>)
        return detail::difficulty_of(detail::look_through<Board>(position, rng, playouts, stop));
    else if constexpr (detail::check_playable<Position>())
        return detail::difficulty_of(detail::look_through(position, rng, playouts, stop));
    else return {};
}

}  // namespace gridpuzzle::onet
