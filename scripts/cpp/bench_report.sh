#!/usr/bin/env bash
# Measures everything, and rewrites the tables and the chart of docs/performance.md, and the README's table.
# Run it on an idle machine.
source scripts/common.sh
source scripts/cpp/benchmarks.sh
source scripts/python/venv.sh

out=build/bench/report
build_benchmarks bench
build_benchmarks bench-native
install_package
mkdir -p "$out"

# Interleaved, so that a slow spell of the machine hits every contender alike.
flags=(--benchmark_min_time=0.03 --benchmark_repetitions=5 --benchmark_enable_random_interleaving --benchmark_format=json)
say "measuring, for about six minutes"
run_benchmarks bench "${flags[@]}" >"$out/default.json"
run_benchmarks bench-native "${flags[@]}" '--benchmark_filter=/(6x8|8x1.|10x12)/game$|^clock$' >"$out/native.json"
DEALS=40 RATED_DEALS=100 run_benchmarks bench --benchmark_format=json '--benchmark_filter=gravities|levels/rate' >"$out/samples.json"
python benchmarks/python_benchmark.py --json "$out/python.json"
python benchmarks/envs_benchmark.py --json "$out/envs.json"
for subject in onet/board.hpp onet/generate.hpp onet/solve.hpp onet.hpp game; do
    bash scripts/cpp/compile_time.sh "$subject"
done >"$out/compile_times.txt"
python benchmarks/report.py "$out/default.json" --native "$out/native.json" --python "$out/python.json" \
    --samples "$out/samples.json" --envs "$out/envs.json" --compile-times "$out/compile_times.txt"
