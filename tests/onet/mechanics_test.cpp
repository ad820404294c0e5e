// Ice, stones, regions, cycles and the Four Rivers rule.
#include <gridpuzzle/onet.hpp>

#include <string>
#include <vector>

#include "boards.hpp"

using boards::drawn;
using onet::Board;
using onet::Gravity;

TEST_CASE("without mechanics a seed deals the board that it always did") {
    Rng plain(4);
    Rng varied(4);
    CHECK(onet::fill(Tiles(6, 8, 1), 6, varied, {}, {}) == onet::generate(6, 8, 6, plain));
    CHECK(varied == plain);
}

TEST_CASE("a level whose ice nothing can thaw is refused, and the generator is as it was") {
    Rng rng(5);
    CHECK_ERROR(onet::fill(drawn({"A.AAA"}), 1, rng, {}, {.ice = {{0, 0}}}),
                "no deal was found that can be cleared on this 1 x 5 layout under these rules");
    CHECK(rng == Rng(5));
}

TEST_CASE("ice thaws before anything falls, and otherwise falls with its tile") {
    Board board(drawn({"B.", "CB", "AC", "A#"}), {.gravity = Gravity::down}, {.ice = {{0, 0}, {1, 0}}});
    CHECK_ERROR(board.play({{0, 0}, {1, 1}}), "the tile at (0, 0) is frozen");
    board.play({{2, 0}, {3, 0}});
    CHECK(board.mechanics().ice == std::vector<Cell>{{2, 0}});
}

TEST_CASE("one region inside a margin keeps the margin free") {
    Board board(drawn({"....", ".BB.", ".AA.", "...."}), {}, {.regions = {{{2, 2}, {1, 1}, Gravity::down}}});
    board.play({{2, 1}, {2, 2}});
    CHECK(board.grid() == drawn({"....", "....", ".BB.", "...."}));
}

TEST_CASE("under the Four Rivers rule neighbours match only by a longer path") {
    const onet::Mechanics rivers{.neighbours_match = false};
    CHECK(Board(drawn({"AA"}), {}, rivers).path({0, 0}, {0, 1}) == onet::Path{{0, 0}, {-1, 0}, {-1, 1}, {0, 1}});
    CHECK_ERROR(Board(drawn({"AA"}), {.outside = false}, rivers).play({{0, 0}, {0, 1}}),
                "(0, 0) and (0, 1) are neighbours, and no longer path joins them");
}

TEST_CASE("bad mechanics are refused with their cell") {
    const Tiles tiles = drawn({"A.#A"});
    CHECK_ERROR(Board(tiles, {}, {.ice = {{0, 1}}}), "the ice at (0, 1) is on no tile: only a tile can be frozen");
    CHECK_ERROR(Board(tiles, {}, {.ice = {{1, 0}}}), "the ice at (1, 0) is off the board of 1 x 4");
    CHECK_ERROR(Board(tiles, {}, {.stones = {{0, 0}}}), "the stone at (0, 0) is on no wall: a stone's cell holds -1");
    CHECK_ERROR(Board(tiles, {}, {.regions = {{{0, 0}, {0, 2}}, {{0, 2}, {0, 3}}}}), "two regions overlap at (0, 2)");
    CHECK_ERROR(Board(tiles, {}, {.regions = {{{0, 0}, {0, 4}}}}),
                "the region's corner at (0, 4) is off the board of 1 x 4");
    CHECK_ERROR(Board(tiles, {.gravity = Gravity::up}, {.gravity_cycle = {Gravity::down}}),
                "regions, a gravity cycle and the rules' own gravity exclude each other: give one at most");
}

TEST_CASE("drawings show ice and stones") {
    const Board board(drawn({"A##A"}), {}, {.ice = {{0, 0}}, .stones = {{0, 1}}});
    CHECK(onet::draw(board).find("(1) o  #  1") != std::string::npos);
    const std::string ice = onet::to_svg(Board(board.grid(), {}, {.ice = {{0, 0}}}));
    const std::string stone = onet::to_svg(Board(board.grid(), {}, {.stones = {{0, 1}}}));
    CHECK((ice.find("#cdeeff") != std::string::npos && stone.find("#cdeeff") == std::string::npos));
    CHECK((stone.find("#8b8178") != std::string::npos && ice.find("#8b8178") == std::string::npos));
}

TEST_CASE("an edit that a board refuses changes nothing") {
    Board board(drawn({"A.#A"}), {.gravity = Gravity::left}, {.ice = {{0, 0}}});
    const Board before = board;
    CHECK_THROWS_AS(board.take({0, 1}), gridpuzzle::IllegalMove);
    CHECK_THROWS_AS(board.put({0, 0}, 2), gridpuzzle::IllegalMove);
    CHECK_THROWS_AS(board.put({0, 2}, onet::wall), gridpuzzle::IllegalMove);
    CHECK_THROWS_AS(board.put({0, 1}, onet::empty), gridpuzzle::Error);
    CHECK_THROWS_AS(board.put({0, 1}, -2), gridpuzzle::Error);
    CHECK_THROWS_AS(board.set_gravity(static_cast<Gravity>(9)), gridpuzzle::Error);
    const char* const off_the_board = "row 1 is off the board: rows run from 0 to 0";
    CHECK_ERROR(board.take({1, 0}), off_the_board);
    CHECK_ERROR(board.put({1, 0}, 1), off_the_board);
    CHECK_ERROR(board.move({0, 0}, {1, 0}), off_the_board);
    CHECK_ERROR(board.move({1, 0}, {0, 0}), off_the_board);
    CHECK(board == before);
    board.put({0, 1}, 1);
    CHECK((board.number({0, 0}) == 0 && board.number({0, 1}) == 4));
}
