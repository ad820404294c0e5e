// The strategy bit by bit, as a person does it by hand.
#pragma once

#include <gridpuzzle/coins/strategy.hpp>
#include <gridpuzzle/grid.hpp>

namespace gridpuzzle::coins {

/// Whether a region is made of whole columns or whole rows.
enum class Axis { columns, rows };

/// Half of the board in stripes: of its `lines` columns or rows, leave out `stripe`, take `stripe`, and so on.
struct Region {
    Axis axis = Axis::columns;
    int stripe = 1;
    int lines = 0;

    /// For a cell of the board.
    constexpr bool contains(Cell cell) const { return ((axis == Axis::rows ? cell.row : cell.col) & stripe) != 0; }

    friend constexpr bool operator==(Region, Region) = default;
};

/// Writes `columns 3-4, 7-8`, 1-based for a person to read. Of more than eight stripes, the middle ones are left out.
inline std::string to_string(Region region) {
    const int stripes = region.stripe < 1 ? 0 : region.lines / region.stripe / 2;
    std::string text = region.axis == Axis::rows ? "row" : "column";
    if (region.lines != 2) text += 's';
    for (int each = 0; each < stripes; ++each) {
        if (stripes > 8 && each == 3) {
            text += ", ...";
            each = stripes - 1;
        }
        const int first = (2 * each + 1) * region.stripe + 1;
        text += detail::concat(each == 0 ? " " : ", ", first);
        if (region.stripe > 1) text += detail::concat('-', first + region.stripe - 1);
    }
    return text;
}

/// One bit of the square numbers: `region` holds the squares that have it, and `heads` of them show heads.
struct Step {
    int bit = 0;
    Region region;
    int heads = 0;
    bool parity = false;    ///< Whether `heads` is odd: this bit of the square that the board names.
    bool key_bit = false;   ///< Whether the key lies in the region.
    bool flip_bit = false;  ///< Whether the coin to flip lies in the region: it does when the two above differ.

    friend constexpr bool operator==(const Step&, const Step&) = default;
};

namespace detail {

/// The heads in the region of each bit, in linear time: a stripe's heads are the running total at its end,
/// less the running total at its start.
inline std::vector<int> heads_by_bit(const Grid<bool>& coins) {
    std::vector<int> heads(index(std::countr_zero(coins.size())));
    int total = 0;
    std::size_t next_square = 0;
    for (const bool coin : coins) {
        total += coin ? 1 : 0;
        // Counting up clears the lowest bits, whose stripes end here, and sets the next, whose stripe starts.
        const std::size_t cleared = index(std::countr_zero(++next_square));
        for (std::size_t bit = 0; bit < cleared; ++bit) heads[bit] += total;
        if (cleared < heads.size()) heads[cleared] -= total;
    }
    return heads;
}

}  // namespace detail

/// Why `flip_for(coins, key)` is the coin to flip: one step for each bit, lowest first, in linear time.
inline std::vector<Step> explain(const Grid<bool>& coins, int key) {
    const int flip = flip_for(coins, key);
    std::vector<Step> steps;
    for (const int heads : detail::heads_by_bit(coins)) {
        const int bit = static_cast<int>(steps.size());
        const int value = 1 << bit;
        const Region region = value < coins.cols() ? Region{Axis::columns, value, coins.cols()}
                                                   : Region{Axis::rows, value / coins.cols(), coins.rows()};
        steps.push_back({bit, region, heads, heads % 2 == 1, (key & value) != 0, (flip & value) != 0});
    }
    return steps;
}

/// The second player's steps: the key is the square that the board names, so each `key_bit` equals its `parity`.
inline std::vector<Step> explain(const Grid<bool>& coins) { return explain(coins, find_key(coins)); }

}  // namespace gridpuzzle::coins
