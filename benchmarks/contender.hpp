// How a link test or a solver joins the Onet benchmarks. docs/performance.md has the steps, and examples/contender/ an
// example. Every contender gets the same seeded positions, and a wrong answer fails its benchmark.
#pragma once

#include <gridpuzzle/onet/solve.hpp>

#include <chrono>
#include <concepts>
#include <functional>
#include <string>

#include "engine_measures.hpp"
#include "workloads.hpp"

namespace bench {

/// A board with static tiles, two turns and the ring. `connects` is asked only about two different, equal tiles.
/// If it also has `moves(vector)` or `path(a, b)`, as Board does, those are timed too.
template <class T>
concept Engine = std::constructible_from<T, const Tiles&> && requires(T engine, Cell cell, Move move) {
    static_cast<bool>(engine.connects(cell, cell));
    engine.play(move);
};

/// Call it before `main` runs, by initialising a global with its result.
template <Engine T>
bool add_engine(const std::string& name) {
    for (const Size size : usual_sizes) EngineMeasures<T>::add(name, size);
    return true;
}

/// A deal that is not decided within this time scores twice as much, so that giving up never wins.
inline constexpr std::chrono::milliseconds solver_time_limit{500};

/// Decides a board under its rules. It may answer `unknown`, and may leave `nodes` at 0.
using Solver = std::function<onet::Solution(const onet::Board&)>;

/// Call it like `add_engine`.
bool add_solver(const std::string& name, const Solver& solver);

}  // namespace bench
