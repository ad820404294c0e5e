// Points, combos and the bonus for time left.
#pragma once

#include <gridpuzzle/onet/detail/game/ticks.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <climits>
#include <cstdint>

namespace gridpuzzle::onet::detail {

/// A score or a count stops at the largest int.
constexpr int capped(std::int64_t number) { return number < INT_MAX ? static_cast<int>(number) : INT_MAX; }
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
