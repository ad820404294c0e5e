#include <gridpuzzle/detail/reading/tiles.hpp>
#include <gridpuzzle/text.hpp>

#include <string>
#include <vector>

#include "reading_of.hpp"
#include "support.hpp"

namespace reading = gridpuzzle::detail::reading;
using gridpuzzle::read_grid;
using support::reading_of;

TEST_CASE("whole numbers keep their value, however they are spelled") {
    CHECK(reading_of("3;03;3.0;3.;+3;3,0;３;0.3e1;32767") == "3 3 3 3 3 3 3 3 32767");
    CHECK(reading_of("-1 \u22121 -1.0 -0.0 0") == "-1 -1 -1 0 0");
    CHECK(reading_of("True False TRUE") == "1 0 1");
    CHECK(reading_of("1,.,-,_,,NaN,null,#,*,1") == "1 0 0 0 0 0 0 -1 -1 1");
}

TEST_CASE("a number that is no tile is refused") {
    for (const std::string label : {"2.5", "2,5", "1,000", "1/2", "5.0e-01", "1 2"})
        CHECK(reading_of("1;" + label) == "line 1, cell 2: '" + label + "' is not a whole number");
    for (const std::string label : {"-2", "32768", "99999999999999999999999"})
        CHECK(reading_of("1 " + label).starts_with("line 1, cell 2: '" + label + "' is not a tile"));
    CHECK(reading_of("1,,1\n0,2,2").starts_with("line 1, cell 2: a blank cell and '0' both mean empty"));
    CHECK(reading_of("1 ... 1").starts_with("line 1, cell 2: '...' stands for cells that were left out"));
}

TEST_CASE("other labels are numbered in code point order, and case tells them apart") {
    const auto grid = read_grid("b B é a\n🍎 a . -1");
    CHECK(grid.cells == gridpuzzle::Grid<std::int16_t>{{3, 1, 4, 2}, {5, 2, 0, -1}});
    CHECK(grid.labels == std::vector<std::string>{"", "B", "a", "b", "é", "🍎"});
    CHECK(read_grid("03 3 1").labels == std::vector<std::string>{"", "1", "", "03"});
}

TEST_CASE("among letters, 0 is a kind only beside other digits") {
    CHECK(reading_of("A0A") == "1 0 1");
    CHECK(reading_of("A01A") == "3 1 2 3");
}

TEST_CASE("a stray word among numbers is refused, and shown as text") {
    CHECK(reading_of("1 1 0\n2 \x1b[2J 2") ==
          "line 2, cell 2: '\\x1b[2J' is not a number, as most cells are, and occurs only once");
}

TEST_CASE("marks that are named come before the usual ones") {
    CHECK(reading_of("0 1 . 1 0", {.empty = {"."}}) == "1 2 0 2 1");
    CHECK(reading_of("-1.0 70000 5 .", {.empty = {"-1"}}) == "0 2 1 0");
    CHECK(reading_of("7 X 0 9 #", {.wall = {"X", "9"}}) == "7 -1 0 -1 -1");
    CHECK(reading_of("A # .", {.empty = {"#"}, .wall = {"."}}) == "1 0 -1");
    CHECK_ERROR(read_grid("1 1", {{"x"}, {"x"}}), "'x' is given as both an empty mark and a wall");
}

TEST_CASE("rows that were split elsewhere are checked too") {
    const auto read_rows = [](const reading::Rows& rows) {
        return reading::only_grid(reading::Tables{{.rows = rows, .is_list = true}}, {})->cells;
    };
    CHECK(read_rows({{1, {" B ", ""}}, {2, {"A", "B"}}}) == gridpuzzle::Grid<std::int16_t>{{2, 0}, {1, 2}});
    CHECK_ERROR(read_rows({{4, {"1"}}, {7, {"1", "2"}}}), "line 4: row 1 has 1 cell, but row 2 has 2");
    CHECK_ERROR(read_rows({{1, {}}}), "line 1: the rows have no cells");
    CHECK_ERROR(read_rows({}), "the text has no rows: it is empty or blank");
}

TEST_CASE("there are at most 32767 kinds") {
    std::string text;
    for (int i = 0; i < 32768; ++i) text += "k" + std::to_string(i) + (i % 256 == 255 ? "\n" : " ");
    CHECK(reading_of(text) == "the text has 32768 different labels, but the limit is 32767");
    CHECK(read_grid(text.replace(0, 2, "k1")).labels.size() == 32768);
}
