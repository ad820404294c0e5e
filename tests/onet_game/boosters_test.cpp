// What a game's owner can do to it, and the numbers of its tiles.
#include "games.hpp"

#include <gridpuzzle/onet/board_of.hpp>

#include <climits>
#include <limits>
#include <set>
#include <utility>

#include "numbered_objects.hpp"
#include "own_rules.hpp"
#include "random_mechanics.hpp"

using namespace games;

TEST_CASE("play takes a pair in one call, and a pair that it refuses changes nothing") {
    Game game = game_on({"1212.", "2121#"}, {.rules = {.outside = false}, .mechanics = {.ice = {{1, 3}}}});
    game.select({0, 1});
    const Game before = game;
    CHECK(game.play({0, 0}, {0, 2}) == Selection{SelectOutcome::no_path, Move{{0, 0}, {0, 2}}});
    CHECK(game.play({0, 0}, {0, 0}).outcome == SelectOutcome::no_path);
    CHECK(game.play({0, 0}, {0, 1}).outcome == SelectOutcome::different_kinds);
    CHECK(game.play({0, 0}, {0, 4}).outcome == SelectOutcome::no_tile);
    CHECK(game.play({0, 0}, {1, 3}).outcome == SelectOutcome::frozen);
    CHECK(game.remove({0, 0}, {1, 3}).outcome == SelectOutcome::frozen);
    CHECK(game.select({1, 3}).outcome == SelectOutcome::frozen);
    CHECK(game.remove({0, 0}, {0, 0}).outcome == SelectOutcome::no_path);
    CHECK(game.place(1, {0, 4}, {1, 4}).outcome == SelectOutcome::occupied);
    CHECK(game.place(1, {0, 4}, {0, 4}).outcome == SelectOutcome::occupied);
    CHECK_ERROR(game.place(0, {0, 4}, {0, 4}), "0 is not a kind: kinds run from 1 up");
    CHECK_ERROR(game.play({0, 4}, {2, 0}), "row 2 is off the board: rows run from 0 to 1");
    CHECK(game == before);

    Game clicked = game_on({"1221"});
    Game played = clicked;
    CHECK(played.play({0, 3}, {0, 0}) == match(clicked, {0, 3}, {0, 0}));
    CHECK(played == clicked);
}

TEST_CASE("a rocket takes a pair without a link, thaws ice and scores, and can be undone") {
    Game game = game_on({"12", "21", "33"},
                        {.rules = {.outside = false}, .reshuffle_when_stuck = false, .mechanics = {.ice = {{0, 1}}}});
    const Board before = game.position();
    CHECK(game.remove({0, 0}, {1, 1}) == Selection{SelectOutcome::cleared, Move{{0, 0}, {1, 1}}, {}, 1, 10, 1});
    CHECK_FALSE(game.position().frozen({0, 1}));
    CHECK((game.undo() && game.position() == before && game.score() == 0));
}

TEST_CASE("a placed pair falls, gets new numbers, scores nothing, and does not stop later combos") {
    Game game = game_on({"....", "..11"}, {.rules = {.gravity = Gravity::down}});
    const Selection event = game.place(7, {0, 1}, {0, 0});
    CHECK((event.outcome == SelectOutcome::placed && event.points == 0 && event.fell.size() == 2));
    CHECK(game.tile_ids() == Grid<int>{{-1, -1, -1, -1}, {9, 8, 6, 7}});
    CHECK(game.play({1, 0}, {1, 1}).combo == 1);
    CHECK(game.play({1, 2}, {1, 3}).combo == 2);
}

