#!/usr/bin/env bash
# ./dev lint [PART...]
source scripts/common.sh

(($#)) || set -- cpp python web shell
run_parts lint "$@"
