// A board and a game refuse the same pairs, for the same reason.
#include "games.hpp"

#include <set>

#include "random_mechanics.hpp"

using namespace games;

namespace {

/// What a game would report for a board's message, provided that the message is true.
SelectOutcome outcome_for(const std::string& message, const Board& board, Move pair) {
    if (message == "no error") return SelectOutcome::cleared;
    for (const Cell cell : {pair.a, pair.b}) {
        const std::string place = to_string(cell);
        if (board[cell] == empty && message == place + " is an empty cell") return SelectOutcome::no_tile;
        if (board[cell] == wall && message == place + " is a wall") return SelectOutcome::no_tile;
        if (board.frozen(cell) && message == "the tile at " + place + " is frozen") return SelectOutcome::frozen;
    }
    REQUIRE((board[pair.a] > empty && board[pair.b] > empty && !board.frozen(pair.a) && !board.frozen(pair.b)));
    const std::string both = to_string(pair.a) + " and " + to_string(pair.b);
    if (board[pair.a] != board[pair.b]) {
        REQUIRE(message.starts_with(both + " hold different kinds: "));
        return SelectOutcome::different_kinds;
    }
    if (pair.a == pair.b) REQUIRE(message.ends_with(" cannot be paired with itself"));
    else if (Board(board.grid(), board.rules()).connects(pair.a, pair.b))
        REQUIRE(message == both + " are neighbours, and no longer path joins them");
    else REQUIRE(message.starts_with("no path joins " + both));
    return SelectOutcome::no_path;
}

}  // namespace

TEST_CASE("a board's message and a game's outcome give the same reason for refusing a pair") {
    Rng rng(1);
    std::set<SelectOutcome> seen;
    std::vector<Shift> shifts;
    for (int round = 0; round < support::rounds(120); ++round) {
        const Grid<Tile> tiles = random_tiles(3, 3, rng);
        Rules rules = random_rules(rng);
        const Mechanics mechanics = support::random_mechanics(tiles, rules, rng);
        const Board board(tiles, rules, mechanics);
        const Game game(board, {.reshuffle_when_stuck = false}, 1);
        if (board.cleared()) continue;
        for (const Cell a : tiles.cells()) {
            for (const Cell b : tiles.cells()) {
                const std::string played = support::error_of<IllegalMove>([&] { Board(board).play({a, b}); });
                const std::string removed = support::error_of<IllegalMove>([&] {
                    Board(board).remove({a, b}, shifts);
                });
                INFO("round ", round, ": ", played, "; ", removed);
                const SelectOutcome outcome = outcome_for(played, board, {a, b});
                REQUIRE(board.connects(a, b) == (outcome == SelectOutcome::cleared));
                REQUIRE(Game(game).play(a, b).outcome == outcome);
                REQUIRE(Game(game).remove(a, b).outcome == outcome_for(removed, board, {a, b}));
                REQUIRE(removed == (outcome == SelectOutcome::no_path && a != b ? "no error" : played));

                Game clicked = game;
                const SelectOutcome first = clicked.select(a).outcome;
                if (first != SelectOutcome::selected) REQUIRE(first == outcome);
                else if (a != b) REQUIRE(clicked.select(b).outcome == outcome);
                seen.insert(outcome);
            }
        }
    }
    CHECK(seen.size() == 5);
}

TEST_CASE("ice is named before other kinds or a missing path") {
    const Board board(drawn({"1212"}), {.outside = false}, {.ice = {{0, 2}}});
    for (const Cell other : {Cell{0, 0}, Cell{0, 1}}) {
        CHECK_ERROR(Board(board).play({other, {0, 2}}), "the tile at (0, 2) is frozen");
        CHECK(Game(board, 1).play(other, {0, 2}).outcome == SelectOutcome::frozen);
    }
}
