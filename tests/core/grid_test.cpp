#include <gridpuzzle/grid.hpp>

#include <algorithm>
#include <climits>
#include <memory>
#include <ranges>
#include <string>
#include <vector>

#include "support.hpp"

using gridpuzzle::Cell;
using gridpuzzle::Grid;

namespace {

struct NoDefault {
    constexpr explicit NoDefault(int number) : value(number) {}
    int value;
};

constexpr Grid<int, 2, 3> six{{1, 2, 3}, {4, 5, 6}};
static_assert(six[Cell{1, 0}] == 4 && six.at({0, 2}) == 3 && six.size() == 6);
static_assert(sizeof six == 6 * sizeof(int));
static_assert(Grid<bool, 2, 2>{} == Grid<bool, 2, 2>{{false, false}, {false, false}});
static_assert(Grid<NoDefault, 1, 2>{{NoDefault(1), NoDefault(2)}}[Cell{0, 1}].value == 2);
static_assert(std::ranges::contiguous_range<Grid<bool>> && std::ranges::sized_range<const Grid<int, 2, 3>>);
static_assert(std::ranges::forward_range<decltype(six.cells())>);

}  // namespace

TEST_CASE("a grid lists its values and its cells row by row") {
    const Grid<char> grid{{'a', 'b'}, {'c', 'd'}};
    CHECK(std::string(grid.begin(), grid.end()) == "abcd");
    CHECK(std::ranges::equal(grid.cells(), std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
    CHECK(std::ranges::distance(Grid<int>(3, 0).cells().begin(), Grid<int>(3, 0).cells().end()) == 0);
}

TEST_CASE("grids are equal when shape and values are") {
    CHECK(Grid<int>{{1, 2, 3}, {4, 5, 6}} == six);
    CHECK(Grid<int>(six) == six);
    CHECK(Grid<int>(std::vector<std::vector<int>>{{1, 2, 3}, {4, 5, 6}}) == six);
    CHECK(Grid<int>{{1, 2}, {3, 4}, {5, 6}} != six);
    CHECK(Grid<int>{{1, 2, 3}, {4, 5, 7}} != six);
}

TEST_CASE("a grid holds bools, move-only values and values without a default") {
    Grid<bool> flags(2, 2, true);
    const Grid<bool> copy = flags;
    bool& flag = flags[{1, 0}];
    flag = false;
    CHECK(flags == Grid<bool>{{true, true}, {false, true}});
    CHECK(std::ranges::count(copy, true) == 4);

    Grid<std::unique_ptr<int>> owners(1, 2);
    owners[{0, 1}] = std::make_unique<int>(7);
    const auto moved = std::move(owners);
    CHECK(*moved.at({0, 1}) == 7);
    CHECK(owners.size() == 0);  // NOLINT(bugprone-use-after-move): the state after a move is the point

    CHECK(Grid<NoDefault>(2, 2, NoDefault(3))[{1, 1}].value == 3);
}

TEST_CASE("an impossible grid or cell is an error that says why") {
    CHECK_ERROR(Grid<int>(-1, 4), "a grid of -1 x 4 has a negative size");
    CHECK_ERROR(Grid<int>(INT_MAX, INT_MAX),
                "a grid of 2147483647 x 2147483647 is too large: the limit is 67108864 cells");
    CHECK_ERROR((Grid<int>{{1, 2}, {3}}), "row 1 has 1 values, but row 0 has 2");
    CHECK_ERROR((Grid<int, 2, 2>{{1, 2}}), "values for 1 x 2 cells do not fit a grid of 2 x 2");
    CHECK_ERROR(six.at({2, 0}), "row 2 is off the board: rows run from 0 to 1");
    CHECK_ERROR(six.at({0, -1}), "column -1 is off the board: columns run from 0 to 2");
}
