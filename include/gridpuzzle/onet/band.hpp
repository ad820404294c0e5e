// Deals whose rating falls in a band.
#pragma once

#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <functional>
#include <vector>

namespace gridpuzzle::onet {

/// A range of `Rating::clear_share`, both ends included, and how much to spend on finding a deal in it.
struct Band {
    double lowest = 0;
    double highest = 1;
    int playouts = 200;  ///< for each deal's rating
    int max_deals = 1000;
};

/// A deal, and the rating that put it in its band.
struct RatedPuzzle {
    Board board;
    std::vector<Move> solution;
    Rating rating;

    friend bool operator==(const RatedPuzzle&, const RatedPuzzle&) = default;
};

namespace detail {

inline std::string percent(double share) { return concat((static_cast<int>(share * 200) + 1) / 2, '%'); }

}  // namespace detail

/// Deals as `fill` does until a rating falls in the band. If none does within `band.max_deals`, or before `stop`
/// returns true, that is an Error, which gives the range of the ratings seen.
inline RatedPuzzle fill(const Grid<Tile>& layout, int kinds, Band band, Rng& rng, Rules rules = {},
                        const std::function<bool()>& stop = nullptr) {
    if (!(0 <= band.lowest && band.lowest <= band.highest && band.highest <= 1))
        detail::fail("a band needs 0 <= lowest <= highest <= 1, but runs from ", std::to_string(band.lowest), " to ",
                     std::to_string(band.highest));
    if (band.max_deals < 1) detail::fail("a band needs at least 1 deal, but got ", band.max_deals);
    detail::check_playouts(band.playouts);
    Rng ahead = rng;
    double hardest = 1;
    double easiest = 0;
    for (int deals = 0; deals < band.max_deals; ++deals) {
        Puzzle puzzle = fill(layout, kinds, ahead, rules);
        const Rating rating = rate(puzzle.board, ahead, band.playouts, stop);
        if (rating.playouts != band.playouts) detail::fail("stopped after ", deals, " deals, none of them in the band");
        if (band.lowest <= rating.clear_share && rating.clear_share <= band.highest) {
            rng = ahead;
            return {std::move(puzzle.board), std::move(puzzle.solution), rating};
        }
        hardest = rating.clear_share < hardest ? rating.clear_share : hardest;
        easiest = rating.clear_share > easiest ? rating.clear_share : easiest;
    }
    detail::fail("none of ", band.max_deals, " deals is cleared by ", detail::percent(band.lowest), " to ",
                 detail::percent(band.highest), " of random playouts: they ranged from ", detail::percent(hardest),
                 " to ", detail::percent(easiest));
}

/// The same for a full rectangle.
inline RatedPuzzle generate(int rows, int cols, int kinds, Band band, Rng& rng, Rules rules = {},
                            const std::function<bool()>& stop = nullptr) {
    return fill(detail::full_layout(rows, cols), kinds, band, rng, rules, stop);
}

}  // namespace gridpuzzle::onet
