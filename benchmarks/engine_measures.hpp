// What is timed of an Onet engine. Names run onet/MEASURE/ENGINE/SIZE, and then the phase of the game.
#pragma once

#include <gridpuzzle/onet/board.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "measure.hpp"
#include "workloads.hpp"

namespace bench {

template <class T>
class EngineMeasures {
public:
    static void add(const std::string& engine, Size size, bool by_phase = true) {
        const auto name = [&](const char* measure) { return "onet/" + (measure + ("/" + engine)) + "/" + size.name(); };
        const auto add_checked = [size](const std::string& full_name, auto run) {
            add_benchmark(full_name, [size, run](benchmark::State& state) {
                if (answers_rightly(size)) run(state);
                else fail(state, "a wrong answer");
            });
        };
        add_checked(name("link") + "/game", [size](auto& state) { links_in_games(state, size); });
        if constexpr (lists_moves)
            add_checked(name("moves") + "/game", [size](auto& state) { moves_in_games(state, games_of(size)); });
        if (!by_phase) return;
        for (const Phase phase : phases) {
            const std::string in_phase = std::string("/") + phase.name;
            add_checked(name("link") + in_phase, [=](auto& state) { links(state, turns_in(size, phase)); });
            if constexpr (lists_moves)
                add_checked(name("moves") + in_phase, [=](auto& state) { moves(state, turns_in(size, phase)); });
            if constexpr (finds_paths)
                add_checked(name("path") + in_phase, [=](auto& state) { paths(state, turns_in(size, phase)); });
        }
    }

    /// Sets each board up, and lists the moves before each one that it plays. Items are moves.
    template <class... Rules>
    static void moves_in_games(benchmark::State& state, const std::vector<Game>& games, Rules... rules) {
        std::vector<Move> listed;
        measure(state, [&] {
            std::size_t turns = 0;
            for (const Game& game : games) {
                T engine(game.front().tiles, rules...);
                for (const Turn& turn : game) {
                    engine.moves(listed);
                    benchmark::DoNotOptimize(listed.data());
                    engine.play(turn.played);
                }
                turns += game.size();
            }
            return turns;
        });
    }

private:
    using Turns = std::vector<const Turn*>;

    static constexpr bool lists_moves = requires(T engine, std::vector<Move> listed) { engine.moves(listed); };
    static constexpr bool finds_paths = requires(T engine, Cell cell) { engine.path(cell, cell)->size(); };

    static bool answers_rightly(T& engine, const Turn& turn) {
        std::vector<Move> found;
        for (const Move pair : turn.equal_pairs)
            if (engine.connects(pair.a, pair.b)) found.push_back(pair);
        if (found != turn.legal) return false;
        if constexpr (lists_moves) engine.moves(found);
        if constexpr (finds_paths) {
            const auto path = engine.path(turn.played.a, turn.played.b);
            const onet::Path best = *onet::Board(turn.tiles).path(turn.played.a, turn.played.b);
            if (!path || cost_of(*path) != cost_of(best)) return false;
        }
        return sorted(found) == turn.legal;
    }

    static bool answers_rightly(Size size) {
        static std::vector<std::string> passed;
        for (const std::string& name : passed)
            if (name == size.name()) return true;
        for (const Game& game : games_of(size)) {
            T engine(game.front().tiles);
            for (const Turn& turn : game) {
                if (!answers_rightly(engine, turn)) return false;
                engine.play(turn.played);
            }
        }
        passed.push_back(size.name());
        return true;
    }

    static std::size_t test_pairs(T& engine, const Turn& turn) {
        std::size_t linked = 0;
        for (const Move pair : turn.equal_pairs) linked += engine.connects(pair.a, pair.b) ? 1U : 0U;
        benchmark::DoNotOptimize(linked);
        return turn.equal_pairs.size();
    }

    /// Sets each board up, and tests every equal pair before each move that it plays. Items are link tests.
    static void links_in_games(benchmark::State& state, Size size) {
        const std::vector<Game>& games = games_of(size);
        measure(state, [&] {
            std::size_t tests = 0;
            for (const Game& game : games) {
                T engine(game.front().tiles);
                for (const Turn& turn : game) {
                    tests += test_pairs(engine, turn);
                    engine.play(turn.played);
                }
            }
            return tests;
        });
    }

    /// Times `ask(engine, turn)`, which returns its number of items, on boards that are set up beforehand.
    template <class Ask>
    static void on_positions(benchmark::State& state, const Turns& turns, Ask ask) {
        std::vector<T> engines;
        engines.reserve(turns.size());
        for (const Turn* turn : turns) engines.emplace_back(turn->tiles);
        measure(state, [&] {
            std::size_t items = 0;
            for (std::size_t i = 0; i < turns.size(); ++i) items += ask(engines[i], *turns[i]);
            return items;
        });
    }

    static void links(benchmark::State& state, const Turns& turns) {
        on_positions(state, turns, [](T& engine, const Turn& turn) { return test_pairs(engine, turn); });
    }

    static void moves(benchmark::State& state, const Turns& turns) {
        std::vector<Move> listed;
        on_positions(state, turns, [&](T& engine, const Turn& /*turn*/) {
            engine.moves(listed);
            benchmark::DoNotOptimize(listed.data());
            return std::size_t{1};
        });
    }

    static void paths(benchmark::State& state, const Turns& turns) {
        on_positions(state, turns, [](T& engine, const Turn& turn) {
            for (const Move move : turn.legal) benchmark::DoNotOptimize(engine.path(move.a, move.b));
            return turn.legal.size();
        });
    }
};

}  // namespace bench
