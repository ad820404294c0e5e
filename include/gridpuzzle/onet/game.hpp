// A whole game of Onet, with no clock and no drawing: a front end feeds it clicks and time, and gets events back.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/game/read_save.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>
#include <gridpuzzle/onet/detail/seeded/shuffle.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/settings.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// The solver nodes that a hint may use unless told otherwise: few enough to fit in a frame on the three levels.
inline constexpr std::uint64_t default_hint_nodes = 5000;

namespace detail {

inline Grid<Tile> starting_tiles(const Settings& settings, std::uint64_t seed) {
    if (settings.board) {
        check_tiles(*settings.board);
        std::string odd;
        for (const Tile kind : Census(*settings.board).odd_kinds()) odd += concat(odd.empty() ? "" : ", ", kind);
        if (!odd.empty()) fail("the board cannot be cleared, since these kinds have an odd number of tiles: ", odd);
        return *settings.board;
    }
    Rng rng(seed);
    const Grid<Tile> layout = settings.layout ? *settings.layout : full_layout(settings.rows, settings.cols);
    return fill(layout, settings.kinds, rng, settings.rules).board.grid();
}

inline GameState new_game(Settings settings, std::uint64_t seed) {
    check_settings(settings);
    GameState game;
    game.start = starting_tiles(settings, seed);
    game.settings = std::move(settings);
    game.seed = seed;
    game.tidy_settings();
    game.progress = game.at_start();
    return game;
}

inline Hint find_hint(const Board& board, const Limits& limits) {
    if (board.stuck()) return {HintOutcome::position_lost};
    const Solution solution = solve(board, limits);
    if (solution.verdict == Verdict::solvable) return {HintOutcome::safe, solution.moves.front()};
    if (solution.verdict == Verdict::unsolvable) return {HintOutcome::position_lost};
    return {HintOutcome::unproven, board.moves().front()};
}

}  // namespace detail

/// One game, as a value. Equal games answer every action alike.
class Game {
public:
    /// Deals the board that `generate` does with `Rng(seed)`.
    Game(Level level, std::uint64_t seed) : Game(settings_for(level), seed) {}

    /// The seed names the deal and the shuffles. Settings that allow no game are an Error.
    Game(Settings settings, std::uint64_t seed) : Game(detail::new_game(std::move(settings), seed)) {}

    /// Plays a board as given, under its own rules and with no time limit. Odd counts are an Error.
    template <std::same_as<Board> Given>  // GCC would take `{.board = grid}` for a plain `const Board&` too
    Game(const Given& board, std::uint64_t seed)
        : Game(Settings{.board = board.grid(), .rules = board.rules()}, seed) {}

    /// The game that `save` wrote. Damaged text, or that of a newer format, is a ParseError that names the line.
    static Game restore(std::string_view text) { return *try_restore(text); }

    /// The same, with the error as a value.
    static Result<Game> try_restore(std::string_view text) {
        Result<detail::GameState> state = detail::read_save(text);
        if (!state) return detail::Failure{state.error()};
        return Game(*std::move(state));
    }

    /// The whole game as text, with its undo history and its random stream.
    std::string save() const { return detail::write_save(state_); }

    /// The settings, with `rows`, `cols` and `kinds` as they are on the starting board.
    const Settings& settings() const { return state_.settings; }
    std::uint64_t seed() const { return state_.seed; }
    const Board& board() const { return board_; }

    Status status() const {
        if (board_.cleared()) return Status::won;
        if (settings().time_limit && ticks_left() == 0) return Status::lost;
        return progress().paused ? Status::paused : Status::playing;
    }

    /// The points of the matches that stand, and the bonus once the game is won.
    int score() const { return progress().history.now().points + bonus(); }

    /// The part of the score that a win earned for its time left, and otherwise 0.
    int bonus() const {
        const bool earned = board_.cleared() && settings().time_limit && settings().kinds > 0;
        return earned ? detail::bonus_for(ticks_left()) : 0;
    }

    /// The length of the combo that the next match would extend, or 0.
    int combo() const { return progress().combo.length; }

    /// In seconds, never below 0; none without a time limit.
    std::optional<double> time_left() const {
        if (!settings().time_limit) return std::nullopt;
        return detail::to_seconds(ticks_left());
    }

    /// The seconds played, pauses left out.
    double elapsed() const { return detail::to_seconds(progress().elapsed); }

    int hints_left() const { return progress().hints_left; }

    /// The tile that waits for its partner.
    std::optional<Cell> selected() const { return progress().selected; }

    /// The last hint that had a move, until the board changes or the game ends.
    std::optional<Hint> standing_hint() const { return progress().hint; }

    /// Whether `undo`, `redo` or `shuffle` would be accepted now.
    bool can_undo() const { return playing() && progress().history.cursor > 0; }
    bool can_redo() const { return playing() && progress().history.cursor + 1 < progress().history.steps.size(); }
    bool can_shuffle() const { return playing() && settings().allow_shuffle; }

