#include <climits>
#include <string>
#include <string_view>
#include <vector>

#include "games.hpp"

using memory::Highlight;
using memory::parse_move;
using memory::Reply;
using memory::Typed;
using memory::TypedMove;

namespace {

const std::string first_prompt = "First piece (row column): ";
const std::string second_prompt = "Second piece (row column): ";

/// The message for a turned piece with this letter.
template <class Letter>
std::string shown(const Letter& letter) {
    memory::Game game(Grid<Letter>(1, 2, letter));
    return describe(game.view(), game.flip({0, 0}));
}

}  // namespace

TEST_CASE("a move is a 1-based row and column in any common form") {
    for (const char* line : {"2 1", "2,1", "(2, 1)", " [2,1] ", "2\t1\r\n", "+2 00000000000001"})
        CHECK(parse_move(line) == TypedMove{Typed::cell, {1, 0}});
    // From a Chinese or Japanese keyboard, and from a file that starts with a byte-order mark.
    for (const char* line : {"２\u3000１", "（2，1）", "2、1", "\ufeff2 1"})
        CHECK(parse_move(line) == TypedMove{Typed::cell, {1, 0}});
    CHECK(parse_move("-999999999 999999999") == TypedMove{Typed::cell, {-1'000'000'000, 999'999'998}});
    for (const char* line : {"q", " Q ", "quit\r", "exit"}) CHECK(parse_move(line).kind == Typed::quit);
}

TEST_CASE("a line that is no move says which kind of mistake it is") {
    for (const char* line : {"a b", "2 x", "1.5 2", "2-1", "- 1", "1e3 1", "0x1 1", "q 1", "--1 1", "\xff"})
        CHECK(parse_move(line).kind == Typed::not_a_number);
    CHECK(parse_move(std::string_view("2\0 1", 4)).kind == Typed::not_a_number);
    for (const char* line : {"", "  ", "21", "(2,)"}) CHECK(parse_move(line).kind == Typed::too_few_numbers);
    CHECK(parse_move("1 2 3").kind == Typed::too_many_numbers);
    for (const char* line : {"1000000000 1", "1 4294967297", "-99999999999999999999999 1"})
        CHECK(parse_move(line).kind == Typed::huge_number);
}

TEST_CASE("letters are read from UTF-8") {
    CHECK(memory::parse_letters("Aβ猫\u2764\ufe0f🍎") == U"Aβ猫\u2764🍎");
    CHECK_ERROR(memory::parse_letters("A\xff"), "the letters 'A\\xff' are not UTF-8 text");
}

TEST_CASE("a mismatch shows both letters and then 4 trials, and a match removes both pieces") {
    auto game = game_of({"ABCD", "EFAB", "CDFE"});
    CHECK(respond(game, "2 1") == Reply{R"(
   |  1   2   3   4
---+----------------
 1 |  5   5   5   5
 2 | [E]  5   5   5
 3 |  5   5   5   5

(2, 1) is E.
)",
                                        second_prompt});
    CHECK(respond(game, "1,2") == Reply{R"(
   |  1   2   3   4
---+----------------
 1 |  5  [B]  5   5
 2 | [E]  5   5   5
 3 |  5   5   5   5

(2, 1) is E and (1, 2) is B: no match. Each loses a trial.

   |  1   2   3   4
---+----------------
 1 |  5   4   5   5
 2 |  4   5   5   5
 3 |  5   5   5   5

)",
                                        first_prompt});
    respond(game, "(3, 4)");
    CHECK(respond(game, "2 1") == Reply{R"(
   |  1   2   3   4
---+----------------
 1 |  5   4   5   5
 2 | [E]  5   5   5
 3 |  5   5   5  [E]

(3, 4) is E and (2, 1) is E: a match. Both leave the board.

   |  1   2   3   4
---+----------------
 1 |  5   4   5   5
 2 |  .   5   5   5
 3 |  5   5   5   .

)",
                                        first_prompt});
}

