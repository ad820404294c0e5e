// The index of any Board that a LinkTable does not suit: which cells are blocked, and where each kind's tiles are.
#pragma once

#include <gridpuzzle/onet/detail/kinds.hpp>
#include <gridpuzzle/onet/detail/occupancy.hpp>

namespace gridpuzzle::onet::detail {

struct GeneralIndex {
    Occupancy occupancy;
    Kinds kinds;

    GeneralIndex(const Grid<Tile>& grid, Rules rules) : occupancy(grid, rules.outside), kinds(grid) {}

    void remove(Cell cell) { kinds.remove(cell); }
    void move(Cell from, Cell to) { kinds.move(from, to); }
    void vacate(Cell cell) { occupancy.vacate(cell); }
};

}  // namespace gridpuzzle::onet::detail
