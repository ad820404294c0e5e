// Every action in any order, against a plain model of the rules and a twin that is restored from saves.
#include "games.hpp"

#include <set>

using namespace games;

namespace {

Game random_game(bool needs_rescue, Rng& rng) {
    Settings settings = settings_for(Level::easy);
    settings.rules = random_rules(rng);
    if (rng.below(4) != 0) {
        const int rows = 1 + rng.below(4);
        settings.board = random_tiles(rows, 2 + rng.below(4), rng);
    } else if (rng.below(2) == 0) {
        settings.layout = drawn({"1111.", "11111", ".1111", "111.."});
    }
    if (!settings.board) settings.rules.max_turns = 2;
    // Random boards are seldom so cramped that a reshuffle fails, or needs the rescue.
    if (settings.board && rng.below(5) == 0) settings = {.board = drawn({"11#2#2#3#3"}), .rules = {.max_turns = 1}};
    if (needs_rescue) settings = {.board = drawn({"21.", ".12"}), .rules = {.max_turns = 0}};
    settings.time_limit = rng.below(3) == 0 ? std::nullopt : std::optional<double>(5 + rng.below(40));
    settings.hints = rng.below(6);
    settings.allow_shuffle = rng.below(4) != 0;
    settings.reshuffle_when_stuck = rng.below(3) != 0;
    return {settings, rng()};
}

/// What the game should be showing. Times are in milliseconds.
struct Model {
    struct Step {
        Board board;
        int points;
    };

    explicit Model(const Game& game)
        : now{game.board(), 0}, hints(game.settings().hints), fewest_tiles(game.board().tiles_left()) {}

    Step now;
    std::vector<Step> past, future;
    int hints;
    int fewest_tiles;
    int clock = 0, last_match = 0, combo = 0, bonus = 0;
    bool paused = false;
    std::optional<Cell> selected;
    std::optional<Hint> hint;
};

class Driver {
public:
    Driver(bool needs_rescue, Rng& rng, std::set<std::string>& seen)
        : rng_(rng), seen_(seen), game_(random_game(needs_rescue, rng)), twin_(game_), fresh_(game_), model_(game_) {}

    void act() {
        const int action = rng_.below(40);
        if (action < 10) select({rng_.below(game_.board().rows()), rng_.below(game_.board().cols())});
        else if (action < 19) play_legal_move();
        else if (action < 24) advance(rng_.below(2500));
        else if (action < 27) step_through(model_.past, model_.future, &Game::undo);
        else if (action < 29) step_through(model_.future, model_.past, &Game::redo);
        else if (action < 31) hint(rng_.below(3) == 0 ? 1 : default_hint_nodes);
        else if (action < 33) shuffle();
        else if (action < 37) set_paused(action == 33);
        else if (action < 39) twin_ = Game::restore(twin_.save());
        else restart();
        compare();
    }

private:
    /// Does the same to the game and its twin, which must answer alike.
    template <class Action, class... Arguments>
    auto both(Action action, Arguments... arguments) {
        auto result = (game_.*action)(arguments...);
        REQUIRE((twin_.*action)(arguments...) == result);
        return result;
    }

    int limit() const { return static_cast<int>(game_.settings().time_limit.value_or(1e6)) * 1000; }

    Status status() const {
        if (model_.now.board.cleared()) return Status::won;
        return model_.clock == limit() ? Status::lost : model_.paused ? Status::paused : Status::playing;
    }

    bool playing() const { return status() == Status::playing; }

    void note(const std::string& action, std::string_view outcome) { seen_.insert(action + std::string(outcome)); }

    void drop_marks() {
        model_.selected.reset();
        model_.hint.reset();
    }

    void record(const Board& board, int points) {
        model_.past.push_back(model_.now);
        model_.future.clear();
        model_.now = {board, model_.now.points + points};
        drop_marks();
    }

    void select(Cell cell) {
        const Selection event = both(&Game::select, cell, nullptr);
        note("select ", to_string(event.outcome));
        const Board& board = model_.now.board;
        if (!playing() || board[cell] <= empty) {
            REQUIRE(event == Selection{playing() ? SelectOutcome::no_tile : SelectOutcome::not_playing});
            return;
        }
        const std::optional<Cell> first = std::exchange(model_.selected, std::nullopt);
        if (!first) model_.selected = cell;
        if (!first || first == cell) {
            REQUIRE(event == Selection{first ? SelectOutcome::deselected : SelectOutcome::selected});
        } else if (!board.connects(*first, cell)) {
            const bool alike = board[*first] == board[cell];
            REQUIRE(event ==
                    Selection{alike ? SelectOutcome::no_path : SelectOutcome::different_kinds, Move{*first, cell}});
        } else {
            check_match(event, {*first, cell});
        }
    }

    void check_match(const Selection& event, Move move) {
        Board after = model_.now.board;
        REQUIRE(event.outcome == SelectOutcome::cleared);
        REQUIRE(event.move == move);
        REQUIRE(event.path == after.path(move.a, move.b));
        REQUIRE(event.kind == after[move.a]);

        // A front end that follows the event ends up with the right board.
        Grid<Tile> shown = after.grid();
        shown[move.a] = shown[move.b] = empty;
        for (const Shift shift : event.fell) std::swap(shown[shift.from], shown[shift.to]);
        after.play(move);
        REQUIRE(shown == after.grid());

        if (after.tiles_left() < model_.fewest_tiles) {
            model_.fewest_tiles = after.tiles_left();
            model_.last_match = model_.clock;
            ++model_.combo;
        }
        if (after.cleared() && game_.settings().time_limit) model_.bonus = (limit() - model_.clock) / 1000 * 10;
        REQUIRE(event.combo == std::max(model_.combo, 1));
        REQUIRE(event.points == 10 * std::min(event.combo, 10));
        REQUIRE(event.bonus == model_.bonus);

        REQUIRE(event.reshuffle.has_value() == (after.stuck() && game_.settings().reshuffle_when_stuck));
        if (event.reshuffle) note("reshuffle ", to_string(*event.reshuffle));
        if (event.reshuffle && event.reshuffle != ShuffleOutcome::failed)
            after = checked_shuffle(after, *event.reshuffle);
        record(after, event.points);
    }

