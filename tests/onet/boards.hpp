// Boards for the Onet tests.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "reference/onet.hpp"
#include "support.hpp"

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using gridpuzzle::Rng;
using reference::Tiles;

namespace boards {

inline constexpr int gravities = 9;

/// One character a cell: `.`, `#`, or a letter from `A`, which is kind 1.
inline Tiles drawn(const std::vector<std::string_view>& rows) {
    Tiles tiles(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
    onet::Tile* tile = tiles.begin();
    for (const std::string_view row : rows)
        for (const char mark : row) *tile++ = static_cast<onet::Tile>(mark == '.' ? 0 : mark == '#' ? -1 : mark - '@');
    return tiles;
}

inline std::string described(const Tiles& tiles, onet::Rules rules, const onet::Mechanics& mechanics = {}) {
    std::string text = "turns " + std::to_string(rules.max_turns) + (rules.outside ? ", ring, " : ", no ring, ");
    text += to_string(rules.gravity);
    if (!mechanics.neighbours_match) text += ", no neighbours";
    for (const onet::Gravity gravity : mechanics.gravity_cycle) text.append(", then ").append(to_string(gravity));
    for (const auto& [first, last, gravity] : mechanics.regions)
        text.append(", " + to_string(first) + " to " + to_string(last) + " ").append(to_string(gravity));
    for (const Cell cell : mechanics.ice) text += ", ice " + to_string(cell);
    for (const Cell cell : mechanics.stones) text += ", stone " + to_string(cell);
    for (const Cell cell : tiles.cells()) text.append(cell.col == 0 ? "\n" : " ").append(std::to_string(tiles[cell]));
    return text;
}

/// Half of them have two turns, and half have no gravity.
inline onet::Rules random_rules(Rng& rng, int most_turns) {
    onet::Rules rules;
    if (rng.below(2) == 0) rules.max_turns = rng.below(most_turns + 1);
    rules.outside = rng.below(2) == 0;
    if (rng.below(2) == 0) rules.gravity = static_cast<onet::Gravity>(1 + rng.below(gravities - 1));
    return rules;
}

/// A shuffle of `pairs` pairs, shared evenly among the kinds, and of as many `walls` as there is room for.
inline Tiles shuffled(int rows, int cols, int pairs, int kinds, int walls, Rng& rng) {
    Tiles tiles(rows, cols);
    for (int i = 0; i < rows * cols && i < 2 * pairs + walls; ++i)
        tiles.begin()[i] = i < 2 * pairs ? static_cast<onet::Tile>(1 + i / 2 % kinds) : onet::wall;
    rng.shuffle(tiles);
    return tiles;
}

/// Any density, any number of kinds, and walls on one board in three.
inline Tiles random_tiles(int rows, int cols, Rng& rng) {
    const int most = rows * cols / 2;
    const int pairs = rng.below(2) == 0 ? most : 1 + rng.below(most);
    const int kinds = 1 + rng.below(1 + rng.below(pairs));
    const int walls = rng.below(3) == 0 ? rng.below(most / 2 + 1) : 0;
    return shuffled(rows, cols, pairs - walls / 2, kinds, walls, rng);
}

/// In the reference's order.
inline std::vector<onet::Move> sorted(std::vector<onet::Move> moves) {
    for (onet::Move& move : moves)
        if (move.b < move.a) std::swap(move.a, move.b);
    std::sort(moves.begin(), moves.end());
    return moves;
}

/// Plays the moves on the library's own board, for boards too large or too many for the reference.
inline bool replays(onet::Board board, const std::vector<onet::Move>& moves) {
    for (const onet::Move move : moves) board.play(move);
    return board.cleared();
}

}  // namespace boards
