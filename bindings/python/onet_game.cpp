// The engine inside onet.Game. Enumerators leave as their names, and events as keywords for the package's classes.
#include <gridpuzzle/onet/game.hpp>

#include <cstdint>
#include <functional>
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

using namespace py::literals;
using onet::Game;

py::dict plain(const onet::Selection& event) {
    const auto reshuffle = event.reshuffle ? std::optional(to_string(*event.reshuffle)) : std::nullopt;
    return py::dict("outcome"_a = to_string(event.outcome), "move"_a = event.move, "path"_a = event.path,
                    "kind"_a = event.kind, "points"_a = event.points, "combo"_a = event.combo, "bonus"_a = event.bonus,
                    "fell"_a = event.fell, "reshuffle"_a = reshuffle);
}

py::object plain(const std::optional<onet::Hint>& hint) {
    if (!hint) return py::none();
    return py::make_tuple(to_string(hint->outcome), hint->move);
}

Game new_onet_game(const onet::Settings& settings, std::uint64_t seed) {
    return run_bounded(true, [=] { return Game(settings, seed); });
}

Game restore_onet_game(std::string text) {
    const bool may_be_slow = is_large(static_cast<double>(text.size()));
    return run_bounded(may_be_slow, [text = std::move(text)] { return Game::restore(text); });
}

/// Runs a search on a copy, so that other threads can read the game meanwhile and Ctrl-C leaves it as it was.
template <class Search>
auto change_game(Game& game, bool may_be_slow, Search search) {
    auto [result, changed] = run_bounded(may_be_slow, [search, copy = game]() mutable {
        const auto found = search(copy);
        return std::pair(found, std::move(copy));
    });
    game = std::move(changed);
    return result;
}

py::object hint(Game& game, std::uint64_t max_nodes, Timeout timeout, py::handle stop) {
    Game copy = game;
    const onet::Hint found = run_stoppable(timeout, stop, [&](const std::function<bool()>& should_stop) {
        return copy.hint_within({max_nodes, should_stop});
    });
    game = std::move(copy);
    return plain(found);
}

bool has_mechanics(const Game& game) { return game.settings().mechanics != onet::Mechanics{}; }

bool shuffle_may_be_slow(const Game& game) {
    return has_mechanics(game) || deal_may_be_slow(game.board().grid(), game.board().rules());
}

std::string_view shuffle(Game& game) {
    return to_string(change_game(game, shuffle_may_be_slow(game), [](Game& copy) { return copy.shuffle(); }));
}

/// A turn that leaves no move is followed by a shuffle.
py::dict take_turn(Game& game, const std::function<onet::Selection(Game&)>& turn) {
    return plain(shuffle_may_be_slow(game) ? change_game(game, true, turn) : turn(game));
}

py::dict select_cell(Game& game, Cell cell) {
    return game.selected() ? take_turn(game, [=](Game& it) { return it.select(cell); }) : plain(game.select(cell));
}

py::dict play_pair(Game& game, onet::Move pair) {
    return take_turn(game, [=](Game& it) { return it.play(pair); });
}

py::dict remove_pair(Game& game, onet::Move pair) {
    return take_turn(game, [=](Game& it) { return it.remove(pair.a, pair.b); });
}

py::dict place_pair(Game& game, onet::Tile kind, onet::Move pair) {
    return take_turn(game, [=](Game& it) { return it.place(kind, pair.a, pair.b); });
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
        .def("board",
             [](const Game& game) { return has_mechanics(game) ? AnyBoard{game.position()} : AnyBoard{game.board()}; })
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
