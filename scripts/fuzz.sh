#!/usr/bin/env bash
# ./dev fuzz [SECONDS]: runs each fuzzer for that long, or without it for a fixed, seeded number of runs.
source scripts/common.sh

[[ $# -eq 0 || ($# -eq 1 && $1 =~ ^[1-9][0-9]*$) ]] || die "./dev fuzz takes a number of seconds above 0, not '$*'"

need cmake:cmake make:make clang:clang++ libclang-rt-dev doctest-dev
mapfile -t fuzzers < <(basename -s .cpp tests/fuzz/*_fuzz.cpp)
build fuzz "${fuzzers[@]}"

for fuzzer in "${fuzzers[@]}"; do
    name=${fuzzer%_fuzz}
    if (($#)); then
        corpus=build/fuzz/corpus/$name
        effort=("-max_total_time=$1")
    else
        # The short pass starts afresh, so that it does not depend on earlier runs.
        corpus=build/fuzz/short-corpus/$name
        rm -rf "$corpus"
        effort=(-seed=1 -runs=20000)
    fi
    mkdir -p "$corpus"
    seeds=()
    [[ ! -d tests/fuzz/seeds/$name ]] || seeds=("tests/fuzz/seeds/$name")
    log=build/fuzz/$name.log
    say "fuzzing $name"
    if ! "build/fuzz/tests/$fuzzer" "${effort[@]}" -timeout=10 "-artifact_prefix=build/fuzz/$name-" \
        "$corpus" "${seeds[@]}" 2>"$log"; then
        tail -n 60 "$log" >&2
        die "$name failed; the whole log is $log"
    fi
    tail -n 1 "$log"
done
