// Onet for WebAssembly. src/onet-types.ts declares and explains these names.
#include <gridpuzzle/onet.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exports.hpp"
#include "onet_boards.hpp"
#include "onet_values.hpp"

namespace gridpuzzle::js {
namespace {

using onet::Board;
using onet::Game;

std::optional<onet::Path> path_under(const onet::Rules& rules, const Board& board, Cell a, Cell b) {
    return rules == board.rules() ? board.path(a, b) : Board(board.grid(), rules, board.mechanics()).path(a, b);
}

void offer_game() {
    offer("newGame", {"level", "options"}, [](const Given& level, const Given& options) {
        onet::Settings settings = settings_from(level);
        Seed seed;
        read_options(options, [&](Reader& reader) { change_settings(settings, reader("seed", seed)); });
        return Game(std::move(settings), seed.value());
    });
    offer("restore", {"the saved game", "options"}, [](const std::string& text, const Given& options) {
        std::function<bool()> stop;
        read_options(options, [&](Reader& reader) { stop = read_timeout(reader, options); });
        return Game::restore(text, stop);
    });
    offer("noteOf", {"the saved game"}, [](const std::string& text) { return onet::note_of(text); });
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
    offer("Game.position", {"game"}, [](Game& game) { return game.board(); });
    offer("Game.tileIds", {"game"}, [](Game& game) { return game.tile_ids(); });
    offer("Game.rules", {"game"}, [](Game& game) { return game.board().rules(); });
    offer("Game.mechanics", {"game"}, [](Game& game) { return game.board().mechanics(); });
    offer("Game.moves", {"game"}, [](Game& game) { return game.board().moves(); });
    offer("Game.path", {"game", "a", "b", "maxTurns"}, [](Game& game, Cell a, Cell b, std::optional<int> turns) {
        onet::Rules rules = game.board().rules();
        rules.max_turns = turns.value_or(rules.max_turns);
        return path_under(rules, game.board(), a, b);
    });
    offer("Game.select", {"game", "cell"}, [](Game& game, Cell cell) { return game.select(cell); });
    offer("Game.play", {"game", "a", "b"}, [](Game& game, Cell a, Cell b) { return game.play(a, b); });
    offer("Game.remove", {"game", "a", "b"}, [](Game& game, Cell a, Cell b) { return game.remove(a, b); });
    offer("Game.place", {"game", "kind", "a", "b"},
          [](Game& game, onet::Tile kind, Cell a, Cell b) { return game.place(kind, a, b); });
    offer("Game.setGravity", {"game", "gravity"},
          [](Game& game, onet::Gravity gravity) { return game.set_gravity(gravity); });
    offer("Game.advance", {"game", "seconds"}, [](Game& game, double seconds) { return game.advance(seconds); });
    offer("Game.addTime", {"game", "seconds"}, [](Game& game, double seconds) { return game.add_time(seconds); });
    offer("Game.addPoints", {"game", "points"}, [](Game& game, int points) { game.add_points(points); });
    offer("Game.addHints", {"game", "count"}, [](Game& game, int count) { game.add_hints(count); });
    offer("Game.addShuffles", {"game", "count"}, [](Game& game, int count) { game.add_shuffles(count); });
    offer("Game.giveUp", {"game"}, [](Game& game) { return game.give_up(); });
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
    offer("newBoard", {"tiles", "options"}, [](const Given& tiles, const Given& options) {
        Setup setup = Setup::of(tiles);
        read_options(options, [&](Reader& reader) { setup.list(reader); });
        return Board(setup.tiles, setup.rules, setup.mechanics);
    });
    offer_destructor<Board>("Board~");
    offer("Board:rules", {"board"}, [](Board& board) { return board.rules(); });
    offer("Board.tiles", {"board"}, [](Board& board) { return board.grid(); });
    offer("Board.mechanics", {"board"}, [](Board& board) { return board.mechanics(); });
    offer("Board.tilesLeft", {"board"}, [](Board& board) { return board.tiles_left(); });
    offer("Board.cleared", {"board"}, [](Board& board) { return board.cleared(); });
    offer("Board.stuck", {"board"}, [](Board& board) { return board.stuck(); });
    offer("Board.moves", {"board"}, [](Board& board) { return board.moves(); });
    offer("Board.connects", {"board", "a", "b"}, [](Board& board, Cell a, Cell b) { return board.connects(a, b); });
    offer("Board.path", {"board", "a", "b"}, [](Board& board, Cell a, Cell b) { return board.path(a, b); });
    offer("Board.play", {"board", "a", "b"}, [](Board& board, Cell a, Cell b) {
        std::vector<onet::Shift> shifts;
        board.play({a, b}, shifts);
        return shifts;
    });
    offer("Board.copy", {"board"}, [](Board& board) { return board; });
    offer("Board.draw", {"board", "path"}, [](Board& board, const std::optional<onet::Path>& path) {
        return onet::draw(board, path.value_or(onet::Path()));
    });
    offer("Board.toSvg", {"board", "options"},
          [](Board& board, const onet::SvgOptions& options) { return onet::to_svg(board, options); });

    offer("findPath", {"cells", "a", "b", "options"}, [](const Given& cells, Cell a, Cell b, const Given& options) {
        const Board* board = holds<Board>(cells.value) ? &object_in<Board>(cells) : nullptr;
        onet::Rules rules = board ? board->rules() : onet::Rules();
        read(options, rules);
        if (board) return path_under(rules, *board, a, b);
        const auto is_free = [&](Cell cell) { return !cells.value[cell.row][cell.col]; };
        const int cols = width_of(cells);
        return onet::find_path(cells.length(), cols, a, b, is_free, rules);
    });
}

onet::Kinds kinds_from(const Given& kinds) {
    if (kinds.is_array()) return from_js<std::vector<onet::Tile>>(kinds);
    return from_js<int>(kinds);
}

Writer written(const auto& deal, Seed seed) {
    return Writer()("board", deal.board)("solution", deal.solution)("seed", seed);
}

Writer deal_onto(Setup layout, const Given& kinds, const Given& options) {
    std::optional<onet::Band> band;
    auto [seed, stop] = Chance(options, [&](Reader& reader) { layout.list(reader("band", band)); });
    Rng rng(seed.value());
    const auto& [tiles, rules, mechanics] = layout;
    if (!band) return written(onet::fill(tiles, kinds_from(kinds), rng, rules, mechanics, stop), seed);
    const onet::RatedPuzzle deal = onet::fill(tiles, kinds_from(kinds), *band, rng, rules, mechanics, stop);
    return written(deal, seed)("rating", deal.rating);
}

Writer steer_onto(Setup layout, const Given& kinds, double effort, const Given& options) {
    bool closest = false;
    auto [seed, stop] = Chance(options, [&](Reader& reader) { layout.list(reader("closest", closest)); });
    Rng rng(seed.value());
    const auto& [tiles, rules, mechanics] = layout;
    const onet::RatedPuzzle deal =
        onet::steer(tiles, kinds_from(kinds), effort, rng, {rules, mechanics, closest, stop});
    return written(deal, seed)("rating", deal.rating);
}

void offer_deals() {
    offer("fill", {"layout", "kinds", "options"}, [](const Given& layout, const Given& kinds, const Given& options) {
        return deal_onto(Setup::of(layout), kinds, options);
    });
    offer("generate", {"rows", "cols", "kinds", "options"},
          [](int rows, int cols, const Given& kinds, const Given& options) {
              return deal_onto({onet::detail::full_layout(rows, cols)}, kinds, options);
          });
    offer("steer", {"layout", "kinds", "effort", "options"},
          [](const Given& layout, const Given& kinds, double effort, const Given& options) {
              return steer_onto(Setup::of(layout), kinds, effort, options);
          });
}

void offer_searches() {
    offer("solve", {"board", "options"},
          [](Board& board, const Given& options) { return onet::solve(board, limits_from(options)); });
    offer("diagnose", {"board", "options"},
          [](Board& board, const Given& options) { return onet::diagnose(board, limits_from(options)); });
    offer("rate", {"board", "options"}, [](Board& board, const Given& options) {
        std::optional<int> playouts;
        auto [seed, stop] = Chance(options, [&](Reader& reader) { reader("playouts", playouts); });
        Rng rng(seed.value());
        return Writer{to_js(onet::rate(board, rng, playouts.value_or(onet::default_playouts), stop))}("seed", seed);
    });
}

void offer_packs() {
    offer("readPack", {"the pack"}, [](const std::string& text) { return onet::read_pack(text); });
    offer("writePack", {"levels"}, [](const Given& levels) { return onet::write_pack(pack_from(levels)); });
    offer("makePack", {"count", "options"}, [](int count, const Given& options) {
        onet::PackOptions pack;
        auto [seed, stop] = Chance(options, [&](Reader& reader) { reader("kinds", pack.kinds); });
        pack.stop = stop;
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
    offer_deals();
    offer_searches();
    offer_packs();
    publish();
}

}  // namespace gridpuzzle::js
