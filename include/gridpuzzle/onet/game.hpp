// A whole game, for a Board or any Playable. It has no clock and no drawing: a front end feeds it clicks and time,
// and gets events back.
#pragma once

#include <gridpuzzle/onet/detail/game/hints.hpp>
#include <gridpuzzle/onet/detail/game/save.hpp>

#include <algorithm>

namespace gridpuzzle::onet {

/// The solver nodes that a hint may use unless told otherwise: few enough to fit in a frame on the three levels.
inline constexpr std::uint64_t default_hint_nodes = 5000;

/// One game, as a value. Equal games answer every action alike. A cell off the board is an Error.
/// A rule of your own needs `with_grid` for shuffles, and a member of the same name for each booster; else those are
/// `not_allowed`. A member that may shuffle takes a `stop`, which is asked about every millisecond; true makes the
/// shuffle fail.
template <class Position>
class GameOf {
    static_assert(detail::check_playable<Position>(), "GameOf needs a Playable type");

    using Action = ActionOf<Position>;
    using Stop = const std::function<bool()>&;
    static constexpr bool deals_itself = std::same_as<Position, Board>;
    static constexpr bool shuffles = detail::TakesOtherTiles<Position>;

public:
    /// Deals the board that `generate` does with `Rng(seed)`.
    GameOf(Level level, std::uint64_t seed) requires deals_itself : GameOf(settings_for(level), seed) {}

    /// The seed names the deal and the shuffles. Settings that allow no game are an Error, and so is a stopped deal.
    GameOf(Settings settings, std::uint64_t seed, Stop stop = nullptr) requires deals_itself
        : game_(detail::start_dealt(std::move(settings), seed, stop)) {}

    /// Plays a deal, whose solution hints follow. The rules, mechanics and solution of the settings are used unless
    /// they equal their defaults; a conflict with the deal is an Error.
    GameOf(const PuzzleOf<Position>& deal, Settings settings, std::uint64_t seed)
        : game_(detail::start_given(deal, std::move(settings), seed)) {}

    /// The same for a position whose solution is not known.
    GameOf(Position start, Settings settings, std::uint64_t seed)
        : GameOf(PuzzleOf<Position>{std::move(start), {}}, std::move(settings), seed) {}

    /// A Game would slice your rule off its Board: use GameOf your type.
    template <std::derived_from<Board> Derived>
    requires(!detail::OwnRule<Position> && detail::HasOwnPlay<Derived>) GameOf(const Derived&, Settings, std::uint64_t)
    = delete;

    /// Plays a position or a deal with no time limit. It is a template since GCC would take `{.board = grid}` for a
    /// Board.
    template <class Given>
    requires std::convertible_to<Given, Position> || std::convertible_to<Given, PuzzleOf<Position>> GameOf(
        const Given& given, std::uint64_t seed)
        : GameOf(given, Settings(), seed) {}

    /// The game that `save` wrote. Damaged text, or that of a newer format, is a ParseError that names the line.
    /// A `stop` is a plain Error.
    static GameOf restore(std::string_view text, Stop stop = nullptr) requires deals_itself {
        return *load(text, nullptr, stop);
    }

    /// Text cannot hold your objects or your rule, so those need the position that the game started from.
    static GameOf restore(std::string_view text, const Position& start, Stop stop = nullptr) {
        return *load(text, &start, stop);
    }

    /// The same two, with the error as a value.
    static Result<GameOf> try_restore(std::string_view text) requires deals_itself {
        return load(text, nullptr, nullptr);
    }
    static Result<GameOf> try_restore(std::string_view text, const Position& start) {
        return load(text, &start, nullptr);
    }

    /// The whole game as text, with its undo history, its random stream and its note.
    std::string save() const { return detail::write_save(game_.state); }

    /// A line of your own, which is saved with the game and outlasts a restart: up to 65,536 bytes of UTF-8.
    const std::string& note() const { return game_.state.note; }
    /// A longer one, or one with control characters, is an Error.
    void set_note(std::string note) {
        detail::check_plain_line("note", note, detail::max_note_bytes);
        game_.state.note = std::move(note);
    }

    /// The settings, with `rows`, `cols` and `kinds` as they are on the starting board.
    const Settings& settings() const { return game_.state.settings; }
    std::uint64_t seed() const { return game_.state.seed; }          ///< of the deal and the shuffles
    const Position& position() const { return game_.now.position; }  ///< as it is now, in your own type

    /// The board as it is now, with its rules and mechanics.
    const Board& board() const { return detail::board_in(position()); }

