#!/usr/bin/env bash
# Tests the binding in Node, and the site in Chromium.
source scripts/web/common.sh

need_browser chromium-headless-shell
build_site
say "testing the binding"
in_folder "$binding" test
say "testing the site"
in_folder "$site" test
