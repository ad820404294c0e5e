#!/usr/bin/env bash
# The C++ tests, optimised and then under ASan and UBSan.
source scripts/common.sh

need_cpp_tools
need doctest-dev pkg-config:pkg-config python3:python3
for preset in test sanitize; do
    say "C++ tests: $preset"
    attempt build "$preset"
    attempt ctest --test-dir "build/$preset" --output-on-failure --no-tests=error --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
done
finish