    /// Each tile's number, or -1 where no tile is. It is the tile's starting cell in reading order; tiles that are
    /// placed later go on counting after the last cell.
    const Grid<int>& tile_ids() const { return game_.now.ids; }

    /// A position that is won stays so, whatever the clock says.
    Status status() const {
        if (detail::is_won(position())) return Status::won;
        if (detail::is_lost(position()) || game_.state.has_lost()) return Status::lost;
        return progress().paused ? Status::paused : Status::playing;
    }

    /// The points of the matches that stand, those added, and the bonus once the game is won.
    int score() const { return detail::capped(points_earned() + progress().points_added); }

    /// The part of the score that a win earned for its time left, and otherwise 0.
    int bonus() const { return detail::is_won(position()) ? game_.state.bonus_for_win() : 0; }

    /// The length of the combo that the next match would extend, or 0.
    int combo() const { return progress().combo.length; }

    /// In seconds, never below 0; none without a time limit.
    std::optional<double> time_left() const {
        if (!settings().time_limit) return std::nullopt;
        return detail::to_seconds(game_.state.time_left());
    }

    /// The seconds played, pauses left out.
    double elapsed() const { return detail::to_seconds(progress().elapsed); }

    int hints_left() const { return progress().hints_left; }                       ///< an undo gives none back
    std::optional<int> shuffles_left() const { return progress().shuffles_left; }  ///< none without a limit
    AidsUsed aids_used() const { return progress().aids_used; }  ///< since the start, or the last restart

    /// The tile that waits for its partner.
    std::optional<Cell> selected() const { return progress().selected; }

    /// The last hint that had a move, until the board changes or the game ends.
    std::optional<HintOf<Action>> standing_hint() const {
        const auto [outcome, move] = progress().hint;
        return move ? std::optional(HintOf<Action>{outcome, detail::decode(position(), *move)}) : std::nullopt;
    }

    /// Whether `undo`, `redo` or `shuffle` would be accepted now.
    bool can_undo() const { return playing() && history().cursor > history().floor; }
    bool can_redo() const { return playing() && history().cursor < history().turns.size(); }
    bool can_shuffle() const { return !refusal_to_shuffle(); }

    /// A click. The second tile of a pair settles it at once.
    Selection select(Cell cell, Stop stop = nullptr) {
        const auto refusal = detail::refusal_to_pick(board(), cell);
        if (!playing()) return {SelectOutcome::not_playing};
        if (refusal) return {*refusal};
        const std::optional<Cell> first = std::exchange(progress().selected, std::nullopt);
        if (first) return *first == cell ? Selection{SelectOutcome::deselected} : play(*first, cell, stop);
        progress().selected = cell;
        return {SelectOutcome::selected};
    }

    /// Both clicks in one call, whatever is selected. A pair that is refused changes nothing.
    Selection play(Cell a, Cell b, Stop stop = nullptr) {
        static_assert(detail::PlaysPairs<Position>, "this position's moves are no pairs of cells: use play(action)");
        const Move pair = on_board({a, b});
        if (!playing()) return {SelectOutcome::not_playing};
        return detail::take_pair(game_, pair, stop);
    }

    /// Plays an action of any type. One that is not among the position's moves gets `no_path`.
    Selection play(const Action& action, Stop stop = nullptr) {
        if constexpr (detail::PlaysPairs<Position>) {
            return play(action.a, action.b, stop);
        } else {
            if (!playing()) return {SelectOutcome::not_playing};
            const auto code = detail::encode(position(), action);
            return code ? detail::take_turn(game_, {detail::Deed::move, *code}, {SelectOutcome::cleared}, stop)
                        : Selection{SelectOutcome::no_path};
        }
    }

    /// Plays an equal pair that needs no link, as a rocket does. It scores as a match.
    Selection remove(Cell a, Cell b, Stop stop = nullptr) {
        const Move pair = on_board({a, b});
        if (!playing()) return {SelectOutcome::not_playing};
        if (const auto refusal = detail::refusal_to_pair(board(), pair)) return {*refusal, pair};
        return detail::take_turn(game_, {detail::Deed::removal, detail::code_of(pair)},
                                 {SelectOutcome::cleared, pair, {}, board()[a]}, stop);
    }

    /// Puts a new pair on two empty cells, from where it may fall. The board may then be one that cannot be cleared.
    Selection place(Tile kind, Cell a, Cell b, Stop stop = nullptr) {
        detail::check_kind(kind);
        const Move pair = on_board({a, b});
        if (!playing()) return {SelectOutcome::not_playing};
        if (!detail::has_room_for(board().grid(), pair)) return {SelectOutcome::occupied, pair};
        return detail::take_turn(game_, {detail::Deed::placing, detail::code_of(pair), kind},
                                 {SelectOutcome::placed, pair, {}, kind}, stop);
    }

