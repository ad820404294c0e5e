#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/memory/parse.hpp>
#include <gridpuzzle/random.hpp>
#include <gridpuzzle/text.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "reading_of.hpp"
#include "support.hpp"

using gridpuzzle::Grid;
using gridpuzzle::ReadOptions;
using Lines = std::vector<std::string>;

namespace {

/// The tiles or the refusal, and then the notes.
Lines read_with(std::string_view text, const ReadOptions& options = {}) {
    Lines notes;
    const auto grid = gridpuzzle::try_read_grid(text, options, notes);
    notes.insert(notes.begin(), grid ? support::shown(grid->cells) : grid.error());
    return notes;
}

Lines read_all(std::string_view text, const ReadOptions& options = {}) {
    Lines notes;
    const auto grids = gridpuzzle::try_read_grids(text, options, notes);
    if (!grids) return {grids.error()};
    Lines shown;
    for (const gridpuzzle::LabeledGrid& grid : *grids) shown.push_back(support::shown(grid.cells));
    return shown;
}

void check_guess(const std::string& text, const std::string& guessed, const std::string& note,
                 const std::string& exact) {
    CAPTURE(text);
    const Lines reading = read_with(text);
    REQUIRE(reading.size() >= 2);
    CAPTURE(reading[1]);
    CHECK(reading[0] == guessed);
    CHECK(reading[1].find(note) != std::string::npos);
    CHECK(reading[1].find("`exact`") != std::string::npos);
    CHECK(read_with(text, {.exact = true}) == Lines{exact});
}

}  // namespace

TEST_CASE("a refusal is a value, and adds no notes") {
    CHECK(gridpuzzle::try_read_grid("A B C\nA B").error() == "line 1: row 1 has 3 cells, but row 2 has 2");
    CHECK(gridpuzzle::try_read_grid("x 1", {.wall = {"x"}})->cells == Grid<std::int16_t>{{-1, 1}});
    CHECK(gridpuzzle::coins::try_read_coins("HX").error().starts_with("line 1, cell 2: 'X' is not a coin"));
    CHECK(gridpuzzle::memory::try_parse_letters("\xff").error() == "the letters '\\xff' are not UTF-8 text");
    CHECK(read_with("a,b\n1,2.5\n1,2") == Lines{"line 2, cell 2: '2.5' is not a whole number"});
    CHECK_ERROR(read_with("1 1", {.shape = {0, 2}}), "shape is 0 x 2, but rows and columns run from 1 to 1024");
}

TEST_CASE("a guess that changes the board is noted, and exact does not make it") {
    check_guess("up,down\n1,1", "1 1", "line 1: 'up down' was skipped", "3 2/1 1");
    check_guess("0,1,2\n5,6,7\n5,6,7", "5 6 7/5 6 7", "line 1: '0 1 2' was skipped", "0 1 2/5 6 7/5 6 7");
    check_guess("0,5,5\n1,6,6\n2,7,7", "5 5/6 6/7 7", "without 1 column", "0 5 5/1 6 6/2 7 7");
    check_guess("x|y\n---|---\nA|A", "1 1", "'x y' was skipped", "2 3/1 1");
    check_guess("1,4,,\n1,2,2,1", "1 2 2 1", "'1 4' was skipped", "1 4 0 0/1 2 2 1");
    check_guess("1,1\n,\n,", "1 1", "without 2 blank rows", "1 1/0 0/0 0");
    check_guess("1,1,\n2,2,", "1 1/2 2", "without 1 column", "1 1 0/2 2 0");
    check_guess("1,,\n,1,", "1 0 0/0 1 0", "the last column is blank", "1 0 0/0 1 0");
    check_guess("\"A.B\"\n\"B.A\"", "1 0 2/2 0 1", "split into a row", "1/2");
    check_guess("0 1 2\n2 1 0", "0 1 2/2 1 0", "'0' was read as an empty cell", "1 2 3/3 2 1");
    check_guess("0 1 2 -1\n2 1 0 -1", "0 1 2 -1/2 1 0 -1", "'0' was read", "1 2 3 -1/3 2 1 -1");
    check_guess("0AB\nBA0", "0 1 2/2 1 0", "'0' was read", "1 2 3/3 2 1");
    check_guess("ton nan\nnan ton", "1 0/0 1", "'nan' was read as an empty cell", "2 1/1 2");
}

TEST_CASE("a clean text gets no note") {
    for (const char* text :
         {"1 2 . 2 1", "0 1 0\n2 0 2\n0 1 0", "0 1\n1 0", "1,nan\nnan,1", "1,,2\n2,,1", "2 3\n1,1,\n,,",
          "Level 7\n\nAB.\n.BA", "# by me, at home\n1 1", "1 2\n\n2 1\n\n3 3\n\n4 4", "0A1\n1A0"}) {
        CAPTURE(text);
        CHECK(read_with(text) == Lines{support::reading_of(text)});
    }
    CHECK(read_with("ton nan\nnan ton", {{.empty = {"nan"}}}) == Lines{"1 0/0 1"});
    CHECK(read_with("0 1 2\n2 1 0", {{.empty = {"0"}}}) == Lines{"0 1 2/2 1 0"});
}

