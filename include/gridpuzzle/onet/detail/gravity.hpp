// How tiles fall. Every gravity cuts the board into chutes, so one routine serves all eight.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>

namespace gridpuzzle::onet::detail {

/// A line, or half of one, whose tiles fall towards `floor`.
struct Chute {
    Cell floor;
    Cell up;  ///< one step away from the floor
    int length;

    constexpr Cell at(int height) const { return {floor.row + height * up.row, floor.col + height * up.col}; }
    constexpr int height_of(Cell cell) const {
        return (cell.row - floor.row) * up.row + (cell.col - floor.col) * up.col;
    }
};

constexpr Chute chute_through(Cell cell, int rows, int cols, Gravity gravity) {
    const bool vertical = gravity == Gravity::down || gravity == Gravity::up || gravity == Gravity::inward_vertical ||
                          gravity == Gravity::outward_vertical;
    const bool inward = gravity == Gravity::inward_vertical || gravity == Gravity::inward_horizontal;
    const bool outward = gravity == Gravity::outward_vertical || gravity == Gravity::outward_horizontal;
    int first = 0;
    int end = vertical ? rows : cols;
    bool falls_to_end = gravity == Gravity::down || gravity == Gravity::right;
    if (inward || outward) {
        const int middle = end / 2;
        const bool in_first_half = (vertical ? cell.row : cell.col) < middle;
        (in_first_half ? end : first) = middle;
        falls_to_end = in_first_half == inward;
    }
    const int floor = falls_to_end ? end - 1 : first;
    const int up = falls_to_end ? -1 : 1;
    return vertical ? Chute{{floor, cell.col}, {up, 0}, end - first} : Chute{{cell.row, floor}, {0, up}, end - first};
}

/// Calls `visit(from, to)` for each tile that would fall, lowest first in its chute. `visit` may move that tile.
template <class Visit>
void for_each_fall(const Grid<Tile>& grid, Gravity gravity, Visit visit) {
    if (gravity == Gravity::none) return;
    for (const Cell cell : grid.cells()) {
        const Chute chute = chute_through(cell, grid.rows(), grid.cols(), gravity);
        if (cell != chute.floor) continue;
        int landing = 0;
        for (int height = 0; height < chute.length; ++height) {
            const Tile tile = grid[chute.at(height)];
            if (tile == empty) continue;
            if (tile == wall) landing = height;
            if (landing != height) visit(chute.at(height), chute.at(landing));
            ++landing;
        }
    }
}

/// Lets every tile fall as far as it can, and reports each fall as `on_shift(from, to)`.
template <class OnShift>
void settle(Grid<Tile>& grid, Gravity gravity, OnShift on_shift) {
    for_each_fall(grid, gravity, [&](Cell from, Cell to) {
        grid[to] = grid[from];
        grid[from] = empty;
        on_shift(from, to);
    });
}

inline bool is_settled(const Grid<Tile>& grid, Gravity gravity) {
    bool settled = true;
    for_each_fall(grid, gravity, [&](Cell, Cell) { settled = false; });
    return settled;
}

/// Takes one tile out of a settled chute: the stack above it sinks by one. Returns the cell that this leaves empty.
template <class OnShift>
Cell sink_into(Grid<Tile>& grid, Cell hole, Chute chute, OnShift on_shift) {
    for (int left = chute.length - 1 - chute.height_of(hole); left > 0; --left) {
        const Cell above{hole.row + chute.up.row, hole.col + chute.up.col};
        if (grid[above] <= empty) break;
        grid[hole] = grid[above];
        on_shift(above, hole);
        hole = above;
    }
    grid[hole] = empty;
    return hole;
}

}  // namespace gridpuzzle::onet::detail
