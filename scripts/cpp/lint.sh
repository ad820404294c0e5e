#!/usr/bin/env bash
# Checks the format of every C++ file, and runs clang-tidy on the programs and, through them, on the headers.
# The bindings need their own toolchains, so clang-tidy sees them in the lint of their own parts.
source scripts/common.sh

need_build_tools
need_clang_tools
need git:git doctest-dev libbenchmark-dev

check_format() { git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror; }

# Turns a place in a merged file into the place that it was copied from.
name_real_places() {
    awk -F: -v OFS=: '
        $1 ~ /\/merged\/[^\/]*\.cpp$/ && $2 ~ /^[0-9]+$/ {
            merged = $1
            for (number = 1; number < $2 + 0 && (getline line < merged) > 0; number++)
                if (line ~ /^#line 1 /) { split(line, words, "\""); $1 = words[2]; start = number }
            close(merged)
            if ($1 != merged) $2 -= start
        }
        { print }'
}

# tidy [FLAG...]: checks the files named on standard input.
tidy() {
    xargs -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" \
        clang-tidy-22 -p build/lint --quiet --extra-arg=-fno-caret-diagnostics "$@" | name_real_places
}

# unmerged PATTERN...: the files that no merged file holds.
unmerged() {
    sed -n 's/^#line 1 "\(.*\)"$/\1/p' build/lint/merged/*.cpp >build/lint/merged-files
    git ls-files "$@" | grep -vxFf build/lint/merged-files
}

# The static analyzer never runs out of paths through the engine, so its limit on each function decides its time.
tidy_programs() {
    {
        printf '%s\n' build/lint/merged/*_programs.cpp
        unmerged ':(glob)examples/*.cpp' 'tests/*.cpp' ':!*_test.cpp' ':!tests/main.cpp'
    } | tidy --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=50000}
}

# The static analyzer would spend minutes on the paths through the macros of doctest and Google Benchmark.
tidy_tests_and_benchmarks() {
    {
        printf '%s\n' build/lint/merged/*.cpp | grep -v '_programs.cpp$'
        unmerged 'tests/*_test.cpp' tests/main.cpp 'benchmarks/*.cpp'
    } | tidy '--checks=-clang-analyzer-*'
}

# Only here are all members of Game instantiated. The headers' definitions are not inline in this one file.
tidy_engine() { echo src/gridpuzzle.cpp | tidy '--checks=-clang-analyzer-*,-misc-definitions-in-headers'; }

say clang-format
attempt check_format

say clang-tidy
rm -rf build/lint/merged
configure lint
# It repeats tests that other programs hold.
rm build/lint/merged/platform_tests.cpp
attempt tidy_programs
attempt tidy_tests_and_benchmarks
attempt tidy_engine
finish
