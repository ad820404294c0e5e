#!/usr/bin/env bash
# ./dev bench [PART] [FLAG...]
source scripts/common.sh

case "${1:-}" in
'') run_part bench cpp && run_part bench python ;;
-*) run_part bench cpp "$@" ;;
check | report) exec bash "scripts/cpp/bench_$1.sh" "${@:2}" ;;
*) run_part bench "$@" ;;
esac
