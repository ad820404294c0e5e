// How tiles fall. Every gravity cuts the board into chutes, so one routine serves all eight.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <utility>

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

/// Takes a pair off any board, at the cost of a look at every cell. Reports each fall once, as `on_shift(from, to)`.
template <class OnShift>
void remove_and_settle(Grid<Tile>& grid, Gravity gravity, Move move, OnShift on_shift) {
    grid[move.a] = grid[move.b] = empty;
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
template <class Index>
Cell sink_into(Grid<Tile>& grid, Cell hole, Chute chute, Index& index) {
    for (int left = chute.length - 1 - chute.height_of(hole); left > 0; --left) {
        const Cell above{hole.row + chute.up.row, hole.col + chute.up.col};
        if (grid[above] <= empty) break;
        grid[hole] = grid[above];
        index.move(above, hole);
        hole = above;
    }
    grid[hole] = empty;
    return hole;
}

/// Returns the two cells that end up empty.
template <class Index>
Move sink_into(Grid<Tile>& grid, Move holes, Gravity gravity, Index& index) {
    const Chute chute_a = chute_through(holes.a, grid.rows(), grid.cols(), gravity);
    const Chute chute_b = chute_through(holes.b, grid.rows(), grid.cols(), gravity);
    // In one chute the higher hole must go first, or it would sink with the rest.
    if (chute_a.floor == chute_b.floor && chute_a.height_of(holes.a) < chute_b.height_of(holes.b))
        std::swap(holes.a, holes.b);
    const Cell first = sink_into(grid, holes.a, chute_a, index);
    return {first, sink_into(grid, holes.b, chute_b, index)};
}

/// Takes a pair off a settled board. That frees two cells and blocks none, so an index can follow in a few steps: it is
/// told to `remove` the two tiles, to `move` those that fall, and to `vacate` the two cells that end up empty.
template <class Index>
GRIDPUZZLE_ALWAYS_INLINE void remove_from_settled(Grid<Tile>& grid, Gravity gravity, Move move, Index& index) {
    index.remove(move.a);
    index.remove(move.b);
    if (gravity == Gravity::none) grid[move.a] = grid[move.b] = empty;
    else move = sink_into(grid, move, gravity, index);
    index.vacate(move.a);
    index.vacate(move.b);
}

}  // namespace gridpuzzle::onet::detail
