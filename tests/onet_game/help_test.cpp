// Hints, shuffles, undo and redo.
#include "games.hpp"

#include <functional>

using namespace games;

TEST_CASE("a hint avoids the moves that lead to a dead end") {
    Rng rng(8);
    int traps = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Rules rules{2, false, static_cast<Gravity>(rng.below(9))};
        Game game({.rows = 4, .cols = 5, .kinds = 5, .rules = rules, .hints = 10, .reshuffle_when_stuck = false}, seed);
        while (!game.board().cleared()) {
            for (const Move move : game.board().moves()) {
                Board after = game.board();
                after.play(move);
                traps += solvable(after) ? 0 : 1;
            }
            const Hint hint = game.hint();
            REQUIRE(hint.outcome == HintOutcome::safe);
            match(game, *hint.move);
        }
    }
    CHECK(traps > 10);
}

TEST_CASE("three hints and then none; asking again for the one that stands is free") {
    Game game(Level::hard, 4);
    for (const int left : {2, 1, 0}) {
        const Hint hint = game.hint();
        game.select(hint.move->a);
        CHECK(game.hint() == hint);
        CHECK(game.hints_left() == left);
        match(game, *hint.move);
    }
    CHECK(game.hint() == Hint{HintOutcome::none_left});
}

TEST_CASE("a lost position is reported, and costs no hint") {
    for (Game game : {game_on({"12", "21"}), game_on({"1233", "21##"})}) {
        CHECK(game.hint() == Hint{HintOutcome::position_lost});
        CHECK(game.hints_left() == 3);
    }
}

TEST_CASE("a hint whose budget ran out is only a legal move, and says so") {
    Game game(Game(Level::hard, 4).board(), 4);
    const Hint hint = game.hint(1);
    REQUIRE(hint.outcome == HintOutcome::unproven);
    CHECK(game.board().connects(hint.move->a, hint.move->b));
    CHECK(game.hints_left() == 2);
    CHECK(game_on({"12", "21"}).hint(0).outcome == HintOutcome::position_lost);
}

TEST_CASE("an unproven hint is searched again with each request's budget, at no further hint") {
    Game game({.rows = 9, .cols = 16, .kinds = 36, .rules = {.gravity = Gravity::left}, .hints = 1}, 0);
    game.play(sorted_moves(game.board()).back());
    CHECK(game.hint(1).outcome == HintOutcome::unproven);
    CHECK(game.hint(1).outcome == HintOutcome::unproven);
    game = Game::restore(game.save());
    const Hint hint = game.hint(5'000'000);
    CHECK(hint.outcome == HintOutcome::safe);
    CHECK((game.standing_hint() == hint && game.hint(1) == hint));
    CHECK((game.hints_left() == 0 && game.aids_used().hints == 1));
    CHECK(wins_by_kept_hints(Game::restore(game.save())));
}

TEST_CASE("an unproven hint is dropped when a larger budget proves the position lost") {
    Game game = game_on({"1233", "21##"});
    REQUIRE(game.hint(0).outcome == HintOutcome::unproven);
    CHECK(game.hint() == Hint{HintOutcome::position_lost});
    CHECK((!game.standing_hint() && game.hints_left() == 2));
}

TEST_CASE("no hint or selection outlives a change of the board") {
    const std::function<void(Game&)> changes[] = {[](Game& game) { game.shuffle(); },
                                                  &Game::undo,
                                                  &Game::redo,
                                                  &Game::restart,
                                                  [](Game& game) { game.set_gravity(Gravity::left); },
                                                  &Game::give_up,
                                                  [](Game& game) {
                                                      game.select({0, 7});
                                                  }};
    for (const auto& change : changes) {
        Game game = game_on({"11223344"});
        match(game, {0, 0}, {0, 1});
        match(game, {0, 2}, {0, 3});
        game.undo();
        game.hint();
        game.select({0, 6});
        REQUIRE(game.standing_hint());
        change(game);
        CHECK_FALSE(game.standing_hint());
        CHECK_FALSE(game.selected());
    }
}

TEST_CASE("a shuffle keeps the tiles and their cells, and can be cleared") {
    for (int gravity = 0; gravity < 9; ++gravity) {
        Settings settings = settings_for(Level::easy);
        settings.rules.gravity = static_cast<Gravity>(gravity);
        for (Game game(settings, 6); !game.board().cleared(); match(game, game.board().moves().front())) {
            const Grid<Tile> before = game.board().grid();
            REQUIRE(game.shuffle() == ShuffleOutcome::shuffled);
            CHECK(shape_of(game.board().grid()) == shape_of(before));
            CHECK(sorted_tiles(game.board().grid()) == sorted_tiles(before));
            REQUIRE(solvable(game.board()));
        }
    }
}

