// Whole games, and hints and shuffles, which must fit in a frame, over every position of randomly played games.
#include <gridpuzzle/onet/game.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "measure.hpp"
#include "workloads.hpp"

namespace {

namespace onet = gridpuzzle::onet;

constexpr std::uint64_t seeds = 20;

onet::Settings settings_of(const benchmark::State& state) {
    onet::Settings settings = onet::settings_for(static_cast<onet::Level>(state.range(0)));
    settings.rules.gravity = static_cast<onet::Gravity>(state.range(1));
    return settings;
}

std::string label_of(const onet::Settings& settings) {
    return settings.name + ", gravity " + std::string(to_string(settings.rules.gravity));
}

onet::Move play_at_random(onet::Game& game, gridpuzzle::Rng& rng) {
    const std::vector<onet::Move> moves = bench::sorted(game.board().moves());
    const onet::Move move = moves[rng.below(moves.size())];
    game.select(move.a);
    game.select(move.b);
    return move;
}

std::vector<onet::Game> positions(const onet::Settings& settings) {
    std::vector<onet::Game> games;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        gridpuzzle::Rng rng(seed);
        for (onet::Game game(settings, seed); game.status() == onet::Status::playing;) {
            games.push_back(game);
            play_at_random(game, rng);
        }
    }
    gridpuzzle::Rng(1).shuffle(games);
    return games;
}

/// Times `action` on a copy of one position after another. It says whether it got a full answer.
void measure(benchmark::State& state, bool (*action)(onet::Game&)) {
    const onet::Settings settings = settings_of(state);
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
    state.SetLabel(label_of(settings));
}

void onet_hint(benchmark::State& state) {
    measure(state, [](onet::Game& game) { return game.hint().outcome != onet::HintOutcome::unproven; });
}

void onet_shuffle(benchmark::State& state) {
    measure(state, [](onet::Game& game) { return game.shuffle() == onet::ShuffleOutcome::shuffled; });
}

/// Deals each game, and clicks its tiles until it is won. Items are games.
void onet_whole_game(benchmark::State& state) {
    const onet::Settings settings = settings_of(state);
    std::vector<std::vector<onet::Move>> played(seeds);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        gridpuzzle::Rng rng(seed);
        for (onet::Game game(settings, seed); game.status() == onet::Status::playing;)
            played[seed].push_back(play_at_random(game, rng));
    }
    bench::measure(state, [&] {
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            onet::Game game(settings, seed);
            for (const onet::Move move : played[seed]) game.select(move.a), game.select(move.b);
            if (game.status() != onet::Status::won) bench::fail(state, "a game was not won");
        }
        return played.size();
    });
    state.counters["moves"] = static_cast<double>(played.front().size());
    state.SetLabel(label_of(settings));
}

void on_every_level(bench::Registered run) {
    run->ArgNames({"level", "gravity"})->ArgsProduct({{0, 1, 2}, {0, 1}});
    run->Unit(benchmark::kMicrosecond);
}

BENCHMARK(onet_whole_game)->Name("onet/game/whole")->Apply(on_every_level);
BENCHMARK(onet_hint)->Name("onet/game/hint")->Apply(on_every_level)->UseManualTime();
BENCHMARK(onet_shuffle)->Name("onet/game/shuffle")->Apply(on_every_level)->UseManualTime();

}  // namespace
