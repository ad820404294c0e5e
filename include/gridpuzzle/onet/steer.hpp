// Deals of the effort asked for.
#pragma once

#include <gridpuzzle/onet/deal.hpp>
#include <gridpuzzle/onet/detail/seeded/steering.hpp>
#include <gridpuzzle/onet/difficulty.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// What `steer` deals under, and what it does about an effort that is out of reach.
struct SteerOptions {
    Rules rules = {};
    Mechanics mechanics = {};
    bool closest = false;                  ///< whether to give the nearest deal found, instead of an Error
    std::function<bool()> stop = nullptr;  ///< asked about every millisecond; true ends the search
};

/// A deal, moves that clear it, and how hard it is.
struct SteeredPuzzle {
    Variant board;
    std::vector<Move> solution;
    Difficulty difficulty;

    friend bool operator==(const SteeredPuzzle&, const SteeredPuzzle&) = default;
};

/// Deals as `fill` does, and then exchanges tiles until the deal has this effort. The work is bounded: if the deal is
/// still more than 6% off, that is an Error, which gives the range that was reached.
inline SteeredPuzzle steer(const Grid<Tile>& layout, const detail::KindsOrTiles& kinds, double effort, Rng& rng,
                           const SteerOptions& options = {}) {
    // Written so that NaN fails too.
    if (!(effort >= 1 && effort <= detail::greatest_effort))
        detail::fail("the effort is ", std::to_string(effort), ", but must be from 1 to 1e12");
    const std::int64_t target = detail::to_hundredths(effort);
    Rng ahead = rng;
    const PuzzleOf<Variant> start = fill(layout, kinds, ahead, options.rules, options.mechanics);
    detail::Steering steering(start, target, ahead, options.stop);
    const auto& [board, solution, looks] = steering.run();
    if (steering.arrived() || options.closest) {
        rng = ahead;
        return {board, solution, detail::difficulty_of(looks)};
    }
    const auto whole = [](std::int64_t hundredths) { return (hundredths + detail::one_look / 2) / detail::one_look; };
    if (steering.stopped()) detail::fail("stopped before a deal had an effort of ", whole(target));
    const std::int64_t near_end = looks.effort();
    const std::int64_t other_way = near_end < target ? 1 : detail::to_hundredths(detail::greatest_effort);
    const std::int64_t far_end = detail::Steering(start, other_way, ahead, options.stop).run().looks.effort();
    detail::fail("an effort of ", whole(target), " is out of reach: deals of these tiles on this layout ranged from ",
                 whole((std::min)(near_end, far_end)), " to ", whole((std::max)(near_end, far_end)),
                 "; set closest for the nearest, ", whole(near_end));
}

}  // namespace gridpuzzle::onet
