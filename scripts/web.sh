#!/usr/bin/env bash
# ./dev web [--build | --measure]
source scripts/web/common.sh

case "$*" in
'')
    build_site
    say "serving the game; Ctrl-C stops it"
    cd "$game"
    exec node_modules/.bin/vite preview
    ;;
--build)
    build_site
    say "the site is in $game/dist/"
    ;;
--measure)
    need_browser
    build_site
    in_folder "$game" measure
    ;;
*) die "./dev web takes --build, --measure or nothing, but not '$*'" ;;
esac
