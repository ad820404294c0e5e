// Levels, settings and the starting board.
#include "games.hpp"

#include <limits>

using namespace games;

TEST_CASE("the three levels have their sizes, kinds, times and three hints") {
    struct Expected {
        const char* name;
        int rows, cols, kinds;
        double seconds;
    };
    for (const Expected level : {Expected{"easy", 6, 8, 6, 90}, {"medium", 8, 10, 8, 75}, {"hard", 10, 12, 10, 60}}) {
        const Game game(level_named(level.name), 5);
        Rng rng(5);
        CHECK(game.board() == generate(level.rows, level.cols, level.kinds, rng).board);
        CHECK(game.settings() == settings_for(level_named(level.name)));
        CHECK(game.settings().name == level.name);
        CHECK(game.time_left() == level.seconds);
        CHECK(game.hints_left() == 3);
        CHECK(game.can_shuffle());
        CHECK(game.status() == Status::playing);
    }
}

TEST_CASE("every deal can be cleared, under every gravity") {
    for (const Level level : levels) {
        for (int gravity = 0; gravity < 9; ++gravity) {
            Settings settings = settings_for(level);
            settings.rules.gravity = static_cast<Gravity>(gravity);
            for (std::uint64_t seed = 0; seed < 5; ++seed) CHECK(solvable(Game(settings, seed).board()));
        }
    }
}

TEST_CASE("a layout keeps its holes and walls") {
    const Grid<Tile> layout = drawn({"11.1", "1#11"});
    const Game game({.kinds = 3, .layout = layout}, 2);
    CHECK(shape_of(game.board().grid()) == layout);
    CHECK(solvable(game.board()));
    CHECK(game.settings().rows == 2);
    CHECK(game.settings().cols == 4);
}

TEST_CASE("a layout that no deal can clear is an error, not a last attempt") {
    CHECK_THROWS_AS(Game({.kinds = 1, .layout = drawn({"1#1"}), .rules = {.outside = false}}, 1), Error);
}

TEST_CASE("a given board is played as given") {
    SUBCASE("stuck") {
        Game game = game_on({"12", "21"});
        CHECK(game.board().grid() == drawn({"12", "21"}));
        CHECK(game.status() == Status::playing);
        CHECK(game.shuffle() == ShuffleOutcome::shuffled);
    }
    SUBCASE("in mid-air, until the first move") {
        const Board board(drawn({"112", "...", "2.."}), {.gravity = Gravity::down});
        Game game(board, 1);
        CHECK(game.board() == board);
        CHECK_FALSE(game.time_left());
        match(game, {0, 0}, {0, 1});
        CHECK(game.board().grid() == drawn({"...", "...", "2.2"}));
        CHECK(game.undo());
        CHECK(game.board() == board);
    }
    SUBCASE("with no tiles, and so won for nothing") {
        const Game game = game_on({".#"}, {.time_limit = 10});
        CHECK(game.status() == Status::won);
        CHECK(game.score() == 0);
    }
}

TEST_CASE("settings that allow no game say why") {
    CHECK_ERROR(game_on({"1223"}), "the board cannot be cleared, since these kinds have an odd number of tiles: 1, 3");
    CHECK_ERROR(game_on({"11"}, {.layout = drawn({"11"})}),
                "the settings have both a layout and a board: give one at most");
    CHECK_ERROR(Game({.hints = -1}, 1), "hints is -1, but must be 0 or more");
    CHECK_ERROR(Game({.name = "a\nb"}, 1),
                "the name 'a\\x0ab' must be UTF-8 without control characters, of at most 200 bytes");
    CHECK_THROWS_AS(Game({.name = "\xff"}, 1), Error);
    CHECK_THROWS_AS(Game({.name = std::string(201, 'a')}, 1), Error);
    CHECK_THROWS_AS(Game({.rows = 3, .cols = 5}, 1), Error);
    CHECK_THROWS_AS(Game({.rows = 63}, 1), Error);
    CHECK_THROWS_AS(Game({.board = Grid<Tile>()}, 1), Error);
    CHECK_THROWS_AS(Game({.board = Grid<Tile>(1, 2, -2)}, 1), Error);
    CHECK_THROWS_AS(Game(static_cast<Level>(3), 1), Error);
    using Real = std::numeric_limits<double>;
    for (const double limit : {0.0, -1.0, 86'400.5, Real::quiet_NaN(), Real::infinity()})
        CHECK(support::error_of([&] { Game({.time_limit = limit}, 1); }).starts_with("time_limit is "));
}

TEST_CASE("levels, gravities and outcomes have names") {
    for (const Level level : levels) CHECK(level_named(to_string(level)) == level);
    CHECK(gravity_named("outward_horizontal") == Gravity::outward_horizontal);
    CHECK_ERROR(level_named("Easy\n"), "'Easy\\x0a' is not a Level: choose easy, medium or hard");
    CHECK_THROWS_AS(gravity_named(""), Error);
    CHECK(to_string(Status::lost) == "lost");
    CHECK(to_string(SelectOutcome::cleared) == "cleared");
    CHECK(to_string(HintOutcome::not_playing) == "not_playing");
    CHECK(to_string(ShuffleOutcome::not_playing) == "not_playing");
}

TEST_CASE("golden: a seed names a game's deal and its shuffles") {
    const auto top_row = [](const Game& game) {
        return std::vector<Tile>(game.board().grid().begin(), game.board().grid().begin() + game.board().cols());
    };
    Game game(Level::easy, 1);
    CHECK(top_row(game) == std::vector<Tile>{4, 4, 2, 4, 1, 3, 3, 6});
    game.shuffle();
    CHECK(top_row(game) == std::vector<Tile>{6, 4, 6, 2, 4, 5, 1, 2});
}
