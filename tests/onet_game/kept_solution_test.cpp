// Hints follow the solution of the deal, of each shuffle and of each search.
#include "games.hpp"

#include <gridpuzzle/onet/steer.hpp>

#include "random_mechanics.hpp"

using namespace games;

TEST_CASE("hints alone win every dealt game, of any size, gravity and mechanics") {
    Rng rng(1);
    for (int round = 0; round < support::rounds(216); ++round) {
        const int rows = round % 24 == 1 ? 30 : 6 + round % 4;
        Settings settings{
            .kinds = 24 + round % 13, .layout = Grid<Tile>(rows, round % 24 == 1 ? 30 : 16, 1), .hints = 450};
        if (round % 4 == 0) (*settings.layout)[{2, 3}] = (*settings.layout)[{4, 9}] = wall;
        settings.rules = {2 + round % 2, true, static_cast<Gravity>(round % 9)};
        if (round % 5 < 2) settings.mechanics = support::random_mechanics(*settings.layout, settings.rules, rng);
        CAPTURE(round);
        CHECK(wins_by_kept_hints(Game(settings, rng())));
    }
    CHECK(wins_by_kept_hints(
        Game({.rows = 8, .cols = 18, .kinds = 36, .rules = {.gravity = Gravity::down}, .hints = 72}, 4)));
}

TEST_CASE("the solutions of shuffles and searches outlast undo and saves") {
    Game game({.rows = 9, .cols = 16, .kinds = 36, .rules = {.gravity = Gravity::left}, .hints = 99}, 2);
    game.play(game.board().moves().back());
    game.shuffle();
    game.play(*game.hint(0).move);
    game = Game::restore(game.save());
    CHECK(wins_by_kept_hints(game));
    CHECK((game.undo() && wins_by_kept_hints(game)));
    CHECK((game.undo() && game.undo() && wins_by_kept_hints(game)));

    Game given({.board = Game(Level::hard, 4).board().grid(), .hints = 99}, 1);
    CHECK_FALSE(wins_by_kept_hints(given));
    given.play(*given.hint().move);
    given.undo();
    CHECK(wins_by_kept_hints(Game::restore(given.save())));
}

TEST_CASE("a solution that the player leaves is usually mended, where a search of the same cost would fail") {
    int mended = 0;
    int searched = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game game({.rows = 12, .cols = 24, .kinds = 36, .hints = 144}, seed);
        const std::vector<Move> moves = sorted_moves(game.board());
        game.play(moves[seed % moves.size()]);
        searched += Game(game.board(), 1).hint(20).outcome == HintOutcome::safe ? 1 : 0;
        if (game.hint(20).outcome != HintOutcome::safe) continue;
        ++mended;
        CHECK(wins_by_kept_hints(game));
    }
    CHECK(mended >= 30);
    CHECK(searched <= 10);
}

TEST_CASE("a given solution is followed, and a wrong one is refused") {
    Rng rng(3);
    const Puzzle puzzle = generate(2, 2, 2, rng);
    CHECK(wins_by_kept_hints(Game(puzzle, 1)));
    CHECK(wins_by_kept_hints(Game(generate(2, 2, 2, Band{}, rng), 1)));
    const Game game = game_on({"1122"}, {.solution = {{{0, 3}, {0, 2}}, {{0, 0}, {0, 1}}}});
    CHECK((wins_by_kept_hints(game) && Game(game.settings(), 1) == Game::restore(game.save())));
    CHECK_ERROR(game_on({"1122"}, {.solution = {{{0, 0}, {0, 1}}}}),
                "the solution does not clear the board under the game's rules: it leaves 2 tiles");
    CHECK_ERROR(game_on({"1122"}, {.solution = {{{0, 0}, {0, 9}}}}),
                "the solution does not clear the board under the game's rules: move 1 is illegal");
    CHECK_ERROR(Game({.solution = puzzle.solution}, 1), "the settings have a solution, but no board for it to clear");
}
