#!/usr/bin/env bash
# Runs every benchmark once, with the example contender: it checks their answers and the report, not their speed.
source scripts/common.sh
source scripts/cpp/benchmarks.sh
source scripts/python/venv.sh

out=build/bench-check/report
CONTENDERS=examples/contender/contender.cpp build_benchmarks bench-check
mkdir -p "$out/images"
say "running each benchmark once"
run_benchmarks bench-check --benchmark_min_time=0 --benchmark_format=json >"$out/figures.json"
prepare_venv
cp README.md docs/performance.md "$out"
python benchmarks/report.py "$out/figures.json" --page "$out/performance.md" --readme "$out/README.md"
for contender in path_finder greedy; do
    grep -q "$contender" "$out/performance.md" || die "the report leaves out the contender $contender"
done
