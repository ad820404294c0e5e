#!/usr/bin/env bash
# ./dev lint [PART...]
source scripts/common.sh

(($#)) || set -- shell cpp python web
for part in "$@"; do run_part lint "$part"; done
