// Board beside the two baselines: link tests, paths, move lists, whole games and solvable deals.
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "baselines.hpp"
#include "contender.hpp"

namespace bench {
namespace {

/// Takes the first move that it finds, until there is none.
template <class Baseline>
bool first_moves_clear(const Tiles& tiles) {
    Baseline board(tiles);
    for (std::size_t left = tiles.size(); left != 0; left -= 2) {
        std::optional<Move> first;
        board.for_each_move([&](Move move) {
            first = move;
            return false;
        });
        if (!first) return false;
        board.play(*first);
    }
    return true;
}

/// The usual generator: shuffle until a playout clears the board.
template <class Baseline>
void deal_and_replay(benchmark::State& state, Size size) {
    gridpuzzle::Rng rng(1);
    Tiles tiles = shuffled(size, rng);
    measure(state, [&] {
        do rng.shuffle(tiles);
        while (!first_moves_clear<Baseline>(tiles));
        return std::size_t{1};
    });
}

void generate(benchmark::State& state, Size size) {
    gridpuzzle::Rng rng(1);
    measure(state, [&] {
        benchmark::DoNotOptimize(onet::generate(size.rows, size.cols, size.kinds, rng));
        return std::size_t{1};
    });
}

/// Items are playouts.
void rate(benchmark::State& state, Size size) {
    constexpr int playouts = 10;
    gridpuzzle::Rng rng(1);
    std::vector<onet::Board> boards;
    for (const Game& game : games_of(size)) boards.emplace_back(game.front().tiles);
    measure(state, [&] {
        for (const onet::Board& board : boards) benchmark::DoNotOptimize(onet::rate(board, rng, playouts));
        return boards.size() * playouts;
    });
}

void falling_games(benchmark::State& state, Size size) {
    const onet::Rules rules{.gravity = onet::Gravity::down};
    EngineMeasures<onet::Board>::moves_in_games(state, games_of(size, rules.gravity), rules);
}

/// Items are cycles: a shift and an addition that wait for each other take one each.
void clock_speed(benchmark::State& state) {
    constexpr std::size_t steps = 100'000;
    std::size_t value = state.max_iterations % 2 + 1000;
    measure(state, [&] {
        for (std::size_t i = 0; i < steps; ++i) value += value >> 7;
        return 2 * steps;
    });
    benchmark::DoNotOptimize(value);
}

const bool added = [] {
    add_benchmark("clock", clock_speed);
    add_engine<onet::Board>("gridpuzzle");
    add_engine<RayScan>("ray_scan");
    add_engine<BreadthFirst>("bfs");
    for (const Size size : large_sizes) {
        EngineMeasures<onet::Board>::add("gridpuzzle", size, false);
        EngineMeasures<LargeRayScan>::add("ray_scan", size, false);
    }
    for (const Size size : usual_sizes) {
        const auto add = [size](const std::string& name, void (*run)(benchmark::State&, Size)) {
            add_benchmark("onet/" + name + "/" + size.name() + "/game", [=](auto& state) { run(state, size); });
        };
        add("falling/gridpuzzle", falling_games);
        add("rate/gridpuzzle", rate);
        add("generate/gridpuzzle", generate);
        add("generate/ray_scan", deal_and_replay<RayScan>);
        add("generate/bfs", deal_and_replay<BreadthFirst>);
    }
    return true;
}();

}  // namespace
}  // namespace bench
