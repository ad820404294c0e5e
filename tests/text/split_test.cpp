#include <gridpuzzle/random.hpp>
#include <gridpuzzle/text.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "reading_of.hpp"
#include "support.hpp"

using support::reading_of;

namespace {

const std::string sample = "1 2 0 3/4 -1 2 1/0 3 4 0";

void check_all_read_as(const std::string& expected, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(reading_of(text) == expected);
    }
}

void check_all_refused(const std::string& cause, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        CAPTURE(text);
        const std::string reading = reading_of(text);
        CAPTURE(reading);
        CHECK(reading.find(cause) != std::string::npos);
    }
}

std::string repeated(const std::string& part, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) text += part;
    return text;
}

}  // namespace

TEST_CASE("every plain sample file is the same board") {
    for (const char* name : {"aligned.txt", "comment.txt", "digits.txt", "emoji.txt", "excel-title.csv", "excel.csv",
                             "header.txt", "letters.txt", "numpy-savetxt.txt", "plain.txt", "semicolons.csv",
                             "table.txt", "title.txt", "words.csv", "zeros.txt"})
        check_all_read_as(sample, {support::read_data(std::string("board-forms/same-") + name)});
}

TEST_CASE("the sample files that need Python are refused, not misread") {
    const auto file = [](const std::string& name) { return support::read_data("board-forms/same-" + name); };
    check_all_refused("opens a list", {file("braces.txt"), file("level.json"), file("list.json"),
                                       file("numpy-print.txt"), file("row-strings.txt")});
    check_all_refused("row 1 has 1 cell", {file("flat-rows.txt")});
    check_all_refused("is not UTF-8", {file("utf16.tsv")});
}

TEST_CASE("a spreadsheet's extra quotes are not part of the labels") {
    check_all_read_as(
        sample, {"\"1,2,0,3\"\n\"4,-1,2,1\"\n\"0,3,4,0\"", "\"A;B;;C\"\n\"D;#;B;A\"\n\";C;D;\"",
                 "\"A B . C\"\n\"D # B A\"\n\". C D .\"", "=\"01\",=\"02\",=\"00\",=\"03\"\n4,=\"-1\",2,1\n0,3,4,0"});
    check_all_read_as("1/1", {"\"a, b, c\"\n\"a, b, c\""});
    check_all_refused("the limit is 1024", {'"' + repeated("1,", 1024) + "1\"\n\"" + repeated("2,", 1024) + "2\""});
}

TEST_CASE("a refused sample file is told its line and its cause") {
    const auto refusal = [](const std::string& name) {
        return reading_of(support::read_data("board-forms/refuse-" + name));
    };
    CHECK(refusal("blank.txt") == "the text has no rows: it is empty or blank");
    CHECK(refusal("fraction.csv") == "line 2, cell 3: '2.5' is not a whole number");
    CHECK(refusal("short-first-row.txt") == "line 1: row 1 has 3 cells, but row 2 has 4");
    CHECK(refusal("short-row.txt") == "line 2: row 2 has 3 cells, but row 1 has 4");
    CHECK(refusal("two-empty-marks.txt").starts_with("line 1, cell 3: '.' and '0' both mean empty"));
    CHECK(refusal("wrong-header.txt") ==
          "line 1: '4 4' is neither a row nor the right 'rows cols' header: the board has 3 rows of 4 cells");
}

TEST_CASE("cells may be separated in any usual way") {
    check_all_read_as("1 2/2 1",
                      {"1\t2\r2\t1", "1\u00a02\n2\u30001", "1，2\n2，1", "1|2\n2|1", "1,\t2\n2,\t1", "\t1 2\n\t2 1",
                       "\tAB\n\tBA\t", "'1' '2'\n\"2\" \"1\"", "“A”,“B”\n“B”,“A”", "1 2;\n2 1;", "| A B |\n| B A |",
                       "sep=:\n1:2\n2:1", "\ufeffsep=;\r\n1,0;2,0\r\n2,0;1,0\r\n", "```\n1 2\n\n2 1\n```\n\x1a"});
    CHECK(reading_of("1 2;\n2 1;\n3 3") == "1 2/2 1/3 3");
    CHECK(reading_of("\t1\n1\t") == "0 1/1 0");
    CHECK(gridpuzzle::read_grid("\"a, \"\"b\"\"\" , it's\nit's,\"a, \"\"b\"\"\"").labels ==
          std::vector<std::string>{"", "a, \"b\"", "it's"});
}

