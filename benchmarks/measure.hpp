// What the Onet benchmarks add to Google Benchmark.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>

namespace bench {

/// A pointer to a registered benchmark, whose class has another name since Google Benchmark 1.9.5.
using Registered = decltype(benchmark::RegisterBenchmark("", std::function<void(benchmark::State&)>()));

Registered add_benchmark(const std::string& name, std::function<void(benchmark::State&)> run);

/// Ends this benchmark, and makes the program's exit status 1.
void fail(benchmark::State& state, const char* reason);

/// The count in that environment variable, at least 1.
inline long count_from(const char* variable, long usual) {
    const char* const wanted = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
    return wanted != nullptr ? (std::max)(1L, std::strtol(wanted, nullptr, 10)) : usual;
}

/// Repeats `work`, which returns how many items it did.
template <class Work>
void measure(benchmark::State& state, Work work) {
    std::size_t items = 0;
    for ([[maybe_unused]] auto iteration : state) items += work();
    state.SetItemsProcessed(static_cast<std::int64_t>(items));
}

}  // namespace bench
