#!/usr/bin/env bash
# Checks the types, the lint and the format of the site and the binding.
source scripts/web/common.sh

need clang-format:clang-format
need_node
say "clang-format, on the binding"
clang-format --dry-run --Werror "$binding"/*.[ch]pp
say "tsc, prettier and eslint"
in_folder "$binding" types # the site is checked against the declarations that this writes
in_folder "$site" lint
