#!/usr/bin/env bash
# The Python benchmark. With --json FILE it also saves its figures.
source scripts/common.sh
source scripts/python/venv.sh

install_package
say "Python benchmark"
python benchmarks/python_benchmark.py "$@"
