"""Builds a user's project by following one section of docs/cmake.md, whose heading is the argument.

The project is a new folder with the page's program as main.cpp, the section's ```cmake block as CMakeLists.txt, and
the library as gridpuzzle/ and as gridpuzzle.tar.gz. The section's ```sh blocks run there, with a HOME of their own,
and the program must print what the page says. CXX names the compiler.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import ROOT, blocks_of

BLOCKS = list(blocks_of(ROOT / "docs/cmake.md"))


def code(language, heading):
    return "".join(block.code for block in BLOCKS if (block.language, block.heading) == (language, heading))


def check(condition, message):
    if not condition:
        sys.exit(message)


def shell(commands, project):
    environment = os.environ | {"HOME": str(project / "home"), "CONAN_HOME": str(project / "home/.conan2")}
    script = 'c++() { command "${CXX:-c++}" "$@"; }\n' + commands
    return subprocess.run(["bash", "-ec", script], cwd=project, env=environment, capture_output=True, text=True)


def follow(heading, project):
    (project / "CMakeLists.txt").write_text(code("cmake", heading))
    result = shell(code("sh", heading), project)
    print(result.stdout, result.stderr)
    check(result.returncode == 0, f"the commands under '{heading}' failed")
    # Conan reports its progress on standard error.
    check(heading == "Conan" or not result.stderr, f"the commands under '{heading}' gave a warning")
    return result.stdout


def lay_out(project):
    """The library comes without its tests, examples and benchmarks: a plain configure must not need them."""
    library = project / "gridpuzzle"
    for folder in ("cmake", "include"):
        shutil.copytree(ROOT / folder, library / folder)
    for file in ("CMakeLists.txt", "conanfile.py"):
        shutil.copy(ROOT / file, library)
    shutil.make_archive(library, "gztar", project, "gridpuzzle")
    (project / "main.cpp").write_text(code("cpp", "The program"))


def check_installs_nothing(project):
    result = shell("cmake --install build --prefix prefix", project)
    check(result.returncode == 0 and not (project / "prefix").exists(), "the library joined its parent's install")


def check_refuses_newer_version(project):
    lists = project / "CMakeLists.txt"
    lists.write_text(lists.read_text().replace("find_package(gridpuzzle 0.", "find_package(gridpuzzle 99."))
    result = shell("cmake build", project)
    check(result.returncode != 0 and 'requested version "99.' in result.stderr, "version 99 was not refused")


def check_conan_refuses_cpp17(project):
    result = shell("conan install --requires 'gridpuzzle/[*]' --no-remote -s compiler.cppstd=17", project)
    check(result.returncode != 0 and "required C++ standard (20)" in result.stderr, "C++17 was not refused")


def main(heading):
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder, "project")
        lay_out(project)
        if heading in ("find_package", "pkg-config"):
            follow("Installing", project)
            # What was installed must work without the source, and in another place.
            shutil.rmtree(project / "gridpuzzle")
            project = project.rename(project.with_name("moved"))
        output = follow(heading, project)
        expected = code("text", "The program")
        check(expected and output.endswith(expected), f"the program did not print {expected!r}")
        if heading in ("add_subdirectory", "FetchContent"):
            check_installs_nothing(project)
        if heading == "find_package":
            check_refuses_newer_version(project)
        if heading == "Conan":
            check_conan_refuses_cpp17(project)


if __name__ == "__main__":
    main(sys.argv[1])
