// A Board's best link of at most two turns, chosen among the lines that can carry its middle leg.
#pragma once

#include <gridpuzzle/onet/detail/links/bits.hpp>
#include <gridpuzzle/onet/detail/model/tiles.hpp>

namespace gridpuzzle::onet::detail {

/// Makes the path that of the link from `a` to `b` with this middle leg, which may start or end at either.
GRIDPUZZLE_ALWAYS_INLINE void set_corners(Path& corners, Cell a, Cell from, Cell to, Cell b) {
    corners.clear();
    corners.reserve(4);
    corners.push_back(a);
    if (from != a) corners.push_back(from);
    if (to != b) corners.push_back(to);
    corners.push_back(b);
}

GRIDPUZZLE_ALWAYS_INLINE void set_link_by_col(Path& corners, Cell a, int col, Cell b) {
    set_corners(corners, a, {a.row, col}, {b.row, col}, b);
}

GRIDPUZZLE_ALWAYS_INLINE void set_link_by_row(Path& corners, Cell a, int row, Cell b) {
    set_corners(corners, a, {row, a.col}, {row, b.col}, b);
}

/// A line for the middle leg, and how far outside the two ends it lies.
struct Detour {
    int line;
    int distance;
};

/// Of the lines, which do not pass through `a` or `b`, the first of those that add least to a link's length.
/// If there are none, the distance is more than that of any line.
GRIDPUZZLE_ALWAYS_INLINE Detour least_detour(Mask lines, int a, int b) {
    constexpr int beyond_all = 1000;
    const int low = a < b ? a : b;
    const int high = a < b ? b : a;
    const Mask before = lines & (bit_at(low) - 1);
    const Mask rest = lines ^ before;
    const int last_before = before != 0 ? last_position(before) : -beyond_all;
    const int first_of_rest = rest != 0 ? first_position(rest) : beyond_all;
    const Detour back{last_before, low - last_before};
    const Detour on{first_of_rest, first_of_rest > high ? first_of_rest - high : 0};
    return back.distance <= on.distance ? back : on;
}

/// There must be a line. Of equally good ones a column beats a row, and the first beats the others.
GRIDPUZZLE_ALWAYS_INLINE void set_short_path(Path& corners, Cell a, Cell b, Reach middle_lines) {
    const auto [cols, rows] = middle_lines;
    if (a.row == b.row && (rows & bit_at(a.row)) != 0) return set_link_by_row(corners, a, a.row, b);
    // Every other link of fewer than two turns has a leg in the column of one of its ends.
    if (const Mask through_ends = cols & (bit_at(a.col) | bit_at(b.col)); through_ends != 0)
        return set_link_by_col(corners, a, first_position(through_ends), b);
    const Detour col = least_detour(cols, a.col, b.col);
    const Detour row = least_detour(rows, a.row, b.row);
    if (col.distance <= row.distance) set_link_by_col(corners, a, col.line, b);
    else set_link_by_row(corners, a, row.line, b);
}

}  // namespace gridpuzzle::onet::detail
