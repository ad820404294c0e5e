// Solvers on the classic deals. Names run onet/solve/SOLVER/SET, and each is one pass over its set.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "classic_deals.hpp"
#include "contender.hpp"

namespace bench {
namespace {

struct DealSet {
    const char* name;
    const char* file;
    onet::Gravity gravity;
    bool (*keeps)(const classic::Deal&);
};

constexpr auto every_deal = [](const classic::Deal& /*deal*/) { return true; };

constexpr DealSet deal_sets[] = {
    {"solvable", "deals-8x18.txt", onet::Gravity::none, [](const classic::Deal& deal) { return deal.solvable; }},
    {"unsolvable", "deals-8x18.txt", onet::Gravity::none, [](const classic::Deal& deal) { return !deal.solvable; }},
    {"hard", "hard-8x18.txt", onet::Gravity::none, every_deal},
    {"gravity", "deals-8x18.txt", onet::Gravity::down, every_deal},
};

bool is_right(const onet::Solution& solution, onet::Board board, bool solvable) {
    if (solution.verdict != onet::Verdict::solvable) return solution.verdict == onet::Verdict::unknown || !solvable;
    for (const Move move : solution.moves) {
        if (!board.grid().contains(move.a) || !board.grid().contains(move.b) || !board.connects(move.a, move.b))
            return false;
        board.play(move);
    }
    return board.cleared();
}

void decide_all(benchmark::State& state, const Solver& solver, const DealSet& set) {
    const auto column = set.gravity == onet::Gravity::none ? classic::Column::still : classic::Column::falling;
    const std::vector<classic::Deal> deals = classic::read_deals(set.file, column);
    std::vector<double> microseconds;
    double total = 0;
    double nodes = 0;
    double unknown = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const classic::Deal& deal : deals) {
            if (!set.keeps(deal)) continue;
            const auto start = std::chrono::steady_clock::now();
            const onet::Board board(deal.tiles, {.gravity = set.gravity});
            const onet::Solution solution = solver(board);
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
            if (!is_right(solution, board, deal.solvable)) return fail(state, "a wrong verdict or solution");
            total += microseconds.emplace_back(taken.count());
            nodes += static_cast<double>(solution.nodes);
            unknown += solution.verdict == onet::Verdict::unknown ? 1 : 0;
        }
        state.SetIterationTime(total / 1e6);
    }
    std::sort(microseconds.begin(), microseconds.end());
    const std::size_t count = microseconds.size();
    state.counters["deals"] = static_cast<double>(count);
    state.counters["unknown"] = unknown;
    state.counters["nodes"] = nodes;
    state.counters["mean_us"] = total / static_cast<double>(count);
    state.counters["median_us"] = microseconds[count / 2];
    state.counters["p99_us"] = microseconds[count * 99 / 100];
}

const bool added = add_solver("gridpuzzle", [](const onet::Board& board) { return onet::solve(board); });

}  // namespace

bool add_solver(const std::string& name, const Solver& solver) {
    for (const DealSet& set : deal_sets) {
        add_benchmark("onet/solve/" + name + "/" + set.name, [=](auto& state) { decide_all(state, solver, set); })
            ->Iterations(1)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}

}  // namespace bench