TEST_CASE("without a note, exact reads the same board or refuses the text") {
    gridpuzzle::Rng rng(1);
    const Lines cells = {"0", "1", "2", "A", "B", "fig", "nan", "#", ".", ""};
    const Lines others = {"0,1,2", ",0,1", "x,y", ",,", "2,2", "# a,b", "---", ""};
    int noted = 0;
    for (int round = 0; round < support::rounds(4000); ++round) {
        const std::size_t first = rng.below(cells.size());
        const int cols = 2 + rng.below(2);
        std::string text;
        for (int rows = 1 + rng.below(4); rows > 0; --rows) {
            if (rng.below(4) == 0) text += others[rng.below(others.size())] + '\n';
            for (int col = cols; col > 0; --col)
                text += cells[(first + rng.below(3U)) % cells.size()] + (col > 1 ? ',' : '\n');
        }
        CAPTURE(text);
        Lines notes;
        const auto exact = gridpuzzle::try_read_grid(text, {.exact = true}, notes);
        REQUIRE(notes.empty());
        const auto guessed = gridpuzzle::try_read_grid(text, {}, notes);
        if (!guessed || !exact || guessed->cells == exact->cells) continue;
        REQUIRE_FALSE(notes.empty());
        ++noted;
    }
    CHECK(noted > support::rounds(100));
}

TEST_CASE("boards may follow each other after a gap, a comment, a title or a size") {
    for (const char* text :
         {"1 2\n2 1\n\n3 3\n4 4", "12\n21\n\n\n33\n44\n", "1 2\n2 1\n// next\n3 3\n4 4", "1 2\n2 1\n---\n3 3\n4 4",
          "# the first\n1,2\n2,1\n# the second\n3,3\n4,4", "Level 1\n12\n21\nLevel 2\n33\n44",
          "Level 1\n\n1 2\n2 1\n\nLevel 2\n\n3 3\n4 4", "2 x 2\n1 2\n2 1\n2 x 2\n3 3\n4 4", "2x2:1221\n2x2:3344",
          "2:2:1,2,2,1\n2:2:3,3,4,4", "2 2\n1221\n3344"}) {
        CAPTURE(text);
        CHECK(read_all(text) == Lines{"1 2/2 1", "3 3/4 4"});
    }
    CHECK(read_all("1 1\n2 2\n\n1 2 3\n3 2 1") == Lines{"1 1/2 2", "1 2 3/3 2 1"});
    CHECK(read_all("1 1\n2 2") == Lines{"1 1/2 2"});
    CHECK(read_all("4 2\n11\n22\n\n33\n44") == Lines{"1 1/2 2/3 3/4 4"});
    CHECK(read_all("1 1\n2 2\n\nA A\nB") == Lines{"grid 2, line 4: row 1 has 2 cells, but row 2 has 1"});
}

TEST_CASE("boards that are read as one are noted or refused") {
    const std::string refusal = "the text holds 2 grids (from lines 1, 4), not one: `try_read_grids` reads them apart";
    CHECK(read_with("11\n22\n\n33\n44") ==
          Lines{"1 1/2 2/3 3/4 4",
                "line 4: 2 blocks of rows were run together as one board: `try_read_grids` reads them apart"});
    CHECK(read_with("11\n22\n\n33\n44", {.exact = true}) == Lines{refusal});
    CHECK(read_with("11\n22\n\n333\n444") == Lines{refusal});
    CHECK(read_with("1 1\n2 2\n3\n4 4\n5 5") == Lines{"line 3: row 3 has 1 cell, but row 1 has 2"});
}

TEST_CASE("a size is used or checked") {
    CHECK(read_with("2 3\n1 2 3 3 2 1") == Lines{"1 2 3/3 2 1"});
    CHECK(read_with("2 2\n1,,\n,1,\n,,") == Lines{"1 0/0 1"});
    CHECK(read_with("1,,\n,1,\n,,", {.shape = {2, 2}}) == Lines{"1 0/0 1"});
    CHECK(read_with("9 9\n121\n323", {.shape = {2, 3}}) == Lines{"1 2 1/3 2 3"});
    CHECK(read_all("abba\nbaab", {.shape = {2, 2}}) == Lines{"1 2/2 1", "2 1/1 2"});
    CHECK(read_with("2x3:abba")[0].starts_with("line 1: the text gives the size 2 x 3, but the board has 1 row of 4"));
    CHECK(read_with("1,,1\n2,2,", {.shape = {2, 2}}) == Lines{"`shape` is 2 x 2, but the board has 2 rows of 3 cells"});
}

TEST_CASE("XML is refused as XML, but labels in angle brackets are labels") {
    for (const char* name : {"level-files/rows.xml", "level-files/tiled-csv.tmx"})
        CHECK(read_with(support::read_data(name))[0].starts_with("the text is XML"));
    CHECK(read_with("<a>\n1 1\n</a>")[0].starts_with("the text is XML"));
    CHECK(read_with("<a> <b>\n<b> <a>") == Lines{"1 2/2 1"});
    CHECK(read_with("<NA> 1\n1 <NA>") == Lines{"0 1/1 0"});
}

TEST_CASE("rules about pairs do not apply to coins") {
    for (const char* text : {"H T\n0 1", "heads,tails\n0,1", "| H | T |\n|---|---|\n| T | H |", "My coins\nHT\n01"}) {
        CAPTURE(text);
        Lines notes;
        CHECK(*gridpuzzle::coins::try_read_coins(text, {}, notes) == Grid<bool>{{true, false}, {false, true}});
        CHECK(notes.empty());
    }
    Lines notes;
    CHECK(*gridpuzzle::coins::try_read_coins("0,1,2\n1,0,0", {}, notes) == Grid<bool>{{true, false, false}});
    CHECK(notes.size() == 1);
}
