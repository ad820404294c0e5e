#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/memory/parse.hpp>
#include <gridpuzzle/onet/text.hpp>
#include <gridpuzzle/random.hpp>
#include <gridpuzzle/text.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "reading_of.hpp"
#include "support.hpp"

using gridpuzzle::Grid;
using gridpuzzle::ReadOptions;
using support::reading_of;
using Lines = std::vector<std::string>;

namespace {

Lines read_all(std::string_view text, const ReadOptions& options = {}) {
    const auto grids = gridpuzzle::try_read_grids(text, options);
    if (!grids) return {grids.error()};
    Lines shown;
    for (const gridpuzzle::LabeledGrid& grid : *grids) shown.push_back(support::shown(grid.cells));
    return shown;
}

void check_skipped(const std::string& text, const std::string& board, const std::string& exact) {
    CAPTURE(text);
    CHECK(reading_of(text) == board);
    CHECK(reading_of(text, {.exact = true}) == exact);
}

/// The refusal names the option, and the option settles it.
void check_doubt(const std::string& text, const std::string& named, const ReadOptions& option,
                 const std::string& board) {
    CAPTURE(text);
    const std::string refusal = reading_of(text);
    CAPTURE(refusal);
    CHECK(refusal.find(named) != std::string::npos);
    CHECK(reading_of(text, option) == board);
}

}  // namespace

TEST_CASE("a refusal is a value") {
    CHECK(gridpuzzle::try_read_grid("A B C\nA B").error() == "line 1: row 1 has 3 cells, but row 2 has 2");
    CHECK(gridpuzzle::try_read_grid("x 1", {.wall = {"x"}})->cells == Grid<std::int16_t>{{-1, 1}});
    CHECK(gridpuzzle::coins::try_read_coins("HX").error().starts_with("line 1, cell 2: 'X' is not a coin"));
    CHECK(gridpuzzle::memory::try_parse_letters("\xff").error() == "the letters '\\xff' are not UTF-8 text");
    CHECK(reading_of("a,b\n1,2.5\n1,2") == "line 2, cell 2: '2.5' is not a whole number");
    CHECK_ERROR(reading_of("1 1", {.shape = {0, 2}}), "shape is 0 x 2, but rows and columns run from 1 to 1024");
}

TEST_CASE("a first line or column is skipped if the tiles pair up only without it, and it cannot be tiles") {
    check_skipped("up,down\n1,1", "1 1", "3 2/1 1");
    check_skipped("Easy\nPQQP", "1 2 2 1", "1 4 5 6/2 3 3 2");
    check_skipped("# a b\nC C .", "1 1 0", "-1 2 3/1 1 0");
    check_skipped("0,1,2\n5,6,7\n5,6,7", "5 6 7/5 6 7", "0 1 2/5 6 7/5 6 7");
    check_skipped("1,2\n1,1", "1 1", "1 2/1 1");
    check_skipped("A,B\nB,B", "1 1", "1 2/2 2");
    check_skipped("0,5,5\n1,6,6\n2,7,7", "5 5/6 6/7 7", "0 5 5/1 6 6/2 7 7");
    check_skipped("x: A B\ny: B A", "1 2/2 1", "3 1 2/4 2 1");
    check_skipped("x|y\n---|---\nA|A", "1 1", "2 3/1 1");
    check_skipped("1,4,,\n1,2,2,1", "1 2 2 1", "1 4 0 0/1 2 2 1");
    check_skipped("\"A.B\"\n\"B.A\"", "1 0 2/2 0 1", "1/2");
    check_skipped("\"p,p\"\n\"q,q\"", "1 1/2 2", "1/2");
    CHECK(reading_of(". 1 2\n1 A B\n2 B A") == "1 2/2 1");
    CHECK(reading_of("Moon\nXXXX") == "1 1 1 1");
    CHECK(reading_of("Heart,,\n,,\nid,x,y\n0,A,B\n1,B,A") == "1 2/2 1");
    CHECK(reading_of("One\nXXX\nXXX\nXXX") == "1 1 1/1 1 1/1 1 1");
}

