#!/usr/bin/env bash
# ./dev test [PART...]
source scripts/common.sh

(($#)) || set -- cpp python
for part in "$@"; do run_part test "$part"; done
