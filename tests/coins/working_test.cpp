#include <gridpuzzle/coins.hpp>

#include <string>
#include <utility>
#include <vector>

#include "support.hpp"

namespace coins = gridpuzzle::coins;
using gridpuzzle::Rng;

TEST_CASE("coins are written as H and T, and read back") {
    CHECK(coins::write_coins(coins::read_coins("1 0\n0 0")) == "H T\nT T\n");
    Rng rng(1);
    for (const auto& size : {std::pair{1, 1}, {1, 8}, {8, 1}, {16, 16}}) {
        const auto board = coins::random_puzzle(size.first, size.second, rng).coins;
        CHECK(coins::read_coins(coins::write_coins(board)) == board);
    }
}

TEST_CASE("a key and a flip on one square both show") {
    const auto board = coins::read_coins("T T\nT T");
    CHECK(to_string(coins::make_puzzle(board, 3)) ==
          "    1  2\n 1  T  T\n 2  T {T}\nThe key is at row 2, column 2. Flip the coin at row 2, column 2.\n");
    const std::string image = to_svg(coins::make_puzzle(board, 3));
    CHECK(image.find("#9b59b6") < image.find("#ff8c00"));
    CHECK(image.find("#ff8c00") != std::string::npos);
    CHECK(coins::to_svg(board).find("#ff8c00") == std::string::npos);
    CHECK_ERROR(coins::to_svg(board, {4}), "square 4 is off the board: it has 4 squares, numbered from 0");
    CHECK_ERROR(coins::to_svg(gridpuzzle::Grid<bool>(512, 256)),
                "a board of 131072 coins is too large to draw: the limit is 65536");
}

TEST_CASE("the working of both players") {
    const auto puzzle = coins::make_puzzle(coins::read_coins("THTT TTTT TTHT HTTT"), 9);
    CHECK(coins::working(puzzle.coins, puzzle.key) == R"(    1  2  3  4
 1  T  H  T  T
 2  T  T  T  T
 3  T [T] H  T
 4  H  T (T) T

The key is at row 3, column 2. Just the regions that hold it should be odd.

Region        Worth  Heads  Odd?  Holds the key?  Must change?
columns 2, 4      1      1   yes             yes            no
columns 3-4       2      1   yes              no           yes
rows 2, 4         1      1   yes              no           yes
rows 3-4          2      2    no             yes           yes

Start at row 1, column 1, and add the worth of each region that must change:
row 1 + 1 + 2 = 4, column 1 + 2 = 3.
Flip the coin at row 4, column 3.
)");
    CHECK(coins::working(puzzle.flipped)
              .ends_with("each odd region:\nrow 1 + 2 = 3, column 1 + 1 = 2.\nThe key is at row 3, column 2.\n"));
    CHECK(coins::check_flip(puzzle.coins, puzzle.key, 15).message ==
          "Not row 4, column 4.\nCount columns 2, 4 again: 1 head is odd and the key is inside, so it must stay "
          "odd: flip a coin outside.\n");
    CHECK(coins::check_guess(puzzle.flipped, 1).message ==
          "Not row 1, column 2.\nCount rows 3-4 again: 3 heads is odd, so the key is inside.\n");
    CHECK(coins::check_guess(puzzle.flipped, 9).message == "Right: row 3, column 2.\n");
    CHECK_ERROR(coins::check_guess(puzzle.flipped, 16),
                "square 16 is off the board: it has 16 squares, numbered from 0");
}

TEST_CASE("a wrong answer names just the regions that separate it from the right one") {
    Rng rng(2);
    for (int round = 0; round < 200; ++round) {
        const auto puzzle = coins::random_puzzle(1 << rng.below(4), 1 << rng.below(4), rng);
        const int given = rng.below(static_cast<int>(puzzle.coins.size()));
        const auto confirm = [&](const coins::Feedback& feedback, const std::vector<coins::Step>& steps, int answer) {
            std::vector<coins::Step> separating;
            for (const coins::Step& step : steps)
                if (step.region.contains(coins::cell_of(puzzle.coins, given)) !=
                    step.region.contains(coins::cell_of(puzzle.coins, answer)))
                    separating.push_back(step);
            CHECK(feedback.miscounted == separating);
            CHECK(feedback.answer == answer);
            CHECK(feedback.correct == (given == answer));
        };
        confirm(coins::check_flip(puzzle.coins, puzzle.key, given), coins::explain(puzzle.coins, puzzle.key),
                puzzle.flip);
        confirm(coins::check_guess(puzzle.flipped, given), coins::explain(puzzle.flipped), puzzle.key);
        for (const coins::Step& step : coins::explain(puzzle.flipped))
            CHECK(step.parity == step.region.contains(coins::cell_of(puzzle.coins, puzzle.key)));
    }
}

TEST_CASE("a puzzle that was moved from has no coins, and one moved into itself is unchanged") {
    Rng rng(3);
    auto puzzle = coins::random_puzzle(rng);
    const auto before = puzzle;
    auto& same = puzzle;
    puzzle = std::move(same);
    CHECK(coins::Puzzle(std::move(puzzle)) == before);
    // NOLINTNEXTLINE(bugprone-use-after-move): that use is what is tested.
    CHECK_ERROR(coins::working(same.coins), "no strategy exists for 0 coins: there is no coin to flip");
    CHECK_THROWS_AS(to_svg(same), gridpuzzle::Error);
}