    Board checked_shuffle(const Board& before, ShuffleOutcome outcome) const {
        const Board& after = game_.board();
        REQUIRE(sorted_tiles(after.grid()) == sorted_tiles(before.grid()));
        REQUIRE((shape_of(after.grid()) == shape_of(before.grid())) == (outcome == ShuffleOutcome::shuffled));
        for (const Cell cell : after.grid().cells()) REQUIRE((after[cell] == wall) == (before[cell] == wall));
        REQUIRE(solvable(after));
        return after;
    }

    void play_legal_move() {
        std::vector<Move> moves = game_.board().moves();
        REQUIRE(moves == twin_.board().moves());
        if (moves.empty()) return;
        const Move move = moves[rng_.below(moves.size())];
        select(move.a);
        select(move.b);
    }

    void advance(int milliseconds) {
        if (playing()) {
            if (model_.clock + milliseconds - model_.last_match > 3000) model_.combo = 0;
            model_.clock = std::min(model_.clock + milliseconds, limit());
            if (!playing()) drop_marks();
        }
        REQUIRE(both(&Game::advance, milliseconds / 1000.0) == status());
    }

    void step_through(std::vector<Model::Step>& from, std::vector<Model::Step>& to, bool (Game::*action)()) {
        const bool possible = playing() && !from.empty();
        REQUIRE(both(action) == possible);
        if (!possible) return;
        to.push_back(std::exchange(model_.now, from.back()));
        from.pop_back();
        model_.combo = 0;
        drop_marks();
    }

    void hint(std::uint64_t max_nodes) {
        const Hint hint = both(&Game::hint, max_nodes);
        note("hint ", to_string(hint.outcome));
        if (!playing()) REQUIRE(hint == Hint{HintOutcome::not_playing});
        else if (model_.hint && model_.hint->outcome == HintOutcome::safe) REQUIRE(hint == model_.hint);
        else if (model_.hint) take(hint);
        else if (model_.hints == 0) REQUIRE(hint == Hint{HintOutcome::none_left});
        else take(hint), model_.hints -= hint.move ? 1 : 0;
        if (hint.move) model_.selected.reset();
    }

    void take(const Hint& hint) {
        if (hint == Hint{HintOutcome::position_lost}) {
            REQUIRE_FALSE(solvable(model_.now.board));
            return model_.hint.reset();
        }
        REQUIRE(hint.move);
        Board after = model_.now.board;
        after.play(*hint.move);
        if (hint.outcome != HintOutcome::unproven) REQUIRE((hint.outcome == HintOutcome::safe && solvable(after)));
        model_.hint = hint;
    }

    void shuffle() {
        const Game before = game_;
        const ShuffleOutcome outcome = both(&Game::shuffle, nullptr);
        note("shuffle ", to_string(outcome));
        if (!playing()) REQUIRE(outcome == ShuffleOutcome::not_playing);
        else if (!game_.settings().allow_shuffle) REQUIRE(outcome == ShuffleOutcome::not_allowed);
        else if (outcome == ShuffleOutcome::failed) REQUIRE(game_ == before);
        else record(checked_shuffle(before.board(), outcome), 0);
    }

    void set_paused(bool paused) {
        const bool possible = status() == (paused ? Status::playing : Status::paused);
        REQUIRE(both(paused ? &Game::pause : &Game::resume) == possible);
        if (possible) model_.paused = paused;
    }

    void restart() {
        game_.restart();
        twin_.restart();
        REQUIRE(game_ == fresh_);
        model_ = Model(fresh_);
    }

    void compare() {
        note("status ", to_string(status()));
        REQUIRE(game_ == twin_);
        REQUIRE(game_.status() == status());
        REQUIRE(game_.board() == model_.now.board);
        REQUIRE(game_.score() == model_.now.points + model_.bonus);
        REQUIRE(game_.combo() == model_.combo);
        REQUIRE(game_.elapsed() == model_.clock / 1000.0);
        if (game_.settings().time_limit) REQUIRE(game_.time_left() == (limit() - model_.clock) / 1000.0);
        REQUIRE(game_.hints_left() == model_.hints);
        REQUIRE(game_.selected() == model_.selected);
        REQUIRE(game_.standing_hint() == model_.hint);
        REQUIRE(game_.can_undo() == (playing() && !model_.past.empty()));
        REQUIRE(game_.can_redo() == (playing() && !model_.future.empty()));
    }

    Rng& rng_;
    std::set<std::string>& seen_;
    Game game_;
    Game twin_;
    const Game fresh_;
    Model model_;
};

}  // namespace

TEST_CASE("random play follows the rules, and a restored game goes on as the original does") {
    std::set<std::string> seen;
    for (int seed = 0; seed < support::rounds(300) + 12; ++seed) {
        CAPTURE(seed);
        Rng rng(static_cast<std::uint64_t>(seed));
        Driver driver(seed >= support::rounds(300), rng, seen);
        for (int action = 0; action < 150; ++action) driver.act();
    }
    // Every status, and every outcome of a click, a hint, a shuffle and a reshuffle.
    CHECK(seen.size() == 4 + 7 + 5 + 5 + 3);
}
