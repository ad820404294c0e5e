// Time and memory as the board grows. Names run onet/growth/JOB/SIZE.
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "counting_new.hpp"
#include "measure.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

constexpr int deal_count = 10;

/// Times `job`, which returns its number of items, and counts the bytes that one call asks for.
template <class Job>
void measure_with_memory(benchmark::State& state, Job job) {
    const std::size_t before = counting::bytes;
    job();
    const std::size_t bytes = counting::bytes - before;
    measure(state, job);
    state.counters["bytes"] = static_cast<double>(bytes);
}

/// Times `job` on one solvable deal after another.
template <class Job>
void on_deals(benchmark::State& state, Size size, Job job) {
    gridpuzzle::Rng rng(1);
    std::vector<onet::Puzzle> deals;
    while (deals.size() < deal_count) deals.push_back(onet::generate(size.rows, size.cols, size.kinds, rng));
    std::size_t next = 0;
    measure_with_memory(state, [&] { return job(deals[next++ % deals.size()]); });
}

void set_up(benchmark::State& state, Size size) {
    on_deals(state, size, [](const onet::Puzzle& deal) {
        benchmark::DoNotOptimize(onet::Board(deal.board.grid()));
        return std::size_t{1};
    });
}

void list_and_play(benchmark::State& state, Size size) {
    std::vector<Move> moves;
    on_deals(state, size, [&](const onet::Puzzle& deal) {
        onet::Board board = deal.board;
        for (const Move move : deal.solution) {
            board.moves(moves);
            board.play(move);
        }
        return deal.solution.size();
    });
}

void generate(benchmark::State& state, Size size) {
    gridpuzzle::Rng rng(1);
    measure_with_memory(state, [&] {
        benchmark::DoNotOptimize(onet::generate(size.rows, size.cols, size.kinds, rng));
        return std::size_t{1};
    });
}

void solve(benchmark::State& state, Size size) {
    double calls = 0;
    double unknown = 0;
    on_deals(state, size, [&](const onet::Puzzle& deal) {
        ++calls;
        unknown += onet::solve(deal.board, {.max_nodes = 1'000'000}).verdict == onet::Verdict::unknown ? 1 : 0;
        return std::size_t{1};
    });
    state.counters["unknown"] = unknown / calls;
}

/// From corner to corner, with any number of turns and a fifth of the cells blocked.
void find_path(benchmark::State& state, Size size) {
    gridpuzzle::Rng rng(1);
    gridpuzzle::Grid<bool> open(size.rows, size.cols);
    for (const Cell cell : open.cells())
        open[cell] = rng.below(5) != 0 || cell.row == cell.col || cell.row + 1 == cell.col;
    const onet::Rules rules{.max_turns = size.rows * size.cols, .outside = false};
    measure_with_memory(state, [&] {
        benchmark::DoNotOptimize(onet::find_path(open, {0, 0}, {size.rows - 1, size.cols - 1}, std::identity{}, rules));
        return std::size_t{1};
    });
}

/// A link of four turns between two cells that are near each other, in the middle of a grid with a fifth of its cells
/// blocked.
void find_near_path(benchmark::State& state, Size size) {
    const int middle = size.rows / 2;
    const auto is_free = [middle](Cell cell) {
        constexpr std::array<std::string_view, 5> patch{"#####", "#A#A#", "#.#..", "#.##.", "#...."};
        const Cell at{cell.row - middle, cell.col - middle};
        if (gridpuzzle::detail::on_board(at, 5, 5)) return patch.data()[at.row].data()[at.col] == '.';
        return gridpuzzle::Rng(static_cast<std::uint64_t>(at.row * 8192 + at.col)).below(5) != 0;
    };
    const Cell a{middle + 1, middle + 1};
    const Cell b{middle + 1, middle + 3};
    measure_with_memory(state, [&] {
        benchmark::DoNotOptimize(onet::find_path(size.rows, size.cols, a, b, is_free, {.max_turns = 99}).value());
        return std::size_t{1};
    });
}

/// The worst case with two turns: from corner to corner of an empty grid, where every middle leg fails at its last
/// cell.
void find_no_path(benchmark::State& state, Size size) {
    const Cell corner{size.rows - 1, size.cols - 1};
    gridpuzzle::Grid<bool> open(size.rows, size.cols, true);
    for (int col = 1; col < size.cols; ++col) open[{size.rows - 2, col}] = false;
    open[{1, 0}] = false;
    measure_with_memory(state, [&] {
        if (onet::find_path(open, {0, 0}, corner, std::identity{}, {.outside = false})) fail(state, "a wrong link");
        return std::size_t{1};
    });
}

const bool added = [] {
    const auto add = [](const std::string& job, Size size, void (*run)(benchmark::State&, Size)) {
        return add_benchmark("onet/growth/" + job + "/" + size.name(), [=](auto& state) { run(state, size); })
            ->Unit(benchmark::kMicrosecond);
    };
    // Eight tiles of a kind at every size.
    for (const Size size : {Size{6, 8, 6}, {12, 16, 24}, {16, 32, 64}, {32, 32, 128}, {62, 62, 480}}) {
        add("set_up", size, set_up);
        add("list_and_play", size, list_and_play);
        add("generate", size, generate);
        add("solve", size, solve)->Iterations(deal_count);
        add("solve_few_kinds", {size.rows, size.cols, size.rows}, solve)->Iterations(deal_count);
    }
    for (const int side : {16, 64, 256, 1024, 4096}) {
        add("find_near_path", {side, side, 0}, find_near_path);
        add("find_no_path", {side, side, 0}, find_no_path);
        add("find_path", {side, side, 0}, find_path);
    }
    return true;
}();

}  // namespace
}  // namespace bench
