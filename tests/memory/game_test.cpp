#include <algorithm>
#include <climits>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "games.hpp"
#include "reference/memory.hpp"

using memory::Game;
using Piece = memory::Piece<char>;
using Flip = memory::Flip<char>;

TEST_CASE("the default game is 8 x 8 paired pieces, A to F, with 5 trials") {
    Rng rng(1);
    const Game game(rng);
    CHECK(game.view().rows() == 8);
    CHECK(game.view().cols() == 8);
    for (const Cell cell : game.view().cells()) CHECK(game.trials_left(cell) == 5);
    for (const char letter : std::string("ABCDEF"))
        CHECK(std::count(game.letters().begin(), game.letters().end(), letter) == (letter <= 'B' ? 12 : 10));
}

TEST_CASE("different letters lose a trial each, and equal letters leave the board") {
    auto game = game_of({"ABCD", "EFAB", "CDFE"});
    CHECK(game.flip({1, 0}) == Flip{Outcome::turned, {1, 0}, Piece{{1, 0}, 'E'}});
    CHECK(game.view().face_up() == Piece{{1, 0}, 'E'});
    CHECK(game.flip({0, 1}) == Flip{Outcome::mismatch, {0, 1}, Piece{{1, 0}, 'E'}, Piece{{0, 1}, 'B'}});
    CHECK(!game.view().face_up());
    CHECK(game.trials_left({1, 0}) == 4);
    CHECK(game.trials_left({0, 1}) == 4);

    CHECK(turn(game, {2, 3}, {1, 0}) == Outcome::match);
    CHECK(game.view().removed({2, 3}));
    CHECK(game.view().removed({1, 0}));
    CHECK(game.trials_left({1, 0}) == 0);
    CHECK(game.view().pieces_left() == 10);
    CHECK(game.view().moves() == 2);
}

TEST_CASE("a third piece starts a new turn") {
    auto game = game_of({"AB", "BA"});
    turn(game, {0, 0}, {0, 1});
    CHECK(game.flip({1, 0}) == Flip{Outcome::turned, {1, 0}, Piece{{1, 0}, 'B'}});
}

TEST_CASE("the game is lost when either piece reaches 0, and won when the board is empty") {
    for (const bool worn_piece_first : {true, false}) {
        auto game = game_of({"AB", "BA"}, 2);
        turn(game, {0, 0}, {0, 1});
        CHECK(game.status() == Status::playing);
        worn_piece_first ? turn(game, {0, 0}, {1, 0}) : turn(game, {1, 0}, {0, 0});
        CHECK(game.status() == Status::lost);
        CHECK(!game.view().removed({0, 0}));
    }
    auto game = game_of({"AB", "BA"}, 1);
    turn(game, {0, 0}, {1, 1});
    CHECK(game.status() == Status::playing);
    turn(game, {0, 1}, {1, 0});
    CHECK(game.status() == Status::won);
    CHECK(game.flip({0, 0}).outcome == Outcome::game_over);
}

TEST_CASE("a game with single pieces is won when no equal pair is left") {
    auto game = game_of({"AABA"});
    turn(game, {0, 0}, {0, 3});
    CHECK(game.status() == Status::won);
    CHECK(game_of({"AB"}).status() == Status::won);
}

TEST_CASE("a mistake costs nothing and shows nothing") {
    auto game = game_of({"AB", "BA"});
    turn(game, {0, 0}, {1, 1});
    game.flip({0, 1});
    const auto before = game;
    CHECK(game.flip({0, 1}) == Flip{Outcome::already_face_up, {0, 1}});
    CHECK(game.flip({0, 0}) == Flip{Outcome::already_removed, {0, 0}});
    for (const Cell cell : {Cell{-1, 0}, Cell{0, 2}, Cell{INT_MAX, INT_MIN}})
        CHECK(game.flip(cell) == Flip{Outcome::off_board, cell});
    CHECK(game == before);
}

