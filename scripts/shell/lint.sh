#!/usr/bin/env bash
# Checks the shell scripts.
source scripts/common.sh

need shellcheck:shellcheck
say shellcheck
shellcheck --external-sources dev .ci/run scripts/*.sh scripts/*/*.sh
