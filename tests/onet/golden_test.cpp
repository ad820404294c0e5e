// A seed names a board for good. A failure here breaks that promise: mend the code, never the values.
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/rating.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <cstdint>
#include <sstream>
#include <string>

#include "boards.hpp"

TEST_CASE("golden: a seed names a deal") {
    std::istringstream lines(support::read_data("golden-deals.txt"));
    int deals = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        std::istringstream words(line);
        int rows = 0;
        int cols = 0;
        int kinds = 0;
        std::uint64_t seed = 0;
        std::string gravity;
        words >> rows >> cols >> kinds >> seed >> gravity;
        Tiles expected(rows, cols);
        for (onet::Tile& tile : expected) words >> tile;
        Rng rng(seed);
        CAPTURE(line);
        CHECK(onet::generate(rows, cols, kinds, rng, {.gravity = onet::gravity_named(gravity)}).board.grid() ==
              expected);
        ++deals;
    }
    CHECK(deals == 12);
}

// One deal says little about the playout that accepts or rejects a shuffle, so this covers many, with their solutions.
TEST_CASE("golden: a seed names deals of every kind, their solutions and their ratings") {
    std::uint64_t digest = 0;
    const auto add = [&digest](int number) { digest = Rng(digest ^ static_cast<std::uint64_t>(number))(); };
    Rng rng(2);
    for (int round = 0; round < 180; ++round) {
        Tiles layout(8, round % 4 == 0 ? 10 : 18, 1);
        if (round % 5 == 0) layout[{0, 3}] = layout[{4, 4}] = round % 2 == 0 ? onet::wall : onet::empty;
        const onet::Rules rules{round % 7 == 0 ? 3 : 2, round % 11 != 0,
                                static_cast<onet::Gravity>(round % 2 * (round % boards::gravities))};
        const onet::Puzzle deal = onet::fill(layout, 2 * layout.cols(), rng, rules);
        for (const onet::Tile tile : deal.board.grid()) add(tile);
        for (const onet::Move move : deal.solution)
            for (const int number : {move.a.row, move.a.col, move.b.row, move.b.col}) add(number);
        add(static_cast<int>(onet::rate(deal.board, rng, 2).clear_share * 2));
    }
    CHECK(digest == 6213456673839872012U);
}
