// A game's state from text, of any version. It checks everything that play relies on.
#pragma once

#include <gridpuzzle/onet/detail/game/read_history.hpp>
#include <gridpuzzle/onet/detail/game/start.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

inline void read_clock(SaveReader& in, int version, GameState& game) {
    Progress& progress = game.progress;
    in.line("random");
    progress.rng = Rng(in.between<std::uint64_t>(0, UINT64_MAX));
    if (version > 1) {
        in.line("time_added");
        const bool timed = game.settings.time_limit.has_value();
        progress.time_added =
            in.between<Ticks>(timed && version > 2 ? -game.time_limit() : 0, timed ? longest_game : 0);
    }
    if (version > 2) {
        in.line("points_added");
        progress.points_added = in.between<std::int64_t>(-2 * std::int64_t{INT_MAX}, INT_MAX);
        in.line("given_up");
        progress.given_up = in.flag();
    }
    in.line("clock");
    progress.elapsed = in.between(Ticks{0}, game.time_limit());
    progress.paused = in.flag();
}

inline void read_aids(SaveReader& in, int version, GameState& game) {
    Progress& progress = game.progress;
    progress.hints_left = read_count(in, "hints_left", version > 1 ? INT_MAX : game.settings.hints);
    if (version == 1) {
        progress.aids_used.hints = game.settings.hints - progress.hints_left;
        const History& history = progress.history;
        const int last = Census(history.turns.empty() ? game.start : history.turns.back().tiles).tiles;
        progress.most_tiles_gone = Census(game.start).tiles - read_count(in, "fewest_tiles", last);
        return;
    }
    in.line("shuffles_left");
    if (game.settings.shuffles || !in.none()) progress.shuffles_left = in.between(0, INT_MAX);
    in.demand(game.settings.shuffles || !progress.shuffles_left, "this game has no limit on shuffles");
    progress.aids_used = {read_count(in, "aids_used"), in.between(0, INT_MAX), in.between(0, INT_MAX)};
    progress.most_tiles_gone = read_count(in, "most_tiles_gone");
}

template <class P>
void read_progress(SaveReader& in, int version, GameState& game, const InPlay<P>& now) {
    Progress& progress = game.progress;
    const auto cell = [&] { return in.cell(now.ids.rows(), now.ids.cols()); };
    read_clock(in, version, game);
    const bool over = game.has_lost() || is_over(now.position);
    in.demand(!(game.has_lost() && is_won(now.position)), "the game is both won and lost");
    in.demand(!(over && progress.paused), "a game that is over cannot be paused");
    read_aids(in, version, game);
    progress.combo = {read_count(in, "combo", !OwnRule<P> ? now.tiles_gone / 2 : now.tiles_gone),
                      in.between(Ticks{0}, to_ticks(game.settings.scoring.combo_window))};
    in.line("selected");
    if (!in.none()) {
        progress.selected = cell();
        const auto refusal = refusal_to_pick(board_in(now.position), *progress.selected);
        // Version 2 knew nothing of an own rule's ice.
        if (OwnRule<P> && version == 2 && refusal == SelectOutcome::frozen) progress.selected.reset();
        else in.demand(!over && !refusal, "that cell cannot be selected");
    }
    in.line("hint");
    if (!in.none()) {
        progress.hint = {version > 1 ? read_move(in, version, now.position) : code_of({cell(), cell()}), in.flag()};
        in.demand(!over && decode(now.position, progress.hint->move), "the hint is not a legal move");
    }
}

/// A save holds all of a Board. Any other start must be `given`, and is compared with what the save holds of it.
template <class P>
P read_start_position(SaveReader& in, const GameState& game, const P* given) {
    if constexpr (std::same_as<P, Board>)
        if (given == nullptr) return Board(game.start, game.settings.rules, game.settings.mechanics);
    P start = *given;
    bool same = game.start == grid_in(start);
    if constexpr (!OwnRule<P>) {
        same = same && adopt_rules(start, game.settings).empty();
        same = same && start.rules() == game.settings.rules && start.mechanics() == game.settings.mechanics;
    }
    in.demand(same, "the game started from another position than the one given");
    return start;
}

inline Failure too_long_for_a_save(std::string_view text) {
    return {concat("the text has ", text.size(), " bytes, but a saved game has at most ", max_save_bytes)};
}

template <class P>
Result<Running<P>> read_save(std::string_view text, const P* given_start, const std::function<bool()>& stop) {
    if (text.size() > max_save_bytes) return too_long_for_a_save(text);
    SaveReader in(text);
    const int version = in.version(save_header, save_version);
    in.demand(version > 1 || std::same_as<P, Board>, "format version 1 holds only an onet::Game");
    GameState game;
    read_setup(in, version, game, !OwnRule<P>);
    if (!in.ok()) return in.failure();
    P start = read_start_position(in, game, given_start);
    if (version == 1) read_history_of_version_1(in, game);
    if (!in.ok()) return in.failure();
    InPlay<P> now = version > 1 ? HistoryReader<P>(in, version, start, stop).run(game)
                                : replay(start, game.progress.history, game.progress.history.cursor);
    if (!in.ok()) return in.failure();
    read_progress(in, version, game, now);
    if (!in.finish()) return in.failure();
    describe_start(game, start);
    return Running<P>{std::move(game), std::move(start), std::move(now)};
}

inline Result<std::string> read_note(std::string_view text) {
    if (text.size() > max_save_bytes) return too_long_for_a_save(text);
    SaveReader in(text);
    GameState game;
    read_setup(in, in.version(save_header, save_version), game, false);
    in.skip_to_checksum();
    if (!in.finish()) return in.failure();
    return std::move(game.note);
}

}  // namespace gridpuzzle::onet::detail
