// A game plays the board that it is given, with its rules, mechanics and objects.
#include <gridpuzzle/onet/board_of.hpp>
#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include "games.hpp"

#include <cstddef>
#include <type_traits>

#include "each_mechanic.hpp"
#include "numbered_objects.hpp"
#include "own_rules.hpp"

using namespace games;
using support::numbers_on;

namespace {

static_assert(std::is_same_v<Game, GameOf<Board>> && std::is_same_v<Puzzle, PuzzleOf<Board>>);

template <class Position>
GameOf<Position> restored(const GameOf<Position>& game, const Position& start) {
    if constexpr (std::is_same_v<Position, Board>) REQUIRE(Game::restore(game.save()).board() == game.board());
    return GameOf<Position>::restore(game.save(), start);
}

/// Plays the game beside its start, through a save, undo, redo, a shuffle and a restart.
template <class Position>
void check_plays_as(GameOf<Position> game, const Position& start, const std::vector<Move>& solution) {
    const auto shows = [&](const Position& position) {
        return game.position() == position && game.board() == static_cast<const Board&>(position);
    };
    CHECK(shows(start));
    CHECK((game.settings().rules == start.rules() && game.settings().mechanics == start.mechanics()));
    Position now = start;
    for (std::size_t move = 0; move < 3; ++move) {
        now.play(solution[move]);
        REQUIRE(game.play(solution[move]).outcome == SelectOutcome::cleared);
    }
    CHECK(shows(now));
    game = restored(game, start);
    CHECK(shows(now));
    CHECK((game.undo() && game.undo() && game.undo() && shows(start)));
    CHECK((game.redo() && game.redo() && game.redo() && shows(now)));
    REQUIRE(game.shuffle() == ShuffleOutcome::shuffled);
    CHECK(shows(now.with_grid(game.board().grid())));
    CHECK(solvable(game.board()));
    game.restart();
    CHECK(shows(start));
}

}  // namespace

TEST_CASE("every way to start a game keeps the board's rules, mechanics and objects") {
    Rng rng(1);
    int round = 0;
    for (const Board& layout : support::layouts_of_each_mechanic(5, 6)) {
        CAPTURE(round++);
        const Puzzle puzzle = support::deal_onto(layout, 5, rng);
        const Board& board = puzzle.board;
        const PackLevel level{.board = board.grid(), .rules = board.rules(), .mechanics = board.mechanics()};
        for (const Game& game : {Game(board, 1), Game(puzzle, 1), Game(RatedPuzzle{board, puzzle.solution, {}}, 1),
                                 Game(board, {.time_limit = 9}, 1), Game(puzzle, {.time_limit = 9}, 1),
                                 Game(level.settings(), 1), Game(board, level.settings(), 1),
                                 Game(Board(board.grid()), level.settings(), 1), Game(Game(board, 1).settings(), 1)})
            check_plays_as(game, board, puzzle.solution);

        const BoardOf<int> objects = support::with_objects(board);
        check_plays_as(GameOf(objects, {.time_limit = 9}, 1), objects, puzzle.solution);
        check_plays_as(GameOf(support::with_objects(Board(board.grid())), level.settings(), 1), objects,
                       puzzle.solution);
        const PuzzleOf<BoardOf<int>> dealt = deal(objects, rng);
        check_plays_as(GameOf(dealt, {}, 1), dealt.board, dealt.solution);
    }
}

TEST_CASE("a game's board has its ice, so a lost position is not called solvable") {
    const Board board(drawn({"11.22"}), {}, {.ice = {{0, 0}}});
    CHECK(solve(Game(board, 1).board()).verdict == Verdict::unsolvable);
    CHECK(solve(GameOf(support::with_objects(board), {}, 1).board()).verdict == Verdict::unsolvable);
    CHECK(Game(board, 1).hint().outcome == HintOutcome::position_lost);
}

TEST_CASE("a game's board keeps the numbers that it came with, while tile ids count from the game's start") {
    Board board(drawn({"21", "33", "12", "44"}), {.gravity = Gravity::down});
    board.play({{3, 0}, {3, 1}});
    Game game(board, {.reshuffle_when_stuck = false}, 1);
    game.play({2, 0}, {2, 1});
    CHECK(numbers_on(game.board()) == Grid<int>{{-1, -1}, {-1, -1}, {0, 1}, {4, 5}});
    CHECK(game.tile_ids() == Grid<int>{{-1, -1}, {-1, -1}, {2, 3}, {6, 7}});
    CHECK((game.undo() && numbers_on(game.board()) == numbers_on(board)));
    game.restart();
    CHECK(numbers_on(game.board()) == numbers_on(board));
}

