// The engine inside gridpuzzle.memory. Enumerators cross as their positions.
#include <gridpuzzle/memory.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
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
using memory::detail::no_piece;
using Faces = std::vector<std::pair<Letter, Letter>>;
using Seats = std::vector<std::pair<int, int>>;  // Each with its computer's capacity.
using PlainSettings = std::tuple<int, int, int, bool, int>;
using PlainFlip = std::tuple<int, Cell, std::optional<MemoryPiece>, std::optional<MemoryPiece>>;

PlainFlip plain(const memory::Flip<Letter>& flip) {
    return {static_cast<int>(flip.outcome), flip.cell, flip.first, flip.second};
}

memory::Flip<Letter> flip_from(const PlainFlip& flip) {
    const auto& [outcome, cell, first, second] = flip;
    return {static_cast<memory::Outcome>(outcome), cell, first, second};
}

memory::Settings settings_from(const PlainSettings& settings) {
    const auto [rows, cols, trials, paired, players] = settings;
    return {rows, cols, trials, paired ? memory::Deal::paired : memory::Deal::random, players};
}

std::vector<memory::Computer> computers_in(const Seats& seats) {
    std::vector<memory::Computer> computers;
    computers.reserve(seats.size());
    for (const auto& [seat, capacity] : seats) computers.push_back({seat, capacity});
    return computers;
}

/// Lays out `letters[places[cell]]`; a place may be `no_piece`.
Grid<Letter> grid_from(const std::vector<Letter>& letters, const Grid<int>& places) {
    Grid<Letter> grid(places.rows(), places.cols(), letters.at(0));
    for (const Cell cell : places.cells())
        if (places[cell] != no_piece) grid[cell] = letters.at(detail::index(places[cell]));
    return grid;
}

/// The reverse of `grid_from`.
std::pair<std::vector<Letter>, Grid<int>> letters_of(const MemoryGame& game) {
    detail::Alphabet<Letter> alphabet;
    Grid<int> places(game.view().rows(), game.view().cols(), no_piece);
    for (const Cell cell : places.cells())
        if (!game.view().hole(cell)) places[cell] = static_cast<int>(alphabet.number_of(game.letters()[cell]));
    return {alphabet.letters(), std::move(places)};
}

/// The trials of each piece, with `removed_piece` and `no_piece` where there is none.
Grid<int> trials_of(const MemoryView& view) {
    Grid<int> trials(view.rows(), view.cols(), memory::detail::removed_piece);
    for (const Cell cell : view.cells()) {
        if (view.hole(cell)) trials[cell] = no_piece;
        else if (!view.removed(cell)) trials[cell] = view.trials_left(cell);
    }
    return trials;
}

MemoryGame new_memory_game(const PlainSettings& given, const std::vector<Letter>& letters, const Grid<int>& places) {
    return run_unlocked([&, settings = settings_from(given)] {
        std::vector<Cell> holes;
        for (const Cell cell : places.cells())
            if (places[cell] == no_piece) holes.push_back(cell);
        return MemoryGame(grid_from(letters, places), settings.trials, settings.players, holes);
    });
}

/// The letters are distinct already, so their numbers are dealt, which spares comparing them.
MemoryGame deal_memory_game(const PlainSettings& given, const std::vector<Letter>& letters,
                            const std::vector<Cell>& holes, std::uint64_t seed) {
    const memory::Settings settings = settings_from(given);
    return run_unlocked([&] {
        Rng rng(seed);
        const Grid<int> places = memory::detail::deal_letters(settings, first_numbers(letters.size()), holes, rng);
        return MemoryGame(grid_from(letters, places), settings.trials, settings.players, holes);
    });
}

/// Without `holes`, the deck chooses the board.
MemoryGame deal_memory_deck(const PlainSettings& given, const Faces& pairs,
                            const std::optional<std::vector<Cell>>& holes, std::uint64_t seed) {
    return run_unlocked([&, settings = settings_from(given)] {
        Rng rng(seed);
        const auto deck = memory::Deck<Letter>::of_pairs(pairs);
        return holes ? MemoryGame(settings, deck, rng, *holes)
                     : MemoryGame::from_deck(deck, rng, settings.trials, settings.players);
    });
}

/// What a pickled view has had since several players: the limit on trials, the scores, the turn and the deck.
using LaterParts = std::tuple<bool, std::vector<int>, int, Faces>;

