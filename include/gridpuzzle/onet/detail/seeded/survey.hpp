// The deals of a survey.
#pragma once

#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/detail/seeded/layout.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// Pairs in random order, which may not be solvable. A deal's seed is that result of the survey's generator, so any
/// worker can start at any deal.
inline Grid<Tile> survey_deal(int rows, int cols, int kinds, std::uint64_t survey_seed, std::uint64_t number) {
    Rng seeds(survey_seed);
    seeds.discard(number);
    Grid<Tile> grid = full_layout(rows, cols);
    put_on_layout(paired_tiles(rows * cols, kinds), grid);
    Rng(seeds()).shuffle(grid);
    return grid;
}

}  // namespace gridpuzzle::onet::detail
