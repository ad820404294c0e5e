// How tiles fall. Every gravity cuts the board into chutes, so one routine serves all eight.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/model/tiles.hpp>

#include <utility>
#include <vector>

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

/// Whether a tile on this cell would stay there.
inline bool is_supported(const Grid<Tile>& grid, Cell cell, Rules rules) {
    if (!tiles_fall(rules)) return true;
    const Chute chute = chute_through(cell, grid.rows(), grid.cols(), rules.gravity);
    return cell == chute.floor || blocks(grid[chute.at(chute.height_of(cell) - 1)]);
}

inline bool is_settled(const Grid<Tile>& grid, Rules rules) {
    if (!tiles_fall(rules)) return true;
    for (const Cell cell : grid.cells())
        if (falls(grid[cell]) && !is_supported(grid, cell, rules)) return false;
    return true;
}

/// Lets a chute's tiles fall, from `landing` upwards, and calls `fell(from, to)` after each has, lowest first.
template <class Fell>
void settle(Grid<Tile>& grid, Chute chute, int landing, Fell fell) {
    for (int height = landing; height < chute.length; ++height) {
        const Cell from = chute.at(height);
        if (!blocks(grid[from])) continue;
        if (!falls(grid[from])) landing = height;
        const Cell to = chute.at(landing);
        if (landing++ == height) continue;
        grid[to] = std::exchange(grid[from], empty);
        fell(from, to);
    }
}

/// The same for every chute of a region, in the reading order of their floors.
template <class Fell>
void settle(Grid<Tile>& grid, Region region, Fell fell) {
    if (region.gravity == Gravity::none) return;
    const int rows = region.last.row + 1 - region.first.row;
    const int cols = region.last.col + 1 - region.first.col;
    for (const Cell cell : CellRange(rows, cols)) {
        const Chute chute = chute_through(cell, rows, cols, region.gravity);
        const Cell floor{region.first.row + cell.row, region.first.col + cell.col};
        if (cell == chute.floor) settle(grid, Chute{floor, chute.up, chute.length}, 0, fell);
    }
}

inline Region whole(const Grid<Tile>& grid, Gravity gravity) {
    return {{0, 0}, {grid.rows() - 1, grid.cols() - 1}, gravity};
}

/// Lets the stack that starts at height `from` sink to `landing`. Returns how many tiles that were.
template <class Fell>
GRIDPUZZLE_ALWAYS_INLINE int sink(Grid<Tile>& grid, Chute chute, int from, int landing, Fell& fell) {
    int sunk = 0;
    for (; from + sunk < chute.length && falls(grid[chute.at(from + sunk)]); ++sunk) {
        grid[chute.at(landing + sunk)] = std::exchange(grid[chute.at(from + sunk)], empty);
        fell(chute.at(from + sunk), chute.at(landing + sunk));
    }
    return sunk;
}

/// Settles a board that was settled but for two new holes, in the same order. Returns the two cells that end up empty.
template <class Fell>
GRIDPUZZLE_NOINLINE Move fill_holes(Grid<Tile>& grid, Gravity gravity, Cell a, Cell b, Fell fell) {
    Chute first = chute_through(a, grid.rows(), grid.cols(), gravity);
    Chute second = chute_through(b, grid.rows(), grid.cols(), gravity);
    int first_hole = first.height_of(a);
    int second_hole = second.height_of(b);
    const bool one_chute = first.floor == second.floor;
    if (one_chute ? second_hole < first_hole : second.floor < first.floor)
        std::swap(first, second), std::swap(first_hole, second_hole);
    first_hole += sink(grid, first, first_hole + 1, first_hole, fell);
    if (one_chute && first_hole + 1 == second_hole) {
        first_hole += sink(grid, first, second_hole + 1, first_hole, fell);
        return {first.at(first_hole), first.at(first_hole + 1)};
    }
    second_hole += sink(grid, second, second_hole + 1, second_hole, fell);
    return {first.at(first_hole), second.at(second_hole)};
}

/// Stands for a `fell` that nobody needs.
inline constexpr auto unreported = [](Cell /*from*/, Cell /*to*/) {};

/// A `fell` that replaces the vector's contents.
struct ReportTo {
    std::vector<Shift>& shifts;

    explicit ReportTo(std::vector<Shift>& emptied) : shifts(emptied) { shifts.clear(); }
    void operator()(Cell from, Cell to) const { shifts.push_back({from, to}); }
};

/// Takes a pair off any board, at the cost of a look at every cell.
template <class Fell = decltype(unreported)>
void remove_and_settle(Grid<Tile>& grid, Gravity gravity, Move move, Fell fell = unreported) {
    grid[move.a] = grid[move.b] = empty;
    settle(grid, whole(grid, gravity), fell);
}

/// Takes a pair off a settled board. That frees two cells and blocks none, so an index can follow in a few steps: it is
/// told to `remove` the two tiles, to `move` those that fall, and to `vacate` the two cells that end up empty.
template <class Index, class Fell = decltype(unreported)>
GRIDPUZZLE_ALWAYS_INLINE void remove_from_settled(Grid<Tile>& grid, Gravity gravity, Move move, Index& index,
                                                  Fell fell = unreported) {
    Cell a = move.a;
    Cell b = move.b;
    index.remove(a);
    index.remove(b);
    grid[a] = grid[b] = empty;
    if (gravity != Gravity::none) {
        const auto follow = [&](Cell from, Cell to) { index.move(from, to), fell(from, to); };
        const Move holes = fill_holes(grid, gravity, a, b, follow);
        a = holes.a;
        b = holes.b;
    }
    index.vacate(a);
    index.vacate(b);
}

}  // namespace gridpuzzle::onet::detail
