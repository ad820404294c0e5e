// Boards that counting alone shows to be unsolvable.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/flood.hpp>
#include <gridpuzzle/onet/detail/kinds.hpp>

#include <cstddef>
#include <vector>

namespace gridpuzzle::onet::detail {

inline std::vector<Tile> odd_kinds(const Grid<Tile>& grid, const Kinds& kinds) {
    std::vector<Tile> odd;
    for (const Kinds::Group group : kinds.groups())
        if (group.count % 2 != 0) odd.push_back(grid[*kinds.cells(group)]);
    return odd;
}

inline std::vector<Tile> odd_kinds(const Grid<Tile>& grid) { return odd_kinds(grid, Kinds(grid)); }

/// Whether walls shut an odd number of one kind into a room. A search would try every way of pairing them to see that.
inline bool walls_leave_odd_count(const Grid<Tile>& grid, const Kinds& kinds, bool outside) {
    bool any_wall = false;
    for (const Tile tile : grid) any_wall |= tile == wall;
    if (!any_wall) return false;

    Grid<Tile> walls = grid;
    for (Tile& tile : walls) tile = tile == wall ? wall : empty;
    const Occupancy occupancy(walls, outside);
    Grid<Tile> unvisited = grid;
    for (const Cell start : grid.cells()) {
        if (unvisited[start] <= empty) continue;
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
