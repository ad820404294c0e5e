// A game's state as text, and back from that of any version. docs/onet-saves.md describes it.
// The reader checks everything that play relies on.
#pragma once

#include <gridpuzzle/onet/detail/game/read_history.hpp>
#include <gridpuzzle/onet/detail/game/running.hpp>

namespace gridpuzzle::onet::detail {

inline constexpr std::string_view save_header = "gridpuzzle onet game";
inline constexpr int save_version = 3;

enum class Source : std::uint8_t { rectangle, layout, board, rule };

template <>
inline constexpr Names names_of<Source>{"Source", {"rectangle", "layout", "board", "rule"}};

std::string write_save(const GameState& game);

/// Reads the first part of a save, which says what is played, and needs no position to be checked.
/// `in_pairs` for the library's own rules. Those of a caller may take tiles in any number.
void read_setup(SaveReader& in, int version, GameState& game, bool in_pairs);

inline void read_clock(SaveReader& in, int version, GameState& game) {
    Progress& progress = game.progress;
    progress.rng = Rng(in.line("random").between<std::uint64_t>(0, UINT64_MAX));
    if (version > 1) {
        const bool timed = game.settings.time_limit.has_value();
        progress.time_added =
            in.line("time_added")
                .between<Ticks>(timed && version > 2 ? -game.time_limit() : 0, timed ? longest_game : 0);
    }
    if (version > 2) {
        progress.points_added = in.line("points_added").between<std::int64_t>(-2 * std::int64_t{INT_MAX}, INT_MAX);
        progress.given_up = in.line("given_up").flag();
    }
    progress.elapsed = in.line("clock").between(Ticks{0}, game.time_limit());
    progress.paused = in.flag();
}

inline void read_aids(SaveReader& in, int version, GameState& game) {
    Progress& progress = game.progress;
    progress.hints_left = in.line("hints_left").count(version > 1 ? INT_MAX : game.settings.hints);
    if (version == 1) {
        progress.aids_used.hints = game.settings.hints - progress.hints_left;
        const History& history = progress.history;
        const int last = Census(history.turns.empty() ? game.start : history.turns.back().tiles).tiles;
        progress.most_tiles_gone = Census(game.start).tiles - in.line("fewest_tiles").count(last);
        return;
    }
    in.line("shuffles_left");
    if (game.settings.shuffles || !in.none()) progress.shuffles_left = in.count();
    in.demand(game.settings.shuffles || !progress.shuffles_left, "this game has no limit on shuffles");
    progress.aids_used = {in.line("aids_used").count(), in.count(), in.count()};
    progress.most_tiles_gone = in.line("most_tiles_gone").count();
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
    progress.combo = {in.line("combo").count(!OwnRule<P> ? now.tiles_gone / 2 : now.tiles_gone),
                      in.between(Ticks{0}, to_ticks(game.settings.scoring.combo_window))};
    if (!in.line("selected").none()) {
        progress.selected = cell();
        const auto refusal = refusal_to_pick(board_in(now.position), *progress.selected);
        // Version 2 knew nothing of an own rule's ice.
        if (OwnRule<P> && version == 2 && refusal == SelectOutcome::frozen) progress.selected.reset();
        else in.demand(!over && !refusal, "that cell cannot be selected");
    }
    if (!in.line("hint").none()) {
        const Code move = version > 1 ? read_move(in, version, now.position) : code_of({cell(), cell()});
        progress.hint = {in.flag() ? HintOutcome::safe : HintOutcome::unproven, move};
        in.demand(!over && decode(now.position, move), "the hint is not a legal move");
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

#ifdef GRIDPUZZLE_DEFINITIONS

inline void write_cells(SaveWriter& out, const Grid<Tile>& grid) {
    for (const Tile cell : grid) out.add(tile_text(cell));
}

inline void write_setup(SaveWriter& out, const GameState& game) {
    const Settings& settings = game.settings;
    out.line("name", '"' + settings.name + '"');
    out.line("seed", game.seed);
    out.line("size", settings.rows, settings.cols);
    out.line("rules", settings.rules.max_turns, settings.rules.outside, settings.rules.gravity);
    out.line("time_limit", settings.time_limit ? concat(to_ticks(*settings.time_limit)) : "none");
    out.line("hints", settings.hints);
    out.line("shuffles", settings.allow_shuffle, settings.reshuffle_when_stuck);
    const Source source = settings.board ? Source::board : settings.layout ? Source::layout : Source::rectangle;
    out.line("start", names_of<Source>.of(game.own_rule ? Source::rule : source));
    write_cells(out, game.start);
    const auto& [ice, stones, regions, gravity_cycle, neighbours_match] = settings.mechanics;
    out.line("ice", ice);
    out.line("stones", stones);
    out.line("regions");
    for (const Region region : regions) out.add(region.first, region.last, region.gravity);
    out.line("gravity_cycle", gravity_cycle);
    out.line("neighbours_match", neighbours_match);
    out.line("shuffle_limit", settings.shuffles);
    const auto [points, combo_window, combo_cap, time_bonus] = settings.scoring;
    out.line("scoring", points, to_ticks(combo_window), combo_cap, time_bonus);
    out.line("note", '"' + game.note + '"');
}

inline void write_history(SaveWriter& out, const GameState& game) {
    const History& history = game.progress.history;
    out.line("solution", game.solution);
    out.line("history", history.turns.size(), history.cursor, history.floor);
    out.line("plan", game.solution.empty() ? history.opening_plan : Plan());
    for (const Turn& turn : history.turns) {
        out.line("turn", turn.points, names_of<Deed>.of(turn.deed));
        if (turn.has_action()) out.add(turn.code);
        if (turn.places()) out.add(turn.kind);
        if (turn.deed == Deed::gravity) out.add(turn.gravity());
        if (turn.rescues) out.add("rescue");
        write_cells(out, turn.tiles);
        out.line("plan", turn.plan);
    }
}

inline void write_progress(SaveWriter& out, const Progress& progress) {
    out.line("random", progress.rng.state());
    out.line("time_added", progress.time_added);
    out.line("points_added", progress.points_added);
    out.line("given_up", progress.given_up);
    out.line("clock", progress.elapsed, progress.paused);
    out.line("hints_left", progress.hints_left);
    out.line("shuffles_left", progress.shuffles_left);
    out.line("aids_used", progress.aids_used.hints, progress.aids_used.shuffles, progress.aids_used.undos);
    out.line("most_tiles_gone", progress.most_tiles_gone);
    out.line("combo", progress.combo.length, progress.combo.time_left);
    out.line("selected", progress.selected);
    out.line("hint", progress.hint.move);
    if (progress.hint.move) out.add(progress.hint.outcome == HintOutcome::safe);
}

GRIDPUZZLE_INLINE std::string write_save(const GameState& game) {
    SaveWriter out;
    out.line(save_header, save_version);
    write_setup(out, game);
    write_history(out, game);
    write_progress(out, game.progress);
    std::string text = out.finish();
    if (text.size() > max_save_bytes)
        fail("this game would take ", text.size(), " bytes, but a saved game has at most ", max_save_bytes);
    return text;
}

inline std::string read_quoted(SaveReader& in, std::string_view key, std::size_t most_bytes) {
    std::string_view text = in.line(key).rest();
    if (!in.demand(text.size() >= 2 && text.front() == '"' && text.back() == '"',
                   concat("the ", key, " is not in double quotes")))
        return "";
    text = text.substr(1, text.size() - 2);
    in.demand(is_plain_line(text, most_bytes), concat("the ", key, " is too long, or is not plain UTF-8 text"));
    return std::string(text);
}

inline void read_settings(SaveReader& in, GameState& game) {
    Settings& settings = game.settings;
    settings.name = read_quoted(in, "name", max_name_bytes);
    game.seed = in.line("seed").between<std::uint64_t>(0, UINT64_MAX);
    settings.rows = in.line("size").between(1, max_side);
    settings.cols = in.between(1, max_side);
    settings.rules = {in.line("rules").count(), in.flag(), read_name<Gravity>(in)};
    if (!in.line("time_limit").none())
        settings.time_limit = to_seconds(in.between(to_ticks(shortest_time_limit), to_ticks(longest_time_limit)));
    settings.hints = in.line("hints").count();
    settings.allow_shuffle = in.line("shuffles").flag();
    settings.reshuffle_when_stuck = in.flag();
}

inline void read_start(SaveReader& in, GameState& game, bool in_pairs) {
    const auto source = read_name<Source>(in.line("start"));
    game.own_rule = source == Source::rule;
    in.demand(!(game.own_rule && in_pairs), "this game was played by a rule of your own: restore it as that GameOf");
    game.start = Grid<Tile>(game.settings.rows, game.settings.cols);
    read_cells(in, game.start);
    const Census start(game.start);
    in.demand(!in_pairs || start.odd_kinds().empty(), "a kind has an odd number of tiles");
    const bool given = source == Source::board || game.own_rule;
    in.demand(given || start.tiles > 0, "the deal has no tiles");
    in.demand(source != Source::rectangle || index(start.tiles) == game.start.size(), "the rectangle is not full");
    if (given) game.settings.board = game.start;
    if (source == Source::layout) game.settings.layout = game.start;
}

inline void read_mechanics(SaveReader& in, GameState& game) {
    const auto cell = [&] { return in.cell(game.start.rows(), game.start.cols()); };
    Mechanics& mechanics = game.settings.mechanics;
    for (in.line("ice"); in.more();) mechanics.ice.push_back(cell());
    for (in.line("stones"); in.more();) mechanics.stones.push_back(cell());
    for (in.line("regions"); in.more();) mechanics.regions.push_back({cell(), cell(), read_name<Gravity>(in)});
    for (in.line("gravity_cycle"); in.more();) mechanics.gravity_cycle.push_back(read_name<Gravity>(in));
    mechanics.neighbours_match = in.line("neighbours_match").flag();
    const std::string fault = mechanics_fault(game.start, game.settings.rules, mechanics);
    in.demand(fault.empty(), fault);
}

GRIDPUZZLE_INLINE void read_setup(SaveReader& in, int version, GameState& game, bool in_pairs) {
    read_settings(in, game);
    read_start(in, game, in_pairs);
    if (version > 1) {
        read_mechanics(in, game);
        if (!in.line("shuffle_limit").none()) game.settings.shuffles = in.count();
        game.settings.scoring = {in.line("scoring").count(most_points),
                                 to_seconds(in.between(Ticks{0}, to_ticks(longest_time_limit))),
                                 in.between(1, highest_combo_cap), in.count(most_points)};
        game.note = read_quoted(in, "note", max_note_bytes);
    }
    game.tidy_settings();
}

#endif

}  // namespace gridpuzzle::onet::detail