    /// A click. The second tile of a pair settles it at once. A cell off the board is an Error.
    Selection select(Cell cell) {
        const Tile tile = board_.at(cell);
        if (!playing()) return {SelectOutcome::not_playing};
        if (!detail::is_tile(tile)) return {SelectOutcome::no_tile};
        if (!selected()) {
            progress().selected = cell;
            return {SelectOutcome::selected};
        }
        const Move move{*selected(), cell};
        progress().selected.reset();
        if (move.a == move.b) return {SelectOutcome::deselected};
        if (board_[move.a] != tile) return {SelectOutcome::different_kinds, move};
        if (!board_.connects(move.a, move.b)) return {SelectOutcome::no_path, move};
        return clear(move);
    }

    /// Lets time pass, if the game is being played, and returns the status. NaN or a negative time is an Error.
    Status advance(double seconds) {
        if (!(seconds >= 0))
            detail::fail("time can advance by 0 seconds or more, but not by ", std::to_string(seconds));
        if (!playing()) return status();
        const detail::Ticks step = detail::to_ticks(seconds);
        progress().elapsed += step < ticks_left() ? step : ticks_left();
        progress().combo.wait(step);
        if (!playing()) drop_marks();
        return status();
    }

    /// Stops the clock and refuses moves. Says whether the game was being played.
    bool pause() {
        if (!playing()) return false;
        progress().paused = true;
        return true;
    }

    /// Says whether the game was paused.
    bool resume() { return std::exchange(progress().paused, false); }

    /// Spends a hint on a move that keeps the board solvable, and drops the selection. A standing hint is repeated
    /// free.
    Hint hint(std::uint64_t max_nodes = default_hint_nodes) { return hint_within({.max_nodes = max_nodes}); }

    /// The same, with all of the solver's limits.
    Hint hint_within(const Limits& limits) {
        if (!playing()) return {HintOutcome::not_playing};
        if (!progress().hint) {
            if (hints_left() == 0) return {HintOutcome::none_left};
            const Hint found = detail::find_hint(board_, limits);
            if (!found.move) return found;
            progress().hint = found;
            --progress().hints_left;
        }
        progress().selected.reset();
        return *progress().hint;
    }

    /// Rearranges the tiles so that they can be cleared, or says why not and changes nothing.
    ShuffleOutcome shuffle() {
        if (!can_shuffle()) return playing() ? ShuffleOutcome::not_allowed : ShuffleOutcome::not_playing;
        detail::Snapshot next = progress().history.now();
        const ShuffleOutcome outcome = detail::shuffle_tiles(next.grid, progress().rng, settings().rules);
        if (outcome != ShuffleOutcome::failed) record(std::move(next));
        return outcome;
    }

    /// Takes back a move or a shuffle, and its points, and ends the combo. Says whether it did.
    bool undo() {
        if (!can_undo()) return false;
        jump_to(progress().history.cursor - 1);
        return true;
    }

    /// Brings back what `undo` took, with the points that it had. Says whether it did.
    bool redo() {
        if (!can_redo()) return false;
        jump_to(progress().history.cursor + 1);
        return true;
    }

    /// Starts the same board again, in any status, with a full clock and all hints.
    void restart() {
        state_.progress = state_.at_start();
        load_board();
    }

    friend bool operator==(const Game& a, const Game& b) { return a.state_ == b.state_; }

private:
    explicit Game(detail::GameState state)
        : state_(std::move(state)), board_(progress().history.now().grid, settings().rules) {}

    detail::Progress& progress() { return state_.progress; }
    const detail::Progress& progress() const { return state_.progress; }
    bool playing() const { return status() == Status::playing; }
    detail::Ticks ticks_left() const { return state_.time_limit() - progress().elapsed; }

    Selection clear(Move move) {
        Selection event{SelectOutcome::cleared, move, *board_.path(move.a, move.b), board_[move.a]};
        Board after = board_;
        after.play(move, event.fell);
        event.combo = count_match(after.tiles_left());
        event.points = detail::points_for(event.combo);
        detail::Snapshot next{after.grid(), progress().history.now().points + event.points};
        if (settings().reshuffle_when_stuck && after.stuck())
            event.reshuffle = detail::shuffle_tiles(next.grid, progress().rng, settings().rules);
        record(std::move(next));
        event.bonus = bonus();
        return event;
    }

    /// Returns the match's place in its combo. One that only wins back what was undone is part of none.
    int count_match(int tiles_left) {
        if (tiles_left >= progress().fewest_tiles) return 1;
        progress().fewest_tiles = tiles_left;
        progress().combo.extend();
        return combo();
    }

    void record(detail::Snapshot step) {
        progress().history.record(std::move(step));
        load_board();
    }

    void jump_to(std::size_t step) {
        progress().history.cursor = step;
        progress().combo = {};
        load_board();
    }

    /// A Board's order of moves depends on its past. Building it anew keeps a restored game like the original.
    void load_board() {
        board_ = Board(progress().history.now().grid, settings().rules);
        drop_marks();
    }

    void drop_marks() {
        progress().selected.reset();
        progress().hint.reset();
    }

    detail::GameState state_;
    Board board_;
};

}  // namespace gridpuzzle::onet
