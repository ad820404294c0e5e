#!/usr/bin/env bash
# Checks all Python code, and the C++ of the extension module.
source scripts/common.sh
source scripts/python/venv.sh

need_clang_tools
prepare_venv

say ruff
attempt ruff format --check --quiet
attempt ruff check --quiet

say mypy
attempt mypy

say "clang-format and clang-tidy: the Python binding"
attempt clang-format --dry-run --Werror bindings/python/*.cpp bindings/python/*.hpp
python_headers=$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')
pybind11_headers=$(python -c 'import pybind11; print(pybind11.get_include())')
# One translation unit, as in the build. The engine's headers have a lint of their own, and the static analyzer would
# spend minutes inside pybind11.
other_parts=()
for file in bindings/python/*.cpp; do [[ $file == */module.cpp ]] || other_parts+=(-include "$file"); done
attempt clang-tidy-22 --quiet '--checks=-clang-analyzer-*,-bugprone-suspicious-include' --header-filter=bindings/python/ \
    bindings/python/module.cpp -- \
    -std=c++20 -fno-caret-diagnostics "${other_parts[@]}" \
    -isystem include -isystem "$python_headers" -isystem "$pybind11_headers"
finish