MemoryGame rebuild_memory_game(const std::vector<Letter>& letters, const Grid<int>& places, const Grid<int>& trials,
                               std::optional<Cell> face_up, std::int64_t moves,
                               const std::optional<LaterParts>& later) {
    return run_unlocked([&] {
        const auto removed = static_cast<int>(std::count(trials.begin(), trials.end(), memory::detail::removed_piece));
        const auto [limited, pairs, turn, faces] = later.value_or(LaterParts{true, {removed / 2}, 0, {}});
        State state{grid_from(letters, places), trials, face_up, moves, limited, static_cast<int>(pairs.size()), turn};
        std::copy_n(pairs.begin(), (std::min)(pairs.size(), state.pairs.size()), state.pairs.begin());
        state.deck = memory::Deck<Letter>::of_pairs(faces);
        return *state.try_restore();
    });
}

/// -1 stands for no limit.
int trials_left(const MemoryView& view, Cell cell) {
    return view.removed(cell) || view.limits_trials() ? view.trials_left(cell) : -1;
}

/// Also returns the seed that goes on from here, so that a simulation can be run in parts.
auto simulate(std::int64_t games, std::uint64_t seed, int capacity, const PlainSettings& settings, std::size_t letters,
              Timeout timeout, py::handle stop) {
    return run_stoppable(timeout, stop, [&](Stop should_stop) {
        Rng rng(seed);
        const memory::Simulation result =
            memory::simulate(games, rng, capacity, settings_from(settings), first_numbers(letters), should_stop);
        return std::tuple(result.games, result.wins, result.mean_moves, rng.state());
    });
}

/// Plays to the end of the game, or returns false if it was stopped first.
bool play_out(memory::Party<int>& party, detail::StopPoll<>& poll) {
    while (party.computer_to_move()) {
        if (poll.stopped_after(1)) return false;
        party.play_computer();
    }
    return true;
}

/// The games, the wins of seat 0, its ties, the moves, and the seed that goes on from here.
auto simulate_party(std::int64_t games, std::uint64_t seed, const Seats& seats, const PlainSettings& settings,
                    std::size_t letters, Timeout timeout, py::handle stop) {
    return run_stoppable(timeout, stop, [&](Stop should_stop) {
        Rng rng(seed);
        detail::StopPoll poll(should_stop, 1 << 14, 1 << 14);
        const auto kinds = first_numbers(letters);
        const auto computers = computers_in(seats);
        std::int64_t played = 0;
        std::int64_t wins = 0;
        std::int64_t ties = 0;
        std::int64_t moves = 0;
        for (; played < games; ++played) {
            memory::Game<int> game(settings_from(settings), kinds, rng);
            memory::Party party(std::move(game), computers, Rng(rng()));
            if (poll.stopped_after(letters) || !play_out(party, poll)) break;
            const std::vector<int> leaders = party.view().leaders();
            if (leaders.front() == 0) ++(leaders.size() == 1 ? wins : ties);
            moves += party.view().moves();
        }
        return std::tuple(played, wins, ties, moves, rng.state());
    });
}

void bind_view(py::module_& module) {
    py::class_<MemoryView>(module, "MemoryView", py::is_final())
        .def("equals", [](const MemoryView& view, const MemoryView& other) { return view == other; })
        .def("rows", &MemoryView::rows)
        .def("cols", &MemoryView::cols)
        .def("contains", &MemoryView::contains)
        .def("removed", &MemoryView::removed)
        .def("hole", &MemoryView::hole)
        .def("limits_trials", &MemoryView::limits_trials)
        .def("trials_left", &trials_left)
        .def("turn", &MemoryView::turn)
        .def("pairs", &MemoryView::pairs)
        .def("leaders", &MemoryView::leaders)
        .def("deck", [](const MemoryView& view) { return view.deck().pairs(); })
        .def("matches", &MemoryView::matches)
        .def("standing", [](const MemoryView& view) { return describe(view); })
        .def("svg",
             [](const MemoryView& view, const std::optional<PlainFlip>& flip) {
                 return run_unlocked([&] { return flip ? to_svg(view, flip_from(*flip)) : to_svg(view); });
             })
        .def("trials", &trials_of)
        .def("face_up", [](const MemoryView& view) { return view.face_up(); })
        .def("pieces_left", &MemoryView::pieces_left)
        .def("moves", &MemoryView::moves)
        .def("status", [](const MemoryView& view) { return static_cast<int>(view.status()); })
        .def("draw",
             [](const MemoryView& view, const std::optional<PlainFlip>& flip, bool red) {
                 return run_unlocked(
                     [&] { return flip ? draw(view, flip_from(*flip), highlight(red)) : draw(view, highlight(red)); });
             })
        .def("describe", [](const MemoryView& view, const PlainFlip& flip) { return describe(view, flip_from(flip)); })
        .def("greet", [](const MemoryView& view, bool red) { return plain_reply(greet(view, highlight(red))); });
}

