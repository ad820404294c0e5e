// onet::Game for WebAssembly. src/ wraps these names in the typed API, and checks the types of the arguments.
#include <gridpuzzle/onet/game.hpp>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <exception>
#include <string>

#include "values.hpp"

namespace {

using emscripten::val;
using namespace gridpuzzle;
using namespace gridpuzzle::js;
using onet::Game;

/// How a C++ exception reaches JavaScript differs between Emscripten's versions, so errors travel as values.
template <class Function>
val attempt(Function function) {
    try {
        return object("value", function());
    } catch (const ParseError& error) {
        return object("error", error.what(), "parsing", true);
    } catch (const std::exception& error) {
        return object("error", error.what(), "parsing", false);
    }
}

template <class Value>
void read_option(const val& options, const char* name, Value& value) {
    if (!options[name].isUndefined()) value = options[name].as<Value>();
}

onet::Settings settings_from(const std::string& level, const val& options) {
    onet::Settings settings = onet::settings_for(onet::level_named(level));
    read_option(options, "rows", settings.rows);
    read_option(options, "cols", settings.cols);
    read_option(options, "kinds", settings.kinds);
    read_option(options, "hints", settings.hints);
    read_option(options, "maxTurns", settings.rules.max_turns);
    read_option(options, "outside", settings.rules.outside);
    if (const val name = options["gravity"]; !name.isUndefined())
        settings.rules.gravity = onet::gravity_named(name.as<std::string>());
    if (const val tiles = options["layout"]; !tiles.isUndefined()) settings.layout = grid_from(tiles);
    if (const val tiles = options["board"]; !tiles.isUndefined()) settings.board = grid_from(tiles);
    if (options["timeLimit"].isNull()) settings.time_limit.reset();
    else read_option(options, "timeLimit", *settings.time_limit);
    return settings;
}

// Seeds cross as decimal text, since a JavaScript number has only 53 bits.
val new_game(const std::string& level, const std::string& seed, val options) {
    return attempt([&] { return val(Game(settings_from(level, options), std::stoull(seed))); });
}

val restore(const std::string& text) {
    return attempt([&] { return val(Game::restore(text)); });
}

val levels() {
    val list = val::array();
    for (const onet::Level level : onet::levels) list.call<void>("push", to_js(onet::settings_for(level)));
    return list;
}

val gravities() { return array_of(onet::detail::names_of<onet::Gravity>); }

val state(const Game& game) {
    return object("status", game.status(), "score", game.score(), "bonus", game.bonus(), "combo", game.combo(),
                  "timeLeft", game.time_left(), "elapsed", game.elapsed(), "hintsLeft", game.hints_left(), "tilesLeft",
                  game.board().tiles_left(), "selected", game.selected(), "standingHint", game.standing_hint(),
                  "canUndo", game.can_undo(), "canRedo", game.can_redo(), "canShuffle", game.can_shuffle());
}

val path(const Game& game, int a_row, int a_col, int b_row, int b_col, int max_turns) {
    return attempt([&] {
        onet::Rules rules = game.board().rules();
        rules.max_turns = max_turns;
        return onet::Board(game.board().grid(), rules).path({a_row, a_col}, {b_row, b_col});
    });
}

val select_cell(Game& game, int row, int col) {
    return attempt([&] { return game.select({row, col}); });
}

val advance(Game& game, double seconds) {
    return attempt([&] { return game.advance(seconds); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(onet) {
    emscripten::function("newGame", &new_game);
    emscripten::function("restore", &restore);
    emscripten::function("levels", &levels);
    emscripten::function("gravities", &gravities);

    // clang-format off
    emscripten::class_<Game>("Game")
        .function("seed", +[](const Game& game) { return std::to_string(game.seed()); })
        .function("settings", +[](const Game& game) { return to_js(game.settings()); })
        .function("board", +[](const Game& game) { return to_js(game.board().grid()); })
        .function("moves", +[](const Game& game) { return to_js(game.board().moves()); })
        .function("hint", +[](Game& game) { return to_js(game.hint()); })
        .function("shuffle", +[](Game& game) { return to_js(game.shuffle()); })
        .function("state", &state)
        .function("path", &path)
        .function("select", &select_cell)
        .function("advance", &advance)
        .function("pause", +[](Game& game) { return game.pause(); })
        .function("resume", +[](Game& game) { return game.resume(); })
        .function("undo", +[](Game& game) { return game.undo(); })
        .function("redo", +[](Game& game) { return game.redo(); })
        .function("restart", +[](Game& game) { return game.restart(); })
        .function("save", +[](Game& game) { return game.save(); });
    // clang-format on
}
