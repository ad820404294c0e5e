// A rule of one's own is played, boosted, lost, solved and drawn as exactly as a Board is.
#include <gridpuzzle/onet.hpp>

#include "games.hpp"

#include <set>
#include <tuple>
#include <utility>

#include "numbered_objects.hpp"
#include "own_rules.hpp"
#include "random_mechanics.hpp"

using namespace games;
using own::House;
using own::Way;
using HouseGame = GameOf<House>;

namespace {

struct WithoutState {
    const Board& board() const;
    std::vector<Move> moves() const;
    void play(Move);
    bool cleared() const;
};
template <class State>
struct WithState : WithoutState {
    State state() const;
};
struct WithChangingState : WithoutState {
    int state();
};
struct WithPassingBoard : WithState<int> {
    Board board() const;
};
struct OnlyAdds : Board {
    int level = 0;
};
struct PlaysOtherwise : Board {
    void play(Move);
};
struct CanLose : Board {
    bool lost() const;
};

static_assert(Playable<WithState<int>> && Playable<WithState<bool>> && Playable<WithState<std::string>> &&
              Playable<WithState<const Grid<Tile>&>>);
static_assert(!Playable<WithoutState> && !Playable<WithChangingState> && !Playable<WithPassingBoard>);
static_assert(Playable<OnlyAdds> && Playable<own::RowsOnly> && !Playable<PlaysOtherwise> && !Playable<CanLose>);

Board random_board(int rows, int cols, Rng& rng) {
    Grid<Tile> tiles(rows, cols);
    const int kinds = 2 + rng.below(3);
    Tile* next = tiles.begin();
    for (int walls = rng.below(4); walls > 0; --walls) *next++ = wall;
    for (const int holes = rng.below(4); tiles.end() - next >= 2 + holes; next += 2)
        next[0] = next[1] = static_cast<Tile>(1 + rng.below(kinds));
    rng.shuffle(tiles);
    Rules rules = random_rules(rng);
    const Mechanics mechanics = rng.below(4) == 0 ? Mechanics{} : support::random_mechanics(tiles, rules, rng);
    return Board(tiles, rules, mechanics);
}

/// A plain game, and the same game under a rule that only wraps its Board.
class SideBySide {
public:
    SideBySide(const Board& board, Way way, bool keeps_gravity)
        : start_{board, way},
          plain_(board, {.time_limit = 99, .reshuffle_when_stuck = false}, 1),
          wrapped_(start_, {.time_limit = 99, .reshuffle_when_stuck = false}, 1),
          keeps_gravity_(keeps_gravity) {}

    /// Returns the plain game's event, if the action has one.
    Selection act(Rng& rng) {
        const Board& board = plain_.board();
        const auto any_cell = [&] { return Cell{rng.below(board.rows()), rng.below(board.cols())}; };
        const Cell a = any_cell();
        const Cell b = any_cell();
        const auto kind = static_cast<Tile>(1 + rng.below(3));
        const auto gravity = keeps_gravity_ ? Gravity::none : static_cast<Gravity>(rng.below(9));
        const std::vector<Move> moves = sorted_moves(board);
        const int action = rng.below(20);
        if (action < 4 && !moves.empty()) {
            const Move move = moves[rng.below(moves.size())];
            return both([&](auto& game) { return action < 2 ? game.play(move) : game.play(move.b, move.a); });
        }
        if (action < 7) return both([&](auto& game) { return game.select(a); });
        if (action < 8) return both([&](auto& game) { return game.play(a, b); });
        if (action < 11) return both([&](auto& game) { return game.remove(a, b); });
        if (action < 14) return both([&](auto& game) { return game.place(kind, a, b); });
        if (action < 15) return both([&](auto& game) { return game.set_gravity(gravity); });
        if (action < 17) REQUIRE(wrapped_.undo() == plain_.undo());
        else if (action < 18) REQUIRE(wrapped_.redo() == plain_.redo());
        else if (action < 19) REQUIRE(wrapped_.advance(2) == plain_.advance(2));
        else restore();
        compare();
        return {};
    }

private:
    /// Where a rebuilt Board's tiles fall, the game can only guess which of equal tiles is which.
    bool is_exact() const { return start_.way != Way::by_rebuilding || keeps_gravity_; }

