// The engine inside gridpuzzle.coins.
#include <gridpuzzle/coins.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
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
auto on_coins(const Coins& coins, Work work) {
    constexpr std::size_t large = 100'000;
    return coins.size() > large ? run_unlocked([&] { return work(coins); }) : work(coins);
}

auto plain(coins::Puzzle puzzle) {
    return std::tuple(std::move(puzzle.coins), puzzle.key, puzzle.flip, std::move(puzzle.flipped));
}

using PlainRegion = std::tuple<bool, int, int>;
using Square = std::optional<int>;

coins::Region region_from(const PlainRegion& region) {
    const auto [of_rows, stripe, lines] = region;
    return {of_rows ? coins::Axis::rows : coins::Axis::columns, stripe, lines};
}

py::list plain(const std::vector<coins::Step>& steps) {
    py::list plain_steps;
    for (const coins::Step& step : steps) {
        const std::tuple where(step.region.axis == coins::Axis::rows, step.region.stripe, step.region.lines);
        const std::tuple bits(step.parity, step.key_bit, step.flip_bit);
        plain_steps.append(py::make_tuple(step.bit, where, step.heads, bits));
    }
    return plain_steps;
}

py::tuple plain(const coins::Feedback& feedback) {
    return py::make_tuple(feedback.correct, feedback.answer, plain(feedback.miscounted), feedback.message);
}

void bind_coin_lessons(py::module_& module) {
    module.def("explain", [](const Coins& board, Square key) {
        return plain(
            on_coins(board, [=](const Coins& all) { return key ? coins::explain(all, *key) : coins::explain(all); }));
    });
    module.def("coins_working", [](const Coins& board, Square key) {
        return on_coins(board, [=](const Coins& all) { return key ? coins::working(all, *key) : coins::working(all); });
    });
    module.def("check_flip", [](const Coins& board, int key, int flip) {
        return plain(on_coins(board, [=](const Coins& all) { return coins::check_flip(all, key, flip); }));
    });
    module.def("check_guess", [](const Coins& board, int guess) {
        return plain(on_coins(board, [=](const Coins& all) { return coins::check_guess(all, guess); }));
    });
    module.def("region_contains",
               [](const PlainRegion& region, Cell cell) { return region_from(region).contains(cell); });
    module.def("region_text", [](const PlainRegion& region) { return to_string(region_from(region)); });
}

void bind_coin_drawings(py::module_& module) {
    module.attr("MAX_DRAWN_COINS") = coins::max_drawn_coins;
    module.def("write_coins", &coins::write_coins);
    module.def("draw_coins", [](const Coins& board, Square key, Square flip) {
        return on_coins(board, [=](const Coins& all) { return coins::draw(all, {key, flip}); });
    });
    module.def("coin_puzzle_text", [](const Coins& board, int key, int flip) {
        return to_string(coins::Puzzle{board, key, flip, {}});
    });
    module.def("coins_svg", [](const Coins& board, Square key, Square flip, const std::optional<PlainRegion>& region) {
        return coins::to_svg(board, {key, flip, region ? std::optional(region_from(*region)) : std::nullopt});
    });
}

}  // namespace

void bind_coins(py::module_& module) {
    module.attr("MAX_COINS") = coins::max_coins;
    module.def("find_key", [](const Coins& board) {
        return on_coins(board, [](const Coins& all) { return coins::find_key(all); });
    });
    module.def("flip_for", [](const Coins& board, int key) {
        return on_coins(board, [=](const Coins& all) { return coins::flip_for(all, key); });
    });
    module.def("make_puzzle", [](const Coins& board, int key) {
        return plain(on_coins(board, [=](const Coins& all) { return coins::make_puzzle(all, key); }));
    });
    module.def("random_puzzle", [](int rows, int cols, std::uint64_t seed) {
        // Also returns the seed of the next puzzle.
        return run_unlocked([&] {
            Rng rng(seed);
            auto puzzle = plain(coins::random_puzzle(rows, cols, rng));
            return std::pair(std::move(puzzle), rng.state());
        });
    });
    module.def("check_coin_count", &coins::detail::check_coin_count);
    module.def("square_of", &coins::square_of);
    module.def("cell_of", &coins::cell_of);
    bind_coin_lessons(module);
    bind_coin_drawings(module);
}

}  // namespace gridpuzzle::python
