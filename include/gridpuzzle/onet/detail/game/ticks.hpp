// Game time as whole numbers, so that saves are exact and many small steps do not drift.
#pragma once

#include <cstdint>

namespace gridpuzzle::onet::detail {

using Ticks = std::int64_t;

/// Ninths of a nanosecond: a frame at 30, 60, 90, 120, 144 or 240 Hz is a whole number of them.
inline constexpr Ticks ticks_per_second = 9'000'000'000;

/// Where the clock of a game without a time limit stops: after more than three years.
inline constexpr Ticks longest_game = 100'000'000 * ticks_per_second;

constexpr double to_seconds(Ticks ticks) { return static_cast<double>(ticks) / static_cast<double>(ticks_per_second); }

/// The nearest number of ticks to a time from 0 up, and at most `longest_game`.
constexpr Ticks to_ticks(double seconds) {
    if (seconds >= to_seconds(longest_game)) return longest_game;
    const double exact = seconds * static_cast<double>(ticks_per_second);
    const auto whole = static_cast<Ticks>(exact);
    return exact - static_cast<double>(whole) < 0.5 ? whole : whole + 1;
}

}  // namespace gridpuzzle::onet::detail
