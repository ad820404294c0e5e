#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "games.hpp"

using memory::Party;
using Screen = memory::Screen<char>;

namespace {

Party<char> party_of(int players, const std::vector<memory::Computer>& computers = {}) {
    return {memory::Game(Grid<char>{{'X', 'Y', 'Z'}, {'Z', 'Y', 'X'}}, 5, players), computers, Rng(1)};
}

/// The screen after some keys.
std::string after(Screen& screen, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) screen.press(key);
    std::string text;
    for (const std::string& line : screen.lines(24, 80)) text += line + '\n';
    return text;
}

bool shows(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

}  // namespace

TEST_CASE("a mismatch shows until the next key, which turns nothing") {
    Screen screen(party_of(1));
    CHECK(after(screen, {"enter", "right", " "}) == R"(   |  1   2   3
---+------------
 1 | [X] [Y]  5
 2 |  5   5   5

6 pieces left after 1 move.
(1, 1) is X and (1, 2) is Y: no match. Each loses a trial.
Press any key to hide them.
First piece (row column): _
)");
    const std::string text = after(screen, {"enter"});
    CHECK(shows(text, " 1 |  4  >4<  5\n"));
    CHECK(text.find_first_of("XY") == std::string::npos);
}

TEST_CASE("a row and a column can be typed, also straight after a mismatch") {
    Screen screen(party_of(1));
    after(screen, {"1", " ", "1", "enter", "1", ",", "2", "enter"});
    CHECK(shows(after(screen, {"2", " ", "猫", "backspace", "home", "\x1b", "1"}), "(row column): 2 1_\n"));
    CHECK(shows(after(screen, {"enter"}), "(2, 1) is Z."));
    CHECK(shows(after(screen, {"9", " ", "1", "enter"}), "Row 9 is off the board"));
    CHECK(shows(after(screen, {"up", "up", "left"}), " 1 | >4<  4"));
}

TEST_CASE("help and ? give the rules, and q quits without showing a letter") {
    Screen screen(party_of(2));
    CHECK(shows(after(screen, {"?"}), "a mismatch passes it on"));
    CHECK(shows(after(screen, {"enter"}), "Player 1, first piece"));
    CHECK(shows(after(screen, {"h", "e", "l", "p", "enter"}), "Turn two pieces."));
    screen.press("q");
    CHECK(screen.over());
    CHECK(screen.farewell() == "Goodbye.\n");
}

TEST_CASE("the computer waits until a person has seen a mismatch") {
    Screen screen(party_of(2, {{1}}));
    after(screen, {"enter", "right", "enter"});
    CHECK(!screen.ticking());
    CHECK(shows(after(screen, {"2", " ", "2", "enter"}), "It is the computer's turn."));
    CHECK(screen.ticking());
    screen.tick();
    CHECK(shows(after(screen, {}), "Player 2 (computer): ("));
}

TEST_CASE("computers alone play to the end, which reveals the board") {
    Screen screen(party_of(2, {{0}, {1}}));
    while (screen.ticking()) screen.tick();
    CHECK(screen.over());
    CHECK(shows(screen.farewell(), " 1 |  X   Y   Z\n 2 |  Z   Y   X\n"));
}

TEST_CASE("a board that is larger than the terminal scrolls with the cursor") {
    Rng rng(1);
    Screen screen(Party(memory::Game({100, 100}, rng), {}, rng));
    const std::string text = after(screen, {"9", "9", " ", "5", "0", "enter", "down"});
    CHECK(shows(text, " 100 |"));
    CHECK(shows(text, ">5<"));
    for (const int size : {0, 1, 24, 40}) {
        const std::vector<std::string> lines = screen.lines(size, size);
        CHECK(static_cast<int>(lines.size()) <= size);
        for (const std::string& line : lines) CHECK((size < 24 || static_cast<int>(line.size()) <= size));
    }
}

TEST_CASE("in a dialogue, a computer's turn takes a line") {
    auto party = party_of(2, {{1}});
    CHECK(greet(party.view()).prompt == "Player 1, first piece (row column): ");
    respond(party, "1 1");
    CHECK(respond(party, "1 2").text.ends_with("Players 1 and 2 have 0 and 0 pairs.\n"));
    CHECK(respond_as_computer(party).text.starts_with("Player 2 (computer): ("));
    CHECK(party.view().moves() == 2);
}
