// A game's state as text.
#pragma once

#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>

#include <cstddef>
#include <string>
#include <utility>

namespace gridpuzzle::onet::detail {

inline constexpr std::string_view save_header = "gridpuzzle onet game";
inline constexpr int save_version = 1;

// A cell takes six bytes at most, and the settings and the start take less than two boards.
static_assert((index(max_undo_steps) + 3) * (6 * index(max_side) * index(max_side) + 32) <= max_save_bytes);

enum class Source : std::uint8_t { rectangle, layout, board };
inline constexpr Names sources{"Source", {"rectangle", "layout", "board"}};

/// `=n` stands for `n` cells that are as in `before`, if that is given.
inline void write_cells(SaveWriter& out, const Grid<Tile>& grid, const Grid<Tile>* before) {
    for (std::size_t i = 0; i < grid.size();) {
        std::size_t same = 0;
        while (before != nullptr && i + same < grid.size() && grid.begin()[i + same] == before->begin()[i + same])
            ++same;
        out.word(same > 1 ? concat('=', same) : tile_text(grid.begin()[i]));
        i += same > 1 ? same : 1;
    }
}

inline void write_setup(SaveWriter& out, const GameState& game) {
    const Settings& settings = game.settings;
    out.line("name").word('"' + settings.name + '"');
    out.line("seed").word(std::to_string(game.seed));
    out.line("size").number(settings.rows).number(settings.cols);
    out.line("rules").number(settings.rules.max_turns).flag(settings.rules.outside);
    out.word(to_string(settings.rules.gravity));
    out.line("time_limit").word(settings.time_limit ? std::to_string(game.time_limit()) : "none");
    out.line("hints").number(settings.hints);
    out.line("shuffles").flag(settings.allow_shuffle).flag(settings.reshuffle_when_stuck);
    const Source source = settings.board ? Source::board : settings.layout ? Source::layout : Source::rectangle;
    out.line("start").word(sources.of(source));
    write_cells(out, game.start, nullptr);
}

inline void write_progress(SaveWriter& out, const GameState& game) {
    const Progress& progress = game.progress;
    const History& history = progress.history;
    out.line("history").number(history.steps.size());
    out.number(history.cursor);
    const Grid<Tile>* before = &game.start;
    for (const Snapshot& step : history.steps) {
        out.line("step").number(step.points);
        write_cells(out, step.grid, std::exchange(before, &step.grid));
    }
    out.line("random").word(std::to_string(progress.rng.state()));
    out.line("clock").number(progress.elapsed).flag(progress.paused);
    out.line("hints_left").number(progress.hints_left);
    out.line("fewest_tiles").number(progress.fewest_tiles);
    out.line("combo").number(progress.combo.length).number(progress.combo.time_left);
    if (progress.selected) out.line("selected").cell(*progress.selected);
    else out.line("selected").word("none");
    if (const auto& hint = progress.hint; hint && hint->move)
        out.line("hint").cell(hint->move->a).cell(hint->move->b).flag(hint->outcome == HintOutcome::safe);
    else out.line("hint").word("none");
}

inline std::string write_save(const GameState& game) {
    SaveWriter out;
    out.line(save_header).number(save_version);
    write_setup(out, game);
    write_progress(out, game);
    return out.finish();
}

}  // namespace gridpuzzle::onet::detail
