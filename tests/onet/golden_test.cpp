// A seed names a board for good. A failure here breaks that promise: mend the code, never the values.
#include <gridpuzzle/onet/generate.hpp>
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
