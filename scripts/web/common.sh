# shellcheck shell=bash
# What the site's scripts share.
source scripts/common.sh

binding=bindings/js
site=examples/web

# Installs a folder's npm packages, unless they were installed from this very lock file.
need_packages() {
    local installed=$1/node_modules/.installed-lock.json
    cmp -s "$1/package-lock.json" "$installed" && return
    say "installing the npm packages of $1"
    (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null)
    cp "$1/package-lock.json" "$installed"
}

need_node() {
    need nodejs:node npm:npm
    need_packages "$binding"
    need_packages "$site"
}

# need_browser PACKAGE: sets CHROMIUM to the command of that name, unless it is set.
need_browser() {
    [[ ! ${CHROMIUM:-} ]] || return 0
    need "$1:$1"
    CHROMIUM=$(command -v "$1")
    export CHROMIUM
}

# in_folder FOLDER SCRIPT [ARGUMENT...]: runs a script of that folder's package.json.
in_folder() {
    npm run --silent --prefix "$1" "$2" -- "${@:3}"
}

build_site() {
    need emscripten:em++ make:make
    need_node
    say "building the WebAssembly binding"
    in_folder "$binding" build
    say "building the site"
    in_folder "$site" build --logLevel warn
}
