// The engine inside gridpuzzle.memory. Enumerators cross as their positions.
#include <gridpuzzle/memory.hpp>
#include <gridpuzzle/memory/detail/state.hpp>

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "long_call.hpp"
#include "memory_casters.hpp"
#include "module.hpp"

namespace gridpuzzle::python {
namespace {

using State = memory::detail::State<Letter>;
using PlainFlip = std::tuple<int, Cell, std::optional<MemoryPiece>, std::optional<MemoryPiece>>;

PlainFlip plain(const memory::Flip<Letter>& flip) {
    return {static_cast<int>(flip.outcome), flip.cell, flip.first, flip.second};
}

auto plain(memory::Reply reply) { return std::pair(std::move(reply.text), std::move(reply.prompt)); }

memory::Flip<Letter> flip_from(const PlainFlip& flip) {
    const auto& [outcome, cell, first, second] = flip;
    return {static_cast<memory::Outcome>(outcome), cell, first, second};
}

memory::Highlight highlight(bool red) { return red ? memory::Highlight::red : memory::Highlight::brackets; }

memory::Settings settings(int rows, int cols, int trials, bool paired) {
    return {rows, cols, trials, paired ? memory::Deal::paired : memory::Deal::random};
}

Grid<Letter> grid_from(const std::vector<Letter>& letters, const Grid<int>& places) {
    Grid<Letter> grid(places.rows(), places.cols());
    for (const Cell cell : places.cells()) grid[cell] = letters.at(detail::index(places[cell]));
    return grid;
}

/// Lays out `letters[places[cell]]`.
MemoryGame new_memory_game(const std::vector<Letter>& letters, const Grid<int>& places, int trials) {
    return run_bounded(is_large(static_cast<double>(places.size())),
                       [=] { return MemoryGame(grid_from(letters, places), trials); });
}

MemoryGame restore_memory_game(const std::vector<Letter>& letters, const Grid<int>& places, const Grid<int>& trials,
                               std::optional<Cell> face_up, std::int64_t moves) {
    return run_bounded(is_large(static_cast<double>(places.size())), [=] {
        State state{grid_from(letters, places), trials, face_up, moves};
        state.pairs[0] = static_cast<int>(std::count(trials.begin(), trials.end(), memory::detail::removed_piece)) / 2;
        return state.restore();
    });
}

/// Also returns the seed that goes on from here, so that a simulation can be run in parts.
auto simulate(std::int64_t games, std::uint64_t seed, int capacity, int rows, int cols, int trials, bool paired,
              int letters, Timeout timeout, py::handle stop) {
    return run_stoppable(timeout, stop, [&](const std::function<bool()>& should_stop) {
        std::vector<int> numbers(detail::index(letters));
        std::iota(numbers.begin(), numbers.end(), 0);
        Rng rng(seed);
        const memory::Simulation result =
            memory::simulate(games, rng, capacity, settings(rows, cols, trials, paired), numbers, should_stop);
        return std::tuple(result.games, result.wins, result.mean_moves, rng.state());
    });
}

void bind_view(py::module_& module) {
    py::class_<MemoryView>(module, "MemoryView", py::is_final())
        .def("equals", [](const MemoryView& view, const MemoryView& other) { return view == other; })
        .def("rows", &MemoryView::rows)
        .def("cols", &MemoryView::cols)
        .def("contains", &MemoryView::contains)
        .def("removed", &MemoryView::removed)
        .def("trials_left", &MemoryView::trials_left)
        .def("trials", &memory::detail::trials_of<Letter>)
        .def("face_up", [](const MemoryView& view) { return view.face_up(); })
        .def("pieces_left", &MemoryView::pieces_left)
        .def("moves", &MemoryView::moves)
        .def("status", [](const MemoryView& view) { return static_cast<int>(view.status()); })
        .def("draw",
             [](const MemoryView& view, const std::optional<PlainFlip>& flip, bool red) {
                 return flip ? draw(view, flip_from(*flip), highlight(red)) : draw(view, highlight(red));
             })
        .def("describe", [](const MemoryView& view, const PlainFlip& flip) { return describe(view, flip_from(flip)); })
        .def("greet", [](const MemoryView& view, bool red) { return plain(greet(view, highlight(red))); });
}

void bind_game(py::module_& module) {
    module.def("new_memory_game", &new_memory_game);
    module.def("restore_memory_game", &restore_memory_game);
    module.def("check_memory_game", [](int rows, int cols, int trials) {
        memory::detail::check_game({rows, cols, trials});
    });
    py::class_<MemoryGame>(module, "MemoryGame", py::is_final())
        .def("copy", [](const MemoryGame& game) { return game; })
        .def("equals", [](const MemoryGame& game, const MemoryGame& other) { return game == other; })
        .def("flip", [](MemoryGame& game, Cell cell) { return plain(game.flip(cell)); })
        .def("view", [](const MemoryGame& game) { return game.view(); })
        .def("status", [](const MemoryGame& game) { return static_cast<int>(game.status()); })
        .def("trials_left", &MemoryGame::trials_left)
        .def("respond", [](MemoryGame& game, const std::string& line, bool red) {
            return plain(respond(game, line, highlight(red)));
        });
}

void bind_player(py::module_& module) {
    module.def("new_player", [](const MemoryView& view, int capacity) { return MemoryPlayer(view, capacity); });
    py::class_<MemoryPlayer>(module, "MemoryPlayer", py::is_final())
        .def("observe", [](MemoryPlayer& player, const PlainFlip& flip) { player.observe(flip_from(flip)); })
        .def("choose", [](MemoryPlayer& player, const MemoryView& view, std::uint64_t seed) {
            Rng rng(seed);
            const Cell cell = player.choose(view, rng);
            return std::pair(cell, rng.state());
        });
}

}  // namespace

void bind_memory(py::module_& module) {
    module.attr("DEFAULT_LETTERS") = std::string(memory::default_letters<>.begin(), memory::default_letters<>.end());
    module.attr("MAX_PIECES") = memory::max_pieces;
    module.attr("PERFECT_MEMORY") = memory::perfect_memory;
    module.attr("REMOVED_PIECE") = memory::detail::removed_piece;
    bind_view(module);
    bind_game(module);
    bind_player(module);
    module.def("simulate", &simulate);
    module.def("expected_moves", &memory::expected_moves);
    module.def("parse_letters", [](const std::string& text) {
        // The conversion of pybind11 would drop a leading U+FEFF.
        const std::u32string letters = memory::parse_letters(text);
        return checked(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, letters.data(), std::ssize(letters)));
    });
    module.def("parse_move", [](const std::string& line) {
        const memory::TypedMove move = memory::parse_move(line);
        return py::make_tuple(static_cast<int>(move.kind), move.cell, py::bytes(move.word), describe(move));
    });
}

}  // namespace gridpuzzle::python
