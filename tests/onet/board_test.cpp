#include <gridpuzzle/onet/board.hpp>

#include <cstdint>
#include <vector>

#include "boards.hpp"

using boards::drawn;
using onet::Board;
using onet::Gravity;
using onet::Path;

namespace {

Tiles after_first_move(Gravity gravity) {
    Board board(drawn({"AA...",  //
                       ".B.C.",  //
                       "..#..",  //
                       ".D.E.",  //
                       "F...."}),
                {.gravity = gravity});
    board.play({{0, 0}, {0, 1}});
    return board.grid();
}

std::uint64_t count_lines_of_play(const Board& board, int depth) {
    if (depth == 0) return 1;
    std::uint64_t lines = 0;
    for (const onet::Move move : board.moves()) {
        Board next = board;
        next.play(move);
        lines += count_lines_of_play(next, depth - 1);
    }
    return lines;
}

}  // namespace

TEST_CASE("a tile does not match itself, nor does an empty cell or a wall match anything") {
    const Board board(drawn({"A..##"}));
    CHECK_FALSE(board.connects({0, 0}, {0, 0}));
    CHECK_FALSE(board.connects({0, 1}, {0, 2}));
    CHECK_FALSE(board.connects({0, 3}, {0, 4}));
    CHECK_FALSE(board.path({0, 0}, {0, 0}));
}

TEST_CASE("a link may go round the outside, if the rules have a ring") {
    const Tiles tiles = drawn({"ABA",  //
                               "CBC"});
    CHECK(Board(tiles).path({0, 0}, {0, 2}) == Path{{0, 0}, {-1, 0}, {-1, 2}, {0, 2}});
    CHECK(Board(tiles).path({1, 2}, {1, 0}) == Path{{1, 2}, {2, 2}, {2, 0}, {1, 0}});
    CHECK_FALSE(Board(tiles, {.outside = false}).connects({0, 0}, {0, 2}));
    CHECK_FALSE(Board(tiles, {.max_turns = 1}).connects({0, 0}, {0, 2}));
}

TEST_CASE("among the paths with fewest turns, the shortest is drawn") {
    const Board board(drawn({".....",  //
                             ".###.",  //
                             "A###A",  //
                             ".....",  //
                             "....."}));
    CHECK(board.path({2, 0}, {2, 4}) == Path{{2, 0}, {3, 0}, {3, 4}, {2, 4}});
}

TEST_CASE("every gravity moves all the tiles that should fall, and walls stay") {
    CHECK(after_first_move(Gravity::none) == drawn({".....", ".B.C.", "..#..", ".D.E.", "F...."}));
    CHECK(after_first_move(Gravity::down) == drawn({".....", ".....", "..#..", ".B.C.", "FD.E."}));
    CHECK(after_first_move(Gravity::up) == drawn({"FB.C.", ".D.E.", "..#..", ".....", "....."}));
    CHECK(after_first_move(Gravity::left) == drawn({".....", "BC...", "..#..", "DE...", "F...."}));
    CHECK(after_first_move(Gravity::right) == drawn({".....", "...BC", "..#..", "...DE", "....F"}));
    CHECK(after_first_move(Gravity::inward_vertical) == drawn({".....", ".B.C.", "FD#E.", ".....", "....."}));
    CHECK(after_first_move(Gravity::outward_vertical) == drawn({".B.C.", ".....", "..#..", ".....", "FD.E."}));
    CHECK(after_first_move(Gravity::inward_horizontal) == drawn({".....", ".BC..", "..#..", ".DE..", ".F..."}));
    CHECK(after_first_move(Gravity::outward_horizontal) == drawn({".....", "B...C", "..#..", "D...E", "F...."}));
}

TEST_CASE("a move reports each tile that fell once, also when both tiles left one column") {
    Board board(drawn({"B", "A", "C", "A"}), {.gravity = Gravity::down});
    std::vector<onet::Shift> shifts(5);
    board.play({{1, 0}, {3, 0}}, shifts);
    CHECK(shifts == std::vector<onet::Shift>{{{2, 0}, {3, 0}}, {{0, 0}, {2, 0}}});
}

TEST_CASE("a dead end is seen after the tiles have fallen") {
    const Tiles tiles = drawn({"AB",  //
                               "CC",  //
                               "BA"});
    Board still(tiles);
    Board falling(tiles, {.gravity = Gravity::down});
    still.play({{1, 0}, {1, 1}});
    falling.play({{1, 0}, {1, 1}});
    CHECK_FALSE(still.stuck());
    CHECK(falling.stuck());
    CHECK_FALSE(falling.cleared());
}

TEST_CASE("a cleared board is not stuck") {
    Board board(drawn({"A#A"}));
    board.play({{0, 0}, {0, 2}});
    CHECK(board.cleared());
    CHECK_FALSE(board.stuck());
}

TEST_CASE("an illegal move says why, and changes nothing") {
    Board board(drawn({"AB.#",  //
                       "BA##"}));
    const Board before = board;
    const auto refusal = [&](Cell a, Cell b) {
        return support::error_of<gridpuzzle::IllegalMove>([&] { board.play({a, b}); });
    };
    CHECK(refusal({0, 0}, {0, 1}) == "(0, 0) and (0, 1) hold different kinds: 1 and 2");
    CHECK(refusal({0, 0}, {1, 1}) == "no path joins (0, 0) and (1, 1) with at most 2 turns");
    CHECK(refusal({0, 0}, {0, 2}) == "(0, 2) is an empty cell");
    CHECK(refusal({0, 3}, {0, 0}) == "(0, 3) is a wall");
    CHECK(refusal({0, 0}, {0, 0}) == "the tile at (0, 0) cannot be paired with itself");
    CHECK_ERROR(board.play({{0, 0}, {2, 0}}), "row 2 is off the board: rows run from 0 to 1");
    CHECK_ERROR(board.connects({0, -1}, {0, 0}), "column -1 is off the board: columns run from 0 to 3");
    CHECK(board == before);
}

TEST_CASE("a board that is not possible is an Error") {
    CHECK_ERROR(Board(Tiles(63, 1)), "a board of 63 x 1 is not possible: rows and columns run from 1 to 62");
    CHECK_ERROR(Board(Tiles()), "a board of 0 x 0 is not possible: rows and columns run from 1 to 62");
    CHECK_ERROR(Board({{1, -2}}), "cell (0, 1) holds -2, but a cell holds -1 (a wall), 0 (empty) or a kind from 1 up");
    CHECK_ERROR(Board(Tiles(1, 2), {.max_turns = -1}), "max_turns is -1, but must be 0 or more");
}

TEST_CASE("the highest kind is a kind like any other") {
    Board board({{32767, 1, 1, 32767}});
    CHECK(board.moves().size() == 2);
    board.play({{0, 0}, {0, 3}});
    CHECK(board.tiles_left() == 2);
}

TEST_CASE("a board of one kind lists each pair once") {
    for (const auto& [rows, cols] : {Cell{14, 14}, {40, 40}}) {
        const Tiles tiles(rows, cols, 1);
        CHECK(boards::sorted(Board(tiles).moves()) == reference::Board(tiles).moves());
    }
}

TEST_CASE("a copy plays on its own") {
    const Board start(drawn({"ABAB", "CCDD", "BABA"}));
    const std::vector<onet::Move> moves = start.moves();
    std::uint64_t expected = 0;
    for (const onet::Move move : moves) expected += reference::Board(start.grid()).after(move).moves().size();
    CHECK(count_lines_of_play(start, 2) == expected);
    CHECK(start.moves() == moves);
}
