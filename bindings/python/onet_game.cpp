// The engine inside onet.Game. Enumerators leave as their names, and events as the fields of the package's classes.
#include <gridpuzzle/onet/game.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

template <>
struct pybind11::detail::type_caster<gridpuzzle::onet::Game>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::onet::Game> {};

namespace gridpuzzle::python {
namespace {

using onet::Game;

py::tuple plain(const onet::Selection& event) {
    const auto reshuffle = event.reshuffle ? std::optional(to_string(*event.reshuffle)) : std::nullopt;
    return py::make_tuple(to_string(event.outcome), event.move, event.path, event.kind, event.points, event.combo,
                          event.bonus, event.fell, reshuffle);
}

py::object plain(const std::optional<onet::Hint>& hint) {
    if (!hint) return py::none();
    return py::make_tuple(to_string(hint->outcome), hint->move);
}

Game new_onet_game(const onet::Settings& settings, std::uint64_t seed) {
    return run_stoppable({}, Py_None, [&](Stop should_stop) { return Game(settings, seed, should_stop); });
}

Game restore_onet_game(const std::string& text) {
    return run_unlocked([&] { return Game::restore(text); });
}

/// Runs a search on a copy, so that other threads can read the game meanwhile and Ctrl-C leaves it as it was.
template <class Search>
auto change_game(Game& game, Search search, Timeout timeout = {}, py::handle stop = Py_None) {
    Game copy = game;
    auto found = run_stoppable(timeout, stop, [&](Stop should_stop) { return search(copy, should_stop); });
    game = std::move(copy);
    return found;
}

py::object hint(Game& game, std::uint64_t max_nodes, Timeout timeout, py::handle stop) {
    const auto search = [&](Game& copy, Stop should_stop) { return copy.hint_within({max_nodes, should_stop}); };
    return plain(change_game(game, search, timeout, stop));
}

std::string_view shuffle(Game& game) {
    return to_string(change_game(game, [](Game& copy, Stop stop) { return copy.shuffle(stop); }));
}

/// Only such a move is followed by a shuffle. Any other is spared a copy of the game with all its history.
bool leaves_no_move(const onet::Board& board, onet::Move pair) {
    if (!board.connects(pair.a, pair.b)) return false;
    onet::Board after = board;
    after.play(pair);
    return after.stuck();
}

py::tuple select_cell(Game& game, Cell cell) {
    const std::optional<Cell> first = game.selected();
    if (!first || !leaves_no_move(game.board(), {*first, cell})) return plain(game.select(cell));
    return plain(change_game(game, [&](Game& copy, Stop stop) { return copy.select(cell, stop); }));
}

py::tuple play_pair(Game& game, onet::Move pair) {
    if (!leaves_no_move(game.board(), pair)) return plain(game.play(pair));
    return plain(change_game(game, [&](Game& copy, Stop stop) { return copy.play(pair, stop); }));
}

py::tuple remove_pair(Game& game, onet::Move pair) {
    return plain(change_game(game, [&](Game& copy, Stop stop) { return copy.remove(pair.a, pair.b, stop); }));
}

py::tuple place_pair(Game& game, onet::Tile kind, onet::Move pair) {
    return plain(change_game(game, [&](Game& copy, Stop stop) { return copy.place(kind, pair.a, pair.b, stop); }));
}

py::tuple aids_used(const Game& game) {
    const auto [hints, shuffles, undos] = game.aids_used();
    return py::make_tuple(hints, shuffles, undos);
}

template <class... Enums>
auto names_by_enum() {
    using onet::detail::names_of;
    return std::map<std::string, std::vector<std::string>>{
        {names_of<Enums>.type, {names_of<Enums>.begin(), names_of<Enums>.end()}}...};
}

}  // namespace

void bind_onet_game(py::module_& module) {
    module.attr("ENUMS") = names_by_enum<onet::Gravity, onet::Verdict, onet::Level, onet::Status, onet::SelectOutcome,
                                         onet::HintOutcome, onet::ShuffleOutcome>();
    module.attr("DEFAULT_HINT_NODES") = onet::default_hint_nodes;
    module.attr("MAX_SAVE_BYTES") = onet::max_save_bytes;
    module.def("settings_for", [](std::string_view level) { return settings_for(onet::level_named(level)); });
    module.def("new_onet_game", &new_onet_game);
    module.def("restore_onet_game", &restore_onet_game);

    py::class_<Game>(module, "OnetGame", py::is_final())
        .def("copy", [](const Game& game) { return game; })
        .def("equals", [](const Game& game, const Game& other) { return game == other; })
        .def("save", &Game::save)
        .def("settings", &Game::settings)
        .def("seed", &Game::seed)
        .def("board", [](const Game& game) { return game.board(); })
        .def("status", [](const Game& game) { return to_string(game.status()); })
        .def("score", &Game::score)
        .def("bonus", &Game::bonus)
        .def("combo", &Game::combo)
        .def("time_left", &Game::time_left)
        .def("elapsed", &Game::elapsed)
        .def("hints_left", &Game::hints_left)
        .def("shuffles_left", &Game::shuffles_left)
        .def("aids_used", &aids_used)
        .def("tile_ids", &Game::tile_ids)
        .def("note", &Game::note)
        .def("set_note", &Game::set_note)
        .def("selected", &Game::selected)
        .def("standing_hint", [](const Game& game) { return plain(game.standing_hint()); })
        .def("can_undo", &Game::can_undo)
        .def("can_redo", &Game::can_redo)
        .def("can_shuffle", &Game::can_shuffle)
        .def("select", &select_cell)
        .def("play", &play_pair)
        .def("remove", &remove_pair)
        .def("place", &place_pair)
        .def("advance", [](Game& game, double seconds) { return to_string(game.advance(seconds)); })
        .def("add_time", [](Game& game, double seconds) { return to_string(game.add_time(seconds)); })
        .def("add_hints", &Game::add_hints)
        .def("add_shuffles", &Game::add_shuffles)
        .def("pause", &Game::pause)
        .def("resume", &Game::resume)
        .def("hint", &hint)
        .def("shuffle", &shuffle)
        .def("undo", &Game::undo)
        .def("redo", &Game::redo)
        .def("restart", &Game::restart);
}

}  // namespace gridpuzzle::python