TEST_CASE("bought time revives a game that was lost on time") {
    Game game = game_on({"1122"}, {.time_limit = 10});
    game.play({0, 0}, {0, 1});
    CHECK(game.advance(99) == Status::lost);
    CHECK(game.add_time(0) == Status::lost);
    CHECK(game.add_time(5.5) == Status::playing);
    CHECK((game.undo() && game.time_left() == 5.5 && game.redo()));
    CHECK(game.play({0, 2}, {0, 3}).bonus == 50);
    CHECK_ERROR(game.add_time(1), "time cannot be added: this game is won, and its bonus is counted");
    game.restart();
    CHECK(game.time_left() == 10);
    for (const double seconds : {-86'401.0, 86'401.0, 1e9, std::numeric_limits<double>::quiet_NaN()})
        CHECK_THROWS_AS(game.add_time(seconds), Error);
    CHECK_ERROR(game_on({"11"}).add_time(1), "time cannot be added: this game has no time limit");
}

TEST_CASE("a wrong click can cost time, which leaves the time played alone and lessens the bonus") {
    Game game = game_on({"1122"}, {.time_limit = 60});
    game.advance(2);
    game.play({0, 0}, {0, 1});
    CHECK(game.add_time(-5.5) == Status::playing);
    CHECK((game.undo() && game.redo()));
    game = Game::restore(game.save());
    CHECK((game.time_left() == 52.5 && game.elapsed() == 2));
    CHECK(game.play({0, 2}, {0, 3}).bonus == 520);
    CHECK(Game::restore(game.save()).score() == 540);
    CHECK_ERROR(game.add_time(-1), "time cannot be added: this game is won, and its bonus is counted");
    game.restart();
    CHECK(game.time_left() == 60);
}

