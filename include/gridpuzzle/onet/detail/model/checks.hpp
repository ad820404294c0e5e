// Refusing a caller's impossible boards, mechanics and paths.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>

namespace gridpuzzle::onet::detail {

constexpr void check_board_size(int rows, int cols) {
    if (rows < 1 || cols < 1 || rows > max_side || cols > max_side)
        fail("a board of ", rows, " x ", cols, " is not possible: rows and columns run from 1 to ", max_side);
}

constexpr void check_kind(Tile kind) {
    if (!is_tile(kind)) fail(kind, " is not a kind: kinds run from 1 up");
}

inline Grid<Tile> full_layout(int rows, int cols) {
    check_board_size(rows, cols);
    return Grid<Tile>(rows, cols, 1);
}

/// Returns the number of tiles.
inline int check_tiles(const Grid<Tile>& grid) {
    check_board_size(grid.rows(), grid.cols());
    auto tiles = static_cast<int>(grid.size());
    for (const Tile& tile : grid) {
        if (is_tile(tile)) [[likely]]
            continue;
        --tiles;
        if (is_valid(tile)) continue;
        const auto number = static_cast<int>(&tile - grid.begin());
        fail("cell ", cell_at(number, grid), " holds ", tile,
             ", but a cell holds -1 (a wall), 0 (empty) or a kind from 1 up");
    }
    return tiles;
}

inline void check_even(const Census& census) {
    std::string odd;
    for (const Tile kind : census.odd_kinds()) odd += concat(odd.empty() ? "" : ", ", kind);
    if (!odd.empty()) fail("the board cannot be cleared, since these kinds have an odd number of tiles: ", odd);
}

GRIDPUZZLE_COLD inline std::string off_board_fault(const char* what, Cell cell, const Grid<Tile>& grid) {
    return concat(what, " at ", cell, " is off the board of ", grid.rows(), " x ", grid.cols());
}

GRIDPUZZLE_COLD inline std::string regions_fault(const Grid<Tile>& grid, const std::vector<Region>& regions) {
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

/// The smallest rectangle around all tiles and walls, if empty cells surround it.
inline std::optional<Region> inside_margin(const Grid<Tile>& grid) {
    Cell first{grid.rows(), grid.cols()};
    Cell last{-1, -1};
    for (const Cell cell : grid.cells()) {
        if (grid[cell] == empty) continue;
        first = {(std::min)(first.row, cell.row), (std::min)(first.col, cell.col)};
        last = {cell.row, (std::max)(last.col, cell.col)};
    }
    if (first.row < 1 || first.col < 1 || last.row < 0 || !grid.contains({last.row + 1, last.col + 1})) return {};
    return Region{first, last, Gravity::none};
}

/// Many games keep a margin for their links alone, so a file that has one may not mean that tiles fall into it.
inline std::string margin_fault(const Grid<Tile>& grid, Rules rules, const Mechanics& mechanics) {
    if ((!tiles_fall(rules) && mechanics.gravity_cycle.empty()) || !inside_margin(grid)) return "";
    return "tiles would fall into the empty margin around the board: a region keeps it free, and `exact` lets them";
}

inline void check_path(const Path& path, int rows, int cols) {
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Cell corner = path[i];
        if (corner.row < -1 || corner.row > rows || corner.col < -1 || corner.col > cols)
            fail("the path's corner ", corner, " is neither on the board nor on the ring around it");
        if (i > 0 && corner.row != path[i - 1].row && corner.col != path[i - 1].col)
            fail("the path's corners ", path[i - 1], " and ", corner, " share neither a row nor a column");
    }
}

}  // namespace gridpuzzle::onet::detail
