#!/usr/bin/env bash
# ./dev test [PART...]
source scripts/common.sh

(($#)) || set -- cpp python
run_parts test "$@"