TEST_CASE("a character is what shows as one") {
    check_all_read_as("1 2/2 1",
                      {"👩‍🔬👩‍🚀\n👩‍🚀👩‍🔬", "👍🏻👍🏿\n👍🏿👍🏻",
                       "🇩🇪🇫🇷\n🇫🇷🇩🇪", "☀️❤️\n❤☀", "e\u0301o\noe\u0301"});
    CHECK(reading_of("\"AB.\"\n\"#BA\"") == "1 2 0/-1 2 1");
    CHECK(reading_of("--\nAA") == "0 0/1 1");
    check_all_refused("this line has spaces", {"AB C\nDDBA\nCEEA"});
}

TEST_CASE("one row and one column are told apart") {
    check_all_read_as("1 2", {"12", "1 2", "1,2,"});
    check_all_read_as(
        "12/12", {"12 |\n12 |", "12,\n12,", "\"12\"\n\"12\"", "| 12 |\n| 12 |", "1.2e+01\n1.2e+01", "2 1\n12\n12"});
    CHECK(reading_of("12\n12") == "1 2/1 2");
    CHECK(reading_of("3 1\n7\n.\n7") == "7/0/7");
}

TEST_CASE("blank rows and columns are padding unless blank cells occur elsewhere") {
    check_all_read_as("1 2/2 1", {"1,2,,\n2,1,,\n,,,\n,,,", "1,2\n2,1\n,,,,,", "1\t2\n\t\t\t\n2\t1", "1,2,\n2,1"});
    CHECK(reading_of(",,\n,1,0\n,0,1") == "1 0/0 1");
    CHECK(reading_of("1,,\n,1,\n,,") == "1 0 0/0 1 0/0 0 0");
    CHECK(reading_of(",\n1,1") == "1 1");
    CHECK(reading_of("1\t1\n\t\n2\t2") == "1 1/0 0/2 2");
    CHECK(reading_of("2 3\n1,1,\n,,") == "1 1 0/0 0 0");
}

TEST_CASE("titles, comments and a size may stand above any board") {
    for (const char* board : {"1 2 . 3\n4 # 2 1\n. 3 4 .", "1203\n4#21\n0340", "AB.C\nD#BA\n.CD.",
                              "A,B,,C\nD,#,B,A\n,C,D,", "apple fig . kiwi\npear # fig apple\n. kiwi pear ."}) {
        for (const std::string title : {"Level 7\n", "Level\n", "第一关\n", "3 x 4\n", "Level 1\n3 4\n",
                                        "3 4\nMy level\n", "# mine, and not yours\n#\n", "// 1 2 3 4\n"})
            check_all_read_as(sample, {title + board});
        check_all_read_as(sample, {board + std::string("\n# the end")});
    }
    CHECK(reading_of("My board,,\n,,\nA,,A") == "1 0 1");
    check_all_read_as("-1 1 1/-1 2 2", {"Level\n# A A\n# B B", "2 3\n# fig fig\n# kiwi kiwi", "My level\n#AA\n#BB"});
    CHECK(reading_of("1,4,,\n1,2,2,1") == "1 2 2 1");
}

TEST_CASE("a line as long as a row is a title only if it keeps the tiles from pairing up") {
    check_all_read_as("1 2/2 1", {"Level 7\n1 2\n2 1", "A,B\n1,2\n2,1", "# note\n1 2\n2 1", "Go\n12\n21"});
    CHECK(reading_of("go on\nA A") == "1 1");
    CHECK(reading_of("A A\n1 1") == "2 2/1 1");
    CHECK(reading_of("# fig fig\n# kiwi kiwi") == "-1 1 1/-1 2 2");
    CHECK(reading_of("2 2\n1 1\n3 3") == "2 2/1 1/3 3");
    CHECK(reading_of("rock .\n1 1", {.wall = {"rock"}}) == "-1 0/1 1");
}

TEST_CASE("a faulty first row is never dropped as a title") {
    check_all_refused("line 1: row 1 has", {"# 1 2\n1 2 3 3\n4 4 . .", "A A B\nC D D C\nE E B .", "AAB\nCDDC\nEEB.",
                                            "fig kiwi\nfig kiwi pear\npear . .", "A B C\n. ."});
    check_all_refused("line 3: row 3 has 2 cells", {"AB12\n21BA\n12", "fig kiwi 1\nkiwi fig 2\n1 2"});
    check_all_refused("line 1, cell 1: ", {"n/a,2,,3\n4,1,2,1\n,3,4,", "#REF!,2,2\n1,1,3"});
    check_all_refused("'rows cols' header", {"1000000000 1000000000\n1 2 2 1", "4 1\n1 2 2 1"});
}

