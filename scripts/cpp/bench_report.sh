#!/usr/bin/env bash
# Measures everything, and rewrites the tables and the chart of docs/performance.md. Run it on an idle machine.
source scripts/common.sh
source scripts/cpp/benchmarks.sh
source scripts/python/venv.sh

out=build/bench/report
build_benchmarks bench
build_benchmarks bench-native
install_package
mkdir -p "$out"

# Interleaved, so that a slow spell of the machine hits every contender alike.
flags=(--benchmark_min_time=0.1 --benchmark_repetitions=5 --benchmark_enable_random_interleaving --benchmark_format=json)
say "measuring, for about five minutes"
run_benchmarks bench "${flags[@]}" >"$out/default.json"
run_benchmarks bench-native "${flags[@]}" '--benchmark_filter=/game$|^clock$' >"$out/native.json"
python benchmarks/python_benchmark.py --json "$out/python.json"
python benchmarks/report.py "$out/default.json" --native "$out/native.json" --python "$out/python.json"
