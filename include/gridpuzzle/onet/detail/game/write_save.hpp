// A game's state as text. docs/onet-saves.md describes it.
#pragma once

#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>

namespace gridpuzzle::onet::detail {

inline constexpr std::string_view save_header = "gridpuzzle onet game";
inline constexpr int save_version = 3;

enum class Source : std::uint8_t { rectangle, layout, board, rule };

template <>
inline constexpr Names names_of<Source>{"Source", {"rectangle", "layout", "board", "rule"}};

std::string write_save(const GameState& game);

#ifdef GRIDPUZZLE_DEFINITIONS

inline void write_cells(SaveWriter& out, const Grid<Tile>& grid) {
    for (const Tile cell : grid) out.word(tile_text(cell));
}

inline void write_plan(SaveWriter& out, const Plan& plan) {
    for (const Code code : plan) out.number(code);
}

inline void write_limit(SaveWriter& out, std::optional<std::int64_t> limit) {
    out.word(limit ? std::to_string(*limit) : "none");
}

inline void write_mechanics(SaveWriter& out, const Mechanics& mechanics) {
    const auto& [ice, stones, regions, gravity_cycle, neighbours_match] = mechanics;
    out.line("ice");
    for (const Cell cell : ice) out.cell(cell);
    out.line("stones");
    for (const Cell cell : stones) out.cell(cell);
    out.line("regions");
    for (const Region region : regions) out.cell(region.first).cell(region.last).word(to_string(region.gravity));
    out.line("gravity_cycle");
    for (const Gravity gravity : gravity_cycle) out.word(to_string(gravity));
    out.line("neighbours_match").flag(neighbours_match);
}

inline void write_setup(SaveWriter& out, const GameState& game) {
    const Settings& settings = game.settings;
    out.line("name").word('"' + settings.name + '"');
    out.line("seed").number(game.seed);
    out.line("size").number(settings.rows).number(settings.cols);
    out.line("rules")
        .number(settings.rules.max_turns)
        .flag(settings.rules.outside)
        .word(to_string(settings.rules.gravity));
    write_limit(out.line("time_limit"),
                settings.time_limit ? std::optional(to_ticks(*settings.time_limit)) : std::nullopt);
    out.line("hints").number(settings.hints);
    out.line("shuffles").flag(settings.allow_shuffle).flag(settings.reshuffle_when_stuck);
    const Source source = settings.board ? Source::board : settings.layout ? Source::layout : Source::rectangle;
    write_cells(out.line("start").word(names_of<Source>.of(game.own_rule ? Source::rule : source)), game.start);
    write_mechanics(out, settings.mechanics);
    write_limit(out.line("shuffle_limit"), settings.shuffles);
    const auto [points, combo_window, combo_cap, time_bonus] = settings.scoring;
    out.line("scoring").number(points).number(to_ticks(combo_window)).number(combo_cap).number(time_bonus);
    out.line("note").word('"' + game.note + '"');
    write_plan(out.line("solution"), game.solution);
}

inline void write_history(SaveWriter& out, const GameState& game) {
    const History& history = game.progress.history;
    out.line("history").number(history.turns.size()).number(history.cursor).number(history.floor);
    write_plan(out.line("plan"), game.solution.empty() ? history.opening_plan : Plan());
    for (const Turn& turn : history.turns) {
        out.line("turn").number(turn.points).word(names_of<Deed>.of(turn.deed));
        if (turn.has_action()) out.number(turn.code);
        if (turn.places()) out.number(turn.kind);
        if (turn.deed == Deed::gravity) out.word(to_string(turn.gravity()));
        if (turn.rescues) out.word("rescue");
        write_cells(out, turn.tiles);
        write_plan(out.line("plan"), turn.plan);
    }
}

inline void write_progress(SaveWriter& out, const Progress& progress) {
    out.line("random").number(progress.rng.state());
    out.line("time_added").number(progress.time_added);
    out.line("points_added").number(progress.points_added);
    out.line("given_up").flag(progress.given_up);
    out.line("clock").number(progress.elapsed).flag(progress.paused);
    out.line("hints_left").number(progress.hints_left);
    write_limit(out.line("shuffles_left"), progress.shuffles_left);
    const auto [hints, shuffles, undos] = progress.aids_used;
    out.line("aids_used").number(hints).number(shuffles).number(undos);
    out.line("most_tiles_gone").number(progress.most_tiles_gone);
    out.line("combo").number(progress.combo.length).number(progress.combo.time_left);
    if (progress.selected) out.line("selected").cell(*progress.selected);
    else out.line("selected").word("none");
    if (progress.hint) out.line("hint").number(progress.hint->move).flag(progress.hint->safe);
    else out.line("hint").word("none");
}

GRIDPUZZLE_INLINE std::string write_save(const GameState& game) {
    SaveWriter out;
    out.line(save_header).number(save_version);
    write_setup(out, game);
    write_history(out, game);
    write_progress(out, game.progress);
    std::string text = out.finish();
    if (text.size() > max_save_bytes)
        fail("this game would take ", text.size(), " bytes, but a saved game has at most ", max_save_bytes);
    return text;
}

#endif

}  // namespace gridpuzzle::onet::detail