TEST_CASE("rules and headings of Markdown tables are not rows") {
    check_all_read_as(
        "1 2/2 1", {"| 1 | 2 |\n|---|:-:|\n| 2 | 1 |", "|1|2|\n|-|-|\n|2|1|", "|  |  |\n|--|--|\n| A | B |\n| B | A |",
                    "x | y\n--- | ---\nA | B\nB | A", "+---+---+\n| 1 | 2 |\n+---+---+\n| 2 | 1 |\n+---+---+",
                    "┌─┬─┐\n│1│2│\n│2│1│\n└─┴─┘"});
    CHECK(reading_of("|1|-|\n|-|-|\n|-|1|") == "1 0/0 0/0 1");
}

TEST_CASE("the header and the index of a data frame are not tiles") {
    check_all_read_as(sample, {",0,1,2,3\n0,1,2,0,3\n1,4,-1,2,1\n2,0,3,4,0", "0,1,2,3\n1,2,0,3\n4,-1,2,1\n0,3,4,0",
                               "0,1,2,0,3\n1,4,-1,2,1\n2,0,3,4,0", "  0 1 2 3\n0 A B . C\n1 D # B A\n2 . C D .",
                               ",w,x,y,z\n0,1,2,,3\n1,4,#,2,1\n2,,3,4,", ",A,B,C,D\n1,1,2,,3\n2,4,#,2,1\n3,,3,4,"});
    CHECK(reading_of(",1,2\n1,3,3\n2,4,4") == "3 3/4 4");
    CHECK(reading_of("0,1,2,3,4\n1,1,1,0,0") == "1 1 1 0 0");
    check_all_refused("line 1: row 1 has 3 cells", {"1 2 3\n1 2 3 4\n2 3 4 1\n3 4 1 2"});
}

TEST_CASE("a table of paired tiles reads the same with any separator and spelling") {
    gridpuzzle::Rng rng(1);
    const std::vector<std::vector<std::string>> spellings = {
        {"1", "2", "3"}, {"A", "B", "C"}, {"apple", "fig", "kiwi"}, {"🍇", "🍉", "🍋"}};
    for (int round = 0; round < 3000; ++round) {
        const int rows = 2 + rng.below(4);
        const int cols = 3 + rng.below(3);
        std::vector<int> tiles = {1, 1, 2, 2, 3, 3};
        while (static_cast<int>(tiles.size()) < rows * cols) tiles.push_back(-rng.below(2));
        rng.shuffle(tiles);
        const auto& names = spellings[rng.below(spellings.size())];
        const char separator = " ,;\t|"[rng.below(5)];
        const std::string empty = rng.below(2) == 0 ? "." : "0";
        std::string text = rng.below(2) == 0 ? "" : "The first of all my many levels\n";
        std::string expected;
        int place = 0;
        for (const int tile : tiles) {
            text += tile == 0 ? empty : tile < 0 ? "#" : names[static_cast<std::size_t>(tile - 1)];
            expected += std::to_string(tile);
            text += ++place % cols == 0 ? '\n' : separator;
            expected += place % cols == 0 ? '/' : ' ';
        }
        expected.pop_back();
        const auto zeros = std::count(tiles.begin(), tiles.end(), 0);
        if (names[0] == "1" && empty == "0" && (zeros == 2 || zeros == 4))
            check_all_refused("is as common as a kind", {text});
        else check_all_read_as(expected, {text});
    }
}

TEST_CASE("an unknown separator is refused rather than read as tiles") {
    const std::string advice = " seems to separate the cells: use spaces, commas, tabs or '|'";
    CHECK(reading_of("1:2:1\n2:3:3") == "line 1: ':'" + advice);
    CHECK(reading_of("A/B\nB/A") == "line 1: '/'" + advice);
    CHECK(reading_of("1 & 2 \\\\\n2 & 1 \\\\") == "line 1: '&'" + advice);
    CHECK(reading_of("A+B\nB+A", {.wall = {"+"}}) == "1 -1 2/2 -1 1");
    CHECK(reading_of("A+B\n+BA") == "2 1 3/1 3 2");
}

TEST_CASE("text past a limit is refused") {
    CHECK(reading_of(std::string(gridpuzzle::max_text_bytes + 1, '1')) ==
          "the text has 1048577 bytes, but the limit is 1048576");
    CHECK(gridpuzzle::read_grid(repeated("1\n", 1024)).cells.rows() == 1024);
    CHECK(reading_of(repeated("1\n", 1025)) == "the text has 1025 rows, but the limit is 1024");
    CHECK(gridpuzzle::read_grid(repeated("1", 1024)).cells.cols() == 1024);
    CHECK(reading_of(repeated("[", 100000)) == "line 1: the row has 100000 cells, but the limit is 1024");
    CHECK(reading_of(std::string("1 1\r\n\0", 6)).starts_with("line 2: byte '\\x00' is not UTF-8 text"));
}
