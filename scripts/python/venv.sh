# shellcheck shell=bash
# The virtual environment of the Python scripts. Source this after scripts/common.sh.

export PIP_DISABLE_PIP_VERSION_CHECK=1
# Packages are installed uncompiled, so without a cache each of the tests' many processes would compile them again.
unset PYTHONDONTWRITEBYTECODE

# Everything that pyproject.toml names: to build, to run, the extras and the developers' tools.
python_requirements() {
    python3 - <<'PYTHON'
import tomllib
from pathlib import Path

settings = tomllib.loads(Path("pyproject.toml").read_text())
project = settings["project"]
extras = [*project["optional-dependencies"].values(), *settings["dependency-groups"].values()]
for group in (settings["build-system"]["requires"], project["dependencies"], *extras):
    print(*group, sep="\n")
PYTHON
}

fill_venv() {
    need python3:python3
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || die "Python 3.11 or newer is needed"
    # Debian packages these two apart from Python; other installations have them already.
    python3 -c 'import ensurepip' 2>/dev/null || need python3-venv
    python3 -c 'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null || need python3-dev

    # The path is part of the record, since a virtual environment cannot be moved.
    local requirements wanted
    requirements=$(python_requirements)
    wanted="$PWD"$'\n'"$requirements"
    if [[ ! -x .venv/bin/python || ! -f .venv/installed || $(<.venv/installed) != "$wanted" ]]; then
        say "installing Python packages into .venv"
        python3 -m venv --clear .venv
        .venv/bin/python -m pip install --quiet --no-compile --requirement /dev/stdin <<<"$requirements"
        echo "$wanted" >.venv/installed
    fi
}

# Makes .venv with those packages, and puts it first on PATH.
prepare_venv() {
    in_turn venv fill_venv
    export VIRTUAL_ENV=$PWD/.venv PATH=$PWD/.venv/bin:$PATH
}

# The wheel is built from the sdist, which shows that the sdist is whole. Its folders keep their names, for ccache.
build_wheel() {
    rm -rf build/wheel
    mkdir -p build/wheel/source
    python -m build --quiet --no-isolation --sdist --outdir build/wheel/dist
    tar -xzf build/wheel/dist/*.tar.gz -C build/wheel/source --strip-components 1
    python -m pip wheel --quiet --no-build-isolation --no-deps --config-settings build-dir=build \
        --wheel-dir build/wheel/dist build/wheel/source
}

# Also builds gridpuzzle and installs it there.
install_package() {
    need_cpp_tools
    prepare_venv
    say "building the Python package"
    build_wheel
    python -m pip install --quiet --no-deps --force-reinstall build/wheel/dist/*.whl
}