TEST_CASE("a first line stays if the tiles pair up with it, or not without it") {
    CHECK(reading_of("1,2,3,4\n4,3,2,1") == "1 2 3 4/4 3 2 1");
    CHECK(reading_of("plum,plum,5,5\n6,7,7,6") == "4 4 1 1/2 3 3 2");
    CHECK(reading_of("owl,,\ncat,owl,cat") == "2 0 0/1 2 1");
    CHECK(reading_of("A,B\nC,D") == "1 2/3 4");
    CHECK(reading_of("A,B\n.,.") == "1 2/0 0");
    CHECK(reading_of("A B B") == "1 2 2");
}

TEST_CASE("what has two readings is refused, with the option that settles it") {
    check_doubt("owl,elk,bee,bee\ncat,cat,fox,fox", "`exact`", {.exact = true}, "5 3 1 1/2 2 4 4");
    check_doubt("y,A,B\nx,B,A\ny,C,C", "the first column", {.exact = true}, "5 1 2/4 2 1/5 3 3");
    check_doubt("0 1 2\n2 1 0", "`exact`", {.exact = true}, "1 2 3/3 2 1");
    check_doubt("0 5 7 -1\n7 5 0 -1", "`empty` 0", {.empty = {"0"}}, "0 5 7 -1/7 5 0 -1");
    check_doubt("0 0 1 1 1\n1 2 2 2 2", "`exact`", {.exact = true}, "1 1 2 2 2/2 3 3 3 3");
    check_doubt("ton nan\nnan ton", "`exact`", {.exact = true}, "2 1/1 2");
    check_doubt("ton nil\nnil ton", "`empty` 'nil'", {.empty = {"nil"}}, "1 0/0 1");
    check_doubt("1 -1 1", "`empty` '-1'", {.empty = {"-1"}}, "1 0 1");
    check_doubt("1 -1 1", "`wall` '-1'", {.wall = {"-1"}}, "1 -1 1");
    check_doubt("A**A", "`empty` '*'", {.empty = {"*"}}, "1 0 0 1");
    check_doubt("11\n22\n\n33\n44", "`shape`", {.shape = {4, 2}}, "1 1/2 2/3 3/4 4");
    check_doubt("1,1\n2,2\n,\n3,3\n4,4", "`shape`", {.shape = {5, 2}}, "1 1/2 2/0 0/3 3/4 4");
}

TEST_CASE("the option that a refusal names leaves a title skipped") {
    check_doubt("Level 1\n0 1 2\n2 1 0", "`exact`", {.exact = true}, "1 2 3/3 2 1");
    check_doubt("Pond,,\n0,1,2\n2,1,0", "`empty` .", {.empty = {"."}}, "1 2 3/3 2 1");
    check_doubt("Winds,\nnan,bei\nbei,nan", "`empty` .", {.empty = {"."}}, "2 1/1 2");
}

TEST_CASE("a mark that can mean only one thing needs no option") {
    CHECK(reading_of("0 1 0\n2 0 2\n0 1 0") == "0 1 0/2 0 2/0 1 0");
    CHECK(reading_of("0 1\n1 0") == "0 1/1 0");
    CHECK(reading_of("0 0 0 0\n1 2 0 1\n0 0 2 0") == "0 0 0 0/1 2 0 1/0 0 2 0");
    CHECK(reading_of("1,nan\nnan,1") == "1 0/0 1");
    CHECK(reading_of("fig,None,fig") == "1 0 1");
    for (const char* text : {"1 -1 . 1", "1,-1,,1", "1*01", "A*.A"}) CHECK(reading_of(text) == "1 -1 0 1");
}

