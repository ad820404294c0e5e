// Several players, no limit on trials, holes and decks.
#include <algorithm>
#include <climits>
#include <string>
#include <utility>
#include <vector>

#include "games.hpp"

using memory::Deck;
using memory::Game;
using memory::unlimited_trials;
using Words = std::vector<std::string>;

TEST_CASE("a match scores a pair and keeps the turn, and a mismatch passes it on") {
    Game game(Grid<char>(Words{"AABBCCDD"}), unlimited_trials, 3);
    const auto& view = game.view();
    turn(game, {0, 0}, {0, 1});
    CHECK(view.turn() == 0);
    for (const int next : {1, 2, 0, 1}) {
        turn(game, {0, 2}, {0, 4});
        game.flip({0, 0});  // A mistake passes nothing.
        CHECK(view.turn() == next);
    }
    turn(game, {0, 2}, {0, 3});
    CHECK(view.leaders() == std::vector{0, 1});
    CHECK(describe(view) == "Players 1 to 3 have 1, 1 and 0 pairs.");
    turn(game, {0, 4}, {0, 5});
    turn(game, {0, 6}, {0, 7});
    CHECK(game.status() == Status::won);
    CHECK(view.pairs() == std::vector{1, 3, 0});
    CHECK(describe(view) == "Player 2 wins. Players 1 to 3 have 1, 3 and 0 pairs.");
}

TEST_CASE("a piece without trials ends the game of all players") {
    Game game(Grid<char>(Words{"ABAB"}), 1, 2);
    turn(game, {0, 0}, {0, 1});
    CHECK(describe(game.view()) ==
          "A piece has no trials left, which ends the game. Players 1 and 2 tie. Players 1 and 2 have 0 and 0 pairs.");
}

TEST_CASE("a game has 1 to 8 players") {
    Rng rng(1);
    CHECK_ERROR(Game({.players = 9}, rng), "a game has 1 to 8 players, but got 9");
    CHECK_ERROR(Game(Grid<char>(Words{"AA"}), 5, 0), "a game has 1 to 8 players, but got 0");
    CHECK(rng == Rng(1));
}

TEST_CASE("without a limit, mismatches cost nothing") {
    auto game = game_of({"AB", "BA"}, unlimited_trials);
    for (int i = 0; i < 100; ++i) turn(game, {0, 0}, {0, 1});
    CHECK(game.trials_left({0, 0}) == INT_MAX);
    CHECK(draw(game.view()) == "   |  1   2\n---+--------\n 1 |  ?   ?\n 2 |  ?   ?\n");
    game.flip({0, 0});
    CHECK(describe(game.view(), game.flip({0, 1})) == "(1, 1) is A and (1, 2) is B: no match.");

    auto limited = game_of({"AB", "BA"}, INT_MAX);
    turn(limited, {0, 0}, {0, 1});
    CHECK(limited.trials_left({0, 0}) == INT_MAX - 1);
}

TEST_CASE("a hole holds no piece, and its letter makes no pair") {
    Game game(Grid<char>(Words{"AAB", "BCC"}), 5, 1, {{0, 1}, {1, 1}});
    CHECK(draw(game.view()) == "   |  1   2   3\n---+------------\n 1 |  5       5\n 2 |  5       5\n");
    const auto flip = game.flip({0, 1});
    CHECK(flip.outcome == Outcome::already_removed);
    CHECK(describe(game.view(), flip) == "(1, 2) is a hole: choose a piece that shows a number.");
    turn(game, {0, 2}, {1, 0});
    CHECK(game.status() == Status::won);
    CHECK(game.view().pieces_left() == 2);
    CHECK(!game.view().hole({0, 2}));
    CHECK(reveal(game) == "   |  1   2   3\n---+------------\n 1 | [A]      B\n 2 |  B      [C]\n");
}

