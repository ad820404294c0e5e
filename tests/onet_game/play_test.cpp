// Clicks, falls, the clock and the score.
#include "games.hpp"

#include <limits>

using namespace games;

TEST_CASE("each click says what it did") {
    Game game = game_on({"12.#", "2133"}, {.rules = {.max_turns = 1}, .reshuffle_when_stuck = false});
    CHECK(game.select({0, 2}) == Selection{SelectOutcome::no_tile});
    CHECK(game.select({0, 0}) == Selection{SelectOutcome::selected});
    CHECK(game.select({0, 3}) == Selection{SelectOutcome::no_tile});
    CHECK(game.selected() == Cell{0, 0});
    CHECK(game.select({0, 0}) == Selection{SelectOutcome::deselected});
    CHECK(click(game, {0, 0}, {0, 1}) == Selection{SelectOutcome::different_kinds, Move{{0, 0}, {0, 1}}});
    CHECK(click(game, {1, 1}, {0, 0}) == Selection{SelectOutcome::no_path, Move{{1, 1}, {0, 0}}});
    CHECK(click(game, {1, 3}, {1, 2}) == Selection{.outcome = SelectOutcome::cleared,
                                                   .move = Move{{1, 3}, {1, 2}},
                                                   .path = {{1, 3}, {1, 2}},
                                                   .kind = 3,
                                                   .points = 10,
                                                   .combo = 1});
}

TEST_CASE("a click off the board is an error that changes nothing") {
    Game game = game_on({"11"});
    game.select({0, 0});
    const Game before = game;
    CHECK_ERROR(game.select({0, 2}), "column 2 is off the board: columns run from 0 to 1");
    CHECK_THROWS_AS(game.select({-1, 0}), Error);
    CHECK(game == before);
}

TEST_CASE("fast clicks clear two tiles, never three, and cannot select one that has left") {
    Game game = game_on({"1111"});
    match(game, {0, 0}, {0, 1});
    CHECK(game.select({0, 1}).outcome == SelectOutcome::no_tile);
    CHECK(game.select({0, 2}).outcome == SelectOutcome::selected);
    CHECK(game.select({0, 0}).outcome == SelectOutcome::no_tile);
    CHECK(game.board().grid() == drawn({"..11"}));
}

TEST_CASE("every tile above a cleared pair falls, and is reported") {
    Game game = game_on({"23", "23", "11"}, {.rules = {.gravity = Gravity::down}});
    const std::vector<Shift> fell = {{{1, 0}, {2, 0}}, {{0, 0}, {1, 0}}, {{1, 1}, {2, 1}}, {{0, 1}, {1, 1}}};
    CHECK(match(game, {2, 0}, {2, 1}).fell == fell);
    CHECK(game.board().grid() == drawn({"..", "23", "23"}));
}

TEST_CASE("quick matches build a combo, which pays up to ten times") {
    Game game = game_on({"1111111111111111111111111111"});
    int col = 0;
    const auto points_after = [&](double seconds) {
        game.advance(seconds);
        col += 2;
        return match(game, {0, col - 2}, {0, col - 1}).points;
    };
    CHECK(points_after(0) == 10);
    CHECK(points_after(3.001) == 10);
    for (const int points : {20, 30, 40, 50, 60, 70, 80, 90, 100, 100}) CHECK(points_after(3) == points);
    CHECK(game.combo() == 11);
    CHECK(game.score() == 660);
    game.advance(2);
    game.advance(2);
    CHECK(game.combo() == 0);
}

TEST_CASE("a win adds ten points for each whole second left, and stops the clock") {
    Game game = game_on({"11"}, {.time_limit = 20});
    game.advance(7.5);
    CHECK(match(game, {0, 0}, {0, 1}).bonus == 120);
    CHECK(game.advance(100) == Status::won);
    CHECK(game.time_left() == 12.5);
    CHECK(game.score() == 130);
    CHECK_FALSE(game.undo());
}

TEST_CASE("a relaxed game is never lost, and earns no bonus") {
    Game game = game_on({"11"});
    for (int i = 0; i < 20; ++i) CHECK(game.advance(1e300) == Status::playing);
    CHECK(game.elapsed() == 1e8);
    match(game, {0, 0}, {0, 1});
    CHECK(game.score() == 10);
}

TEST_CASE("time running out loses, and the clock stops at zero") {
    for (const double seconds : {10.0, 10.1, 1e19, std::numeric_limits<double>::infinity()}) {
        Game game = game_on({"11"}, {.time_limit = 10});
        game.hint();
        game.select({0, 0});
        CHECK(game.advance(seconds) == Status::lost);
        CHECK(game.time_left() == 0);
        CHECK_FALSE(game.selected());
        CHECK_FALSE(game.standing_hint());
        CHECK(game.select({0, 1}).outcome == SelectOutcome::not_playing);
        CHECK_FALSE(game.pause());
        CHECK_FALSE(game.resume());
    }
}

TEST_CASE("time cannot run backwards or be NaN") {
    Game game(Level::easy, 1);
    CHECK_ERROR(game.advance(-0.5), "time can advance by 0 seconds or more, but not by -0.500000");
    CHECK_THROWS_AS(game.advance(std::numeric_limits<double>::quiet_NaN()), Error);
    CHECK(game == Game(Level::easy, 1));
}

TEST_CASE("many small steps add up exactly") {
    for (const int rate : {10, 30, 60, 120, 144, 1000}) {
        Game game(Level::easy, 1);
        for (int frame = 1; frame < 90 * rate; ++frame) game.advance(1.0 / rate);
        CHECK(game.time_left() == 1.0 / rate);
        CHECK(game.advance(1.0 / rate) == Status::lost);
    }
}

TEST_CASE("a pause stops the clock and refuses every move") {
    Game game = game_on({"112233"}, {.time_limit = 10});
    match(game, {0, 0}, {0, 1});
    match(game, {0, 2}, {0, 3});
    game.undo();
    const Game before = game;
    CHECK(game.pause());
    CHECK_FALSE(game.pause());
    CHECK(game.advance(60) == Status::paused);
    CHECK(game.select({0, 2}).outcome == SelectOutcome::not_playing);
    CHECK(game.hint() == Hint{HintOutcome::not_playing});
    CHECK(game.shuffle() == ShuffleOutcome::not_playing);
    CHECK_FALSE(game.undo());
    CHECK_FALSE(game.redo());
    CHECK(game.resume());
    CHECK(game == before);
}

TEST_CASE("a restart is the same game anew, with a full clock") {
    Game game(Level::medium, 3);
    match(game, *game.hint().move);
    game.shuffle();
    game.advance(100);
    game.restart();
    CHECK(game.time_left() == 75);
    CHECK(game == Game(Level::medium, 3));
    CHECK(game.board() == Game(Level::medium, 3).board());
}