TEST_CASE("the library's own text is never in doubt, whether or not its tiles pair up") {
    gridpuzzle::Rng rng(1);
    for (int round = 0; round < support::rounds(4000); ++round) {
        const int rows = 1 + rng.below(4);
        Grid<std::int16_t> cells(rows, 1 + rng.below(4));
        for (std::int16_t& cell : cells) cell = static_cast<std::int16_t>(rng.below(6) - 1);
        const gridpuzzle::onet::Board board(cells, {.gravity = gridpuzzle::onet::Gravity::down});
        REQUIRE(gridpuzzle::onet::Board::parse(to_string(board), board.rules()) == board);
    }
}

TEST_CASE("a board of another game's text does not let its tiles fall into a margin unasked") {
    using gridpuzzle::onet::Board;
    const gridpuzzle::onet::Rules falling{.gravity = gridpuzzle::onet::Gravity::down};
    CHECK(Board::try_parse("0000\n0110\n0000", falling).error().starts_with("tiles would fall into the empty margin"));
    CHECK(Board::try_parse("0000\n0110\n0000", falling, {}, {.exact = true}));
    CHECK(Board::try_parse("0000\n0110", falling));
    CHECK(Board::parse("A*A", {}, {}, {.empty = {"*"}}) == Board::parse("1 . 1"));
}

TEST_CASE("headings, padding and a title never change a dealt board") {
    gridpuzzle::Rng rng(2);
    for (int round = 0; round < support::rounds(2000); ++round) {
        const int rows = 2 + rng.below(4);
        const int cols = 4 + 2 * rng.below(2);
        std::vector<int> tiles(static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols));
        for (int place = 0; int& tile : tiles) tile = 1 + place++ / 2 % 4;
        rng.shuffle(tiles);
        const bool has_top = rng.below(2) == 0;
        const bool has_left = rng.below(2) == 0;
        const std::string end = rng.below(2) == 0 ? "\n" : ",,\n";
        const std::string blanks = std::string(static_cast<std::size_t>(cols - 1 + int{has_left}), ',') + end;
        std::string text = rng.below(2) == 0 ? "" : "My level" + blanks + (rng.below(2) == 0 ? "" : blanks);
        for (int col = 0; has_top && col < cols; ++col)
            text += (col > 0 || has_left ? "," : "") + std::to_string(col + 1) + (col + 1 == cols ? end : "");
        std::string expected;
        for (int place = 0; place < rows * cols; ++place) {
            const std::string tile = std::to_string(tiles[static_cast<std::size_t>(place)]);
            if (place % cols == 0 && has_left) text += std::to_string(place / cols + 1) + ',';
            text += tile + (place % cols + 1 == cols ? end : ",");
            expected += (place == 0 ? "" : place % cols == 0 ? "/" : " ") + tile;
        }
        CAPTURE(text);
        REQUIRE(reading_of(text + (rng.below(2) == 0 ? "" : blanks)) == expected);
    }
}

TEST_CASE("boards may follow each other after a gap, a comment, a title or a size") {
    for (const char* text : {"1 2\n2 1\n\n3 3\n4 4", "12\n21\n\n\n33\n44\n", "1 2\n2 1\n// next\n3 3\n4 4",
                             "1 2\n2 1\n---\n3 3\n4 4", "# the first\n1,2\n2,1\n# the second\n3,3\n4,4",
                             "Level 1\n12\n21\nLevel 2\n33\n44", "Level 1\n\n1 2\n2 1\n\nLevel 2\n\n3 3\n4 4",
                             "1,2,\n2,1,\n,,\n,,\n3,3,\n4,4,", "2 x 2\n1 2\n2 1\n2 x 2\n3 3\n4 4", "2x2:1221\n2x2:3344",
                             "Pond,\n1,2\n2,1\nThe gate,\n3,3\n4,4", "2:2:1,2,2,1\n2:2:3,3,4,4", "2 2\n1221\n3344"}) {
        CAPTURE(text);
        CHECK(read_all(text) == Lines{"1 2/2 1", "3 3/4 4"});
    }
    CHECK(read_all("1 1\n2 2\n\n1 2 3\n3 2 1") == Lines{"1 1/2 2", "1 2 3/3 2 1"});
    CHECK(read_all("1 1\n2 2") == Lines{"1 1/2 2"});
    CHECK(read_all("4 2\n11\n22\n\n33\n44") == Lines{"1 1/2 2/3 3/4 4"});
    CHECK(read_all("1 1\n2 2\n\nA A\nB") == Lines{"grid 2, line 4: row 1 has 2 cells, but row 2 has 1"});
}

