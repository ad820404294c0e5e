// How hard a memory game is: by simulation for any player, and exactly for best play.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/players.hpp>

namespace gridpuzzle::memory {

/// The totals of `simulate`. A move is two flips, and `mean_moves` is over all games, won or lost.
struct Simulation {
    std::int64_t games = 0;  ///< fewer than asked for after a `stop`
    std::int64_t wins = 0;
    double win_rate = 0;  ///< from 0 to 1
    double mean_moves = 0;

    friend constexpr bool operator==(const Simulation&, const Simulation&) = default;
};

/// Deals `games` games (1 or more) and lets a new Player of the given capacity play each.
/// `stop` is called about every 16,000 flips; once it returns true, the result counts the games finished so far.
template <detail::AnyRange Letters = const std::array<char, 6>&, std::invocable Stop = std::false_type>
Simulation simulate(std::int64_t games, Rng& rng, int capacity = perfect_memory, const Settings& settings = {},
                    Letters&& letters = default_letters<>, Stop stop = {}) {
    if (games < 1) detail::fail("a simulation needs at least 1 game, but got ", games);
    if (settings.players != 1) detail::fail("a simulation has 1 player, but got ", settings.players);
    detail::check_capacity(capacity);
    // Only the number of letters matters, and numbers are the cheapest letters to deal.
    std::vector<int> kinds(detail::distinct_letters(letters).size());
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<int>(i);

    Simulation result;
    std::int64_t moves = 0;
    detail::StopPoll poll(stop, 1 << 14, 1 << 14);
    while (result.games < games) {
        Game<int> game(settings, kinds, rng);
        if (poll.stopped_after(game.letters().size() + kinds.size())) break;
        Player<int> player(game.view(), capacity);
        while (game.status() == Status::playing && !poll.stopped_after(1))
            player.observe(game.flip(player.choose(game.view(), rng)));
        if (poll.stopped()) break;
        ++result.games;
        if (game.status() == Status::won) ++result.wins;
        moves += game.view().moves();
    }
    if (result.games > 0) {
        result.win_rate = static_cast<double>(result.wins) / static_cast<double>(result.games);
        result.mean_moves = static_cast<double>(moves) / static_cast<double>(result.games);
    }
    return result;
}

/// The expected moves to clear distinct pairs with perfect memory and best play, exact but for rounding.
/// The time grows with the square root of `pairs`. A negative number is an Error.
constexpr double expected_moves(int pairs) {
    if (pairs < 0) detail::fail("a game has 0 or more pairs, but got ", pairs);
    // Best play turns the 2n pieces in any fixed order. Each pair costs one move, and each run of r letters that
    // are new costs ceil(r / 2) mismatches, less one if r is odd and the next piece matches the run's last.
    // With d the chance that m given pieces all differ, a deal has on average d (2n - m + 1) / (m + 1) stretches of m
    // new letters, and d / m that the next piece ends with such a match. Alternating signs turn both into runs.
    const double n = pairs;
    double mismatches = 0;
    double all_differ = 1;
    for (int length = 1; all_differ > 1e-20; ++length) {
        const double m = length;
        const double term = all_differ * ((2 * n - m + 1) / (m + 1) - 1 / m);
        if (length <= pairs) mismatches += length % 2 == 1 ? term : -term;
        all_differ = length < pairs ? all_differ * (2 * n - 2 * m) / (2 * n - m) : 0;
    }
    return n + mismatches;
}

}  // namespace gridpuzzle::memory
