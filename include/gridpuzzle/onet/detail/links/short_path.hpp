// A Board's best link of at most two turns, chosen among the lines that can carry its middle leg.
#pragma once

#include <gridpuzzle/onet/detail/links/bits.hpp>
#include <gridpuzzle/onet/detail/model/tiles.hpp>

namespace gridpuzzle::onet::detail {

/// `path = {corners...}`, without the detour through memory that a list takes.
template <std::same_as<Cell>... Cells>
GRIDPUZZLE_ALWAYS_INLINE void set_corners(Path& path, Cells... corners) {
    path.resize(sizeof...(corners));
    Cell* next = path.data();
    ((*next++ = corners), ...);
}

/// `condition ? yes : no`, in a form that compilers do not turn into a branch.
constexpr int pick(bool condition, int yes, int no) { return no ^ ((yes ^ no) & -int{condition}); }

/// A line for the middle leg, and how far outside the two ends it lies.
struct Detour {
    int line;
    int distance;
};

/// Of the lines, which do not pass through `a` or `b`, the first of those that add least to a link's length.
/// If there are none, the distance is more than that of any line.
GRIDPUZZLE_ALWAYS_INLINE Detour least_detour(Mask lines, int a, int b) {
    const int low = a < b ? a : b;
    const int high = a < b ? b : a;
    const int back = std::countl_zero(lines << (62 - low) | 1);
    const Mask rest = lines >> (low + 1);
    const int ahead = low + std::countr_zero(rest | Mask{1} << 63) + (rest == 0 ? 64 : 0);
    const int on = ahead > high ? ahead - high : 0;
    return {pick(back <= on, low - back, ahead), back <= on ? back : on};
}

/// There must be a line. Of equally good ones a column beats a row, and the first beats the others.
/// It branches only on the number of turns, since no processor could predict more.
GRIDPUZZLE_SELF_CONTAINED inline void set_short_path(Path& path, Cell a, Cell b, Reach middle_lines) {
    const auto [cols, rows] = middle_lines;
    const Mask cols_of_ends = cols & (bit_at(a.col) | bit_at(b.col));
    if ((cols_of_ends | (rows & bit_at(a.row))) == 0) {
        const Detour col = least_detour(cols, a.col, b.col);
        const Detour row = least_detour(rows, a.row, b.row);
        const bool by_col = col.distance <= row.distance;
        const auto beside = [&](Cell end) {
            return Cell{pick(by_col, end.row, row.line), pick(by_col, col.line, end.col)};
        };
        set_corners(path, a, beside(a), beside(b), b);
    } else if ((a.row - b.row) * (a.col - b.col) == 0) {
        set_corners(path, a, b);
    } else {
        const int col = first_position(cols_of_ends);
        set_corners(path, a, Cell{pick(col == a.col, b.row, a.row), col}, b);
    }
}

}  // namespace gridpuzzle::onet::detail