TEST_CASE("a penalty can lose a game, paused or not, and takes no more time than is left") {
    for (const bool paused : {false, true}) {
        Game game = game_on({"1122"}, {.time_limit = 10});
        game.advance(4);
        game.hint();
        game.select({0, 0});
        if (paused) game.pause();
        CHECK(game.add_time(-86'400) == Status::lost);
        CHECK((game.time_left() == 0 && game.elapsed() == 4 && !game.selected() && !game.standing_hint()));
        CHECK(Game::restore(game.save()) == game);
        CHECK(game.add_time(-1) == Status::lost);
        CHECK(game.add_time(3) != Status::lost);
        CHECK(game.time_left() == 3);
    }
}

TEST_CASE("a wrong click can cost points, down to 0 and with no debt") {
    Game game = game_on({"11223344"});
    game.play({0, 0}, {0, 1});
    game.add_points(-3);
    CHECK(game.score() == 7);
    game.add_points(INT_MIN);
    CHECK(game.score() == 0);
    game.play({0, 2}, {0, 3});
    CHECK(game.score() == 20);
    game = Game::restore(game.save());
    CHECK((game.undo() && game.score() == 0 && game.undo() && game.score() == 0));
    CHECK(Game::restore(game.save()) == game);
    SUBCASE("redo gains nothing") { CHECK((game.redo() && game.redo() && game.score() == 20)); }
    SUBCASE("points that are added then count in full") {
        game.add_points(5);
        CHECK(game.score() == 5);
    }
}

TEST_CASE("added points stay through an undo, in any status, up to the largest score, and a restart drops them") {
    Game game = game_on({"1122"}, {.time_limit = 10});
    const Game fresh = game;
    game.play({0, 0}, {0, 1});
    game.add_points(100);
    CHECK((game.undo() && game.score() == 100 && game.redo() && game.pause()));
    game.add_points(1);
    CHECK((game.resume() && game.play({0, 2}, {0, 3}).bonus == 100 && game.score() == 221));
    game.add_points(-200);
    CHECK(Game::restore(game.save()).score() == 21);
    game.add_points(INT_MAX);
    game.add_points(INT_MAX);
    CHECK(Game::restore(game.save()).score() == INT_MAX);
    game.add_points(-1);
    CHECK(game.score() == INT_MAX - 1);
    game.restart();
    CHECK(game == fresh);
}

TEST_CASE("an item turns the gravity: tiles and stones fall at once, with their ice, and undo takes it back") {
    Game game = game_on({"..#1",  //
                         ".2.1",  //
                         "#.2."},
                        {.mechanics = {.ice = {{1, 1}}, .stones = {{0, 2}}}});
    const Game before = game;
    const Selection event = game.set_gravity(Gravity::left);
    CHECK((event.outcome == SelectOutcome::turned && event.points == 0 && !event.move && !event.reshuffle));
    Grid<Tile> shown = before.board().grid();
    for (const Shift shift : event.fell) shown[shift.to] = std::exchange(shown[shift.from], empty);
    const Board turned(drawn({"#1..", "21..", "#2.."}), {.gravity = Gravity::left},
                       {.ice = {{1, 0}}, .stones = {{0, 0}}});
    CHECK((game.board() == turned && shown == turned.grid() && game.settings() == before.settings()));
    game = Game::restore(game.save());
    CHECK((game.board() == turned && game.tile_ids() == Grid<int>{{-1, 3, -1, -1}, {5, 7, -1, -1}, {-1, 10, -1, -1}}));
    CHECK((game.undo() && game.board() == before.board() && !game.can_undo()));
    CHECK((game.redo() && game.board() == turned));
    game.restart();
    CHECK((game == before && game.board() == before.board()));

    CHECK_THROWS_AS(game.set_gravity(static_cast<Gravity>(9)), Error);
    CHECK(game == before);
    game.pause();
    CHECK(game.set_gravity(Gravity::left) == Selection{SelectOutcome::not_playing});
}

TEST_CASE("a turned gravity replaces a cycle, and holds within each region") {
    Game cycling = game_on({"11.", ".22"}, {.mechanics = {.gravity_cycle = {Gravity::up, Gravity::left}}});
    cycling.set_gravity(Gravity::right);
    CHECK(cycling.board() == Board(drawn({".11", ".22"}), {.gravity = Gravity::right}));

    Game parted = game_on({"1.1.2.2"}, {.mechanics = {.regions = {{{0, 0}, {0, 1}}, {{0, 2}, {0, 5}, Gravity::up}}}});
    parted.set_gravity(Gravity::right);
    CHECK(parted.board() == Board(drawn({".1..122"}), {},
                                  {.regions = {{{0, 0}, {0, 1}, Gravity::right}, {{0, 2}, {0, 5}, Gravity::right}}}));
}

TEST_CASE("a turned gravity that leaves no move is followed by a shuffle, in the same undo step") {
    Game game = game_on({"12", "..", "21"}, {.rules = {.outside = false}});
    CHECK(game.set_gravity(Gravity::down).reshuffle == ShuffleOutcome::shuffled);
    CHECK((game.board().rules().gravity == Gravity::down && wins_by_kept_hints(Game::restore(game.save()))));
    CHECK((game.undo() && game.board().grid() == drawn({"12", "..", "21"})));
}

TEST_CASE("hints stay safe when the gravity turns under a known solution") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game game({.rows = 4, .cols = 5, .kinds = 5, .hints = 10, .reshuffle_when_stuck = false}, seed);
        for (int move = 0; move < 2; ++move) game.play(*game.hint().move);
        game.set_gravity(static_cast<Gravity>(seed % 9));
        const bool can_be_cleared = solvable(game.board());
        CHECK(game.hint(1'000'000).outcome == (can_be_cleared ? HintOutcome::safe : HintOutcome::position_lost));
        CHECK(wins_by_kept_hints(game) == can_be_cleared);
    }
}

TEST_CASE("penalties, points and a turned gravity do not end a combo") {
    Game game = game_on({"112233"}, {.time_limit = 60});
    game.play({0, 0}, {0, 1});
    game.add_time(-30);
    game.add_points(-5);
    game.set_gravity(Gravity::left);
    CHECK(game.combo() == 1);
    CHECK(Game::restore(game.save()).play({0, 0}, {0, 1}).combo == 2);
}

