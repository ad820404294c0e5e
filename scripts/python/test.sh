#!/usr/bin/env bash
# The Python tests, against the installed package.
source scripts/common.sh
source scripts/python/venv.sh

need git:git fonts-dejavu-core
install_package
say "Python tests"
python -m pytest
