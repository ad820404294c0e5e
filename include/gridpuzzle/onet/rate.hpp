// How hard a board is, and deals of a chosen difficulty.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace gridpuzzle::onet {

/// How a player fares who picks every move at random.
struct Rating {
    double clear_share = 0;  ///< of the playouts, from 0 to 1; lower is harder
    double mean_moves = 0;   ///< on offer, over every position with tiles that the playouts met
    int playouts = 0;        ///< fewer than asked for only if `stop` ended them

    friend bool operator==(const Rating&, const Rating&) = default;
};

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

/// Picks by rank in reading order, so that the result does not depend on the order of the list.
inline Move random_move(const std::vector<Move>& moves, std::vector<std::uint32_t>& keys, Rng& rng) {
    const auto key_of = [](Cell cell) { return static_cast<std::uint32_t>(cell.row << 8 | cell.col); };
    const auto cell_of = [](std::uint32_t key) {
        return Cell{static_cast<int>(key >> 8 & 255), static_cast<int>(key & 255)};
    };
    keys.clear();
    for (const Move move : moves) {
        const std::uint32_t a = key_of(move.a);
        const std::uint32_t b = key_of(move.b);
        keys.push_back(a < b ? a << 16 | b : b << 16 | a);
    }
    std::uint32_t* const chosen = keys.data() + rng.below(keys.size());
    std::nth_element(keys.data(), chosen, keys.data() + keys.size());
    return {cell_of(*chosen >> 16), cell_of(*chosen)};
}

inline void check_playouts(int playouts) {
    if (playouts < 1) fail("a rating needs at least 1 playout, but got ", playouts);
}

inline std::string percent(double share) { return concat((static_cast<int>(share * 200) + 1) / 2, '%'); }

}  // namespace detail

/// Plays the board out at random, `playouts` times. `stop` is asked before every move; true ends the rating, which then
/// counts the playouts that were finished.
inline Rating rate(const Board& board, Rng& rng, int playouts = 200, const std::function<bool()>& stop = nullptr) {
    detail::check_playouts(playouts);
    std::int64_t cleared = 0;
    std::int64_t positions = 0;
    std::int64_t offered = 0;
    Rating rating;
    Board playing = board;
    std::vector<Move> moves;
    std::vector<std::uint32_t> keys;
    while (rating.playouts < playouts) {
        for (playing = board; !playing.cleared();) {
            if (stop && stop()) return rating;
            playing.moves(moves);
            ++positions;
            offered += static_cast<std::int64_t>(moves.size());
            if (moves.empty()) break;
            playing.play(detail::random_move(moves, keys, rng));
        }
        cleared += playing.cleared() ? 1 : 0;
        ++rating.playouts;
        rating.clear_share = static_cast<double>(cleared) / rating.playouts;
        rating.mean_moves = positions == 0 ? 0 : static_cast<double>(offered) / static_cast<double>(positions);
    }
    return rating;
}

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
                 " to ", detail::percent(easiest), "; more kinds make harder deals");
}

/// The same for a full rectangle.
inline RatedPuzzle generate(int rows, int cols, int kinds, Band band, Rng& rng, Rules rules = {},
                            const std::function<bool()>& stop = nullptr) {
    return fill(detail::full_layout(rows, cols), kinds, band, rng, rules, stop);
}

}  // namespace gridpuzzle::onet
