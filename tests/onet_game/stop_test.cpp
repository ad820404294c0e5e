// A game's deal and its shuffles can be stopped.
#include "games.hpp"

#include <functional>
#include <utility>

using namespace games;

namespace {

bool at_once() { return true; }

/// Each kind has one pair, so no shuffle is found at once. Only the pair in the corner links, and then none does.
Game one_move_from_stuck(const Mechanics& mechanics) {
    Grid<Tile> tiles(16, 20);
    Tile* const cells = tiles.begin();
    for (int pair = 0; pair < 159; ++pair) cells[2 + pair] = cells[161 + pair] = static_cast<Tile>(2 + pair);
    cells[0] = cells[1] = 1;
    return {Board(tiles, {.outside = false}, mechanics), 1};
}

}  // namespace

TEST_CASE("a game whose deal is stopped is an Error") {
    const Settings settings{.rows = 16, .cols = 20, .kinds = 160};
    CHECK_ERROR(Game(settings, 1, at_once), "stopped before a deal was found");
    CHECK(Game(settings, 1, [] { return false; }) == Game(settings, 1));
}

TEST_CASE("a stopped shuffle fails and changes nothing, and asking changes no shuffle") {
    for (const Mechanics& mechanics : {Mechanics{}, {.ice = {{5, 5}}}}) {
        Game game = one_move_from_stuck(mechanics);
        game.select({0, 0});
        Game unwatched = game;
        CHECK(game.shuffle(at_once) == ShuffleOutcome::failed);
        CHECK((game == unwatched && game.board() == unwatched.board()));
        CHECK(game.shuffle([] { return false; }) == ShuffleOutcome::shuffled);
        CHECK(unwatched.shuffle() == ShuffleOutcome::shuffled);
        CHECK(game == unwatched);
    }
}

TEST_CASE("a move stands when the reshuffle after it is stopped") {
    using Stop = std::function<bool()>;
    const Move pair{{0, 0}, {0, 1}};
    const std::function<Selection(Game&, const Stop&)> ways[] = {
        [&](Game& game, const Stop& stop) { return game.select(pair.a, stop), game.select(pair.b, stop); },
        [&](Game& game, const Stop& stop) { return game.play(pair.a, pair.b, stop); },
        [&](Game& game, const Stop& stop) { return game.play(pair, stop); },
        [&](Game& game, const Stop& stop) { return game.remove(pair.a, pair.b, stop); }};
    for (const Mechanics& mechanics : {Mechanics{}, {.ice = {{5, 5}}}}) {
        const Game start = one_move_from_stuck(mechanics);
        Board after = start.board();
        after.play(pair);
        for (const auto& take_pair : ways) {
            Game game = start;
            const Selection event = take_pair(game, at_once);
            CHECK((event.outcome == SelectOutcome::cleared && event.reshuffle == ShuffleOutcome::failed));
            CHECK((game.board() == after && game.score() == 10 && Game::restore(game.save()) == game));
        }
        CHECK(Game(start).play(pair).reshuffle == ShuffleOutcome::shuffled);
    }
}

TEST_CASE("a placed pair stands when the reshuffle after it is stopped") {
    Grid<Tile> tiles = one_move_from_stuck({}).board().grid();
    tiles[{0, 0}] = empty;
    tiles[{0, 1}] = std::exchange(tiles[{15, 19}], empty);
    Game game(Board(tiles, {.outside = false}), 1);
    CHECK(Game(game).place(1, {0, 0}, {15, 19}).reshuffle == ShuffleOutcome::shuffled);
    const Selection event = game.place(1, {0, 0}, {15, 19}, at_once);
    CHECK((event.outcome == SelectOutcome::placed && event.reshuffle == ShuffleOutcome::failed));
    tiles[{0, 0}] = tiles[{15, 19}] = 1;
    CHECK(game.board().grid() == tiles);
}

TEST_CASE("a stop that throws during a reshuffle leaves a whole game") {
    Game game = one_move_from_stuck({});
    Game stopped = game;
    stopped.play({0, 0}, {0, 1}, at_once);
    CHECK_ERROR(game.play({0, 0}, {0, 1}, []() -> bool { throw gridpuzzle::Error("enough"); }), "enough");
    CHECK((game == stopped && game.tile_ids() == stopped.tile_ids()));
    CHECK(Game::restore(game.save()) == game);
}

TEST_CASE("a turned gravity stands when the reshuffle after it is stopped") {
    Grid<Tile> tiles = one_move_from_stuck({}).board().grid();
    tiles[{0, 0}] = tiles[{0, 1}] = empty;
    Game game(Board(tiles, {.outside = false}), 1);
    const Selection event = game.set_gravity(Gravity::down, at_once);
    CHECK((event.outcome == SelectOutcome::turned && event.reshuffle == ShuffleOutcome::failed));
    CHECK(game.board() == Board(tiles, {.outside = false, .gravity = Gravity::down}));
}

TEST_CASE("a shuffle that is stopped at any point is no rescue, and changes nothing") {
    // The ice in the corner has no neighbour, so only a rescue helps, for which the layout must be dealt first.
    Grid<Tile> tiles = one_move_from_stuck({}).board().grid();
    tiles[{0, 1}] = tiles[{1, 0}] = empty;
    tiles[{0, 0}] = 20;
    const Game start(Board(tiles, {}, {.ice = {{0, 0}}}), 1);
    Game rescued = start;
    int asked = 0;
    REQUIRE(rescued.shuffle([&] { return ++asked < 0; }) == ShuffleOutcome::relocated);
    for (int left : {1, asked}) {
        Game game = start;
        CHECK(game.shuffle([&] { return --left == 0; }) == ShuffleOutcome::failed);
        CHECK((game == start && game.board() == start.board() && left == 0));
    }
}

TEST_CASE("restoring a long game can be stopped") {
    Game game({.rows = 30, .cols = 30, .kinds = 10, .hints = 450}, 1);
    while (const auto move = game.hint(0).move) game.play(*move);
    const std::string text = game.save();
    CHECK(support::error_of([&] { Game::restore(text, at_once); }).starts_with("stopped "));
    CHECK(Game::restore(text, [] { return false; }) == game);
}