TEST_CASE("a shuffle of a few tiles still changes the board") {
    Game game = game_on({"11", "22"});
    for (int i = 0; i < 30; ++i) {
        const Board before = game.board();
        game.shuffle();
        CHECK(game.board() != before);
    }
}

TEST_CASE("on small boards without gravity, a shuffle fails only if the layout has no deal") {
    Rng rng(9);
    int failures = 0;
    for (int round = 0; round < 150; ++round) {
        const Rules rules{rng.below(3), false};
        const Grid<Tile> grid = random_tiles(3, 3, rng);
        Game game(Board(grid, rules), 1);
        if (game.shuffle() != ShuffleOutcome::failed) continue;
        ++failures;
        // Tiles of one kind can be cleared if any deal can.
        CHECK_FALSE(solvable(Board(shape_of(grid), rules)));
    }
    CHECK(failures > 5);
}

TEST_CASE("shuffling can be forbidden") {
    Game game = game_on({"1122"}, {.allow_shuffle = false});
    CHECK_FALSE(game.can_shuffle());
    CHECK(game.shuffle() == ShuffleOutcome::not_allowed);
}

TEST_CASE("a dead end is looked for after the tiles have fallen") {
    Settings settings{.rules = {.gravity = Gravity::down}, .allow_shuffle = false};
    SUBCASE("the fall makes one, and the game reshuffles") {
        Game game = game_on({"12", "33", "21"}, settings);
        CHECK(match(game, {1, 0}, {1, 1}).reshuffle == ShuffleOutcome::shuffled);
        CHECK(solvable(game.board()));
        CHECK(game.undo());
        CHECK(game.board().grid() == drawn({"12", "33", "21"}));
    }
    SUBCASE("the fall opens a move") {
        settings.rules.max_turns = 0;
        Game game = game_on({"1.", "2.", "21"}, settings);
        CHECK_FALSE(match(game, {1, 0}, {2, 0}).reshuffle);
    }
    SUBCASE("with reshuffling off, the game stays stuck until the player acts") {
        settings.reshuffle_when_stuck = false;
        Game game = game_on({"12", "33", "21"}, settings);
        CHECK_FALSE(match(game, {1, 0}, {1, 1}).reshuffle);
        CHECK(game.board().stuck());
        CHECK(game.status() == Status::playing);
        CHECK(game.undo());
    }
}

TEST_CASE("a reshuffle that fails is reported, and the move stands") {
    Game game = game_on({"11#2#2#33#4#4#5#5"}, {.rules = {.outside = false}});
    CHECK_FALSE(match(game, {0, 0}, {0, 1}).reshuffle);
    CHECK(match(game, {0, 7}, {0, 8}).reshuffle == ShuffleOutcome::failed);
    CHECK(game.board().grid() == drawn({"..#2#2#..#4#4#5#5"}));
}

TEST_CASE("undo restores a column that lost both tiles") {
    Game game = game_on({"23", "14", "34", "12"}, {.rules = {.gravity = Gravity::down}});
    const Board before = game.board();
    match(game, {3, 0}, {1, 0});
    CHECK(game.board().grid() == drawn({".3", ".4", "24", "32"}));
    CHECK(game.undo());
    CHECK(game.board() == before);
    CHECK(game.redo());
    CHECK(game.board().grid() == drawn({".3", ".4", "24", "32"}));
}

TEST_CASE("undo and redo gain no points, combo, hints or time") {
    Game game = game_on({"11223344"}, {.time_limit = 60});
    match(game, {0, 0}, {0, 1});
    game.advance(10);
    game.hint();
    match(game, {0, 2}, {0, 3});
    for (int round = 0; round < 3; ++round) {
        while (game.undo()) CHECK(game.combo() == 0);
        CHECK(game.score() == 0);
        while (game.redo()) CHECK(game.combo() == 0);
        CHECK(game.score() == 20);
        // Playing the same ground again, now quickly, is no combo.
        while (game.undo()) CHECK(game.hints_left() == 2);
        match(game, {0, 0}, {0, 1});
        CHECK_FALSE(game.can_redo());
        match(game, {0, 2}, {0, 3});
        CHECK(game.score() == 20);
    }
    CHECK(game.time_left() == 50);
    CHECK(match(game, {0, 4}, {0, 5}).combo == 1);
    CHECK(match(game, {0, 6}, {0, 7}).combo == 2);
}

TEST_CASE("the oldest steps are dropped, and a restart still finds the start") {
    Game game = game_on({"112233"});
    const Game fresh = game;
    match(game, {0, 0}, {0, 1});
    for (int i = 0; i < max_undo_steps; ++i) game.shuffle();
    game = Game::restore(game.save());
    int undone = 0;
    while (game.undo()) ++undone;
    CHECK(undone == max_undo_steps);
    CHECK(game.board().grid() == drawn({"..2233"}));
    game.restart();
    CHECK(game == fresh);
}
