#include <cstdint>
#include <string>

#include "games.hpp"

using State = memory::detail::State<char>;

TEST_CASE("a game is rebuilt from its state at any point") {
    Rng rng(5);
    for (int round = 0; round < 100; ++round) {
        auto game = any_game(rng, 1 + rng.below(6));
        do {
            REQUIRE(memory::Game<char>::restore(game.save()) == game);
        } while (game.flip(any_cell(game.view(), rng)).outcome != Outcome::game_over);
    }
}

TEST_CASE("a state that contradicts the rules is refused") {
    const auto fault = [](const State& state) {
        const std::string message = support::error_of<gridpuzzle::ParseError>([&] { state.try_restore().value(); });
        CHECK(message.starts_with("this is not a memory game: "));
        return message.substr(message.find(':') + 2);
    };
    const Grid<char> letters{{'A', 'A', 'B', 'C'}};
    const Grid<int> fresh{{5, 5, 5, 5}};
    const Grid<int> matched{{-1, -1, 5, 5}};
    CHECK(fault({{}, {}, {}, 0}) == "it has 0 pieces, not 1 to 1048576");
    CHECK(fault({letters, Grid<int>(4, 1, 5), {}, 0}) == "it has 1 x 4 letters, but 4 x 1 trials");
    CHECK(fault({letters, {{5, -3, 5, 5}}, {}, 0}) == "the piece at (0, 1) has -3 trials");
    CHECK(fault({letters, {{0, 0, 0, 5}}, {}, 9}) == "3 pieces have no trials left, but one move spends at most 2");
    CHECK(fault({letters, {{5, 5, -1, -1}}, {}, 1}) == "its removed pieces are not pairs");
    CHECK(fault({letters, {{-1, -1, 0, 5}}, {}, 9, true, 1, 0, {1}}) == "it is both won and lost");
    CHECK(fault({letters, matched, {}, 0}).starts_with("it has 0 moves, not 1 to "));
    CHECK(fault({letters, fresh, {}, INT64_MAX}).starts_with("it has 9223372036854775807 moves"));
    CHECK(fault({letters, fresh, Cell{1, 0}, 0}) == "the piece at (1, 0) cannot be face up");
    CHECK(fault({letters, matched, Cell{0, 2}, 1, true, 1, 0, {1}}) == "the piece at (0, 2) cannot be face up");
    CHECK(fault({letters, matched, {}, 1, true, 2, 0, {1, 1}}) ==
          "its players have 2 pairs, but 1 have left the board");
    CHECK(fault({letters, matched, {}, 1, true, 2, 0, {2, -1}}) == "a player has -1 pairs");
    CHECK(fault({letters, fresh, {}, 0, true, 9}) == "it has 9 players, not 1 to 8");
    CHECK(fault({letters, fresh, {}, 0, true, 2, 2}) == "it is the turn of seat 2, which has no player");
    CHECK(fault({letters, fresh, {}, 0, false}) == "the piece at (0, 0) has 5 trials");
}
