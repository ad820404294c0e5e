// A game's state from text. It checks everything that play relies on, since a checksum can be forged.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/game/write_save.hpp>

#include <climits>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace gridpuzzle::onet::detail {

/// With `runs`, the grid comes in as the one before.
inline void read_cells(SaveReader& in, Grid<Tile>& grid, bool runs) {
    for (std::size_t i = 0; i < grid.size() && in.ok();) {
        const std::string_view cell = in.word();
        if (runs && cell.starts_with('=')) i += in.number_in(cell.substr(1), std::size_t{1}, grid.size() - i);
        else if (cell == "." || cell == "#") grid.begin()[i++] = cell == "." ? empty : wall;
        else grid.begin()[i++] = in.number_in<Tile>(cell, 1, INT16_MAX);
    }
}

inline void read_settings(SaveReader& in, GameState& game) {
    Settings& settings = game.settings;
    in.line("name");
    const std::string_view name = in.rest();
    if (in.demand(name.size() >= 2 && name.front() == '"' && name.back() == '"', "the name is not in double quotes"))
        settings.name = name.substr(1, name.size() - 2);
    in.demand(is_valid_name(settings.name), "the name is too long, or is not plain UTF-8 text");
    in.line("seed");
    game.seed = in.between<std::uint64_t>(0, UINT64_MAX);
    in.line("size");
    settings.rows = in.between(1, max_side);
    settings.cols = in.between(1, max_side);
    in.line("rules");
    settings.rules = {in.between(0, INT_MAX), in.flag(), static_cast<Gravity>(in.choice(names_of<Gravity>))};
    in.line("time_limit");
    if (!in.none())
        settings.time_limit = to_seconds(in.between(to_ticks(shortest_time_limit), to_ticks(longest_time_limit)));
    in.line("hints");
    settings.hints = in.between(0, INT_MAX);
    in.line("shuffles");
    settings.allow_shuffle = in.flag();
    settings.reshuffle_when_stuck = in.flag();
}

inline void read_start(SaveReader& in, GameState& game) {
    in.line("start");
    const auto source = static_cast<Source>(in.choice(sources));
    game.start = Grid<Tile>(game.settings.rows, game.settings.cols);
    read_cells(in, game.start, false);
    const Census start(game.start);
    in.demand(start.pairs_out_of(start), "a kind has an odd number of tiles");
    in.demand(source == Source::board || start.tiles > 0, "the deal has no tiles");
    in.demand(source != Source::rectangle || index(start.tiles) == game.start.size(), "the rectangle is not full");
    if (source == Source::board) game.settings.board = game.start;
    if (source == Source::layout) game.settings.layout = game.start;
    game.tidy_settings();
}

inline void read_history(SaveReader& in, GameState& game) {
    History& history = game.progress.history;
    in.line("history");
    const int count = in.between(1, max_undo_steps + 1);
    history.cursor = index(in.between(0, count - 1));
    Snapshot step{game.start, 0};
    Census before(game.start);
    const int tiles_at_start = before.tiles;
    for (int i = 0; i < count && in.ok(); ++i) {
        in.line("step");
        step.points = in.between(0, INT_MAX);
        read_cells(in, step.grid, true);
        for (const Cell cell : step.grid.cells())
            in.demand(is_wall(step.grid[cell]) == is_wall(game.start[cell]), "the walls differ from the start's");
        Census after(step.grid);
        // The first step may be far from the start, since the oldest steps are dropped.
        in.demand(after.pairs_out_of(before) && (i == 0 || (before.tiles > 0 && before.tiles - after.tiles <= 2)),
                  "no move or shuffle leads to these tiles");
        in.demand(step.points <= (tiles_at_start - after.tiles) / 2 * points_for(highest_multiplier),
                  "the points are more than the matches so far can give");
        in.demand(after.tiles > 0 || history.cursor == index(i), "a win cannot have been undone");
        history.steps.push_back(step);
        before = std::move(after);
    }
}

inline void read_progress(SaveReader& in, GameState& game) {
    Progress& progress = game.progress;
    const Board board(progress.history.now().grid, game.settings.rules);
    in.line("random");
    progress.rng = Rng(in.between<std::uint64_t>(0, UINT64_MAX));
    in.line("clock");
    progress.elapsed = in.between(Ticks{0}, game.time_limit());
    progress.paused = in.flag();
    const bool time_is_up = game.settings.time_limit && progress.elapsed == game.time_limit();
    const bool over = time_is_up || board.cleared();
    in.demand(!(time_is_up && board.cleared()), "the game is both won and lost");
    in.demand(!(over && progress.paused), "a game that is over cannot be paused");
    in.line("hints_left");
    progress.hints_left = in.between(0, game.settings.hints);
    in.line("fewest_tiles");
    progress.fewest_tiles = in.between(0, Census(progress.history.steps.back().grid).tiles);
    in.line("combo");
    progress.combo = {in.between(0, (Census(game.start).tiles - board.tiles_left()) / 2),
                      in.between(Ticks{0}, combo_window)};
    in.line("selected");
    if (!in.none()) {
        progress.selected = in.cell(board.rows(), board.cols());
        in.demand(!over && is_tile(board[*progress.selected]), "that cell cannot be selected");
    }
    in.line("hint");
    if (!in.none()) {
        const Move move{in.cell(board.rows(), board.cols()), in.cell(board.rows(), board.cols())};
        progress.hint = Hint{in.flag() ? HintOutcome::safe : HintOutcome::unproven, move};
        in.demand(!over && board.connects(move.a, move.b), "the hint is not a legal move");
    }
}

inline Result<GameState> read_save(std::string_view text) {
    if (text.size() > max_save_bytes)
        return Failure{concat("the text has ", text.size(), " bytes, but a saved game has at most ", max_save_bytes)};
    SaveReader in(text);
    in.version(save_header, save_version);
    GameState game;
    for (const auto read_part : {read_settings, read_start, read_history, read_progress})
        if (in.ok()) read_part(in, game);
    if (!in.finish()) return in.failure();
    return game;
}

}  // namespace gridpuzzle::onet::detail
