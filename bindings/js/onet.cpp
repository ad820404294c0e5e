// Onet for WebAssembly. src/onet-types.ts declares and explains these names.
#include <gridpuzzle/onet.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exports.hpp"
#include "onet_values.hpp"

namespace gridpuzzle::js {
namespace {

using onet::Game;
using onet::Variant;
using Tiles = Grid<onet::Tile>;

onet::Settings settings_of(const Variant& board) {
    return {.board = board.grid(), .rules = board.rules(), .mechanics = board.mechanics()};
}

/// A level's name, a pack's level, a board or a deal.
onet::Settings settings_of(const Given& level) {
    if (level.value.isUndefined()) return onet::settings_for(onet::Level::easy);
    if (!level.is("object") || level.value.isNull()) return onet::settings_for(from_js<onet::Level>(level));
    if (holds<Variant>(level.value)) return settings_of(object_in<Variant>(level));
    if (!holds<Variant>(level["board"].value)) return from_js<onet::PackLevel>(level).settings();
    onet::Settings settings = settings_of(object_in<Variant>(level["board"]));
    read(level["solution"], settings.solution);
    return settings;
}

std::optional<onet::Path> path_with_turns(const Variant& board, Cell a, Cell b, std::optional<int> max_turns) {
    onet::Rules rules = board.rules();
    if (max_turns.value_or(rules.max_turns) == rules.max_turns) return board.path(a, b);
    rules.max_turns = *max_turns;
    return Variant(board.grid(), rules, board.mechanics()).path(a, b);
}

void offer_game() {
    offer("newGame", {"level", "options"}, [](const Given& level, const Given& options) {
        onet::Settings settings = settings_of(level);
        Seed seed;
        read_options(options, [&](Reader& reader) { fields_of(settings, reader("seed", seed)); });
        return Game(std::move(settings), seed.value());
    });
    offer("restore", {"the saved game"}, [](const std::string& text) { return Game::restore(text); });
    offer_destructor<Game>("Game~");
    offer("Game:seed", {"game"}, [](Game& game) { return Seed{game.seed()}; });
    offer("Game:settings", {"game"}, [](Game& game) { return game.settings(); });
    offer("Game.state", {"game"}, [](Game& game) {
        Writer state;
        state("status", game.status())("score", game.score())("bonus", game.bonus())("combo", game.combo());
        state("time_left", game.time_left())("elapsed", game.elapsed())("hints_left", game.hints_left());
        state("shuffles_left", game.shuffles_left())("aids_used", game.aids_used())("tiles_left",
                                                                                    game.board().tiles_left());
        state("selected", game.selected())("standing_hint", game.standing_hint());
        return state("can_undo", game.can_undo())("can_redo", game.can_redo())("can_shuffle", game.can_shuffle());
    });
    offer("Game.board", {"game"}, [](Game& game) { return game.board().grid(); });
    offer("Game.position", {"game"}, [](Game& game) { return game.position(); });
    offer("Game.tileIds", {"game"}, [](Game& game) { return game.tile_ids(); });
    offer("Game.mechanics", {"game"}, [](Game& game) { return game.position().mechanics(); });
    offer("Game.moves", {"game"}, [](Game& game) { return game.position().moves(); });
    offer("Game.path", {"game", "a", "b", "maxTurns"}, [](Game& game, Cell a, Cell b, std::optional<int> turns) {
        return path_with_turns(game.position(), a, b, turns);
    });
    offer("Game.select", {"game", "cell"}, [](Game& game, Cell cell) { return game.select(cell); });
    offer("Game.play", {"game", "a", "b"}, [](Game& game, Cell a, Cell b) { return game.play(a, b); });
    offer("Game.remove", {"game", "a", "b"}, [](Game& game, Cell a, Cell b) { return game.remove(a, b); });
    offer("Game.place", {"game", "kind", "a", "b"},
          [](Game& game, onet::Tile kind, Cell a, Cell b) { return game.place(kind, a, b); });
    offer("Game.advance", {"game", "seconds"}, [](Game& game, double seconds) { return game.advance(seconds); });
    offer("Game.addTime", {"game", "seconds"}, [](Game& game, double seconds) { return game.add_time(seconds); });
    offer("Game.addHints", {"game", "count"}, [](Game& game, int count) { game.add_hints(count); });
    offer("Game.addShuffles", {"game", "count"}, [](Game& game, int count) { game.add_shuffles(count); });
    offer("Game.pause", {"game"}, [](Game& game) { return game.pause(); });
    offer("Game.resume", {"game"}, [](Game& game) { return game.resume(); });
    offer("Game.hint", {"game"}, [](Game& game) { return game.hint(); });
    offer("Game.hintWithin", {"game", "options"},
          [](Game& game, const Given& options) { return game.hint_within(limits_from(options)); });
    offer("Game.shuffle", {"game"}, [](Game& game) { return game.shuffle(); });
    offer("Game.undo", {"game"}, [](Game& game) { return game.undo(); });
    offer("Game.redo", {"game"}, [](Game& game) { return game.redo(); });
    offer("Game.restart", {"game"}, [](Game& game) { game.restart(); });
    offer("Game.note", {"game"}, [](Game& game) { return game.note(); });
    offer("Game.setNote", {"game", "note"}, [](Game& game, const std::string& note) { game.set_note(note); });
    offer("Game.save", {"game"}, [](Game& game) { return game.save(); });
}

void offer_board() {
    offer("newBoard", {"tiles", "options"}, [](const Tiles& tiles, const Given& options) {
        onet::Rules rules;
        onet::Mechanics mechanics;
        read_options(options, [&](Reader& reader) { fields_of(rules, reader("mechanics", mechanics)); });
        return Variant(tiles, rules, mechanics);
    });
    offer_destructor<Variant>("Board~");
    offer("Board:rules", {"board"}, [](Variant& board) { return board.rules(); });
    offer("Board.tiles", {"board"}, [](Variant& board) { return board.grid(); });
    offer("Board.mechanics", {"board"}, [](Variant& board) { return board.mechanics(); });
    offer("Board.tilesLeft", {"board"}, [](Variant& board) { return board.tiles_left(); });
    offer("Board.cleared", {"board"}, [](Variant& board) { return board.cleared(); });
    offer("Board.stuck", {"board"}, [](Variant& board) { return board.stuck(); });
    offer("Board.moves", {"board"}, [](Variant& board) { return board.moves(); });
    offer("Board.connects", {"board", "a", "b"}, [](Variant& board, Cell a, Cell b) { return board.connects(a, b); });
    offer("Board.path", {"board", "a", "b"}, [](Variant& board, Cell a, Cell b) { return board.path(a, b); });
    offer("Board.play", {"board", "a", "b"}, [](Variant& board, Cell a, Cell b) {
        std::vector<onet::Shift> shifts;
        board.play({a, b}, shifts);
        return shifts;
    });
    offer("Board.copy", {"board"}, [](Variant& board) { return board; });
    offer("Board.draw", {"board", "path"}, [](Variant& board, const std::optional<onet::Path>& path) {
        return onet::draw(board, path.value_or(onet::Path()));
    });
    offer("Board.toSvg", {"board", "options"},
          [](Variant& board, const onet::SvgOptions& options) { return onet::to_svg(board, options); });

    offer("findPath", {"cells", "a", "b", "options"}, [](const Given& cells, Cell a, Cell b, onet::Rules rules) {
        const auto is_free = [&](Cell cell) { return !cells.value[cell.row][cell.col]; };
        const int cols = width_of(cells);
        return onet::find_path(cells.length(), cols, a, b, is_free, rules);
    });
}

onet::detail::KindsOrTiles kinds_from(const Given& kinds) {
    if (kinds.is_array()) return from_js<std::vector<onet::Tile>>(kinds);
    return from_js<int>(kinds);
}

Writer deal_onto(const Tiles& layout, const Given& kinds, const Given& options) {
    DealOptions deal;
    read_options(options, [&](Reader& reader) { deal.list(reader); });
    Rng rng(deal.seed.value());
    const auto [board, solution] = onet::fill(layout, kinds_from(kinds), rng, deal.rules, deal.mechanics);
    return Writer()("board", board)("solution", solution)("seed", deal.seed);
}

/// Adds the seed to what `measure(rng, playouts)` gives.
Writer measured(const Given& options, auto measure) {
    Seed seed;
    std::optional<int> playouts;
    read_options(options, [&](Reader& reader) { reader("seed", seed)("playouts", playouts); });
    Rng rng(seed.value());
    return Writer{to_js(measure(rng, playouts))}("seed", seed);
}

void offer_searches() {
    offer("fill", {"layout", "kinds", "options"}, [](const Tiles& layout, const Given& kinds, const Given& options) {
        return deal_onto(layout, kinds, options);
    });
    offer("generate", {"rows", "cols", "kinds", "options"},
          [](int rows, int cols, const Given& kinds, const Given& options) {
              return deal_onto(onet::detail::full_layout(rows, cols), kinds, options);
          });
    offer("solve", {"board", "options"},
          [](Variant& board, const Given& options) { return onet::solve(board, limits_from(options)); });
    offer("diagnose", {"board", "options"},
          [](Variant& board, const Given& options) { return onet::diagnose(board, limits_from(options)); });
    offer("rate", {"board", "options"}, [](Variant& board, const Given& options) {
        return measured(options, [&](Rng& rng, std::optional<int> playouts) {
            return playouts ? onet::rate(board, rng, *playouts) : onet::rate(board, rng);
        });
    });
    offer("difficulty", {"board", "options"}, [](Variant& board, const Given& options) {
        return measured(options,
                        [&](Rng& rng, std::optional<int> playouts) { return onet::difficulty(board, rng, playouts); });
    });
    offer("steer", {"layout", "kinds", "effort", "options"},
          [](const Tiles& layout, const Given& kinds, double effort, const Given& options) {
              DealOptions deal;
              bool closest = false;
              read_options(options, [&](Reader& reader) { deal.list(reader("closest", closest)); });
              Rng rng(deal.seed.value());
              const auto [board, solution, difficulty] =
                  onet::steer(layout, kinds_from(kinds), effort, rng, {deal.rules, deal.mechanics, closest});
              return Writer()("board", board)("solution", solution)("seed", deal.seed)("difficulty", difficulty);
          });
    offer("readPack", {"the pack"}, [](const std::string& text) { return onet::read_pack(text); });
    offer("writePack", {"levels"}, [](const onet::Pack& pack) { return onet::write_pack(pack); });
    offer("makePack", {"count", "options"}, [](int count, const Given& options) {
        Seed seed;
        onet::PackOptions pack;
        read_options(options, [&](Reader& reader) { reader("seed", seed)("kinds", pack.kinds); });
        Rng rng(seed.value());
        return onet::make_pack(count, rng, pack);
    });
}

template <class... Enums>
Writer names_by_enum() {
    using onet::detail::names_of;
    Writer names;
    (names(names_of<Enums>.type, array_of(names_of<Enums>.begin(), names_of<Enums>.end())), ...);
    return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(onet) {
    offer_value(":levels", [] {
        std::vector<onet::Settings> settings;
        for (const onet::Level level : onet::levels) settings.push_back(onet::settings_for(level));
        return settings;
    });
    offer_value(":gravities", [] { return names_by_enum<onet::Gravity>().object["Gravity"]; });
    offer_value(":enums", [] {
        return names_by_enum<onet::Gravity, onet::Level, onet::Verdict, onet::Status, onet::SelectOutcome,
                             onet::HintOutcome, onet::ShuffleOutcome>();
    });
    offer_game();
    offer_board();
    offer_searches();
    publish();
}

}  // namespace gridpuzzle::js
