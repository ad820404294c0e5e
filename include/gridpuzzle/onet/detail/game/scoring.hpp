// Points, combos and the bonus for time left.
#pragma once

#include <gridpuzzle/onet/detail/game/ticks.hpp>

namespace gridpuzzle::onet::detail {

inline constexpr int points_per_match = 10;
inline constexpr int highest_multiplier = 10;
inline constexpr int bonus_per_second = 10;
inline constexpr Ticks combo_window = 3 * ticks_per_second;

constexpr int points_for(int combo) {
    return points_per_match * (combo < highest_multiplier ? combo : highest_multiplier);
}

constexpr int bonus_for(Ticks time_left) { return bonus_per_second * static_cast<int>(time_left / ticks_per_second); }

/// A run of matches, each within `combo_window` of the one before.
struct Combo {
    int length = 0;
    Ticks time_left = 0;

    constexpr void extend() { *this = {length + 1, combo_window}; }
    constexpr void wait(Ticks time) { *this = time > time_left ? Combo{} : Combo{length, time_left - time}; }

    friend constexpr bool operator==(const Combo&, const Combo&) = default;
};

}  // namespace gridpuzzle::onet::detail
