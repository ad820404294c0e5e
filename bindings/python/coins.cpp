// The engine inside gridpuzzle.coins.
#include <gridpuzzle/coins.hpp>

#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "casters.hpp"
#include "long_call.hpp"
#include "module.hpp"

namespace gridpuzzle::python {
namespace {

using Coins = Grid<bool>;

/// Runs `work(coins)` without the interpreter lock if the board is large enough for that to matter.
template <class Work>
auto on_coins(Coins coins, Work work) {
    if (!is_large(static_cast<double>(coins.size()))) return work(coins);
    return run_bounded(true, [work, coins = std::move(coins)] { return work(coins); });
}

auto plain(coins::Puzzle puzzle) {
    return std::tuple(std::move(puzzle.coins), puzzle.key, puzzle.flip, std::move(puzzle.flipped));
}

coins::Region region(bool of_rows, int stripe, int lines) {
    return {of_rows ? coins::Axis::rows : coins::Axis::columns, stripe, lines};
}

py::list explain(Coins board, int key) {
    const auto steps = on_coins(std::move(board), [=](const Coins& all) { return coins::explain(all, key); });
    py::list plain_steps;
    for (const coins::Step& step : steps) {
        const std::tuple where(step.region.axis == coins::Axis::rows, step.region.stripe, step.region.lines);
        const std::tuple bits(step.parity, step.key_bit, step.flip_bit);
        plain_steps.append(py::make_tuple(step.bit, where, step.heads, bits));
    }
    return plain_steps;
}

}  // namespace

void bind_coins(py::module_& module) {
    module.attr("MAX_COINS") = coins::max_coins;
    module.def("find_key", [](Coins board) {
        return on_coins(std::move(board), [](const Coins& all) { return coins::find_key(all); });
    });
    module.def("flip_for", [](Coins board, int key) {
        return on_coins(std::move(board), [=](const Coins& all) { return coins::flip_for(all, key); });
    });
    module.def("make_puzzle", [](Coins board, int key) {
        return plain(on_coins(std::move(board), [=](const Coins& all) { return coins::make_puzzle(all, key); }));
    });
    module.def("random_puzzle", [](int rows, int cols, std::uint64_t seed) {
        return plain(run_bounded(is_large(1.0 * rows * cols), [=] {
            Rng rng(seed);
            return coins::random_puzzle(rows, cols, rng);
        }));
    });
    module.def("square_of", &coins::square_of);
    module.def("cell_of", &coins::cell_of);
    module.def("explain", &explain);
    module.def("region_contains", [](bool of_rows, int stripe, int lines, Cell cell) {
        return region(of_rows, stripe, lines).contains(cell);
    });
    module.def("region_text",
               [](bool of_rows, int stripe, int lines) { return to_string(region(of_rows, stripe, lines)); });
}

}  // namespace gridpuzzle::python