TEST_CASE("a game that is given up stays lost until a restart, and keeps its score") {
    const Game fresh = game_on({"1122"}, {.time_limit = 10});
    Game game = fresh;
    game.play({0, 0}, {0, 1});
    game.select({0, 2});
    SUBCASE("while it is played") {}
    SUBCASE("while it is paused") { game.pause(); }
    SUBCASE("after its time is up") { game.advance(10); }
    CHECK(game.give_up() == Status::lost);
    CHECK(Game::restore(game.save()) == game);
    game = Game::restore(game.save());
    CHECK((game.add_time(5) == Status::lost && !game.resume() && !game.undo() && game.give_up() == Status::lost));
    CHECK(game.play({0, 2}, {0, 3}).outcome == SelectOutcome::not_playing);
    CHECK((game.score() == 10 && !game.selected()));
    game.restart();
    CHECK(game == fresh);
}

TEST_CASE("a game that is won cannot be given up") {
    Game game = game_on({"11"});
    game.play({0, 0}, {0, 1});
    const Game won = game;
    CHECK((game.give_up() == Status::won && game == won));
}

TEST_CASE("hints and shuffles can be limited and earned, and every aid is counted") {
    Game game = game_on({"12", "21"}, {.hints = 0, .shuffles = 0});
    CHECK((game.shuffle() == ShuffleOutcome::none_left && !game.can_shuffle() && game.status() == Status::playing));
    game.add_shuffles(1);
    game.add_hints(2);
    CHECK((game.shuffle() == ShuffleOutcome::shuffled && game.hint() == game.hint() && game.undo() && game.redo()));
    CHECK((game.shuffles_left() == 0 && game.hints_left() == 1 && game.aids_used() == AidsUsed{1, 1, 1}));
    game.add_hints(INT_MAX);
    CHECK(game.hints_left() == INT_MAX);
    CHECK_ERROR(game.add_hints(-1), "the number of hints to add is -1, but must be 0 or more");
    CHECK_ERROR(game_on({"11"}).add_shuffles(1), "shuffles cannot be added: this game has no limit on them");
    CHECK_ERROR(game_on({"11"}, {.shuffles = -1}), "shuffles is -1, but must be 0 or more");
}

