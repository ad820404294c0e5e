// Deals that are as hard as asked for: steered to an effort, or with a share of cleared playouts in a band.
#pragma once

#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/rating.hpp>

namespace gridpuzzle::onet {

/// A deal, moves that clear it, and how hard it is.
struct RatedPuzzle {
    Board board;
    std::vector<Move> solution;
    Rating rating;  ///< from the playouts that chose this deal

    operator Puzzle() const { return {board, solution}; }
    friend bool operator==(const RatedPuzzle&, const RatedPuzzle&) = default;
};

/// What `steer` deals under, and what it does about an effort that is out of reach.
struct SteerOptions {
    Rules rules = {};
    Mechanics mechanics = {};
    bool closest = false;                  ///< whether to give the nearest deal found, instead of an Error
    std::function<bool()> stop = nullptr;  ///< asked about every millisecond; true ends the search
};

/// Deals as `fill` does, and then exchanges tiles until the deal has this effort. The work is bounded: if the deal is
/// still more than 6% off, that is an Error, which gives the range that was reached. Efforts run from 1 to 1e12.
RatedPuzzle steer(const Grid<Tile>& layout, const Kinds& kinds, double effort, Rng& rng,
                  const SteerOptions& options = {});

/// A range of `Rating::clear_share`, both ends included, and how much to spend on finding a deal in it.
struct Band {
    double lowest = 0;                ///< from 0 to `highest`
    double highest = 1;               ///< at most 1
    int playouts = default_playouts;  ///< for each deal's rating
    int max_deals = 1000;             ///< at least 1
};

/// Deals as `fill` does until a rating falls in the band. If none does within `band.max_deals`, or before `stop`
/// returns true, that is an Error, which gives the range of the ratings seen.
RatedPuzzle fill(const Grid<Tile>& layout, const Kinds& kinds, Band band, Rng& rng, Rules rules,
                 const Mechanics& mechanics, const std::function<bool()>& stop = nullptr);

/// The same without mechanics.
template <class Stop = std::nullptr_t>  // so that braces are always taken for mechanics
requires std::convertible_to<Stop, std::function<bool()>> RatedPuzzle fill(const Grid<Tile>& layout, const Kinds& kinds,
                                                                           Band band, Rng& rng, Rules rules = {},
                                                                           Stop stop = nullptr) {
    return fill(layout, kinds, band, rng, rules, Mechanics(), stop);
}

/// The same for a full rectangle.
inline RatedPuzzle generate(int rows, int cols, const Kinds& kinds, Band band, Rng& rng, Rules rules,
                            const Mechanics& mechanics, const std::function<bool()>& stop = nullptr) {
    return fill(detail::full_layout(rows, cols), kinds, band, rng, rules, mechanics, stop);
}

/// The same without mechanics.
template <class Stop = std::nullptr_t>
requires std::convertible_to<Stop, std::function<bool()>> RatedPuzzle generate(int rows, int cols, const Kinds& kinds,
                                                                               Band band, Rng& rng, Rules rules = {},
                                                                               Stop stop = nullptr) {
    return generate(rows, cols, kinds, band, rng, rules, Mechanics(), stop);
}

}  // namespace gridpuzzle::onet

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/seeded/steering.hpp>

namespace gridpuzzle::onet {

GRIDPUZZLE_INLINE RatedPuzzle steer(const Grid<Tile>& layout, const Kinds& kinds, double effort, Rng& rng,
                                    const SteerOptions& options) {
    // Written so that NaN fails too.
    if (!(effort >= 1 && effort <= detail::greatest_effort))
        detail::fail("the effort is ", std::to_string(effort), ", but must be from 1 to 1e12");
    const std::int64_t target = detail::to_hundredths(effort);
    Rng ahead = rng;
    const Puzzle start = fill(layout, kinds, ahead, options.rules, options.mechanics, options.stop);
    detail::Steering steering(start, target, ahead, options.stop);
    const auto& [board, solution, looks] = steering.run();
    if (steering.arrived() || options.closest) {
        rng = ahead;
        return {board, solution, detail::rating_of(looks)};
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

GRIDPUZZLE_INLINE RatedPuzzle fill(const Grid<Tile>& layout, const Kinds& kinds, Band band, Rng& rng, Rules rules,
                                   const Mechanics& mechanics, const std::function<bool()>& stop) {
    if (!(0 <= band.lowest && band.lowest <= band.highest && band.highest <= 1))
        detail::fail("a band needs 0 <= lowest <= highest <= 1, but runs from ", std::to_string(band.lowest), " to ",
                     std::to_string(band.highest));
    if (band.max_deals < 1) detail::fail("a band needs at least 1 deal, but got ", band.max_deals);
    detail::check_playouts(band.playouts);
    Rng ahead = rng;
    double hardest = 1;
    double easiest = 0;
    for (int deals = 0; deals < band.max_deals; ++deals) {
        Puzzle puzzle = fill(layout, kinds, ahead, rules, mechanics, stop);
        const Rating rating = rate(puzzle.board, ahead, band.playouts, stop);
        if (rating.playouts != band.playouts) detail::fail("stopped after ", deals, " deals, none of them in the band");
        if (band.lowest <= rating.clear_share && rating.clear_share <= band.highest) {
            rng = ahead;
            return {std::move(puzzle.board), std::move(puzzle.solution), rating};
        }
        hardest = rating.clear_share < hardest ? rating.clear_share : hardest;
        easiest = rating.clear_share > easiest ? rating.clear_share : easiest;
    }
    const auto percent = [](double share) { return detail::concat((static_cast<int>(share * 200) + 1) / 2, '%'); };
    detail::fail("none of ", band.max_deals, " deals is cleared by ", percent(band.lowest), " to ",
                 percent(band.highest), " of random playouts: they ranged from ", percent(hardest), " to ",
                 percent(easiest));
}

}  // namespace gridpuzzle::onet
#endif
