// Boards that counting alone shows to be unsolvable.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/links/flood.hpp>
#include <gridpuzzle/onet/detail/model/tiles_by_kind.hpp>

#include <cstddef>
#include <vector>

namespace gridpuzzle::onet::detail {

/// An odd number of equal tiles that walls shut into one room, if there are any. A search would try every way of
/// pairing them to see that one is left over.
inline std::vector<Cell> odd_tiles_in_a_room(const Grid<Tile>& grid, const TilesByKind& kinds, bool outside) {
    bool any_wall = false;
    for (const Tile tile : grid) any_wall |= is_wall(tile);
    if (!any_wall) return {};

    Grid<Tile> walls = grid;
    for (Tile& tile : walls) tile = is_wall(tile) ? wall : empty;
    const Occupancy occupancy(walls, outside);
    Grid<Tile> unvisited = grid;
    std::vector<Cell> inside;
    for (const Cell start : grid.cells()) {
        if (!is_tile(unvisited[start])) continue;
        Flood room(occupancy, start);
        room.turn_up_to(max_side * max_side);
        for (const TilesByKind::Group group : kinds.groups()) {
            inside.clear();
            for (std::size_t i = 0; i < group.count; ++i)
                if (room.reaches(kinds.cells(group)[i])) inside.push_back(kinds.cells(group)[i]);
            if (inside.size() % 2 != 0) return inside;
            for (const Cell cell : inside) unvisited[cell] = empty;
        }
    }
    return {};
}

}  // namespace gridpuzzle::onet::detail