TEST_CASE("games that differ only in hidden letters look the same") {
    auto one = game_of({"ABCABC"});
    auto other = game_of({"ABBCCA"});
    CHECK(one != other);
    CHECK(one.flip({0, 0}) == other.flip({0, 0}));
    CHECK(one.view() == other.view());
    CHECK(one.flip({0, 1}) == other.flip({0, 1}));
    CHECK(one.view() == other.view());
    CHECK(one.view() != game_of({"ABCABC"}).view());
}

TEST_CASE("every deal holds two different letters") {
    Rng rng(2);
    for (int i = 0; i < 200; ++i) {
        const Game game({.rows = 1, .cols = 2, .deal = memory::Deal::random}, "AB", rng);
        CHECK(game.letters()[{0, 0}] != game.letters()[{0, 1}]);
    }
}

TEST_CASE("letters are of any type with ==") {
    struct Card {
        int rank;
        bool operator==(const Card&) const = default;
    };
    Rng rng(3);
    const auto cleared = [&rng](auto game) {
        memory::Player player(game.view());
        while (game.status() == Status::playing) player.observe(game.flip(player.choose(game.view(), rng)));
        return game.view().pieces_left() == 0;
    };
    std::vector<int> numbers(500);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::vector<Card> cards;
    cards.reserve(50);
    for (int rank = 0; rank < 50; ++rank) cards.push_back({rank});

    CHECK(cleared(Game<char32_t>(rng)));
    CHECK(cleared(Game({}, U"αβ猫", rng)));
    CHECK(cleared(Game({}, {true, false}, rng)));
    CHECK(cleared(Game({.rows = 40, .cols = 40}, numbers, rng)));
    CHECK(cleared(Game({.rows = 10, .cols = 10}, cards, rng)));
    CHECK(cleared(Game({}, std::vector<std::string>{"fig", "kiwi"}, rng)));
    CHECK(cleared(Game(Grid<int, 2, 2>{{1, 2}, {2, 1}})));
}

TEST_CASE("settings that allow no game are an error, and draw nothing") {
    Rng rng(1);
    CHECK_ERROR(Game({.trials = 0}, rng), "a piece needs at least 1 trial, but got 0");
    CHECK_ERROR(Game({.rows = -2}, rng), "a game of -2 x 8 has no pieces: rows and columns start at 1");
    CHECK_ERROR(Game({65536, 65536}, rng), "a game of 65536 x 65536 is too large: the limit is 1048576 pieces");
    CHECK_ERROR(Game({3, 3}, rng), "a grid of 3 x 3 cannot be dealt in pairs: its number of cells is odd");
    CHECK_ERROR(Game({}, "AA", rng), "a deal needs at least 2 different letters, but got 1");
    CHECK_ERROR(game_of({}), "a game of 0 x 0 has no pieces: rows and columns start at 1");
    CHECK_ERROR(game_of({"AA"}).trials_left({1, 0}), "row 1 is off the board: rows run from 0 to 0");
    CHECK(rng == Rng(1));
}

TEST_CASE("random flips agree with the reference") {
    Rng rng(4);
    std::set<Outcome> outcomes;
    std::set<Status> endings;
    for (int round = 0; round < 300; ++round) {
        const int trials = 1 + rng.below(8);
        auto game = any_game(rng, trials);
        reference::MemoryGame slow(game.letters(), trials);
        for (Outcome outcome = Outcome::turned; outcome != Outcome::game_over;) {
            const Cell chosen = any_cell(game.view(), rng);
            outcome = game.flip(chosen).outcome;
            outcomes.insert(outcome);
            REQUIRE(outcome == slow.flip(chosen));
            REQUIRE(game.status() == slow.status());
            REQUIRE(game.view().pieces_left() == static_cast<int>(slow.trials.size()));
            for (const auto& piece : slow.trials) REQUIRE(game.trials_left(piece.first) == piece.second);
        }
        endings.insert(game.status());
    }
    CHECK(outcomes.size() == 7);
    CHECK(endings.size() == 2);
}
