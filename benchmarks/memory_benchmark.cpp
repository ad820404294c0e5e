// The memory game: whole games a second, and the cost of a move as the board grows.
#include <gridpuzzle/memory.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <limits>
#include <numeric>
#include <vector>

namespace {

namespace memory = gridpuzzle::memory;

/// Deals and plays the default game. Items are games.
void games(benchmark::State& state, int capacity) {
    constexpr int batch = 100;
    gridpuzzle::Rng rng(1);
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(memory::simulate(batch, rng, capacity));
    state.SetItemsProcessed(state.iterations() * batch);
}

/// One move on a square board of distinct pairs, with the player's choosing and learning, but not the deal.
void one_move(benchmark::State& state, int capacity) {
    const auto side = static_cast<int>(state.range(0));
    std::vector<int> letters(static_cast<std::size_t>(side * side / 2));
    std::iota(letters.begin(), letters.end(), 0);
    gridpuzzle::Rng rng(1);
    const memory::Game dealt({side, side, (std::numeric_limits<int>::max)()}, letters, rng);

    memory::Game game = dealt;
    memory::Player player(game.view(), capacity);
    for ([[maybe_unused]] auto iteration : state) {
        if (game.status() != memory::Status::playing) {
            state.PauseTiming();
            game = dealt;
            player = memory::Player(game.view(), capacity);
            state.ResumeTiming();
        }
        for (int flip = 0; flip < 2; ++flip) player.observe(game.flip(player.choose(game.view(), rng)));
    }
    state.SetItemsProcessed(state.iterations());
}

void expected_moves(benchmark::State& state) {
    auto pairs = static_cast<int>(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(pairs);
        benchmark::DoNotOptimize(memory::expected_moves(pairs));
    }
}

BENCHMARK_CAPTURE(games, perfect, memory::perfect_memory)->Name("memory/games/perfect");
BENCHMARK_CAPTURE(games, last_4, 4)->Name("memory/games/last_4");
BENCHMARK_CAPTURE(games, random, 0)->Name("memory/games/random");
BENCHMARK_CAPTURE(one_move, perfect, memory::perfect_memory)
    ->Name("memory/move/perfect")
    ->ArgName("side")
    ->Arg(8)
    ->Arg(32)
    ->Arg(128)
    ->Arg(1024);
BENCHMARK_CAPTURE(one_move, last_4, 4)
    ->Name("memory/move/last_4")
    ->ArgName("side")
    ->Arg(8)
    ->Arg(32)
    ->Arg(128)
    ->Arg(1024);
BENCHMARK(expected_moves)->Name("memory/expected_moves")->ArgName("pairs")->Arg(32)->Arg(1'000'000);

}  // namespace
