#!/usr/bin/env bash
# bash scripts/cpp/compile_time.sh [HEADER | game]: what a file costs that includes gridpuzzle/HEADER (onet.hpp), or that
# plays a Game, header-only and compiled, beside one that includes six standard headers.
# Each figure is the least processor time of three runs of $CXX -std=c++20 -O2 -c.
source scripts/common.sh

need_compiler
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
printf '#include <%s>\n' algorithm functional optional ranges string vector >"$scratch/standard.cpp"

# measure TITLE [FLAG...]: times library.cpp. The two files take turns, so that a busy moment slows both alike.
measure() {
    local name TIMEFORMAT
    for _ in 1 2 3; do
        for name in library standard; do
            TIMEFORMAT="$name %U %S"
            { time "${CXX:-c++}" -std=c++20 -O2 -Iinclude "${@:2}" -c "$scratch/$name.cpp" -o "$scratch/$name.o" 2>&3; } 2>&1
        done
    done 3>&2 >"$scratch/times"
    awk -v title="$1" '
        !($1 in least) || $2 + $3 < least[$1] { least[$1] = $2 + $3 }
        END {
            printf "%-32s %.2f s\n", title, least["library"]
            printf "%-32s %.2f s\n", "six standard headers", least["standard"]
            printf "%-32s %.2f\n", "ratio", least["library"] / least["standard"]
        }' "$scratch/times"
}

if [[ ${1:-} == game ]]; then
    cat >"$scratch/library.cpp" <<'CPP'
#include <gridpuzzle/onet.hpp>

#include <string>

// Resumes a saved game or starts one, plays a hinted pair, and saves.
std::string take_turn(const std::string& saved) {
    using namespace gridpuzzle::onet;
    Game game = saved.empty() ? Game(Level::medium, 1) : Game::restore(saved);
    if (const auto pair = game.hint().move) {
        game.select(pair->a);
        game.select(pair->b);
    }
    return game.save();
}
CPP
    measure 'a game, header-only'
    measure 'a game, compiled' -DGRIDPUZZLE_COMPILED
else
    header=gridpuzzle/${1:-onet.hpp}
    [[ -f include/$header ]] || die "include/$header does not exist"
    printf '#include <%s>\n' "$header" >"$scratch/library.cpp"
    measure "<$header>"
fi
