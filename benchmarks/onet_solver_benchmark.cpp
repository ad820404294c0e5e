// Solvers on whole sets of deals, one pass each. Names run onet/solve/SOLVER/SET for the classic deals, and
// onet/gravities/GRAVITY for as many shuffles of 9 x 16 as the environment variable DEALS says.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "classic_deals.hpp"
#include "contender.hpp"
#include "measure.hpp"

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

struct Deal {
    std::string name;
    Tiles tiles;
    std::optional<bool> solvable;
};

struct ClassicSet {
    const char* name;
    const char* file;
    onet::Gravity gravity;
    std::optional<bool> only_if_solvable_is;
};

constexpr ClassicSet classic_sets[] = {
    {"solvable", "deals-8x18.txt", onet::Gravity::none, true},
    {"unsolvable", "deals-8x18.txt", onet::Gravity::none, false},
    {"hard", "hard-8x18.txt", onet::Gravity::none, std::nullopt},
    {"gravity", "deals-8x18.txt", onet::Gravity::down, std::nullopt},
};

std::vector<Deal> deals_of(const ClassicSet& set) {
    const auto column = set.gravity == onet::Gravity::none ? classic::Column::still : classic::Column::falling;
    std::vector<Deal> deals;
    int line = 0;
    for (const classic::Deal& deal : classic::read_deals(set.file, column)) {
        const std::string name = "line " + std::to_string(++line) + " of " + set.file;
        if (set.only_if_solvable_is.value_or(deal.solvable) == deal.solvable)
            deals.push_back({name, deal.tiles, deal.solvable});
    }
    return deals;
}

std::vector<Deal> shuffles() {
    const long count = count_from("DEALS", 3);
    gridpuzzle::Rng rng(1);
    std::vector<Deal> deals;
    for (long number = 1; number <= count; ++number)
        deals.push_back({"shuffle " + std::to_string(number), shuffled({9, 16, 36}, rng), std::nullopt});
    return deals;
}

/// What is wrong with an answer, or nothing.
std::string fault_of(const onet::Solution& solution, onet::Board board, const Deal& deal) {
    if (solution.verdict == onet::Verdict::unsolvable && deal.solvable.value_or(false))
        return "it is solvable, but was called unsolvable";
    if (solution.verdict != onet::Verdict::solvable) return {};
    for (const Move& move : solution.moves) {
        if (!board.grid().contains(move.a) || !board.grid().contains(move.b) || !board.connects(move.a, move.b))
            return "move " + std::to_string(&move - solution.moves.data() + 1) + " of the solution is illegal";
        board.play(move);
    }
    return board.cleared() ? "" : "the solution leaves " + std::to_string(board.tiles_left()) + " tiles";
}

void decide_all(benchmark::State& state, const Solver& solver, const std::vector<Deal>& deals, onet::Gravity gravity) {
    std::vector<double> scores;
    double total = 0;
    double nodes = 0;
    double unknown = 0;
    double solved = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const Deal& deal : deals) {
            const auto start = Clock::now();
            const onet::Board board(deal.tiles, {.gravity = gravity});
            const onet::Solution solution = solver(board);
            const Microseconds taken = Clock::now() - start;
            if (const std::string fault = fault_of(solution, board, deal); !fault.empty())
                return fail(state, (deal.name + ": " + fault).c_str());
            const bool decided = solution.verdict != onet::Verdict::unknown && taken <= solver_time_limit;
            total += scores.emplace_back((decided ? taken : Microseconds(2 * solver_time_limit)).count());
            nodes += static_cast<double>(solution.nodes);
            unknown += decided ? 0 : 1;
            solved += decided && solution.verdict == onet::Verdict::solvable ? 1 : 0;
        }
        state.SetIterationTime(total / 1e6);
    }
    std::sort(scores.begin(), scores.end());
    const std::size_t count = scores.size();
    state.counters["deals"] = static_cast<double>(count);
    state.counters["solved"] = solved;
    state.counters["unknown"] = unknown;
    state.counters["nodes"] = nodes;
    state.counters["mean_us"] = total / static_cast<double>(count);
    state.counters["median_us"] = scores[count / 2];
    state.counters["p99_us"] = scores[count * 99 / 100];
}

template <class Run>
void add_one_pass(const std::string& name, const Run& run) {
    add_benchmark(name, run)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

onet::Solution solve_in_time(const onet::Board& board) {
    const auto deadline = Clock::now() + solver_time_limit;
    return onet::solve(board, {.stop = [deadline] { return Clock::now() > deadline; }});
}

bool add_gravities() {
    for (std::size_t number = 0; number < onet::detail::names_of<onet::Gravity>.size(); ++number) {
        const auto gravity = static_cast<onet::Gravity>(number);
        add_one_pass("onet/gravities/" + std::string(to_string(gravity)),
                     [gravity](auto& state) { decide_all(state, solve_in_time, shuffles(), gravity); });
    }
    return true;
}

const bool added = add_solver("gridpuzzle", solve_in_time) && add_gravities();

}  // namespace

bool add_solver(const std::string& name, const Solver& solver) {
    for (const ClassicSet& set : classic_sets)
        add_one_pass("onet/solve/" + name + "/" + set.name,
                     [=](auto& state) { decide_all(state, solver, deals_of(set), set.gravity); });
    return true;
}

}  // namespace bench
