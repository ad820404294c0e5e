#!/usr/bin/env bash
# Checks all Python code, and the C++ of the extension module.
source scripts/common.sh
source scripts/python/venv.sh

need clang:clang++ clang-format:clang-format clang-tidy:clang-tidy
prepare_venv

say ruff
ruff format --check --quiet
ruff check --quiet

say mypy
mypy

say "clang-format and clang-tidy: the Python binding"
clang-format --dry-run --Werror bindings/python/*.cpp bindings/python/*.hpp
python_headers=$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')
pybind11_headers=$(python -c 'import pybind11; print(pybind11.get_include())')
# The engine's headers have a lint of their own, and the static analyzer would spend minutes inside pybind11.
printf '%s\0' bindings/python/*.cpp | xargs -0 -P "$CMAKE_BUILD_PARALLEL_LEVEL" -I FILE \
    clang-tidy --quiet '--checks=-clang-analyzer-*' --header-filter=bindings/python/ FILE -- \
    -std=c++20 -fsized-deallocation -fno-caret-diagnostics \
    -isystem include -isystem "$python_headers" -isystem "$pybind11_headers"
