// Hints and shuffles, which must fit in a frame, over every position of randomly played games.
#include <gridpuzzle/onet/game.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace {

namespace onet = gridpuzzle::onet;

std::vector<onet::Game> positions(const onet::Settings& settings) {
    std::vector<onet::Game> games;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        gridpuzzle::Rng rng(seed);
        for (onet::Game game(settings, seed); game.status() == onet::Status::playing;) {
            games.push_back(game);
            std::vector<onet::Move> moves = game.board().moves();
            std::sort(moves.begin(), moves.end());
            const onet::Move move = moves[rng.below(moves.size())];
            game.select(move.a);
            game.select(move.b);
        }
    }
    gridpuzzle::Rng(1).shuffle(games);
    return games;
}

/// Times `action` on a copy of one position after another. It says whether it got a full answer.
void measure(benchmark::State& state, bool (*action)(onet::Game&)) {
    onet::Settings settings = onet::settings_for(static_cast<onet::Level>(state.range(0)));
    settings.rules.gravity = static_cast<onet::Gravity>(state.range(1));
    const std::vector<onet::Game> games = positions(settings);
    std::vector<double> seconds;
    double answered = 0;
    for ([[maybe_unused]] auto iteration : state) {
        onet::Game game = games[seconds.size() % games.size()];
        const auto start = std::chrono::steady_clock::now();
        answered += action(game) ? 1 : 0;
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        state.SetIterationTime(seconds.back());
    }
    std::sort(seconds.begin(), seconds.end());
    state.counters["p99_us"] = seconds[seconds.size() * 99 / 100] * 1e6;
    state.counters["max_us"] = seconds.back() * 1e6;
    state.counters["answered"] = answered / static_cast<double>(seconds.size());
    state.SetLabel(settings.name + ", gravity " + std::string(to_string(settings.rules.gravity)));
}

void onet_hint(benchmark::State& state) {
    measure(state, [](onet::Game& game) { return game.hint().outcome != onet::HintOutcome::unproven; });
}

void onet_shuffle(benchmark::State& state) {
    measure(state, [](onet::Game& game) { return game.shuffle() == onet::ShuffleOutcome::shuffled; });
}

void on_every_level(bench::Registered run) {
    run->ArgNames({"level", "gravity"})->ArgsProduct({{0, 1, 2}, {0, 1}});
    run->UseManualTime()->Unit(benchmark::kMicrosecond);
}

BENCHMARK(onet_hint)->Name("onet/game/hint")->Apply(on_every_level);
BENCHMARK(onet_shuffle)->Name("onet/game/shuffle")->Apply(on_every_level);

}  // namespace