TEST_CASE("a game of a board that already has placed tiles keeps their objects and gives new ids") {
    BoardOf<int> board = support::with_objects(Board(drawn({"11....22"})));
    std::vector<Shift> shifts;
    board.place(2, {{0, 2}, {0, 3}}, shifts);
    GameOf game(board, {}, 1);
    game.place(1, {0, 4}, {0, 5});
    game = GameOf<BoardOf<int>>::restore(game.save(), board);
    CHECK(support::objects_on(game.position()) == Grid<int>{{0, 1, 6, 6, 0, 0, 6, 7}});
    CHECK(game.tile_ids() == Grid<int>{{0, 1, 2, 3, 8, 9, 6, 7}});
}

TEST_CASE("a save gives its mechanics to a start that has none, and is refused for one that has others") {
    const Board board(drawn({"1122"}), {}, {.ice = {{0, 2}}});
    const std::string text = GameOf(support::with_objects(board), {}, 1).save();
    CHECK(GameOf<BoardOf<int>>::restore(text, support::with_objects(Board(board.grid()))).board() == board);
    for (const Board& other :
         {Board(board.grid(), {}, {.ice = {{0, 3}}}), Board(board.grid(), {.max_turns = 1}, board.mechanics())})
        CHECK(GameOf<BoardOf<int>>::try_restore(text, support::with_objects(other))
                  .error()
                  .ends_with("the game started from another position than the one given"));
}

TEST_CASE("the settings give rules or mechanics to a board that has none of its own") {
    const Grid<Tile> tiles = drawn({"1122"});
    const Rules left{.gravity = Gravity::left};
    const Mechanics ice{.ice = {{0, 2}}};
    CHECK(Game(Board(tiles, left), {.mechanics = ice}, 1).board() == Board(tiles, left, ice));
    CHECK(Game(Board(tiles, {}, ice), {.rules = left}, 1).board() == Board(tiles, left, ice));
}

TEST_CASE("settings that contradict the position are refused") {
    const Grid<Tile> tiles = drawn({"1122"});
    const Board board(tiles, {.gravity = Gravity::left}, {.ice = {{0, 2}}});
    const char* const other_rules =
        "the settings have other rules than the board: leave them out, or call set_rules on the board";
    const char* const own_rules =
        "the settings have rules or mechanics, but a position of your own type plays by its own: leave them out";
    CHECK_ERROR(Game(board, {.rules = {.gravity = Gravity::up}}, 1), other_rules);
    CHECK_ERROR(Game(board, {.mechanics = {.ice = {{0, 3}}}}, 1),
                "the settings have other mechanics than the board: leave them out, or call set_rules on the board");
    CHECK_ERROR(GameOf(support::with_objects(board), {.rules = {.max_turns = 1}}, 1), other_rules);
    CHECK_ERROR(Game(board, {.board = drawn({"2211"})}, 1),
                "the settings have another board than the position: leave it out");
    CHECK_ERROR(Game(board, {.layout = drawn({"11.."})}, 1),
                "the settings have another layout than the position: leave it out");
    CHECK_ERROR(GameOf(own::Straight(tiles), {.rules = {.max_turns = 1}}, 1), own_rules);
    CHECK_ERROR(GameOf(own::Straight(tiles), {.mechanics = {.ice = {{0, 2}}}}, 1), own_rules);
}

TEST_CASE("a deal is refused under settings that spoil its solution") {
    const Puzzle puzzle{Board(drawn({"1122"})), {{{0, 0}, {0, 1}}, {{0, 2}, {0, 3}}}};
    CHECK(Game(puzzle, {.rules = {.gravity = Gravity::right}}, 1).hint(0).outcome == HintOutcome::safe);
    CHECK_ERROR(Game(puzzle, {.rules = {.gravity = Gravity::left}}, 1),
                "the solution does not clear the board under the game's rules: move 2 is illegal");
    CHECK_ERROR(Game(puzzle, {.mechanics = {.ice = {{0, 0}}}}, 1),
                "the solution does not clear the board under the game's rules: move 1 is illegal");
}

TEST_CASE("the settings' solution is followed for any position, and a wrong one is refused") {
    const Grid<Tile> tiles = drawn({"1122"});
    const Settings known{.solution = {{{0, 2}, {0, 3}}, {{0, 0}, {0, 1}}}};
    const Hint first{HintOutcome::safe, known.solution.front()};
    CHECK(Game(Board(tiles), known, 1).hint(0) == first);
    CHECK(GameOf(support::with_objects(Board(tiles)), known, 1).hint(0) == first);
    CHECK(GameOf(own::Straight(tiles), known, 1).hint(0) == first);

    CHECK_ERROR(GameOf(own::Conveyor{tiles}, known, 1),
                "the settings' solution is made of pairs, but this position's moves are not: give it in a PuzzleOf");

    const Settings wrong{.solution = {{{0, 1}, {0, 2}}}};
    CHECK_ERROR(GameOf(support::with_objects(Board(tiles)), wrong, 1),
                "the solution does not clear the board under the game's rules: move 1 is illegal");
    CHECK_ERROR(GameOf(own::Straight(tiles), wrong, 1),
                "the solution does not clear the board under the game's rules: move 1 is illegal");
}
