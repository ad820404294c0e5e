// The coin-flip chessboard: six parities beside a loop over the squares, and the cost of a coin as the board grows.
#include <gridpuzzle/coins.hpp>

#include <benchmark/benchmark.h>

#include <cstdint>
#include <vector>

namespace {

namespace coins = gridpuzzle::coins;

int by_parities(std::uint64_t board) { return coins::find_key(board); }

int square_by_square(std::uint64_t board) {
    int named = 0;
    for (int square = 0; square < 64; ++square) named ^= static_cast<int>(board >> square & 1) * square;
    return named;
}

/// Items are boards.
template <int (*FindKey)(std::uint64_t)>
void words(benchmark::State& state) {
    constexpr int count = 1024;
    gridpuzzle::Rng rng(1);
    std::vector<std::uint64_t> boards(count);
    for (std::uint64_t& board : boards) board = rng();
    for ([[maybe_unused]] auto iteration : state)
        for (const std::uint64_t board : boards) benchmark::DoNotOptimize(FindKey(board));
    state.SetItemsProcessed(state.iterations() * count);
}

/// Items are coins.
template <class Action>
void on_a_grid(benchmark::State& state, Action action) {
    const auto side = static_cast<int>(state.range(0));
    gridpuzzle::Rng rng(1);
    const coins::Puzzle puzzle = coins::random_puzzle(side, side, rng);
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(action(puzzle));
    state.SetItemsProcessed(state.iterations() * side * side);
}

void find_key(benchmark::State& state) {
    on_a_grid(state, [](const coins::Puzzle& puzzle) { return coins::find_key(puzzle.coins); });
}

void explain(benchmark::State& state) {
    on_a_grid(state, [](const coins::Puzzle& puzzle) { return coins::explain(puzzle.coins, puzzle.key); });
}

BENCHMARK(words<by_parities>)->Name("coins/word/find_key");
BENCHMARK(words<square_by_square>)->Name("coins/word/square_by_square");
BENCHMARK(find_key)->Name("coins/grid/find_key")->ArgName("side")->Arg(8)->Arg(256)->Arg(4096);
BENCHMARK(explain)->Name("coins/grid/explain")->ArgName("side")->Arg(8)->Arg(4096);

}  // namespace
