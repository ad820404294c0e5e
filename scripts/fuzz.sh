#!/usr/bin/env bash
# ./dev fuzz [SECONDS]: runs each fuzzer for that long, or without it for a fixed, seeded number of runs.
source scripts/common.sh

[[ $# -eq 0 || ($# -eq 1 && $1 =~ ^[1-9][0-9]*$) ]] || die "./dev fuzz takes a number of seconds above 0, not '$*'"

# fuzz NAME [SECONDS]
fuzz() {
    local log=build/fuzz/$1.log effort folders
    if (($# == 2)); then
        folders=("build/fuzz/corpus/$1")
        effort=("-max_total_time=$2")
    else
        # The short pass starts afresh, so that it does not depend on earlier runs.
        folders=("build/fuzz/short-corpus/$1")
        rm -rf "${folders[0]}"
        effort=(-seed=1 -runs=20000)
    fi
    mkdir -p "${folders[0]}"
    [[ ! -d tests/fuzz/seeds/$1 ]] || folders+=("tests/fuzz/seeds/$1")
    say "fuzzing $1"
    if ! "build/fuzz/tests/$1_fuzz" "${effort[@]}" -timeout=10 "-artifact_prefix=build/fuzz/$1-" "${folders[@]}" 2>"$log"; then
        tail -n 60 "$log" >&2
        die "$1 failed; the whole log is $log"
    fi
    tail -n 1 "$log"
}

need_build_tools
need clang:clang++ libclang-rt-dev doctest-dev
fuzzers=()
for file in tests/fuzz/*_fuzz.cpp; do fuzzers+=("$(basename "$file" .cpp)"); done
build fuzz "${fuzzers[@]}"
for fuzzer in "${fuzzers[@]}"; do attempt fuzz "${fuzzer%_fuzz}" ${1:+"$1"}; done
finish
