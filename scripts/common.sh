# shellcheck shell=bash
# What the scripts share. They run from the project's root.
set -euo pipefail

CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'dev: %s\n' "$*" >&2
    exit 2
}

# in_turn NAME COMMAND...: runs the command when no stage beside this one is running another under that name.
# macOS has no flock, and no apt to wait for: there ./dev test still works, since its parts share nothing else.
in_turn() {
    mkdir -p build/locks
    (
        if command -v flock >/dev/null; then flock 9; fi
        "${@:2}" 9>&-
    ) 9>"build/locks/$1"
}

# Whether something is there: a Debian package, or the command after the colon in "package:command".
is_installed() {
    if [[ $1 == *:* ]]; then
        command -v "${1#*:}" >/dev/null
    else
        [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == 'install ok installed' ]]
    fi
}

# Installs the missing ones with apt. Where apt is not usable it names them, and fails only for a missing command:
# a library may be there under another name, or be fetched by CMake.
need() { in_turn apt install_missing "$@"; }

can_use_apt() {
    command -v apt-get >/dev/null || return
    ((EUID == 0)) || sudo -n true 2>/dev/null || { (: </dev/tty) 2>/dev/null && sudo -v -p "Password, to install $*: "; }
}

install_missing() {
    local missing=() as_root=(env) fatal='' wanted
    for wanted in "$@"; do
        is_installed "$wanted" && continue
        missing+=("${wanted%%:*}")
        [[ $wanted != *:* ]] || fatal=yes
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo env)
    if can_use_apt "${missing[@]}"; then
        say "installing Debian packages: ${missing[*]}"
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    elif [[ $fatal ]]; then
        die "please install these, as Debian names them: ${missing[*]}"
    else
        say "going on without these Debian packages; install their like if the build fails: ${missing[*]}"
    fi
}

need_compiler() { [[ ${CXX:-} ]] || need g++:c++; }

# CMake, Ninja and, where it can be had, ccache. With relative paths, all clones share what ccache keeps.
need_build_tools() {
    need cmake:cmake ninja-build:ninja
    command -v ccache >/dev/null || need ccache
    if command -v ccache >/dev/null; then
        export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
    fi
}

# From this version on, clang-tidy passes over system headers, which took most of its time.
need_clang_tools() { need clang:clang++ clang-format:clang-format clang-tidy-22:clang-tidy-22; }

need_cpp_tools() {
    need_compiler
    need_build_tools
}

# configure PRESET [FLAG...]
configure() {
    # CMake cannot go on with Ninja in a folder that it began with Make.
    [[ ! -f build/$1/Makefile ]] || rm -rf "build/$1"/{Makefile,CMakeCache.txt,CMakeFiles}
    cmake --preset "$1" --log-level=WARNING "${@:2}" >/dev/null
}

# build PRESET [TARGET...]: builds all that it can, so that one run shows every error.
build() { configure "$1" && cmake --build "build/$1" ${2:+--target "${@:2}"} -- -k 0; }

# attempt COMMAND...: goes on after a failure, which `finish` then reports.
failures=''
attempt() {
    local status
    # Within `||` or `if`, a function would not stop at its first error.
    set +e
    (set -e && "$@")
    status=$?
    set -e
    ((status == 0)) || failures+=$'\n'"    $*"
}

finish() {
    [[ $failures ]] || return 0
    say "these failed:$failures"
    exit 1
}

expect_part() { [[ -f scripts/$2/$1.sh ]] || die "./dev $1 has no part named '$2'; see ./dev help"; }

# run_part COMMAND PART [ARGUMENT...]: runs scripts/PART/COMMAND.sh.
run_part() {
    expect_part "$1" "$2"
    if [[ $2 == web ]]; then
        # Its tests and its lint write to the same folders.
        in_turn web bash "scripts/$2/$1.sh" "${@:3}"
    else
        bash "scripts/$2/$1.sh" "${@:3}"
    fi
}

# run_parts COMMAND PART...: several run side by side.
run_parts() {
    local part stages=()
    if (($# == 2)); then
        run_part "$@"
        return
    fi
    for part in "${@:2}"; do
        expect_part "$1" "$part"
        stages+=("./dev $1 $part")
    done
    bash scripts/stages.sh "${stages[@]}"
}
