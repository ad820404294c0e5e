#include <gridpuzzle/onet/path.hpp>

#include <array>
#include <functional>
#include <set>
#include <string>
#include <vector>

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

TEST_CASE("the board that the architecture page works through has the two moves that it shows") {
    const onet::Board board(drawn({"A.BC",  //
                                   "B.CD",  //
                                   "D..A"}));
    CHECK(board.path({0, 0}, {2, 3}) == Path{{0, 0}, {0, 1}, {2, 1}, {2, 3}});
    CHECK(boards::sorted(board.moves()) == std::vector<onet::Move>{{{0, 0}, {2, 3}}, {{0, 2}, {1, 0}}});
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

TEST_CASE("nested vectors and arrays, and a size with a function, are grids too") {
    const Path around{{0, 0}, {1, 0}, {1, 2}, {0, 2}};
    const onet::Rules inside{.outside = false};
    const auto link_in = [&](const auto& grid) {
        return onet::find_path(grid, {0, 0}, {0, 2}, std::logical_not{}, inside);
    };
    const int plain[2][3] = {{1, 2, 1}, {0, 0, 0}};
    CHECK(link_in(plain) == around);
    CHECK(link_in(std::vector<std::vector<int>>{{1, 2, 1}, {0, 0, 0}}) == around);
    CHECK(link_in(std::vector<std::vector<bool>>{{true, true, true}, {false, false, false}}) == around);
    CHECK(link_in(std::array<std::array<char, 3>, 2>{{{1, 2, 1}, {0, 0, 0}}}) == around);
    CHECK(link_in(std::vector<std::array<const int*, 3>>{{plain[0], plain[0], plain[0]}, {}}) == around);
    const std::vector<std::string> lines{"A#A", "..."};
    CHECK(onet::find_path(
              lines, {0, 0}, {0, 2}, [](char mark) { return mark == '.'; }, inside) == around);
    const auto in_last_row = [](Cell cell) { return cell.row == 1; };
    CHECK(onet::find_path(2, 3, {0, 0}, {0, 2}, in_last_row, inside) == around);
    CHECK(onet::find_path(2, 3, {0, 0}, {0, 2}, in_last_row, {}) == Path{{0, 0}, {-1, 0}, {-1, 2}, {0, 2}});
    CHECK_FALSE(onet::find_path(2, 3, {0, 0}, {0, 2}, in_last_row, {.max_turns = 1}));
}

TEST_CASE("rows of different lengths, no rows and a negative size are each an Error") {
    std::vector<std::vector<int>> rows(100, std::vector<int>(3));
    rows[80].pop_back();
    CHECK_ERROR(onet::find_path(rows, {0, 2}, {99, 2}, std::logical_not{}), "row 80 has 2 values, but row 0 has 3");
    rows[9].push_back(0);
    CHECK_ERROR(onet::find_path(rows, {0, 0}, {0, 1}, std::logical_not{}), "row 9 has 4 values, but row 0 has 3");
    rows.clear();
    CHECK_ERROR(onet::find_path(rows, {0, 0}, {0, 1}, std::logical_not{}),
                "cell (0, 0) is off the board: the board has no cells");
    CHECK_ERROR(onet::find_path(-1, 3, {0, 0}, {0, 1}, [](Cell) { return true; }),
                "a grid of -1 x 3 has a negative size");
}

TEST_CASE("the caller's Path gets the link, is emptied if there is none, and is left alone by an Error") {
    const onet::Board board(drawn({"ABA", "BCD"}), {.outside = false});
    const onet::Board ringed(board.grid());
    const Path stale(7);
    const Path over_the_top{{0, 0}, {-1, 0}, {-1, 2}, {0, 2}};
    using Find = std::function<bool(const onet::Board&, Cell, Path&)>;
    const Find by_board = [](const onet::Board& on, Cell b, Path& path) { return on.path({0, 0}, b, path); };
    const Find by_grid = [](const onet::Board& on, Cell b, Path& path) {
        return onet::find_path(on, {0, 0}, b, std::logical_not{}, on.rules(), path);
    };
    const Find by_size = [](const onet::Board& on, Cell b, Path& path) {
        return onet::find_path(
            2, 3, {0, 0}, b, [](Cell) { return false; }, on.rules(), path);
    };
    for (const Find& find : {by_board, by_grid, by_size}) {
        Path path = stale;
        CHECK_ERROR(find(board, {0, 3}, path), "column 3 is off the board: columns run from 0 to 2");
        CHECK(path == stale);
        CHECK((find(ringed, {0, 2}, path) && path == over_the_top));
        CHECK((!find(board, {0, 2}, path) && path.empty()));
        path = stale;
        CHECK((!find(ringed, {0, 0}, path) && path.empty()));
        path = stale;
        CHECK((!find(onet::Board(board.grid(), {9, false}), {0, 2}, path) && path.empty()));
    }
}

TEST_CASE("only the cells that a search needs are read") {
    const auto cells_read = [](const Tiles& patch, Cell a, Cell b, int max_turns, std::size_t corners) {
        // The patch lies in the middle of the largest grid, which is otherwise free.
        const auto placed = [](Cell cell, int by) { return Cell{cell.row + by, cell.col + by}; };
        std::set<Cell> read;
        const auto is_free = [&](Cell cell) {
            read.insert(cell);
            return !patch.contains(placed(cell, -2000)) || patch[placed(cell, -2000)] == 0;
        };
        const auto path = onet::find_path(4096, 4096, placed(a, 2000), placed(b, 2000), is_free, {max_turns});
        CHECK(path.value_or(Path{}).size() == corners);
        return read.size();
    };
    CHECK(cells_read(drawn({"AA"}), {0, 0}, {0, 1}, 2, 2) == 0);
    CHECK(cells_read(drawn({"A...A"}), {0, 0}, {0, 4}, 1000, 2) == 3);
    CHECK(cells_read(drawn({"A#A"}), {0, 0}, {0, 2}, 2, 4) == 4);
    const Tiles room = drawn({"#######",  //
                              "#A#...#",  //
                              "#...#A#",  //
                              "#######"});
    CHECK(cells_read(room, {1, 1}, {2, 5}, 1000, 6) < room.size());
    CHECK(cells_read(room, {1, 1}, {2, 5}, 3, 0) < room.size());
    CHECK(cells_read(drawn({"A.#.", ".#A#", "..#."}), {0, 0}, {1, 2}, 1000, 0) < 12);
}

TEST_CASE("a function of a cell is never asked about one off the grid") {
    Rng rng(1);
    for (int round = 0; round < 2000; ++round) {
        const Tiles tiles = boards::shuffled(4, 5, 0, 1, rng.below(14), rng);
        const Cell a{rng.below(4), rng.below(5)};
        const Cell b{rng.below(4), rng.below(5)};
        const onet::Rules rules = boards::random_rules(rng, 6);
        const auto is_free = [&](Cell cell) { return tiles.at(cell) == 0; };
        REQUIRE(onet::find_path(4, 5, a, b, is_free, rules) == onet::find_path(tiles, a, b, std::logical_not{}, rules));
    }
}
