#!/usr/bin/env bash
# ./dev portability [PLATFORM...]: the golden seeds and the comparison with the reference, on each platform-* preset.
source scripts/common.sh

has_avx2() {
    local feature
    for feature in avx2 bmi1 bmi2 abm; do grep -qsw "$feature" /proc/cpuinfo || return 1; done
}

check() {
    local targets=(run_platform_tests) result=passed
    case $1 in
    gcc)
        # ./dev test runs the other tests on this platform.
        need g++:g++
        targets=(run_no_exceptions)
        ;;
    clang)
        need clang:clang++ libc++-dev libc++abi-dev
        targets+=(run_no_exceptions)
        ;;
    scalar) need g++:g++ ;;
    avx2)
        has_avx2 || { results+=("$1: skipped, since this processor lacks it") && return; }
        need g++:g++
        ;;
    aarch64) need g++-aarch64-linux-gnu:aarch64-linux-gnu-g++ qemu-user:qemu-aarch64 ;;
    mingw) need g++-mingw-w64-x86-64-win32:x86_64-w64-mingw32-g++ wine:wine ;;
    *) die "./dev portability has no platform named '$1'; it has: ${platforms[*]}" ;;
    esac
    say "portability: $1"
    build "platform-$1" "${targets[@]}" || result=FAILED status=1
    results+=("$1: $result")
}

platforms=(gcc clang scalar avx2 aarch64 mingw)
results=()
status=0
(($#)) || set -- "${platforms[@]}"
need_build_tools
need doctest-dev
for platform in "$@"; do check "$platform"; done
printf '%s\n' "${results[@]}"
exit "$status"
