# shellcheck shell=bash
# Building and running the C++ benchmarks. Source this after scripts/common.sh.

# build_benchmarks PRESET: CONTENDERS may name source files of your own, separated by semicolons.
build_benchmarks() {
    need_cpp_tools
    need libbenchmark-dev
    say "building the benchmarks: $1"
    configure "$1" "-DGRIDPUZZLE_CONTENDERS=${CONTENDERS:-}"
    cmake --build "build/$1" >&2
}

# run_benchmarks PRESET [FLAG...]
run_benchmarks() { "build/$1/benchmarks/gridpuzzle_benchmarks" "${@:2}"; }
