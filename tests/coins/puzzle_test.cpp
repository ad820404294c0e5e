#include <gridpuzzle/coins.hpp>

#include <climits>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "reference/coins.hpp"
#include "support.hpp"

namespace coins = gridpuzzle::coins;
using coins::Axis;
using coins::Region;
using gridpuzzle::Cell;
using gridpuzzle::Grid;
using gridpuzzle::Rng;

TEST_CASE("a puzzle of any size flips exactly one coin, and then names its key") {
    Rng rng(2);
    for (const int bits : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 20, 24}) {
        for (int round = 0; round < (bits <= 10 ? 20 : 1); ++round) {
            const int row_bits = rng.below(bits + 1);
            auto puzzle = coins::random_puzzle(1 << row_bits, 1 << (bits - row_bits), rng);
            REQUIRE(reference::named_square(puzzle.flipped) == puzzle.key);
            bool& coin = puzzle.flipped.at(coins::cell_of(puzzle.coins, puzzle.flip));
            coin = !coin;
            REQUIRE(puzzle.flipped == puzzle.coins);
        }
    }
}

TEST_CASE("every board and key is as likely as any other") {
    Rng rng(3);
    std::map<std::pair<std::string, int>, int> seen;
    for (int round = 0; round < 64000; ++round) {
        const auto puzzle = coins::random_puzzle(2, 2, rng);
        ++seen[{std::string(puzzle.coins.begin(), puzzle.coins.end()), puzzle.key}];
    }
    CHECK(seen.size() == 16 * 4);
    for (const auto& entry : seen) CHECK(entry.second == doctest::Approx(1000).epsilon(0.13));
}

TEST_CASE("a puzzle from given coins may flip the key's own coin") {
    const auto puzzle = coins::make_puzzle(Grid<bool>(2, 2, true), 2);
    CHECK(puzzle.flip == 2);
    CHECK(puzzle.flipped == Grid<bool>{{true, true}, {false, true}});
}

TEST_CASE("an impossible puzzle is an error, and draws nothing") {
    Rng rng(1);
    CHECK(support::error_of([&] { coins::random_puzzle(3, 3, rng); }).starts_with("no strategy exists for 9 coins"));
    CHECK_ERROR(coins::random_puzzle(-2, -2, rng), "a board of -2 x -2 has a negative size");
    CHECK_ERROR(coins::random_puzzle(65536, 65536, rng),
                "a board of 4294967296 coins is too large: the limit is 16777216 coins");
    CHECK(rng == Rng(1));

    const Grid<bool> board(2, 4);
    CHECK_ERROR(coins::make_puzzle(board, 8), "key 8 is off the board: squares run from 0 to 7");
    CHECK_ERROR(coins::explain(board, INT_MIN), "key -2147483648 is off the board: squares run from 0 to 7");
    CHECK_ERROR(coins::cell_of(board, 8), "square 8 is off the board: it has 8 squares, numbered from 0");
    CHECK_ERROR(coins::square_of(board, {0, 4}), "column 4 is off the board: columns run from 0 to 3");
}

TEST_CASE("the explanation gives each bit's region, its parity, and where the key and the flip lie") {
    Rng rng(4);
    for (int round = 0; round < 200; ++round) {
        const int rows = 1 << rng.below(5);
        const int cols = 1 << rng.below(5);
        const auto puzzle = coins::random_puzzle(rows, cols, rng);
        const auto steps = coins::explain(puzzle.coins, puzzle.key);
        REQUIRE((1 << steps.size()) == rows * cols);
        int bit = 0;
        for (const coins::Step& step : steps) {
            int heads = 0;
            for (const Cell cell : puzzle.coins.cells()) {
                const bool has_bit = (coins::square_of(puzzle.coins, cell) >> bit & 1) != 0;
                REQUIRE(step.region.contains(cell) == has_bit);
                if (has_bit && puzzle.coins[cell]) ++heads;
            }
            CHECK(step.bit == bit++);
            CHECK(step.heads == heads);
            CHECK(step.parity == (heads % 2 == 1));
            CHECK(step.key_bit == step.region.contains(coins::cell_of(puzzle.coins, puzzle.key)));
            CHECK(step.flip_bit == step.region.contains(coins::cell_of(puzzle.coins, puzzle.flip)));
            CHECK(step.flip_bit == (step.parity != step.key_bit));
        }
    }
}

TEST_CASE("a region is written 1-based, and briefly") {
    CHECK(to_string(Region{Axis::columns, 1, 8}) == "columns 2, 4, 6, 8");
    CHECK(to_string(Region{Axis::rows, 2, 8}) == "rows 3-4, 7-8");
    CHECK(to_string(Region{Axis::rows, 1, 2}) == "row 2");
    CHECK(to_string(Region{Axis::rows, 1, 16}) == "rows 2, 4, 6, 8, 10, 12, 14, 16");
    CHECK(to_string(Region{Axis::columns, 2, 1 << 24}) == "columns 3-4, 7-8, 11-12, ..., 16777215-16777216");
}
