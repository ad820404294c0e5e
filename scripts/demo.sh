#!/usr/bin/env bash
# ./dev demo: shows the three puzzles, without waiting for input.
source scripts/common.sh

(($# == 0)) || die "./dev demo takes no arguments; the programs in build/demo/examples/ have --help"

need_compiler
need cmake:cmake make:make
say "building the examples"
cmake --preset demo --log-level=WARNING >/dev/null
cmake --build build/demo --target onet_demo memory_game coins_trick >/dev/null

printf '\n--- Onet ---\n\n'
build/demo/examples/onet_demo --seed 7
printf '\n--- The memory game ---\n\n'
build/demo/examples/memory_game --demo --seed 7 </dev/null
printf '\n--- The coin-flip chessboard ---\n\n'
build/demo/examples/coins_trick --seed 7
printf '\nTo play: build/demo/examples/memory_game in the terminal, or ./dev web for Onet in the browser.\n'
