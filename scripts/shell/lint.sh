#!/usr/bin/env bash
# Checks the shell scripts and the GitHub Actions workflow.
source scripts/common.sh

need shellcheck:shellcheck
say shellcheck
attempt shellcheck --external-sources dev .ci/run scripts/*.sh scripts/*/*.sh

# Debian has no actionlint, so it is built from its makers' source. This release still builds with Debian 12's Go.
actionlint_version=v1.7.7
tools=$PWD/build/tools/actionlint-$actionlint_version
if [[ ! -x $tools/actionlint ]]; then
    need golang-go:go ca-certificates
    say "installing actionlint $actionlint_version into build/tools/"
    CGO_ENABLED=0 GOBIN=$tools go install "github.com/rhysd/actionlint/cmd/actionlint@$actionlint_version"
fi
say actionlint
attempt "$tools/actionlint" .github/workflows/*.yml
finish
