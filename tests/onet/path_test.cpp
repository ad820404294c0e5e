#include <gridpuzzle/onet/path.hpp>

#include <functional>
#include <string>

#include "boards.hpp"

using boards::drawn;
using gridpuzzle::Grid;
using onet::Path;

TEST_CASE("a cell is entered again from another direction") {
    // Both ways to the crossing at (2, 2) have one turn, but only one of them goes on to the goal with one more.
    const Tiles tiles = drawn({"A..#",  //
                               ".#.#",  //
                               "....",  //
                               "###A"});
    CHECK(onet::find_path(tiles, {0, 0}, {3, 3}, std::logical_not{}, {.outside = false}) ==
          Path{{0, 0}, {2, 0}, {2, 3}, {3, 3}});
}

TEST_CASE("fewer turns beat a shorter way") {
    const Tiles tiles = drawn({"A.###",  //
                               ".....",  //
                               ".#.A.",  //
                               "....."});
    const auto path = onet::find_path(tiles, {0, 0}, {2, 3}, std::logical_not{}, {.max_turns = 9, .outside = false});
    CHECK(path == Path{{0, 0}, {1, 0}, {1, 3}, {2, 3}});
}

TEST_CASE("any grid and any cell type will do, and the ends' values are ignored") {
    const Grid<std::string> words{{"cat", "", "dog"}};
    CHECK(onet::find_path(words, {0, 0}, {0, 2}, [](const std::string& word) { return word.empty(); }) ==
          Path{{0, 0}, {0, 2}});
    constexpr Grid<bool, 2, 2> open{{true, false}, {true, true}};
    CHECK(onet::find_path(open, {0, 0}, {1, 1}, std::identity{}) == Path{{0, 0}, {1, 0}, {1, 1}});
    CHECK_FALSE(onet::find_path(open, {0, 0}, {0, 0}, std::identity{}));
}

TEST_CASE("a winding path on a large grid has every corner") {
    constexpr int side = 1001;
    Grid<bool> open(side, side, true);
    for (int row = 1; row < side; row += 2)
        for (int col = 0; col < side; ++col) open[{row, col}] = col == (row % 4 == 1 ? side - 1 : 0);
    const auto corners_within = [&](int turns) {
        const auto path = onet::find_path(open, {0, 0}, {side - 1, side - 1}, std::identity{}, {turns, false});
        return path ? path->size() : 0;
    };
    CHECK(corners_within(side - 1) == side + 1);
    CHECK(corners_within(side - 2) == 0);
}

TEST_CASE("an end off the grid, or a grid past the limit, is an Error") {
    CHECK_ERROR(onet::find_path(Tiles(2, 2), {0, 0}, {2, 0}, std::logical_not{}),
                "row 2 is off the board: rows run from 0 to 1");
    CHECK_ERROR(onet::find_path(Tiles(1, 4097), {0, 0}, {0, 1}, std::logical_not{}),
                "a grid of 1 x 4097 is too large for find_path: the limit is 4096 rows and columns");
    CHECK(onet::find_path(Tiles(1, 4096), {0, 0}, {0, 4095}, std::logical_not{}) == Path{{0, 0}, {0, 4095}});
}