    template <class Action>
    Selection both(Action action) {
        const Selection expected = action(plain_);
        Selection event = action(wrapped_);
        INFO(to_string(expected.outcome), " and ", to_string(event.outcome), " in\n", plain_.save());
        if (!is_exact()) event.fell = expected.fell;
        REQUIRE(event.fell == expected.fell);
        REQUIRE(event == expected);
        compare();
        return expected;
    }

    void restore() {
        const HouseGame restored = HouseGame::restore(wrapped_.save(), start_);
        REQUIRE((restored == wrapped_ && restored.tile_ids() == wrapped_.tile_ids()));
        wrapped_ = restored;
    }

    void compare() const {
        REQUIRE(wrapped_.board() == plain_.board());
        REQUIRE((wrapped_.score() == plain_.score() && wrapped_.combo() == plain_.combo()));
        REQUIRE((wrapped_.status() == plain_.status() && wrapped_.selected() == plain_.selected()));
        if (is_exact()) REQUIRE(wrapped_.tile_ids() == plain_.tile_ids());
        std::set<int> seen;
        for (const Cell cell : plain_.tile_ids().cells()) {
            const int id = wrapped_.tile_ids()[cell];
            REQUIRE((id >= 0) == (plain_.board()[cell] > empty));
            if (id < 0) continue;
            REQUIRE(seen.insert(id).second);
            if (std::cmp_less(id, start_.table.grid().size()))
                REQUIRE(start_.table.grid().begin()[id] == plain_.board()[cell]);
        }
    }

    House start_;
    Game plain_;
    HouseGame wrapped_;
    bool keeps_gravity_;
};

/// Tries every order of moves. Numbers tell the kinds too, and the moves left tell the place in a cycle.
bool can_be_won(const House& start) {
    std::set<std::tuple<std::vector<int>, std::vector<int>, std::vector<Cell>>> seen;
    for (std::vector<House> open{start}; !open.empty();) {
        const House position = std::move(open.back());
        open.pop_back();
        if (position.lost()) continue;
        if (position.cleared()) return true;
        const Grid<int> numbers = support::numbers_on(position.table);
        if (seen.insert({{numbers.begin(), numbers.end()}, position.state(), position.table.mechanics().ice}).second)
            for (const Move move : position.moves()) open.emplace_back(position).play(move);
    }
    return false;
}

bool is_won_by(House position, const std::vector<Move>& line) {
    for (const Move move : line) {
        if (position.lost() || !position.table.connects(move.a, move.b)) return false;
        position.play(move);
    }
    return position.cleared() && !position.lost();
}

/// The tile at (1, 2) must be gone after two moves.
House with_bomb(const Grid<Tile>& tiles) { return {.table = Board(tiles), .bomb = tiles.cols() + 2, .fuse = 2}; }

}  // namespace

TEST_CASE("a rule that wraps a Board gives the events, tile ids and score of a plain game") {
    std::set<SelectOutcome> seen;
    int falls = 0;
    for (int seed = 0; seed < support::rounds(480); ++seed) {
        CAPTURE(seed);
        Rng rng(static_cast<std::uint64_t>(seed));
        Board board = random_board(4, 5, rng);
        const bool nothing_falls = seed % 6 == 5;
        if (nothing_falls) board.set_rules({}, {board.mechanics().ice, board.mechanics().stones});
        // A board may have been played before its game begins.
        if (seed % 5 == 0 && !board.stuck()) board.play(sorted_moves(board).front());
        if (seed % 3 == 2) board = Board(board.grid(), board.rules(), board.mechanics());
        SideBySide games(board, static_cast<Way>(seed % 3), nothing_falls);
        for (int action = 0; action < 50; ++action) {
            const Selection event = games.act(rng);
            seen.insert(event.outcome);
            falls += event.fell.empty() ? 0 : 1;
        }
    }
    // Every outcome but `not_allowed`.
    MESSAGE(falls);
    CHECK(seen.size() == 11);
    CHECK(falls > support::rounds(1500));
}

TEST_CASE("a rule's tiles keep their ids through shuffles and saves") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rng rng(seed);
        const House start{generate(4, 6, 3, rng, {.gravity = Gravity::down}).board};
        HouseGame game(start, {}, seed);
        while (game.status() == Status::playing) {
            REQUIRE(game.shuffle() == ShuffleOutcome::shuffled);
            game.play(sorted_moves(game.board()).front());
            game = HouseGame::restore(game.save(), start);
            REQUIRE(game.tile_ids() == support::numbers_on(game.board()));
        }
    }
}