TEST_CASE("a paired deal around holes can be cleared") {
    Rng rng(2);
    for (int round = 0; round < 20; ++round) {
        Game game({.rows = 3, .cols = 3}, "ABC", rng, {{1, 1}, {1, 1}});
        memory::Player player(game.view());
        while (game.status() == Status::playing) player.observe(game.flip(player.choose(game.view(), rng)));
        CHECK(game.view().pairs() == std::vector{4});
    }
    CHECK_ERROR(Game({2, 3}, "AB", rng, {{0, 0}}),
                "the holes leave 5 of 2 x 3 cells, but a paired deal needs an even number, 4 or more");
    CHECK_ERROR(Game({2, 3}, "AB", rng, {{2, 0}}), "row 2 is off the board: rows run from 0 to 1");
}

TEST_CASE("each card of a deck is dealt exactly twice, on a nearly square board") {
    Rng rng(3);
    std::vector<int> cards{0};
    while (cards.size() < 60) {
        cards.push_back(static_cast<int>(cards.size()));
        const auto game = Game<int>::from_deck(Deck<int>::of_cards(cards), rng);
        const auto& view = game.view();
        std::vector<int> copies(cards.size());
        for (const Cell cell : view.cells())
            if (!view.hole(cell)) ++copies[static_cast<std::size_t>(game.letters()[cell])];
        CHECK(copies == std::vector(cards.size(), 2));
        CHECK((view.rows() <= view.cols() && view.cols() <= 2 * view.rows()));
        CHECK(!view.hole({view.rows() - 1, 0}));
        CHECK(view.deck().pairs().empty());
    }
}

TEST_CASE("two faces of one pair match, and a computer knows it") {
    const auto deck = Deck<std::string>::of_pairs({{"cat", "Katze"}, {"dog", "Hund"}, {"taxi", "taxi"}});
    Game<std::string> game(Grid<std::string>{{"cat", "dog", "taxi"}, {"Hund", "Katze", "taxi"}}, 5, 1, {}, deck);
    Rng rng(4);
    memory::Player player(game.view());
    for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{1, 1}}) player.observe(game.flip(cell));
    CHECK(player.choose(game.view(), rng) == Cell{0, 0});
    CHECK(game.flip({0, 0}).outcome == Outcome::match);
    CHECK(turn(game, {0, 2}, {1, 2}) == Outcome::match);
    CHECK(turn(game, {0, 1}, {1, 0}) == Outcome::match);
    CHECK(game.status() == Status::won);
}

TEST_CASE("a smaller board gets whole pairs of the deck, each as often as any other") {
    const auto deck = Deck<char>::of_pairs({{'A', 'a'}, {'B', 'b'}, {'C', 'c'}, {'D', 'd'}, {'E', 'e'}});
    Rng rng(5);
    std::string dealt;
    for (int round = 0; round < 1000; ++round) {
        const Game game({2, 2}, deck, rng);
        REQUIRE(Game<char>::restore(game.save()) == game);
        std::string pieces(game.letters().begin(), game.letters().end());
        std::sort(pieces.begin(), pieces.end());
        REQUIRE((pieces[0] != pieces[1] && pieces[2] == pieces[0] + 32 && pieces[3] == pieces[1] + 32));
        dealt += pieces;
    }
    for (const auto& pair : deck.pairs()) {
        const auto count = std::count(dealt.begin(), dealt.end(), pair.first);
        CHECK((340 < count && count < 460));  // 400, within four standard errors
    }
}

TEST_CASE("a deck that is ambiguous or does not fit is an error") {
    Rng rng(1);
    CHECK_ERROR(Deck<std::string>::of_pairs({{"bank", "Bank"}, {"bench", "Bank"}}),
                "cards 0 and 1 of the deck (counted from 0) share a face, 'Bank': a face may be in only one pair");
    const auto deck = Deck<char>::of_cards({'A', 'B', 'C'});
    const std::string fills = "a deck of 3 pairs fills an even number of cells from 4 to 6, but the board of ";
    CHECK_ERROR(Game({2, 4}, deck, rng), fills + "2 x 4 has 8");
    CHECK_ERROR(Game({1, 2}, deck, rng), fills + "1 x 2 has 2");
    CHECK_ERROR(Game({2, 3}, deck, rng, {{0, 0}}), fills + "2 x 3 has 5 besides its holes");
    CHECK_ERROR(Game({2, 3, 5, memory::Deal::random}, deck, rng),
                "a deck is dealt in pairs, so the deal cannot be random");
    CHECK_ERROR(Game<char>::from_deck({}, rng), "a deck has 2 to 524288 pairs, but got 0");
    CHECK(rng == Rng(1));
}