void bind_game(py::module_& module) {
    module.def("new_memory_game", &new_memory_game);
    module.def("deal_memory_game", &deal_memory_game);
    module.def("deal_memory_deck", &deal_memory_deck);
    module.def("rebuild_memory_game", &rebuild_memory_game);
    module.def("restore_memory_game",
               [](const std::string& text) { return run_unlocked([&] { return MemoryGame::restore(text); }); });
    module.def("check_memory_game",
               [](const PlainSettings& given) { memory::detail::check_game(settings_from(given)); });
    py::class_<MemoryGame>(module, "MemoryGame", py::is_final())
        .def("copy", [](const MemoryGame& game) { return game; })
        .def("equals", [](const MemoryGame& game, const MemoryGame& other) { return game == other; })
        .def("flip", [](MemoryGame& game, Cell cell) { return plain(game.flip(cell)); })
        .def("view", [](const MemoryGame& game) { return game.view(); })
        .def("status", [](const MemoryGame& game) { return static_cast<int>(game.status()); })
        .def("trials_left", [](const MemoryGame& game, Cell cell) { return trials_left(game.view(), cell); })
        .def("turn", [](const MemoryGame& game) { return game.view().turn(); })
        .def("pairs", [](const MemoryGame& game) { return game.view().pairs(); })
        .def("letters", on_copy<MemoryGame>(letters_of))
        .def("save", on_copy<MemoryGame>(&MemoryGame::save))
        .def("respond", [](MemoryGame& game, const std::string& line, bool red) {
            return plain_reply(respond(game, line, highlight(red)));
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

void bind_party(py::module_& module) {
    module.def("new_memory_party", [](const MemoryGame& game, const Seats& seats, std::uint64_t seed) {
        return MemoryParty(game, computers_in(seats), Rng(seed));
    });
    py::class_<MemoryParty>(module, "MemoryParty", py::is_final())
        .def("game", [](const MemoryParty& party) { return party.game(); })
        .def("view", [](const MemoryParty& party) { return party.view(); })
        .def("is_computer", &MemoryParty::is_computer)
        .def("computer_to_move", &MemoryParty::computer_to_move)
        .def("flip", [](MemoryParty& party, Cell cell) { return plain(party.flip(cell)); })
        .def("play_computer", [](MemoryParty& party) { return plain(party.play_computer()); })
        .def("respond", [](MemoryParty& party, const std::string& line,
                           bool red) { return plain_reply(respond(party, line, highlight(red))); })
        .def("respond_as_computer",
             [](MemoryParty& party, bool red) { return plain_reply(respond_as_computer(party, highlight(red))); });
}

}  // namespace

void bind_memory(py::module_& module) {
    module.attr("DEFAULT_LETTERS") = std::string(memory::default_letters<>.begin(), memory::default_letters<>.end());
    module.attr("MAX_PIECES") = memory::max_pieces;
    module.attr("PERFECT_MEMORY") = memory::perfect_memory;
    module.attr("REMOVED_PIECE") = memory::detail::removed_piece;
    module.attr("HOLE") = no_piece;
    module.attr("MAX_PLAYERS") = memory::max_players;
    module.attr("UNLIMITED_TRIALS") = memory::unlimited_trials;
    bind_view(module);
    bind_game(module);
    bind_player(module);
    bind_party(module);
    module.def("simulate", &simulate);
    module.def("simulate_party", &simulate_party);
    module.def("expected_moves", &memory::expected_moves);
    module.def("split_letters", [](const std::string& text) { return memory::split_letters(text); });
    module.def("parse_move", [](const std::string& line) {
        const memory::TypedMove move = memory::parse_move(line);
        return py::make_tuple(static_cast<int>(move.kind), move.cell, py::bytes(move.word), describe(move));
    });
}

}  // namespace gridpuzzle::python