    /// Does `Board::set_gravity`: the tiles fall at once. It is a turn, which `undo` takes back.
    Selection set_gravity(Gravity gravity, Stop stop = nullptr) {
        detail::check_rules({.gravity = gravity});
        if (!playing()) return {SelectOutcome::not_playing};
        return detail::take_turn(game_, {detail::Deed::gravity, static_cast<detail::Code>(gravity)},
                                 {SelectOutcome::turned}, stop);
    }

    /// Lets time pass, if the game is being played, and returns the status. NaN or a negative time is an Error.
    Status advance(double seconds) {
        if (!(seconds >= 0))
            detail::fail("time can advance by 0 seconds or more, but not by ", std::to_string(seconds));
        if (!playing()) return status();
        const detail::Ticks step = detail::to_ticks(seconds);
        progress().elapsed += step < game_.state.time_left() ? step : game_.state.time_left();
        progress().combo.wait(step);
        return tidy_status();
    }

    /// Adds or takes up to 86,400 seconds, and returns the status: that can revive a game that was lost on time, or
    /// lose one. A game that is won or has no time limit is an Error. What is added here and below stays through an
    /// undo.
    Status add_time(double seconds) {
        detail::check_seconds("the time to add", seconds, -86'400);
        if (!settings().time_limit) detail::fail("time cannot be added: this game has no time limit");
        if (status() == Status::won) detail::fail("time cannot be added: this game is won, and its bonus is counted");
        detail::Ticks& added = progress().time_added;
        if (seconds < 0) added -= (std::min)(detail::to_ticks(-seconds), game_.state.time_left());
        else added = (std::min)(added + detail::to_ticks(seconds), detail::longest_game);
        return tidy_status();
    }

    /// Of either sign. A penalty takes no more than the score.
    void add_points(int points) {
        const int wanted = detail::capped_sum(score(), points);
        if (wanted != score()) progress().points_added = wanted - points_earned();
    }

    /// Loses the game for good, unless it is won, and returns the status.
    Status give_up() {
        progress().given_up = status() != Status::won;
        return tidy_status();
    }

    /// A negative count is an Error, here and below.
    void add_hints(int count) {
        detail::check_count("the number of hints to add", count);
        progress().hints_left = detail::capped_sum(hints_left(), count);
    }

    /// A game without a limit on shuffles, or that allows none, is an Error.
    void add_shuffles(int count) {
        detail::check_count("the number of shuffles to add", count);
        if (!shuffles || !settings().allow_shuffle) detail::fail("shuffles cannot be added: this game allows none");
        if (!shuffles_left()) detail::fail("shuffles cannot be added: this game has no limit on them");
        progress().shuffles_left = detail::capped_sum(*shuffles_left(), count);
    }

    /// Stops the clock and refuses moves. Says whether the game was being played.
    bool pause() {
        if (!playing()) return false;
        progress().paused = true;
        return true;
    }

    /// Says whether the game was paused.
    bool resume() { return std::exchange(progress().paused, false); }

    /// Spends a hint on a move that keeps the board solvable, and drops the selection. While the player stays on a
    /// known solution, it needs no search. A standing hint is free: it is repeated, or if unproven, searched again.
    HintOf<Action> hint(std::uint64_t max_nodes = default_hint_nodes) { return hint_within({.max_nodes = max_nodes}); }

    /// The same, with all of the solver's limits.
    HintOf<Action> hint_within(const Limits& limits) {
        if (!playing()) return {HintOutcome::not_playing};
        const bool paid = progress().hint.move.has_value();
        if (!paid && hints_left() == 0) return {HintOutcome::none_left};
        if (progress().hint.outcome != HintOutcome::safe)
            progress().hint = detail::find_hint(game_.start, position(), history(), limits);
        if (!progress().hint.move) return {HintOutcome::position_lost};
        if (!paid) --progress().hints_left, count_aid(&AidsUsed::hints);
        progress().selected.reset();
        return *standing_hint();
    }

    /// Rearranges the tiles so that they can be cleared, or says why not and changes nothing.
    ShuffleOutcome shuffle(Stop stop = nullptr) {
        if (const auto refusal = refusal_to_shuffle()) return *refusal;
        ShuffleOutcome outcome = ShuffleOutcome::failed;
        if constexpr (shuffles) outcome = detail::take_shuffle(game_, stop);
        if (outcome == ShuffleOutcome::failed) return outcome;
        if (shuffles_left()) --*progress().shuffles_left;
        count_aid(&AidsUsed::shuffles);
        return outcome;
    }

    /// Takes back the last change of the tiles, and its points, and ends the combo. Says whether it did.
    bool undo() {
        if (!can_undo()) return false;
        detail::go_to(game_, history().cursor - 1);
        count_aid(&AidsUsed::undos);
        return true;
    }

    /// Brings back what `undo` took, with the points that it had. Says whether it did.
    bool redo() {
        if (!can_redo()) return false;
        detail::go_to(game_, history().cursor + 1);
        return true;
    }

    /// Starts the same board again, in any status, with the time, hints and shuffles of its settings.
    void restart() {
        game_.state.restart();
        detail::go_to(game_, 0);
    }

    friend bool operator==(const GameOf& a, const GameOf& b) {
        if constexpr (!detail::OwnRule<Position>)
            return a.game_.state == b.game_.state && a.game_.start == b.game_.start;
        else return a.game_.state == b.game_.state;
    }

private:
    explicit GameOf(detail::Running<Position>&& loaded) : game_(std::move(loaded)) {}

    static Result<GameOf> load(std::string_view text, const Position* start, Stop stop) {
        Result<detail::Running<Position>> loaded = detail::read_save(text, start, stop);
        if (!loaded) return detail::Failure{loaded.error()};
        return GameOf(std::move(*loaded));
    }

    detail::Progress& progress() { return game_.state.progress; }
    const detail::Progress& progress() const { return game_.state.progress; }
    detail::History& history() { return progress().history; }
    const detail::History& history() const { return progress().history; }
    bool playing() const { return status() == Status::playing; }
    void count_aid(int AidsUsed::*aid) { progress().aids_used.*aid = detail::capped_sum(progress().aids_used.*aid, 1); }

    std::int64_t points_earned() const { return std::int64_t{history().points()} + bonus(); }

    /// A game that is lost is not paused, and shows no selection or hint.
    Status tidy_status() {
        if (status() == Status::lost) progress().paused = false, progress().drop_marks();
        return status();
    }

    Move on_board(Move pair) const { return board().at(pair.a), board().at(pair.b), pair; }

    std::optional<ShuffleOutcome> refusal_to_shuffle() const {
        if (!playing()) return ShuffleOutcome::not_playing;
        if (!shuffles || !settings().allow_shuffle) return ShuffleOutcome::not_allowed;
        if (shuffles_left() == 0) return ShuffleOutcome::none_left;
        return std::nullopt;
    }

    detail::Running<Position> game_;
};

template <class Position>
GameOf(PuzzleOf<Position>, Settings, std::uint64_t) -> GameOf<Position>;

using Game = GameOf<Board>;  ///< the only one that deals for itself, and restores from text alone

/// The note of any saved game, without restoring it, or why the text is no whole save.
inline Result<std::string> try_note_of(std::string_view save) {
    if (save.size() > max_save_bytes) return detail::too_long_for_a_save(save);
    detail::SaveReader in(save);
    detail::GameState game;
    detail::read_setup(in, in.version(detail::save_header, detail::save_version), game, false);
    in.skip_to_checksum();
    if (!in.finish()) return in.failure();
    return std::move(game.note);
}

/// The same, with a ParseError.
inline std::string note_of(std::string_view save) { return *try_note_of(save); }

}  // namespace gridpuzzle::onet

#ifdef GRIDPUZZLE_COMPILED
GRIDPUZZLE_INSTANCE struct gridpuzzle::detail::MoveSafe<gridpuzzle::onet::detail::GameState>;

namespace gridpuzzle::onet::detail {
GRIDPUZZLE_INSTANCE Running<Board> start_given(Puzzle, Settings, std::uint64_t);
GRIDPUZZLE_INSTANCE Result<Running<Board>> read_save(std::string_view, const Board*, const std::function<bool()>&);
GRIDPUZZLE_INSTANCE Selection take_pair(Running<Board>&, Move, const std::function<bool()>&);
GRIDPUZZLE_INSTANCE Selection take_turn(Running<Board>&, Turn, Selection, const std::function<bool()>&);
GRIDPUZZLE_INSTANCE ShuffleOutcome take_shuffle(Running<Board>&, const std::function<bool()>&);
GRIDPUZZLE_INSTANCE void go_to(Running<Board>&, std::size_t);
GRIDPUZZLE_INSTANCE HintOf<Code> find_hint(const Board&, const Board&, History&, const Limits&);
}  // namespace gridpuzzle::onet::detail
#endif
