#!/usr/bin/env bash
# ./dev web [--build | --measure]
source scripts/web/common.sh

case "$*" in
'')
    build_site
    say "serving the site; Ctrl-C stops it"
    cd "$site"
    exec node_modules/.bin/vite preview
    ;;
--build)
    build_site
    say "the site is in $site/dist/"
    ;;
--measure)
    need_browser chromium # the whole browser, as players have it
    build_site
    in_folder "$site" measure
    ;;
*) die "./dev web takes --build, --measure or nothing, but not '$*'" ;;
esac
