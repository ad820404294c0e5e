#!/usr/bin/env bash
# bash scripts/cpp/compile_time.sh [HEADER]: what including gridpuzzle/HEADER (onet.hpp) costs, beside six standard
# headers. Each figure is the least processor time of three runs of $CXX -std=c++20 -O2 -c.
source scripts/common.sh

need_compiler
export LC_ALL=C
header=gridpuzzle/${1:-onet.hpp}
[[ -f include/$header ]] || die "include/$header does not exist"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
printf '#include <%s>\n' "$header" >"$scratch/library.cpp"
printf '#include <%s>\n' algorithm functional optional ranges string vector >"$scratch/standard.cpp"

# The two take turns, so that a busy moment slows both alike.
for _ in 1 2 3; do
    for name in library standard; do
        TIMEFORMAT="$name %U %S"
        { time "${CXX:-c++}" -std=c++20 -O2 -Iinclude -c "$scratch/$name.cpp" -o "$scratch/$name.o" 2>&3; } \
            3>&2 2>>"$scratch/times"
    done
done

awk -v header="<$header>" '
    !($1 in least) || $2 + $3 < least[$1] { least[$1] = $2 + $3 }
    END {
        printf "%-32s %.2f s\n", header, least["library"]
        printf "%-32s %.2f s\n", "six standard headers", least["standard"]
        printf "%-32s %.2f\n", "ratio", least["library"] / least["standard"]
    }' "$scratch/times"
