// A layout for each rule and mechanic. Golden values rest on this list, so it must not change.
#pragma once

#include <gridpuzzle/onet/generate.hpp>

#include <utility>
#include <vector>

namespace support {

namespace onet = gridpuzzle::onet;

/// Plain boards, each mechanic alone, and mixes, on a layout with two walls and two holes.
inline std::vector<onet::Board> layouts_of_each_mechanic(int rows, int cols) {
    using gridpuzzle::Cell;
    using onet::Gravity;
    gridpuzzle::Grid<onet::Tile> layout(rows, cols, 1);
    layout[{1, 1}] = layout[{2, 4}] = onet::wall;
    layout[{0, 3}] = layout[{3, 2}] = onet::empty;
    const std::vector<Cell> ice{{0, 0}, {2, 2}, {rows - 1, cols - 1}};
    const std::vector<Cell> stones{{1, 1}, {2, 4}};
    const std::vector<onet::Region> regions{{{0, 0}, {rows - 1, 2}, Gravity::up},
                                            {{1, 3}, {rows - 1, cols - 1}, Gravity::outward_horizontal}};
    const std::vector<Gravity> cycle{Gravity::down, Gravity::left, Gravity::none, Gravity::inward_vertical};
    const std::pair<onet::Rules, onet::Mechanics> all[] = {
        {{}, {}},
        {{.gravity = Gravity::down}, {}},
        {{.max_turns = 1}, {}},
        {{.max_turns = 1, .gravity = Gravity::left}, {}},
        {{}, {.ice = ice}},
        {{}, {.stones = stones}},
        {{.gravity = Gravity::down}, {.stones = stones}},
        {{}, {.regions = regions}},
        {{}, {.regions = {{{0, 0}, {rows - 1, cols - 1}, Gravity::none}}}},
        {{}, {.gravity_cycle = cycle}},
        {{}, {.gravity_cycle = {Gravity::down}}},
        {{}, {.neighbours_match = false}},
        {{.gravity = Gravity::inward_horizontal}, {ice, stones, {}, {}, false}},
        {{.max_turns = 1}, {ice, stones, regions}},
        {{.max_turns = 3, .outside = false}, {ice, stones, {}, cycle}}};
    std::vector<onet::Board> layouts;
    for (const auto& [rules, mechanics] : all) layouts.emplace_back(layout, rules, mechanics);
    return layouts;
}

inline onet::Puzzle deal_onto(const onet::Board& layout, int kinds, gridpuzzle::Rng& rng) {
    return onet::fill(layout.grid(), kinds, rng, layout.rules(), layout.mechanics());
}

}  // namespace support