TEST_CASE("a rule that moves tiles reports where each went, equal ones too") {
    GameOf game(own::Conveyor(drawn({"1121", "2.12", "1212"})), {}, 1);
    const Selection event = game.play({true, 0});
    CHECK(game.tile_ids() == Grid<int>{{1, 2, 3, 0}, {4, -1, 6, 7}, {8, 9, 10, 11}});
    const std::vector<Shift> rolled{{{0, 0}, {0, 3}}, {{0, 1}, {0, 0}}, {{0, 2}, {0, 1}}, {{0, 3}, {0, 2}}};
    CHECK(std::is_permutation(event.fell.begin(), event.fell.end(), rolled.begin(), rolled.end()));
    CHECK(event.points == 0);
}

TEST_CASE("a rule's frozen tile cannot be selected, played or removed") {
    HouseGame game(House{Board(drawn({"1122"}), {}, {.ice = {{0, 2}}})}, {}, 1);
    CHECK(game.select({0, 2}).outcome == SelectOutcome::frozen);
    CHECK(game.play({0, 2}, {0, 3}).outcome == SelectOutcome::frozen);
    CHECK(game.remove({0, 2}, {0, 3}).outcome == SelectOutcome::frozen);
    CHECK(game.play({0, 1}, {0, 0}).path == Path{{0, 1}, {0, 0}});
    CHECK(game.select({0, 2}).outcome == SelectOutcome::selected);
}

TEST_CASE("a match scores when it uncovers tiles of its own kind") {
    for (const Way way : {Way::by_edits, Way::by_rebuilding}) {
        const House start{Board(drawn({"1122"})), way, drawn({"11.."})};
        HouseGame game(start, {}, 1);
        const Selection event = game.play({0, 0}, {0, 1});
        CHECK(event == Selection{SelectOutcome::cleared, Move{{0, 0}, {0, 1}}, {{0, 0}, {0, 1}}, 1, 10, 1});
        CHECK(game.board() == start.table);
        if (way == Way::by_edits) CHECK(game.tile_ids() == Grid<int>{{4, 5, 2, 3}});
        game = HouseGame::restore(game.save(), start);
        CHECK(game.play({0, 0}, {0, 1}).points == 20);
        CHECK(game.play({0, 2}, {0, 3}).points == 30);
        CHECK((game.status() == Status::won && game.score() == 60));
    }
}

TEST_CASE("boosters go through the rule, and undo and saves bring its state back") {
    const House start{.table = Board(drawn({"12", "21", ".."})),
                      .way = Way::by_edits,
                      .below = drawn({"3.", ".3", ".."}),
                      .boosters = 2};
    HouseGame game(start, {.reshuffle_when_stuck = false}, 1);
    CHECK(game.remove({0, 0}, {1, 1}).points == 10);
    CHECK(game.place(4, {2, 0}, {2, 1}).outcome == SelectOutcome::placed);
    game = HouseGame::restore(game.save(), start);
    CHECK((game.board().grid() == drawn({"32", "23", "44"}) && game.position().boosters == 0));
    CHECK(game.tile_ids() == Grid<int>{{6, 1}, {2, 7}, {8, 9}});
    CHECK((game.undo() && game.undo() && game.position().state() == start.state()));
}

TEST_CASE("a booster that the rule refuses changes nothing") {
    HouseGame game(House{.table = Board(drawn({"1122.."})), .boosters = 0}, {}, 1);
    game.play({0, 0}, {0, 1});
    game.undo();
    game.hint();
    game.select({0, 3});
    const HouseGame before = game;
    CHECK(game.remove({0, 0}, {0, 1}).outcome == SelectOutcome::not_allowed);
    CHECK(game.place(3, {0, 4}, {0, 5}).outcome == SelectOutcome::not_allowed);
    CHECK((game == before && game.board() == before.board() && game.tile_ids() == before.tile_ids()));
    CHECK(game.position().boosters == 0);
}

