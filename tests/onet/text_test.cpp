#include <gridpuzzle/onet/text.hpp>
#include <gridpuzzle/random.hpp>

#include <sstream>
#include <string>

#include "support.hpp"

namespace onet = gridpuzzle::onet;
using onet::Board;

namespace {

/// Kinds up to `kinds`, among as many walls and empty cells as chance gives.
Board random_board(int rows, int cols, int kinds, gridpuzzle::Rng& rng) {
    gridpuzzle::Grid<onet::Tile> grid(rows, cols);
    const int tiles_in_four = rng.below(5);
    for (onet::Tile& tile : grid)
        tile = static_cast<onet::Tile>(rng.below(4) < tiles_in_four ? 1 + rng.below(kinds) : -rng.below(2));
    return Board(grid);
}

void check_reads_back(const Board& board) {
    const std::string text = to_string(board);
    CAPTURE(text);
    CHECK(Board::parse(text).grid() == board.grid());
}

}  // namespace

TEST_CASE("a board is written one row a line, and one column with a closing bar") {
    std::ostringstream out;
    out << Board({{1, 0, 12}, {-1, 12, 1}});
    CHECK(out.str() == "1 . 12\n# 12 1\n");
    CHECK(to_string(Board(gridpuzzle::Grid<onet::Tile>(2, 1, 12))) == "12 |\n12 |\n");
}

TEST_CASE("a written board reads back the same") {
    gridpuzzle::Rng rng(1);
    // Small boards of few kinds are the ones whose rows look like headers.
    for (int round = 0; round < 10000; ++round)
        check_reads_back(random_board(1 + rng.below(4), 1 + rng.below(4), 1 + rng.below(4), rng));
    for (int side = 1; side <= onet::max_side; ++side) {
        for (const int other : {1, 2, side}) {
            check_reads_back(random_board(side, other, 32767, rng));
            check_reads_back(random_board(other, side, 12, rng));
        }
    }
    check_reads_back(Board({{0, 1, 2, 3}, {1, 5, 5, 32767}, {2, 6, 6, 32767}, {3, 7, 7, 0}}));
}

TEST_CASE("a parsed board has the given rules, and at most 62 cells to a side") {
    CHECK(Board::parse("AA", {.outside = false}) == Board({{1, 1}}, {.outside = false}));
    CHECK(support::error_of<gridpuzzle::ParseError>([] { Board::parse(std::string(63, 'A')); }) ==
          "the text has 1 x 63 cells, but a board's rows and columns run from 1 to 62");
}

TEST_CASE("a drawing numbers from 1 and shows a link, also on the ring") {
    const Board board = Board::parse("12 # 12\n5 . .\n# # 5");
    CHECK(draw(board, {{0, 0}, {-1, 0}, {-1, 2}, {0, 2}}) ==
          "       1   2   3\n"
          "       ┌───────┐\n"
          "1    [12]  # [12]\n"
          "2      5   .   .\n"
          "3      #   #   5\n"
          "\n");
    CHECK(draw(board, {{1, 0}, {1, 3}, {2, 3}, {2, 2}}) ==
          "       1   2   3\n"
          "\n"
          "1     12   #  12\n"
          "2     [5]──────────┐\n"
          "3      #   #  [5]──┘\n"
          "\n");
}

TEST_CASE("a drawn path must be straight and stay within the ring") {
    const Board board = Board::parse("1 .\n. 1");
    CHECK_ERROR(draw(board, {{0, 0}, {1, 1}}), "the path's corners (0, 0) and (1, 1) share neither a row nor a column");
    CHECK_ERROR(draw(board, {{0, 0}, {0, 3}}),
                "the path's corner (0, 3) is neither on the board nor on the ring around it");
}

TEST_CASE("a command's text is not played without the rules that its comment gives") {
    const std::string text = "1 2\n1 2\n// gridpuzzle {\"rules\": {\"gravity\": \"up\"}}\n";
    CHECK_ERROR(Board::parse(text),
                "the text gives its rules in a comment: pass them too, or use `read_grid` for the cells");
    const gridpuzzle::onet::Rules rules{.gravity = gridpuzzle::onet::Gravity::up};
    CHECK(Board::parse(text, rules) == Board({{1, 2}, {1, 2}}, rules));
}