TEST_CASE("scoring is a setting") {
    Game game = game_on({"11223344"}, {.time_limit = 100,
                                       .scoring = {.points = 7, .combo_window = 10, .combo_cap = 2, .time_bonus = 3}});
    std::vector<int> points;
    for (const int col : {0, 2, 4, 6}) {
        game.advance(col == 6 ? 10.5 : 9);
        points.push_back(game.play({0, col}, {0, col + 1}).points);
    }
    CHECK((points == std::vector{7, 14, 14, 7} && game.bonus() == 3 * 62));
    CHECK_ERROR(game_on({"11"}, {.scoring = {.combo_cap = 0}}), "combo_cap is 0, but must be from 1 to 1000");

    Game rich = game_on({"11"}, {.time_limit = 86'400, .scoring = {.time_bonus = 1'000'000}});
    rich.play({0, 0}, {0, 1});
    CHECK(rich.score() == INT_MAX);
}

namespace {

/// A tile's object is its own starting cell, so the board itself says what each number must be.
using NumberedGame = GameOf<BoardOf<int>>;

void act_at_random(NumberedGame& game, Rng& rng) {
    const auto any_cell = [&] { return Cell{rng.below(game.tile_ids().rows()), rng.below(game.tile_ids().cols())}; };
    const Move pair{any_cell(), any_cell()};
    const std::vector<Move> moves = game.position().moves();
    const int action = rng.below(10);
    Grid<int> shown = game.tile_ids();
    Selection event;
    if (action < 2 && !moves.empty()) event = game.play(moves[rng.below(moves.size())]);
    if (action == 2) event = game.remove(pair.a, pair.b);
    if (action == 3 && game.position().has_kind(1)) game.place(1, pair.a, pair.b);
    if (action == 4) game.shuffle();
    if (action == 9) game.set_gravity(static_cast<Gravity>(rng.below(9)));
    if (action == 5 || action == 6) game.undo();
    if (action == 7) game.redo();
    if (action == 8 && game.hint().outcome == HintOutcome::safe) {
        Board after = game.position();
        after.play(*game.hint().move);
        REQUIRE(solve(after).verdict == Verdict::solvable);
    }
    if (event.outcome != SelectOutcome::cleared || event.reshuffle) return;
    shown[event.move->a] = shown[event.move->b] = -1;
    for (const Shift shift : event.fell) std::swap(shown[shift.from], shown[shift.to]);
    REQUIRE(shown == game.tile_ids());
}

}  // namespace

TEST_CASE("a tile keeps its number and its object through every change, and through saves") {
    for (int seed = 0; seed < support::rounds(240); ++seed) {
        CAPTURE(seed);
        Rng rng(static_cast<std::uint64_t>(seed));
        const Grid<Tile> tiles = random_tiles(4, 4, rng);
        Rules rules = random_rules(rng);
        const Mechanics mechanics = seed % 3 == 0 ? Mechanics{} : support::random_mechanics(tiles, rules, rng);
        const BoardOf<int> start = support::with_objects(Board(tiles, rules, mechanics));
        NumberedGame game(start, {.hints = 99, .reshuffle_when_stuck = seed % 2 == 0, .shuffles = 3}, rng());
        for (int action = 0; action < 30; ++action) {
            act_at_random(game, rng);
            const NumberedGame restored = NumberedGame::restore(game.save(), start);
            REQUIRE(
                (restored == game && restored.tile_ids() == game.tile_ids() && restored.position() == game.position()));
            std::set<int> seen;
            for (const Cell cell : tiles.cells()) {
                const int id = game.tile_ids()[cell];
                REQUIRE((id >= 0) == (game.position().grid()[cell] > empty));
                if (id >= 0) REQUIRE((seen.insert(id).second && (id >= 16 || *game.position()[cell] == id)));
            }
        }
    }
}

TEST_CASE("a rule with only the five members gets a game, without shuffles") {
    const own::Straight start(drawn({"2.", "1.", "12"}));
    GameOf game(start, {}, 1);
    CHECK(game.shuffle() == ShuffleOutcome::not_allowed);
    game.select({2, 0});
    CHECK(game.select({1, 0}).fell == std::vector<Shift>{{{0, 0}, {2, 0}}});
    CHECK(game.tile_ids() == Grid<int>{{-1, -1}, {-1, -1}, {0, 5}});
    game = GameOf<own::Straight>::restore(game.save(), start);
    CHECK((game.undo() && game.board() == start.board() && game.redo()));
    CHECK((game.play(*game.hint().move).points == 10 && game.status() == Status::won));
    CHECK(GameOf<own::Straight>::try_restore(game.save(), own::Straight(drawn({"11"}))).error() ==
          "line 17 of the saved game: the game started from another position than the one given");
}

TEST_CASE("a rule with its own action and state gets a game that keeps both through undo, shuffles and saves") {
    const own::Conveyor start{drawn({"121", "211", "112"}), 2};
    GameOf game(start, {.hints = 9}, 1);
    CHECK(game.play({false, 0}).outcome == SelectOutcome::no_path);
    CHECK(game.play({true, 2}).points == 0);
    CHECK((game.shuffle() == ShuffleOutcome::shuffled && game.position().rolls_left == 1));
    game = GameOf<own::Conveyor>::restore(game.save(), start);
    CHECK((game.undo() && game.undo() && game.position().rolls_left == 2 && game.redo() && game.redo()));
    while (const auto action = game.hint(0).move) game.play(*action);
    CHECK(game.status() == Status::won);
}

TEST_CASE("a game is safe after a move") {
    Game source(Level::easy, 1);
    source.play(*source.hint().move);
    const Game original = source;
    Game taker = std::move(source);
    // NOLINTNEXTLINE(bugprone-use-after-move)
    CHECK((source.score() == 0 && !source.undo() && !source.hint().move && !source.save().empty()));
    source.restart();
    CHECK_THROWS_AS(source.select({0, 0}), Error);
    Game& itself = taker;
    taker = std::move(itself);
    CHECK((taker == original && taker.tile_ids() == original.tile_ids() && taker.undo()));
}
