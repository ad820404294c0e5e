#!/usr/bin/env bash
# Checks the format of every C++ file, and runs clang-tidy on the programs and, through them, on the headers.
# The bindings need their own toolchains, so clang-tidy sees them in the lint of their own parts.
source scripts/common.sh

need git:git cmake:cmake make:make clang:clang++ clang-format:clang-format clang-tidy:clang-tidy
need doctest-dev libbenchmark-dev

status=0
say clang-format
git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror || status=1

# tidy [FLAG...]: checks the files named on standard input.
tidy() {
    xargs -0 -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" \
        clang-tidy -p build/lint --quiet --extra-arg=-fno-caret-diagnostics "$@"
}

say clang-tidy
cmake --preset lint --log-level=WARNING >/dev/null
git ls-files -z ':(glob)examples/*.cpp' 'tests/*.cpp' ':!*_test.cpp' ':!tests/main.cpp' | tidy || status=1
# The static analyzer would spend minutes on the paths through the macros of doctest and Google Benchmark.
git ls-files -z 'tests/*_test.cpp' tests/main.cpp 'benchmarks/*.cpp' | tidy '--checks=-clang-analyzer-*' || status=1
exit "$status"