TEST_CASE("each mistake gets its own line and the same prompt, and changes nothing") {
    auto game = game_of({"ABC", "ABC"});
    turn(game, {0, 0}, {1, 0});
    game.flip({0, 1});
    const auto before = game;
    const auto answer = [&](std::string_view line) {
        const Reply reply = respond(game, line);
        CHECK(reply.prompt == second_prompt);
        CHECK(game == before);
        return reply.text;
    };
    const std::string advice = ": type a row and a column, such as 2 1.\n";
    CHECK(answer("0 1") == "Row 0 is off the board: rows run from 1 to 2.\n");
    CHECK(answer("2 4") == "Column 4 is off the board: columns run from 1 to 3.\n");
    CHECK(answer("1 1") == "(1, 1) is already removed: choose a piece that shows a number.\n");
    CHECK(answer("1 2") == "(1, 2) is already face up: choose another piece.\n");
    CHECK(answer("\x1b[A") == "'\\x1b' is not a whole number" + advice);
    CHECK(answer(std::string(9999, 'x')) == "'" + std::string(40, 'x') + "...' is not a whole number" + advice);
    CHECK(answer("1") == "Too few numbers" + advice);
    CHECK(answer("1 2 3") == "Too many numbers" + advice);
    CHECK(answer("1 99999999999") == "'99999999999' is too large for any board" + advice);
    CHECK(describe(game.view(), game.flip({INT_MAX, 0})).starts_with("Row 2147483648 is off"));
}

TEST_CASE("the dialogue ends with a win, a loss or q") {
    auto game = game_of({"AAB"}, 1);
    CHECK(greet(game.view()).prompt == first_prompt);
    CHECK(respond(game, "q") == Reply{"Goodbye.\n", ""});
    respond(game, "1 1");

    auto lost = game;
    CHECK(respond(lost, "1 3").text.ends_with("You lost after 1 move: a piece has no trials left.\n"));
    CHECK(respond(lost, "1 1").text.starts_with("The game is over: no more pieces can be turned.\n"));

    const Reply won = respond(game, "1 2");
    CHECK(won.text.ends_with("You won in 1 move: no equal pair is left.\n"));
    CHECK(won.prompt.empty());
    CHECK(greet(game_of({"AB"}).view()).prompt.empty());
}

TEST_CASE("red marks the chosen piece in the same columns as brackets do") {
    auto game = game_of({"AAB"}, 100);
    game.flip({0, 1});
    const std::string header = "   |   1    2    3\n---+---------------\n";
    CHECK(draw(game.view()) == header + " 1 | 100   [A] 100\n");
    CHECK(draw(game.view(), Highlight::red) == header + " 1 | 100    \x1b[31mA\x1b[0m  100\n");
}

TEST_CASE("wide and narrow letters keep the columns straight") {
    memory::Game game(Grid<char32_t>{{U'猫', U'é', U'🍎', U'🍎'}});
    game.flip({0, 0});
    CHECK(draw(game.view(), game.flip({0, 1})).ends_with(" 1 |[猫] [é]  5   5\n"));
    game.flip({0, 2});
    CHECK(draw(game.view()).ends_with(" 1 |  4   4 [🍎]  5\n"));
}

TEST_CASE("a letter cannot control the terminal or be invisible") {
    CHECK(shown('\x1b') == "(1, 1) is \\x1b.");
    CHECK(shown('\0') == "(1, 1) is \\x00.");
    CHECK(shown('\xe9') == "(1, 1) is \\xe9.");
    CHECK(shown(' ') == "(1, 1) is \\u0020.");
    CHECK(shown(char32_t{0x9b}) == "(1, 1) is \\u009b.");
    CHECK(shown(char32_t{0x202e}) == "(1, 1) is \\u202e.");
    CHECK(shown(char32_t{0x301}) == "(1, 1) is \\u0301.");
    CHECK(shown(char32_t{0xd800}) == "(1, 1) is \\ud800.");
    CHECK(shown(char32_t{0x110000}) == "(1, 1) is \\U00110000.");
    CHECK(shown(std::string("a\nb")) == "(1, 1) is a\\x0ab.");
    CHECK(shown(-42) == "(1, 1) is -42.");
}
