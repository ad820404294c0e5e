#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/random.hpp>

#include <string>

#include "support.hpp"

using gridpuzzle::Grid;
using gridpuzzle::coins::read_coins;

TEST_CASE("coins are H and T in either case, or 1 and 0, in any table") {
    const Grid<bool> expected{{false, false, true, true}, {false, true, true, false}};
    for (const std::string text :
         {"TTHH\nTHHT", "t t h h\nT H H T", "0011\n0110", "0,0,1,1\r\n0,1,1,0\r\n", "TTHH THHT", "0011 0110",
          "TT HH\nTH HT", "My coins\nTTHH\nTHHT", "2 4\n0 0 1 1\n0 1 1 0", "0.0 0.0 1.0 1.0\n0.0 1.0 1.0 0.0",
          "tails;tails;heads;heads\nFalse;True;True;False", ",0,1,2,3\n0,0,0,1,1\n1,0,1,1,0"}) {
        CAPTURE(text);
        CHECK(read_coins(text) == expected);
    }
    CHECK(read_coins("H T T H") == Grid<bool>{{true, false, false, true}});
}

TEST_CASE("no row of coins is taken for a title or a heading") {
    gridpuzzle::Rng rng(1);
    for (int round = 0; round < 3000; ++round) {
        Grid<bool> coins(1 + rng.below(4), 1 + rng.below(4));
        const std::string faces = rng.below(2) == 0 ? "TH" : "01";
        const std::string separator(rng.below(2U), " ,\t"[rng.below(3)]);
        std::string text;
        for (const auto cell : coins.cells()) {
            coins[cell] = rng.below(2) == 1;
            text += faces[coins[cell] ? 1 : 0] + (cell.col + 1 == coins.cols() ? "\n" : separator);
        }
        CAPTURE(text);
        CHECK(read_coins(text) == coins);
    }
}

TEST_CASE("anything but a rectangle of coins is refused") {
    CHECK_ERROR(read_coins("HT\nTX"), "line 2, cell 2: 'X' is not a coin: write H or 1 for heads, T or 0 for tails");
    CHECK_ERROR(read_coins("H,\nT,H"),
                "line 1, cell 2: a blank cell is not a coin: write H or 1 for heads, T or 0 for tails");
    CHECK_ERROR(read_coins("TTHH THH HHHH"), "line 1: row 2 has 3 cells, but row 1 has 4");
}
