// Mechanics at random, for the tests of boards and games.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/random.hpp>

namespace support {

/// Any mix that suits the tiles. Regions or a cycle take the place of the rules' gravity.
inline gridpuzzle::onet::Mechanics random_mechanics(const gridpuzzle::Grid<gridpuzzle::onet::Tile>& tiles,
                                                    gridpuzzle::onet::Rules& rules, gridpuzzle::Rng& rng) {
    using gridpuzzle::onet::Gravity;
    const auto any_gravity = [&] { return static_cast<Gravity>(rng.below(9)); };
    gridpuzzle::onet::Mechanics mechanics;
    const int ice = rng.below(3);
    for (const gridpuzzle::Cell cell : tiles.cells()) {
        if (tiles[cell] > 0 && rng.below(8) < ice) mechanics.ice.push_back(cell);
        if (tiles[cell] < 0 && rng.below(3) != 0) mechanics.stones.push_back(cell);
    }
    mechanics.neighbours_match = rng.below(3) != 0;
    const int falls = rng.below(4);
    if (falls < 2) rules.gravity = Gravity::none;
    if (falls == 0)
        for (int count = rng.below(4); count > 0; --count) mechanics.gravity_cycle.push_back(any_gravity());
    if (falls == 1 && tiles.cols() > 1) {
        const int split = 1 + rng.below(tiles.cols() - 1);
        const int last_row = tiles.rows() - 1;
        mechanics.regions = {{{rng.below(tiles.rows()), 0}, {last_row, split - 1}, any_gravity()},
                             {{0, split}, {rng.below(tiles.rows()), tiles.cols() - 1}, any_gravity()}};
    }
    return mechanics;
}

}  // namespace support
