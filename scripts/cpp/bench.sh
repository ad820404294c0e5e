#!/usr/bin/env bash
# The C++ benchmarks. Flags go to Google Benchmark; PRESET=bench-native builds for this processor alone.
source scripts/common.sh
source scripts/cpp/benchmarks.sh

preset=${PRESET:-bench}
build_benchmarks "$preset"
run_benchmarks "$preset" --benchmark_min_time=0.2 "$@"
