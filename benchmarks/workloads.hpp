// The seeded games on which Onet engines are timed, with the right answer to every question.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/random.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace bench {

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using onet::Move;
using Tiles = gridpuzzle::Grid<onet::Tile>;

struct Size {
    int rows;
    int cols;
    int kinds;

    std::string name() const { return std::to_string(rows) + "x" + std::to_string(cols); }
};

inline constexpr std::array<Size, 4> usual_sizes{{{6, 8, 6}, {8, 10, 8}, {10, 12, 10}, {8, 18, 36}}};

/// The three largest boards of KShisen, and one with twenty tiles of a kind.
inline constexpr std::array<Size, 4> large_sizes{{{12, 24, 36}, {14, 26, 36}, {16, 30, 36}, {16, 32, 26}}};

/// How many games of a size are timed: about as many moves, large or small.
constexpr std::size_t game_count(Size size) { return size.rows * size.cols > 200 ? 6 : 40; }

struct Turn {
    Tiles tiles;
    std::vector<Move> equal_pairs;
    std::vector<Move> legal;  ///< in the order of `sorted`
    Move played;
};

/// A plain shuffle, played at random until it is cleared or stuck.
using Game = std::vector<Turn>;

Tiles shuffled(Size size, gridpuzzle::Rng& rng);

/// Recorded at the first call.
const std::vector<Game>& games_of(Size size, onet::Gravity gravity = onet::Gravity::none);

/// A stretch of a game, by the share of the tiles that have gone.
struct Phase {
    const char* name;
    double from;
    double to;
};

inline constexpr std::array<Phase, 3> phases{{{"start", 0, 0.1}, {"middle", 0.45, 0.55}, {"end", 0.8, 0.9}}};

std::vector<const Turn*> turns_in(Size size, Phase phase);

/// Each with its earlier cell first, and in reading order.
std::vector<Move> sorted(std::vector<Move> moves);

std::vector<Move> equal_pairs(const Tiles& tiles);

/// 1024 for each turn plus the length, so that the best path costs least; 0 for an empty one.
int cost_of(const onet::Path& path);

}  // namespace bench
