#include <gridpuzzle/detail/save_lines.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "games.hpp"

using gridpuzzle::ParseError;
using memory::Game;
using WordGame = Game<std::string>;

namespace {

/// The game of the fixture: in mid-turn, with a hole, two faces, three players and awkward letters.
WordGame fixture_game() {
    const auto deck = memory::Deck<std::string>::of_pairs({{"ice cream", "Eis"}, {"100%", "\"all\"\n"}, {"🇯🇵", "🇯🇵"}});
    WordGame game(Grid<std::string>{{"Eis", "100%", "🇯🇵", ""}, {"\"all\"\n", "ice cream", "🇯🇵", ""}}, 4, 3,
                  {{0, 3}, {1, 3}}, deck);
    for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{0, 0}, Cell{1, 1}, Cell{1, 2}}) game.flip(cell);
    return game;
}

/// The error of the fixture with one part replaced, under a checksum that fits.
std::string fault_after(const std::string& part, const std::string& replacement) {
    std::string text = fixture_game().save();
    text.replace(text.find(part), part.size(), replacement);
    return WordGame::try_restore(gridpuzzle::detail::sealed(text.substr(0, text.rfind("checksum")))).error();
}

template <class Letter>
bool survives(Letter a, Letter b) {
    const Game<Letter> game(Grid<Letter>{{a, b}, {b, a}});
    return Game<Letter>::restore(game.save()) == game;
}

}  // namespace

TEST_CASE("a save of version 1 keeps opening") {
    const std::string text = support::read_data("saves/memory-version-1.txt");
    CHECK(WordGame::restore(text) == fixture_game());
    CHECK(fixture_game().save() == text);
    std::string from_windows;
    for (const char byte : text + '\n') from_windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    CHECK(WordGame::restore(from_windows) == fixture_game());
}

TEST_CASE("a game is restored at any point") {
    Rng rng(1);
    for (int round = 0; round < 60; ++round) {
        const auto letters = any_game(rng, 1).letters();
        const int trials = round % 2 == 0 ? memory::unlimited_trials : 1 + rng.below(6);
        Game game(letters, trials, 1 + rng.below(8), std::vector<Cell>(rng.below(2U)));
        for (int flips = 0; flips < 100; ++flips) {
            REQUIRE(Game<char>::restore(game.save()) == game);
            game.flip(any_cell(game.view(), rng));
        }
    }
}

TEST_CASE("characters, numbers, enums and strings are saved, and text opens as any type that holds it") {
    enum class Suit : std::uint8_t { hearts, spades = 255 };
    CHECK(survives('\0', '\xff'));
    CHECK(survives(U'猫', char32_t{0xd800}));
    CHECK(survives(INT64_MIN, INT64_MAX));
    CHECK(survives(true, false));
    CHECK(survives(Suit::hearts, Suit::spades));
    CHECK(survives<std::string>("", "\xff %2\r"));
    CHECK(WordGame::restore(game_of({"AB", "BA"}).save()).letters()[{0, 1}] == "B");
    CHECK(Game<char>::try_restore(fixture_game().save()).error() ==
          "line 3 of the saved game: '\"Eis\"' is not a letter of this game's type");
    CHECK(!Game<std::uint8_t>::try_restore(Game(Grid<int>{{256, 256}}).save()));
}

TEST_CASE("a save that is cut short or changed anywhere is a ParseError") {
    const std::string text = fixture_game().save();
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string changed = text;
        changed[at] = static_cast<char>(changed[at] ^ 1);
        REQUIRE_THROWS_AS(WordGame::restore(changed), ParseError);
        REQUIRE_THROWS_AS(WordGame::restore(text.substr(0, at)), ParseError);
    }
}

TEST_CASE("a save that breaks the rules names the cause") {
    CHECK(
        fault_after("game 1", "game 2").ends_with("format version 2 is from a newer release; this one reads up to 1"));
    CHECK(fault_after("size 2 4", "size 1024 1025").ends_with("where it needs a number from 1 to 1024"));
    CHECK(fault_after("size 2 4", "size 1024 1024").ends_with("the board has more cells than letters"));
    CHECK(fault_after("deck", "deck \"Eis\" \"ice\"").ends_with("a face is in two pairs of the deck"));
    CHECK(fault_after("deck", "deck \"Eis\"").ends_with("the last pair of the deck has only one face"));
    CHECK(fault_after("pairs 0 1", "pairs 1 1").ends_with("its players have 2 pairs, but 1 have left the board"));
    CHECK(fault_after("face_up 1 2", "face_up 1 3").ends_with("the piece at (1, 3) cannot be face up"));
}