TEST_CASE("a flag, a skin tone, a family and an accent are one letter each") {
    const Words letters{"🇯🇵", "🇫🇷", "👍🏽", "👨‍👩‍👧", "e\u0301", "A"};
    std::string all;
    for (const std::string& letter : letters) all += letter;
    CHECK(memory::split_letters(all) == letters);
    CHECK(memory::split_letters("\u2764\ufe0fA") == Words{"\u2764", "A"});
    CHECK_ERROR(memory::split_letters("A\xff"), "the letters 'A\\xff' are not UTF-8 text");
    for (std::size_t i = 0; i < 4; ++i) {
        Game game(Grid<std::string>{{letters[i], letters[i]}});
        game.flip({0, 0});
        CHECK(draw(game.view()).ends_with(" 1 |[" + letters[i] + "]  5\n"));
    }
}

TEST_CASE("a picture shows what a player sees, and letters stay text") {
    Game game(Grid<std::string>{{"<b>&", "secret"}, {"secret", "<b>&"}}, 7, 2);
    game.flip({0, 0});
    const std::string image = to_svg(game.view());
    CHECK(image.find(">&#60;b&#62;&#38;</text>") != std::string::npos);
    CHECK(image.find("Player 1: 0 pairs, to move") != std::string::npos);
    CHECK(image.find("secret") == std::string::npos);
    const auto flip = game.flip({0, 1});
    CHECK(to_svg(game.view(), flip).find(">secret<") != std::string::npos);
    CHECK(to_svg(game.view()).find(">6<") != std::string::npos);
}

namespace {

/// Checks that a move into itself changes nothing, and leaves `value` moved from.
template <class T, class Observe>
void move_away(T& value, Observe observe) {
    const auto before = observe(value);
    T& same = value;
    value = std::move(same);
    CHECK(observe(value) == before);
    T other = std::move(value);
    CHECK(observe(other) == before);
}

}  // namespace

TEST_CASE("whatever was moved from is empty, and a move into itself changes nothing") {
    Rng rng(5);
    auto deck = Deck<std::string>::of_pairs({{"cat", "Katze"}, {"dog", "Hund"}});
    auto game = Game<std::string>::from_deck(deck, rng, 5, 2);
    const auto start = game;
    memory::Player player(game.view());
    memory::Party party(game, {{0}}, rng);
    memory::Screen screen(party);
    game.flip({0, 0});
    auto view = game.view();

    move_away(deck, [](const auto& each) { return each.first_face("Hund"); });
    CHECK(deck.first_face("Hund") == "Hund");
    move_away(view, [](const auto& each) { return each; });
    CHECK((view.pieces_left() == 0 && !view.face_up() && view.status() == Status::won));
    move_away(player, [&](auto each) { return each.choose(start.view(), rng = Rng(1)); });
    CHECK_ERROR(player.choose(start.view(), rng),
                "the player has lost track of this game: pass every flip to observe()");
    move_away(game, [](const auto& each) { return each.save(); });
    CHECK(game.flip({0, 0}).outcome == Outcome::game_over);
    CHECK(to_svg(game.view()).ends_with("</svg>\n"));
    move_away(party, [](auto each) { return each.play_computer(); });
    CHECK(!party.computer_to_move());
    move_away(screen, [](const auto& each) { return each.lines(24, 80); });
    CHECK(screen.over());
    CHECK(screen.lines(24, 80).size() > 2);
}

TEST_CASE("a letter type without == is refused by a concept") {
    struct Opaque {};
    const auto can_play = []<class Letter>(Letter) {
        return requires { typename Game<Letter>; };
    };
    const auto can_deal = []<class Letter>(Letter) {
        return requires(std::vector<Letter> letters, Rng rng) { gridpuzzle::paired_grid(2, 2, letters, rng); };
    };
    CHECK((can_play('A') && can_deal('A')));
    CHECK((!can_play(Opaque{}) && !can_deal(Opaque{})));
}
