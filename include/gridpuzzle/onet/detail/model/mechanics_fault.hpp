// Whether mechanics suit a board.
#pragma once

#include <gridpuzzle/onet/detail/model/chutes.hpp>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

inline std::string off_board_fault(const char* what, Cell cell, const Grid<Tile>& grid) {
    return concat(what, " at ", cell, " is off the board of ", grid.rows(), " x ", grid.cols());
}

inline std::string regions_fault(const Grid<Tile>& grid, const std::vector<Region>& regions) {
    Grid<bool> taken(grid.rows(), grid.cols());
    for (const Region given : regions) {
        for (const Cell corner : {given.first, given.last})
            if (!grid.contains(corner)) return off_board_fault("the region's corner", corner, grid);
        const auto [first, last, gravity] = upright(given);
        for (int row = first.row; row <= last.row; ++row)
            for (int col = first.col; col <= last.col; ++col)
                if (std::exchange(taken[{row, col}], true)) return concat("two regions overlap at ", Cell{row, col});
    }
    return "";
}

/// What is wrong, or nothing. It is a value, since a save's reader must not throw.
inline std::string mechanics_fault(const Grid<Tile>& grid, Rules rules, const Mechanics& mechanics) {
    for (const Cell cell : mechanics.ice) {
        if (!grid.contains(cell)) return off_board_fault("the ice", cell, grid);
        if (!is_tile(grid[cell])) return concat("the ice at ", cell, " is on no tile: only a tile can be frozen");
    }
    for (const Cell cell : mechanics.stones) {
        if (!grid.contains(cell)) return off_board_fault("the stone", cell, grid);
        if (!is_wall(grid[cell])) return concat("the stone at ", cell, " is on no wall: a stone's cell holds -1");
    }
    if (int{tiles_fall(rules)} + int{!mechanics.regions.empty()} + int{!mechanics.gravity_cycle.empty()} > 1)
        return "regions, a gravity cycle and the rules' own gravity exclude each other: give one at most";
    return mechanics.regions.empty() ? "" : regions_fault(grid, mechanics.regions);
}

}  // namespace gridpuzzle::onet::detail
