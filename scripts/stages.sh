#!/usr/bin/env bash
# bash scripts/stages.sh COMMAND...: runs the commands side by side, one for each core, starting them in the order given.
# Each one's output is shown whole when it ends, and a table of results and times comes last. A failure stops no other.
source scripts/common.sh

log_of() { echo "build/logs/$(printf %s "${1#./}" | tr -cs 'a-zA-Z0-9' -).log"; }

# Leaves the result and the times in a file beside the log.
run_stage() {
    local log result=passed times TIMEFORMAT='%0R %0U %0S'
    log=$(log_of "$1")
    say "started: $1 (writing to $log)"
    times=$({ time bash -c "$1" >"$log" 2>&1; } 2>&1) || result=FAILED
    echo "$result ${times##*$'\n'}" >"$log.result"
    printf '==> %s: %s\n' "$result" "$1" >>"$log"
    in_turn output cat "$log"
}

if [[ $1 == --one ]]; then
    run_stage "$2"
    exit
fi

mkdir -p build/logs
for stage in "$@"; do echo 'FAILED 0 0 0' >"$(log_of "$stage").result"; done
printf '%s\0' "$@" | xargs -0 -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" bash "$0" --one

status=0
total=0
row='%-32s %-8s %8s %10s\n'
# shellcheck disable=SC2059 # the rows share a format
{
    printf "\n$row" Stage Result Clock Processor
    for stage in "$@"; do
        read -r result clock user system <"$(log_of "$stage").result"
        printf "$row" "$stage" "$result" "$clock s" "$((user + system)) s"
        total=$((total + user + system))
        [[ $result == passed ]] || status=1
    done
    printf "$row" All "$( ((status)) && echo FAILED || echo passed)" "$SECONDS s" "$total s"
}
exit "$status"
