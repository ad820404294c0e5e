// Runs the benchmarks, and records the compiler and its flags beside the figures.
#include <benchmark/benchmark.h>

#include <utility>

#include "measure.hpp"

namespace {
bool any_failed = false;
}

bench::Registered bench::add_benchmark(const std::string& name, std::function<void(benchmark::State&)> run) {
    return benchmark::RegisterBenchmark(name.c_str(), std::move(run));
}

void bench::fail(benchmark::State& state, const char* reason) {
    any_failed = true;
    state.SkipWithError(reason);
}

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("compiler", GRIDPUZZLE_FLAGS);
    const bool any_ran = benchmark::RunSpecifiedBenchmarks() != 0;
    benchmark::Shutdown();
    return any_ran && !any_failed ? 0 : 1;
}
