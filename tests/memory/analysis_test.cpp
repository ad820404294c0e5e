#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "games.hpp"
#include "reference/memory.hpp"

using memory::expected_moves;
using memory::perfect_memory;
using memory::simulate;

namespace {

doctest::Approx exactly(double value) { return doctest::Approx(value).epsilon(1e-12); }

}  // namespace

static_assert(expected_moves(0) == 0 && expected_moves(1) == 1);

TEST_CASE("expected moves are the known values") {
    CHECK(expected_moves(2) == exactly(8.0 / 3));
    CHECK(expected_moves(3) == exactly(13.0 / 3));
    CHECK(expected_moves(4) == exactly(622.0 / 105));
    CHECK(expected_moves(5) == exactly(793.0 / 105));
    CHECK(expected_moves(6) == exactly(31748.0 / 3465));
    CHECK(expected_moves(8) == exactly(558242.0 / 45045));
    CHECK(std::abs(expected_moves(32) - 51.126048) < 5e-7);
    CHECK_ERROR(expected_moves(-1), "a game has 0 or more pairs, but got -1");
}

TEST_CASE("expected moves agree with the recurrence, and tend to the known line") {
    const auto slow = reference::expected_memory_moves(400);
    for (std::size_t n = 0; n < slow.size(); ++n) CHECK(expected_moves(static_cast<int>(n)) == exactly(slow[n]));
    const double ln4 = std::log(4.0);
    for (const int n : {1'000'000, INT_MAX}) CHECK(expected_moves(n) == exactly((3 - ln4) * n + 7.0 / 8 - ln4));
}

// The tolerances below are about four standard errors.

TEST_CASE("a perfect memory plays distinct pairs as well as is possible") {
    Rng rng(10);
    const auto result = simulate(20000, rng, perfect_memory, {.rows = 4, .cols = 4}, "ABCDEFGH");
    CHECK(std::abs(result.mean_moves - expected_moves(8)) < 0.025);
}

TEST_CASE("on the default deal a perfect memory needs 47.14 moves and two trials") {
    Rng rng(11);
    const auto result = simulate(5000, rng, perfect_memory, {.trials = 2});
    CHECK(result.games == 5000);
    CHECK(result.wins == 5000);
    CHECK(result.win_rate == 1);
    CHECK(std::abs(result.mean_moves - 47.14) < 0.1);
    CHECK(simulate(500, rng, perfect_memory, {.trials = 1}).wins == 0);
}

TEST_CASE("a player with no memory loses the default deal, and wins 2 x 2 with one trial a third of the time") {
    Rng rng(12);
    CHECK(simulate(1000, rng, 0).wins == 0);
    const auto result = simulate(10000, rng, 0, {.rows = 2, .cols = 2, .trials = 1});
    CHECK(std::abs(result.win_rate - 1.0 / 3) < 0.02);
    CHECK(result.mean_moves == exactly(1 + result.win_rate));
}

TEST_CASE("more memory wins more, and room for the whole board is a perfect memory") {
    const auto with = [](int capacity) {
        Rng rng(13);
        return simulate(400, rng, capacity, {.trials = 3});
    };
    CHECK(with(2).win_rate < with(4).win_rate);
    CHECK(with(4).win_rate < with(8).win_rate);
    CHECK(with(64) == with(perfect_memory));
}

TEST_CASE("a stopped simulation counts the games that it finished") {
    Rng rng(14);
    int calls = 0;
    const auto stopped = simulate(INT64_MAX, rng, 4, {}, "ABCDEF", [&] { return ++calls == 3; });
    CHECK(calls == 3);
    Rng again(14);
    CHECK(stopped == simulate(stopped.games, again, 4));
}

TEST_CASE("a simulation stops inside a long game") {
    Rng rng(15);
    std::vector<int> letters(5000);
    std::iota(letters.begin(), letters.end(), 0);
    CHECK(simulate(1, rng, 0, {100, 100, INT_MAX}, letters, [] { return true; }) == memory::Simulation{});
}

TEST_CASE("a simulation that cannot run is an error, and draws nothing") {
    Rng rng(1);
    CHECK_ERROR(simulate(0, rng), "a simulation needs at least 1 game, but got 0");
    CHECK_ERROR(simulate(1, rng, -3), "a player remembers 0 or more pieces, but got a capacity of -3");
    CHECK_ERROR(simulate(1, rng, 0, {.trials = -1}), "a piece needs at least 1 trial, but got -1");
    CHECK(rng == Rng(1));
}
