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
need() {
    local missing=() as_root=() fatal='' wanted
    for wanted in "$@"; do
        is_installed "$wanted" && continue
        missing+=("${wanted%%:*}")
        [[ $wanted != *:* ]] || fatal=yes
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    if command -v apt-get >/dev/null && { ((EUID == 0)) || sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }; }; then
        say "installing Debian packages: ${missing[*]}"
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    elif [[ $fatal ]]; then
        die "please install these, as Debian names them: ${missing[*]}"
    else
        say "going on without these Debian packages; install their like if the build fails: ${missing[*]}"
    fi
}

need_cpp_tools() {
    need cmake:cmake make:make
    [[ ${CXX:-} ]] || need g++:c++
}

# build PRESET [TARGET...]
build() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build "build/$1" ${2:+--target "${@:2}"}
}

# run_part COMMAND PART [ARGUMENT...]: runs scripts/PART/COMMAND.sh.
run_part() {
    [[ -f scripts/$2/$1.sh ]] || die "./dev $1 has no part named '$2'; see ./dev help"
    bash "scripts/$2/$1.sh" "${@:3}"
}
