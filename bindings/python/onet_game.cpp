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

namespace gridpuzzle::python {

/// A game that Python holds. Only `idle` and `change` hand it out to be changed.
class HeldGame {
public:
    explicit HeldGame(onet::Game game) : game_(std::move(game)) {}

    const onet::Game& get() const { return game_; }

    onet::Game& idle() {
        if (busy_)
            detail::fail("the game is busy with a hint or another action, so a `stop` or a signal handler may only ",
                         "read it: act on it when that call has returned");
        return game_;
    }

    /// Runs long work on a copy, so that the game can be read meanwhile and Ctrl-C leaves it as it was. The copy then
    /// replaces the game, which would lose any action that was accepted in between.
    template <class Work>
    auto change(const Work& work, Timeout timeout = {}, py::handle stop = Py_None) {
        onet::Game copy = idle();
        const Busy busy(busy_);
        auto result = run_stoppable(timeout, stop, [&](Stop should_stop) { return work(copy, should_stop); });
        game_ = std::move(copy);
        return result;
    }

private:
    struct Busy {
        explicit Busy(bool& flag) : flag_(flag = true) {}
        Busy(const Busy&) = delete;
        Busy& operator=(const Busy&) = delete;
        ~Busy() { flag_ = false; }
        bool& flag_;
    };

    onet::Game game_;
    bool busy_ = false;
};

}  // namespace gridpuzzle::python

template <>
struct pybind11::detail::type_caster<gridpuzzle::python::HeldGame>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::HeldGame> {};

namespace gridpuzzle::python {
namespace {

using onet::Game;

/// Binds a member that reads the game, or one that changes it at once.
template <class Result>
auto member(Result (Game::*read)() const) {
    return [read](const HeldGame& game) { return (game.get().*read)(); };
}

template <class Result, class... Arguments>
auto member(Result (Game::*act)(Arguments...)) {
    return [act](HeldGame& game, Arguments... arguments) { return (game.idle().*act)(std::move(arguments)...); };
}

py::tuple plain(const onet::Selection& event) {
    const auto reshuffle = event.reshuffle ? std::optional(to_string(*event.reshuffle)) : std::nullopt;
    return py::make_tuple(to_string(event.outcome), event.move, event.path, event.kind, event.points, event.combo,
                          event.bonus, event.fell, reshuffle);
}

py::object plain(const std::optional<onet::Hint>& hint) {
    if (!hint) return py::none();
    return py::make_tuple(to_string(hint->outcome), hint->move);
}

HeldGame new_onet_game(const onet::Settings& settings, std::uint64_t seed) {
    return HeldGame(run_stoppable({}, Py_None, [&](Stop should_stop) { return Game(settings, seed, should_stop); }));
}

HeldGame restore_onet_game(const std::string& text) {
    return HeldGame(run_stoppable({}, Py_None, [&](Stop should_stop) { return Game::restore(text, should_stop); }));
}

py::object hint(HeldGame& game, std::uint64_t max_nodes, Timeout timeout, py::handle stop) {
    const auto search = [&](Game& copy, Stop should_stop) { return copy.hint_within({max_nodes, should_stop}); };
    return plain(game.change(search, timeout, stop));
}

std::string_view shuffle(HeldGame& game) {
    return to_string(game.change([](Game& copy, Stop stop) { return copy.shuffle(stop); }));
}

/// Only such a move is followed by a shuffle. Any other is spared a copy of the game with all its history.
bool leaves_no_move(const onet::Board& board, onet::Move pair) {
    if (!board.connects(pair.a, pair.b)) return false;
    onet::Board after = board;
    after.play(pair);
    return after.stuck();
}

py::tuple select_cell(HeldGame& game, Cell cell) {
    const std::optional<Cell> first = game.get().selected();
    if (!first || !leaves_no_move(game.get().board(), {*first, cell})) return plain(game.idle().select(cell));
    return plain(game.change([&](Game& copy, Stop stop) { return copy.select(cell, stop); }));
}

py::tuple play_pair(HeldGame& game, onet::Move pair) {
    if (!leaves_no_move(game.get().board(), pair)) return plain(game.idle().play(pair));
    return plain(game.change([&](Game& copy, Stop stop) { return copy.play(pair, stop); }));
}

py::tuple remove_pair(HeldGame& game, onet::Move pair) {
    return plain(game.change([&](Game& copy, Stop stop) { return copy.remove(pair.a, pair.b, stop); }));
}

py::tuple place_pair(HeldGame& game, onet::Tile kind, onet::Move pair) {
    return plain(game.change([&](Game& copy, Stop stop) { return copy.place(kind, pair.a, pair.b, stop); }));
}

py::tuple set_gravity(HeldGame& game, onet::Gravity gravity) {
    return plain(game.change([&](Game& copy, Stop stop) { return copy.set_gravity(gravity, stop); }));
}

py::tuple aids_used(const HeldGame& game) {
    const auto [hints, shuffles, undos] = game.get().aids_used();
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
    module.def("note_of", [](const std::string& save) { return run_unlocked([&] { return onet::note_of(save); }); });

    py::class_<HeldGame>(module, "OnetGame", py::is_final())
        .def("copy", [](const HeldGame& game) { return HeldGame(game.get()); })
        .def("equals", [](const HeldGame& game, const HeldGame& other) { return game.get() == other.get(); })
        .def("save", [](const HeldGame& game) { return run_unlocked([copy = game.get()] { return copy.save(); }); })
        .def("settings", member(&Game::settings))
        .def("seed", member(&Game::seed))
        .def("board", [](const HeldGame& game) { return game.get().board(); })
        .def("status", [](const HeldGame& game) { return to_string(game.get().status()); })
        .def("score", member(&Game::score))
        .def("bonus", member(&Game::bonus))
        .def("combo", member(&Game::combo))
        .def("time_left", member(&Game::time_left))
        .def("elapsed", member(&Game::elapsed))
        .def("hints_left", member(&Game::hints_left))
        .def("shuffles_left", member(&Game::shuffles_left))
        .def("aids_used", &aids_used)
        .def("tile_ids", member(&Game::tile_ids))
        .def("note", member(&Game::note))
        .def("set_note", member(&Game::set_note))
        .def("selected", member(&Game::selected))
        .def("standing_hint", [](const HeldGame& game) { return plain(game.get().standing_hint()); })
        .def("can_undo", member(&Game::can_undo))
        .def("can_redo", member(&Game::can_redo))
        .def("can_shuffle", member(&Game::can_shuffle))
        .def("select", &select_cell)
        .def("play", &play_pair)
        .def("remove", &remove_pair)
        .def("place", &place_pair)
        .def("set_gravity", &set_gravity)
        .def("advance", [](HeldGame& game, double seconds) { return to_string(game.idle().advance(seconds)); })
        .def("add_time", [](HeldGame& game, double seconds) { return to_string(game.idle().add_time(seconds)); })
        .def("add_points", member(&Game::add_points))
        .def("give_up", [](HeldGame& game) { return to_string(game.idle().give_up()); })
        .def("add_hints", member(&Game::add_hints))
        .def("add_shuffles", member(&Game::add_shuffles))
        .def("pause", member(&Game::pause))
        .def("resume", member(&Game::resume))
        .def("hint", &hint)
        .def("shuffle", &shuffle)
        .def("undo", [](HeldGame& game) { return game.change([](Game& copy, Stop) { return copy.undo(); }); })
        .def("redo", [](HeldGame& game) { return game.change([](Game& copy, Stop) { return copy.redo(); }); })
        .def("restart", member(&Game::restart));
}

}  // namespace gridpuzzle::python
