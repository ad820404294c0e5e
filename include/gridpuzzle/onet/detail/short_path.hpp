// The best link of at most two turns, read off the occupancy masks.
#pragma once

#include <gridpuzzle/onet/detail/occupancy.hpp>

#include <initializer_list>

namespace gridpuzzle::onet::detail {

/// The two cells must link with at most two turns.
inline Path short_path(const Occupancy& occupancy, Cell a, Cell b) {
    Move best;  // the two ends of the middle leg
    int lowest_cost = 1 << 30;
    const auto offer = [&](Cell from, Cell to) {
        const int turns = (from != a ? 1 : 0) + (to != b ? 1 : 0);
        const int cost = turns * 1024 + steps_between(a, from) + steps_between(from, to) + steps_between(to, b);
        if (from != to && cost < lowest_cost) best = {from, to}, lowest_cost = cost;
    };
    const Reach from_a = occupancy.reach_of(a);
    const Reach from_b = occupancy.reach_of(b);
    for (Mask cols = from_a.cols & from_b.cols; cols != 0; cols = without_first(cols))
        if (const int col = first_position(cols); (occupancy.blocked_in_col(col) & span_between(a.row, b.row)) == 0)
            offer({a.row, col}, {b.row, col});
    for (Mask rows = from_a.rows & from_b.rows; rows != 0; rows = without_first(rows))
        if (const int row = first_position(rows); (occupancy.blocked_in_row(row) & span_between(a.col, b.col)) == 0)
            offer({row, a.col}, {row, b.col});

    Path path;
    path.reserve(4);
    for (const Cell corner : {a, best.a, best.b, b})
        if (path.empty() || corner != path.back()) path.push_back(corner);
    return path;
}

}  // namespace gridpuzzle::onet::detail