TEST_CASE("a game never goes round a rule that lacks a booster, though it has with_grid or inherits a Board's") {
    const auto check_refuses = [](auto game) {
        const auto before = game;
        CHECK(game.remove({0, 0}, {1, 0}).outcome == SelectOutcome::not_allowed);
        CHECK(game.place(3, {0, 2}, {1, 2}).outcome == SelectOutcome::not_allowed);
        CHECK(game.set_gravity(Gravity::right).outcome == SelectOutcome::not_allowed);
        CHECK((game == before && game.board() == before.board()));
    };
    const Grid<Tile> tiles = drawn({"12.", "12."});
    check_refuses(GameOf(own::Shuffled(tiles), {}, 1));
    check_refuses(GameOf(own::RowsOnly(tiles), {}, 1));
}

TEST_CASE("a bomb that goes off loses the game, and no bought time brings it back") {
    const House start{.table = Board(drawn({"1133", "4224"})), .bomb = 6, .fuse = 2};
    HouseGame game(start, {.time_limit = 60}, 1);
    game.play({0, 0}, {0, 1});
    CHECK(game.status() == Status::playing);
    CHECK(game.hint().move == sorted_moves(game.board())[2]);
    const Selection event = game.play({0, 2}, {0, 3});
    CHECK((event.outcome == SelectOutcome::cleared && !event.reshuffle));
    game = HouseGame::restore(game.save(), start);
    CHECK(game.status() == Status::lost);
    CHECK(game.add_time(10) == Status::lost);
    CHECK((game.advance(5) == Status::lost && game.elapsed() == 0));
    CHECK(game.play({1, 1}, {1, 2}).outcome == SelectOutcome::not_playing);
    CHECK(game.remove({1, 1}, {1, 2}).outcome == SelectOutcome::not_playing);
    CHECK(game.hint().outcome == HintOutcome::not_playing);
    CHECK(game.shuffle() == ShuffleOutcome::not_playing);
    game.restart();
    CHECK(game.status() == Status::playing);
}

TEST_CASE("a move too many loses, even if it clears the board") {
    const House start{.table = Board(drawn({"1122"})), .moves_left = 1};
    Rng rng(1);
    CHECK(solve(start).verdict == Verdict::unsolvable);
    CHECK(solve(House{.table = Board(drawn({".."})), .moves_left = -1}).verdict == Verdict::unsolvable);
    const Rating rating = rate(start, rng, 10);
    CHECK((rating.clear_share == 0 && rating.risk == 1));
    CHECK(support::error_of([&] {
              HouseGame(start, {.solution = {{{0, 0}, {0, 1}}, {{0, 2}, {0, 3}}}}, 1);
          }).starts_with("the solution does not clear the board under the game's rules: "));

    HouseGame game(start, {.time_limit = 60}, 1);
    CHECK(game.hint().outcome == HintOutcome::position_lost);
    CHECK(game.shuffle() == ShuffleOutcome::failed);
    game.play({0, 0}, {0, 1});
    CHECK(game.play({0, 2}, {0, 3}).bonus == 0);
    CHECK((game.status() == Status::lost && game.bonus() == 0 && game.score() == 30));
    CHECK(HouseGame::restore(game.save(), start).status() == Status::lost);
}

TEST_CASE("a rule that can lose, or has a second layer, gets the verdicts and hints of brute force") {
    Rng rng(1);
    int won = 0;
    int lost_by_the_rule = 0;
    constexpr int rounds = support::rounds(400);
    for (int round = 0; round < rounds; ++round) {
        CAPTURE(round);
        House start{random_board(3, 4, rng), Way::by_edits, Grid<Tile>(3, 4)};
        if (round % 2 == 0) start.table.set_rules({}, {});
        const auto any_cell = [&] { return Cell{rng.below(3), rng.below(4)}; };
        for (int hidden = round % 3 == 0 ? 2 : 0; hidden > 0; --hidden) start.below[any_cell()] = 1;
        const bool without_losing = can_be_won(start);
        start.bomb = rng.below(12);
        start.fuse = 1 + rng.below(3);
        start.moves_left = 4 + rng.below(5);
        const bool solvable = can_be_won(start);
        won += solvable ? 1 : 0;
        lost_by_the_rule += without_losing && !solvable ? 1 : 0;

        const Solution solution = solve(start);
        REQUIRE(solution.verdict == (solvable ? Verdict::solvable : Verdict::unsolvable));
        REQUIRE(is_won_by(start, solution.moves) == solvable);
        const Diagnosis diagnosis = diagnose(start);
        REQUIRE((diagnosis.verdict == solution.verdict && is_won_by(start, diagnosis.moves) == solvable));
        if (!solvable) REQUIRE(rate(start, rng, 3).clear_share == 0);

        // One move at random leaves the solution, which the next hint may not simply follow on.
        HouseGame game(PuzzleOf<House>{start, solution.moves}, {.hints = 9, .reshuffle_when_stuck = false}, 1);
        if (const auto moves = sorted_moves(game.board()); !moves.empty()) game.play(moves[rng.below(moves.size())]);
        const bool still_solvable = can_be_won(game.position());
        while (game.hint(1'000'000).outcome == HintOutcome::safe) {
            REQUIRE(still_solvable);
            game.play(*game.standing_hint()->move);
        }
        REQUIRE((game.status() == Status::won) == still_solvable);
    }
    MESSAGE(won, " ", lost_by_the_rule);
    CHECK(won > rounds / 8);
    CHECK(lost_by_the_rule > rounds / 16);
}

