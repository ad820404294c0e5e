// A seed names a memory game and a coin puzzle for good. Every platform builds the whole library here.
#include <gridpuzzle/gridpuzzle.hpp>

#include <cstddef>
#include <cstdint>

#include "support.hpp"

namespace coins = gridpuzzle::coins;
namespace memory = gridpuzzle::memory;
using gridpuzzle::Grid;
using gridpuzzle::Rng;

TEST_CASE("golden: a seed names a memory game") {
    Rng rng(1);
    CHECK(memory::Game({2, 4}, rng) == memory::Game(Grid<char>{{'A', 'B', 'D', 'A'}, {'B', 'D', 'C', 'C'}}));
    CHECK(memory::Game({2, 4, 5, memory::Deal::random}, rng) ==
          memory::Game(Grid<char>{{'D', 'B', 'E', 'C'}, {'D', 'C', 'D', 'C'}}));
}

TEST_CASE("golden: a seed names a simulation") {
    Rng rng(1);
    const auto result = memory::simulate(100, rng, 3);
    CHECK(result.wins == 89);
    CHECK(result.mean_moves == doctest::Approx(61.32).epsilon(1e-12));
}

TEST_CASE("golden: a seed names a coin puzzle") {
    Rng rng(1);
    const auto puzzle = coins::random_puzzle(rng);
    std::uint64_t word = 0;
    for (std::size_t square = 0; square < 64; ++square) word |= std::uint64_t{puzzle.coins.begin()[square]} << square;
    CHECK(word == 0x910a2dec89025cc1);
    CHECK(puzzle.key == 47);
    CHECK(puzzle.flip == 56);
}
