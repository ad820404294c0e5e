// Runs the benchmarks, and records the compiler and its flags beside the figures.
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("compiler", GRIDPUZZLE_FLAGS);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