TEST_CASE("deals and shuffles defuse a bomb in time") {
    Rng rng(2);
    for (int round = 0; round < support::rounds(24); ++round) {
        CAPTURE(round);
        const PuzzleOf<House> dealt = deal(Grid<Tile>(4, 6, 1), 6, rng, with_bomb);
        REQUIRE(is_won_by(dealt.board, dealt.solution));
        HouseGame game(dealt, {.hints = 12}, rng());
        REQUIRE(game.shuffle() == ShuffleOutcome::shuffled);
        CHECK(wins_by_kept_hints(game));
    }
    const auto too_few_moves = [](const Grid<Tile>& tiles) { return House{.table = Board(tiles), .moves_left = 1}; };
    CHECK_ERROR(deal(drawn({"1111"}), 2, rng, +too_few_moves),
                "no deal was found that can be cleared on this 1 x 4 layout under these rules");
}

TEST_CASE("a playout that sets off a bomb has failed") {
    Rng rng(3);
    const Rating rating = rate(House{.table = Board(drawn({"1122"})), .bomb = 0, .fuse = 1}, rng, 400);
    CHECK((rating.clear_share > 0.4 && rating.clear_share < 0.6));
    CHECK(rating.risk == doctest::Approx(1 - rating.clear_share));
}

TEST_CASE("a rule is drawn as its board, with its ice and stones") {
    const Board board(drawn({"2#", "11", "2."}), {.gravity = Gravity::down}, {.ice = {{0, 0}}, .stones = {{0, 1}}});
    const Path path{{1, 0}, {1, 1}};
    CHECK(draw(House{board}) == draw(board));
    CHECK(draw(House{board}, path) == draw(board, path));
    CHECK(to_svg(House{board}) == to_svg(board));
    CHECK(to_svg(House{board}, {.path = path, .title = "a"}) == to_svg(board, {.path = path, .title = "a"}));
    CHECK(draw(own::RowsOnly(board.grid())) == draw(Board(board.grid())));
}

TEST_CASE("a rule is diagnosed by its own moves, not by its board's") {
    // The lone 2 has its partner below.
    const Diagnosis layered = diagnose(House{Board(drawn({"112"})), Way::by_edits, drawn({"2.."})});
    CHECK(layered.verdict == Verdict::solvable);
    CHECK(layered.reason == "The game can be won in 2 moves.");

    const Diagnosis in_rows = diagnose(own::RowsOnly(drawn({"1332", "12.."})));
    CHECK(in_rows.verdict == Verdict::unsolvable);
    CHECK(in_rows.moves.size() == 1);
    CHECK(in_rows.cells == std::vector<Cell>{{0, 0}, {0, 3}, {1, 0}, {1, 1}});

    using Action = own::Conveyor::Action;
    const DiagnosisOf<Action> rolled = diagnose(own::Conveyor(drawn({".1", "1.", "1."}), 1));
    CHECK((rolled.verdict == Verdict::solvable && rolled.moves == std::vector<Action>{{true, 0}, {false, 0}}));
    CHECK(diagnose(own::Conveyor(drawn({"12", "12", "33"}), -1)).verdict == Verdict::unsolvable);
    CHECK(diagnose(House{Board(drawn({"1122"}))}, {.stop = [] { return true; }}).verdict == Verdict::unknown);
}
