// The best link of at most two turns.
#pragma once

#include <gridpuzzle/onet/detail/links/bits.hpp>
#include <gridpuzzle/onet/detail/model/tiles.hpp>

#include <initializer_list>

namespace gridpuzzle::onet::detail {

/// Chooses among the lines that can carry the middle leg, of which there must be one.
inline Path short_path(Cell a, Cell b, Reach middle_lines) {
    Move best;  // the two ends of the middle leg
    int lowest_cost = 1 << 30;
    const auto offer = [&](Cell from, Cell to) {
        const int turns = (from != a ? 1 : 0) + (to != b ? 1 : 0);
        const int cost = turns * 1024 + steps_between(a, from) + steps_between(from, to) + steps_between(to, b);
        if (from != to && cost < lowest_cost) best = {from, to}, lowest_cost = cost;
    };
    for (Mask cols = middle_lines.cols; cols != 0; cols = without_first(cols))
        offer({a.row, first_position(cols)}, {b.row, first_position(cols)});
    for (Mask rows = middle_lines.rows; rows != 0; rows = without_first(rows))
        offer({first_position(rows), a.col}, {first_position(rows), b.col});

    Path path;
    path.reserve(4);
    for (const Cell corner : {a, best.a, best.b, b})
        if (path.empty() || corner != path.back()) path.push_back(corner);
    return path;
}

}  // namespace gridpuzzle::onet::detail
