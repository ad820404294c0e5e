// Game time, points, combos and the bonus for time left.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

/// Time is a whole number, so that saves are exact and many small steps do not drift.
using Ticks = std::int64_t;

/// Ninths of a nanosecond: a frame at 30, 60, 90, 120, 144 or 240 Hz is a whole number of them.
inline constexpr Ticks ticks_per_second = 9'000'000'000;

/// Where the clock of a game without a time limit stops: after more than three years.
inline constexpr Ticks longest_game = 100'000'000 * ticks_per_second;

constexpr double to_seconds(Ticks ticks) { return static_cast<double>(ticks) / static_cast<double>(ticks_per_second); }

/// The nearest number of ticks to a time from 0 up, and at most `longest_game`.
constexpr Ticks to_ticks(double seconds) {
    return seconds >= to_seconds(longest_game) ? longest_game
                                               : rounded(seconds * static_cast<double>(ticks_per_second));
}

/// A score or a count stops at 0, and at the largest int.
constexpr int capped(std::int64_t number) {
    return number < 0 ? 0 : number < INT_MAX ? static_cast<int>(number) : INT_MAX;
}
constexpr int capped_sum(int a, int b) { return capped(std::int64_t{a} + b); }

constexpr int points_for(int combo, const Scoring& scoring) {
    return scoring.points * (combo < scoring.combo_cap ? combo : scoring.combo_cap);
}

constexpr int bonus_for(Ticks time_left, const Scoring& scoring) {
    return capped(time_left / ticks_per_second * scoring.time_bonus);
}

/// A run of matches, each within the combo window of the one before.
struct Combo {
    int length = 0;
    Ticks time_left = 0;

    constexpr void extend(const Scoring& scoring) { *this = {length + 1, to_ticks(scoring.combo_window)}; }
    constexpr void wait(Ticks time) { *this = time > time_left ? Combo{} : Combo{length, time_left - time}; }

    friend constexpr bool operator==(const Combo&, const Combo&) = default;
};

}  // namespace gridpuzzle::onet::detail
