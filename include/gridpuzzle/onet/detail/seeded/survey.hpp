// The deals of a survey.
#pragma once

#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/detail/seeded/layout.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// Pairs in random order on the layout's cells above 0, which may not be solvable. A deal's seed is that result of the
/// survey's generator, so any worker can start at any deal.
inline Grid<Tile> survey_deal(Grid<Tile> layout, int kinds, std::uint64_t survey_seed, std::uint64_t number) {
    Rng seeds(survey_seed);
    seeds.discard(number);
    std::vector<Tile> tiles = paired_tiles(check_tiles(layout), kinds);
    Rng(seeds()).shuffle(tiles);
    put_on_layout(tiles, layout);
    return layout;
}

}  // namespace gridpuzzle::onet::detail
