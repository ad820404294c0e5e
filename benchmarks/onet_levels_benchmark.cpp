// Ratings, steering and packs. Each iteration takes a new deal, so the counters are over as many deals. The environment
// variable RATED_DEALS says how many are rated.
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

#include "measure.hpp"

namespace {

namespace onet = gridpuzzle::onet;
using gridpuzzle::Rng;
using onet::Gravity;
using Layout = gridpuzzle::Grid<onet::Tile>;

struct Shape {
    std::string name;
    Layout layout;
    int kinds;
    onet::SteerOptions options = {};

    onet::Board deal(Rng& rng) const { return onet::fill(layout, kinds, rng, options.rules, options.mechanics).board; }
};

std::vector<Shape> shapes() {
    const Layout hard(10, 12, 1);
    Layout walled = hard;
    walled[{3, 3}] = walled[{3, 8}] = walled[{6, 3}] = walled[{6, 8}] = onet::wall;
    onet::Mechanics ice;
    for (const gridpuzzle::Cell cell : hard.cells())
        if (cell.row % 3 == 1 && cell.col % 3 == 1) ice.ice.push_back(cell);
    return {{"easy", Layout(6, 8, 1), 6},
            {"medium", Layout(8, 10, 1), 8},
            {"hard", hard, 10},
            {"classic", Layout(8, 18, 1), 36},
            {"30_kinds", hard, 30},
            {"45_kinds", hard, 45},
            {"60_kinds", hard, 60},
            {"gravity", hard, 10, {{.gravity = Gravity::down}}},
            {"no_ring", hard, 10, {{.outside = false}}},
            {"walls", walled, 10},
            {"ice", hard, 10, {{}, ice}},
            {"four_rivers", hard, 10, {{}, {.neighbours_match = false}}},
            {"stones", walled, 10, {{.gravity = Gravity::down}, {.stones = {{3, 3}, {3, 8}, {6, 3}, {6, 8}}}}},
            {"cycle", hard, 10, {{}, {.gravity_cycle = {Gravity::down, Gravity::up}}}}};
}

template <class Work>
auto timed(benchmark::State& state, std::vector<double>& seconds, Work work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    state.SetIterationTime(seconds.back());
    return result;
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::sort(values.begin(), values.end());
    return values[(values.size() - 1) * percent / 100];
}

double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size()) - mean(a) * mean(b);
}

void rate_deals(benchmark::State& state, const Shape& shape) {
    Rng rng(1);
    std::vector<double> seconds;
    std::vector<double> efforts;
    std::vector<double> again;
    std::vector<double> risks;
    for ([[maybe_unused]] auto iteration : state) {
        const onet::Board board = shape.deal(rng);
        const onet::Rating rating = timed(state, seconds, [&] { return onet::rate(board, rng); });
        efforts.push_back(rating.effort);
        risks.push_back(rating.risk);
        again.push_back(onet::rate(board, rng).effort);
    }
    const double spread = std::sqrt(covariance(efforts, efforts) * covariance(again, again));
    state.counters = {{"p5", percentile(efforts, 5)},
                      {"median", percentile(efforts, 50)},
                      {"p95", percentile(efforts, 95)},
                      {"risk", mean(risks)},
                      {"correlation", spread > 0 ? covariance(efforts, again) / spread : 0}};
}

/// The miss is what a rating with other random numbers finds.
void steer_deals(benchmark::State& state, const Shape& shape) {
    Rng rng(2);
    std::vector<double> usual(41);
    for (double& effort : usual) effort = onet::rate(shape.deal(rng), rng, 16).effort;
    const double target = percentile(usual, 50) * static_cast<double>(state.range(0)) / 100;
    onet::SteerOptions options = shape.options;
    options.closest = true;
    std::vector<double> seconds;
    std::vector<double> misses;
    for ([[maybe_unused]] auto iteration : state) {
        const auto dealt =
            timed(state, seconds, [&] { return onet::steer(shape.layout, shape.kinds, target, rng, options); });
        misses.push_back(std::abs(onet::rate(dealt.board, rng).effort / target - 1));
    }
    state.counters = {{"deals", static_cast<double>(misses.size())},
                      {"missed", static_cast<double>(std::count_if(misses.begin(), misses.end(),
                                                                   [](double miss) { return miss > 0.1; }))},
                      {"worst_miss", percentile(misses, 100)},
                      {"slowest_s", percentile(seconds, 100)}};
}

void pack_of_60(benchmark::State& state) {
    Rng rng(1);
    bench::measure(state, [&] { return onet::make_pack(60, rng).size(); });
}

[[maybe_unused]] const bool levels_registered = [] {
    for (const Shape& shape : shapes()) {
        bench::add_benchmark("onet/levels/rate/" + shape.name, [shape](auto& state) { rate_deals(state, shape); })
            ->Iterations(bench::count_from("RATED_DEALS", 3))
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
        bench::add_benchmark("onet/levels/steer/" + shape.name, [shape](auto& state) { steer_deals(state, shape); })
            ->ArgName("percent")
            ->Arg(60)
            ->Arg(200)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

BENCHMARK(pack_of_60)->Name("onet/levels/pack")->Unit(benchmark::kSecond);

}  // namespace