TEST_CASE("blocks of rows are one board if only the whole pairs up") {
    const std::string refusal = "the text holds 2 grids (from lines 1, 4): `try_read_grids` reads them apart";
    for (const char* text : {"11\n22\n\n33\n44", "11\n22\n\n333\n444", "11\n22\n\n33\n45", "1,1\n2,2\n,\n3,3\n4,4"})
        CHECK(reading_of(text).starts_with(refusal));
    CHECK(read_all("AB\nCD\n\nDC\nBA") == Lines{"1 2/3 4/4 3/2 1"});
    CHECK(read_all("A,B\nC,D\n,\nD,C\nB,A") == Lines{"1 2/3 4/0 0/4 3/2 1"});
    CHECK(read_all("1 1\n\n2 2\n\n3 3\n\n4 4") == Lines{"1 1/2 2/3 3/4 4"});
    CHECK(reading_of("1 1\n2 2\n3\n4 4\n5 5") == "line 3: row 3 has 1 cell, but row 1 has 2");
}

TEST_CASE("a size is used or checked") {
    CHECK(reading_of("2 3\n1 2 3 3 2 1") == "1 2 3/3 2 1");
    CHECK(reading_of("2 2\n1,,\n,1,\n,,") == "1 0/0 1");
    CHECK(reading_of("1,,\n,1,\n,,", {.shape = {2, 2}}) == "1 0/0 1");
    CHECK(reading_of("9 9\n121\n323", {.shape = {2, 3}}) == "1 2 1/3 2 3");
    CHECK(read_all("abba\nbaab", {.shape = {2, 2}}) == Lines{"1 2/2 1", "2 1/1 2"});
    CHECK(reading_of("2x3:abba").starts_with("line 1: the text gives the size 2 x 3, but the board has 1 row of 4"));
    CHECK(reading_of("1,,1\n2,2,", {.shape = {2, 2}}) == "`shape` is 2 x 2, but the board has 2 rows of 3 cells");
}

TEST_CASE("XML is refused as XML, but labels in angle brackets are labels") {
    for (const char* name : {"level-files/rows.xml", "level-files/tiled-csv.tmx"})
        CHECK(reading_of(support::read_data(name)).starts_with("the text is XML"));
    CHECK(reading_of("<a>\n1 1\n</a>").starts_with("the text is XML"));
    CHECK(reading_of("<a> <b>\n<b> <a>") == "1 2/2 1");
    CHECK(reading_of("<NA> 1\n1 <NA>") == "0 1/1 0");
}

TEST_CASE("rules about pairs do not apply to coins") {
    for (const char* text : {"H T\n0 1", "heads,tails\n0,1", "| H | T |\n|---|---|\n| T | H |", "My coins\nHT\n01"}) {
        CAPTURE(text);
        CHECK(gridpuzzle::coins::read_coins(text) == Grid<bool>{{true, false}, {false, true}});
    }
    CHECK(gridpuzzle::coins::read_coins("0,1,2\n1,0,0") == Grid<bool>{{true, false, false}});
    CHECK(gridpuzzle::coins::read_coins("0,1\n1,0") == Grid<bool>{{false, true}, {true, false}});
    CHECK_ERROR(gridpuzzle::coins::read_coins("XT\nHH"),
                "line 1, cell 1: 'X' is not a coin: write H or 1 for heads, T or 0 for tails");
}
