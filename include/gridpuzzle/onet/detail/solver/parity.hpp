// Boards that counting alone shows to be unsolvable.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/links/flood.hpp>
#include <gridpuzzle/onet/detail/model/kinds.hpp>

#include <cstddef>

namespace gridpuzzle::onet::detail {

/// Whether walls shut an odd number of one kind into a room. A search would try every way of pairing them to see that.
inline bool walls_leave_odd_count(const Grid<Tile>& grid, const Kinds& kinds, bool outside) {
    bool any_wall = false;
    for (const Tile tile : grid) any_wall |= is_wall(tile);
    if (!any_wall) return false;

    Grid<Tile> walls = grid;
    for (Tile& tile : walls) tile = is_wall(tile) ? wall : empty;
    const Occupancy occupancy(walls, outside);
    Grid<Tile> unvisited = grid;
    for (const Cell start : grid.cells()) {
        if (!is_tile(unvisited[start])) continue;
        Flood room(occupancy, start);
        room.turn_up_to(max_side * max_side);
        for (const Kinds::Group group : kinds.groups()) {
            bool odd = false;
            for (std::size_t i = 0; i < group.count; ++i) {
                const Cell cell = kinds.cells(group)[i];
                if (!room.reaches(cell)) continue;
                odd = !odd;
                unvisited[cell] = empty;
            }
            if (odd) return true;
        }
    }
    return false;
}

}  // namespace gridpuzzle::onet::detail
