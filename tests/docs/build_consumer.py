"""Builds a user's project by following one section of docs/cmake.md, whose heading is the argument.

The project is a new folder with the page's program as main.cpp, the section's ```cmake block as CMakeLists.txt, and
the library as gridpuzzle/ and as gridpuzzle.tar.gz. The section's ```sh blocks run there, with a HOME of their own,
and the program must print what the page says. CXX names the compiler.

Each way of finding the library must also give the compiled engine. That takes long to build, so where only the way is
in question, a stand-in takes its place.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import ROOT, blocks_of

BLOCKS = list(blocks_of(ROOT / "docs/cmake.md"))

WITH_STAND_IN = ("add_subdirectory", "FetchContent", "Conan", "pkg-config")
STAND_IN = """#include <gridpuzzle/version.hpp>
std::string_view stand_in() { return gridpuzzle::version; }
"""
STAND_IN_USER = """#include <gridpuzzle/version.hpp>
#ifndef GRIDPUZZLE_COMPILED
#error "GRIDPUZZLE_COMPILED is not defined"
#endif
std::string_view stand_in();
int main() { return stand_in() != gridpuzzle::version; }
"""


def code(language, heading):
    return "".join(block.code for block in BLOCKS if (block.language, block.heading) == (language, heading))


def check(condition, message):
    if not condition:
        sys.exit(message)


def shell(commands, project):
    environment = os.environ | {"HOME": str(project / "home"), "CONAN_HOME": str(project / "home/.conan2")}
    # Optimising would take longer than all the rest.
    script = 'c++() { command "${CXX:-c++}" "$@" -O0; }\n' + commands
    return subprocess.run(["bash", "-ec", script], cwd=project, env=environment, capture_output=True, text=True)


def follow(heading, project):
    (project / "CMakeLists.txt").write_text(code("cmake", heading))
    result = shell(code("sh", heading), project)
    print(result.stdout, result.stderr)
    check(result.returncode == 0, f"the commands under '{heading}' failed")
    # Conan reports its progress on standard error.
    check(heading == "Conan" or not result.stderr, f"the commands under '{heading}' gave a warning")
    return result.stdout


def check_prints_as_shown(output):
    expected = code("text", "The program")
    check(expected and output.endswith(expected), f"the program did not print {expected!r}")


def succeed(commands, project):
    result = shell(commands, project)
    check(result.returncode == 0 and not result.stderr, f"{commands}\n{result.stdout}{result.stderr}")
    return result.stdout


def lay_out(project, stand_in):
    """The library comes without its tests, examples and benchmarks: a plain configure must not need them."""
    library = project / "gridpuzzle"
    for folder in ("cmake", "include", "src"):
        shutil.copytree(ROOT / folder, library / folder)
    for file in ("CMakeLists.txt", "conanfile.py"):
        shutil.copy(ROOT / file, library)
    if stand_in:
        (library / "src/gridpuzzle.cpp").write_text(STAND_IN)
    shutil.make_archive(library, "gztar", project, "gridpuzzle")
    (project / "main.cpp").write_text(code("cpp", "The program"))


def engines_in(project):
    return list(project.glob("build/**/libgridpuzzle_compiled.a"))


def check_links_engine_on_request(project):
    check(not engines_in(project), "the engine was built, though nothing links to it")
    lists = project / "CMakeLists.txt"
    lists.write_text(lists.read_text().replace("gridpuzzle::gridpuzzle", "gridpuzzle::compiled"))
    (project / "main.cpp").write_text(STAND_IN_USER)
    succeed("cmake build && cmake --build build && build/game", project)


def check_pkg_config_names_engine(project):
    (project / "main.cpp").write_text(STAND_IN_USER)
    succeed(
        'export PKG_CONFIG_PATH="$HOME/.local/share/pkgconfig"\n'
        "c++ -std=c++20 -DGRIDPUZZLE_COMPILED main.cpp $(pkg-config --cflags gridpuzzle) "
        '"$(pkg-config --variable=source gridpuzzle)" -o game && ./game',
        project,
    )


def check_serves_larger_project(project):
    check(not engines_in(project), "the engine was built, though nothing links to it")
    shutil.copytree(ROOT / "tests/docs/larger_project", project / "larger")
    (project / "larger/rules/play.cpp").write_text(code("cpp", "The program").replace("int main(", "void play("))
    commands = 'cmake -S larger -B larger/build -DCMAKE_PREFIX_PATH="$HOME/.local" && cmake --build larger/build'
    check_prints_as_shown(succeed(f"{commands} && larger/build/game/game", project))


def check_engine_shares_flags(project):
    """Only an engine that was built with exceptions can throw."""
    (engine,) = engines_in(project)
    check("__cxa_throw" not in succeed(f"nm '{engine}'", project), "the engine was built without the project's flags")


def use_single_header(project):
    succeed("cmake -DOUTPUT=single/gridpuzzle/gridpuzzle.hpp -P gridpuzzle/cmake/single_header.cmake", project)
    shutil.rmtree(project / "gridpuzzle/include")
    (project / "single").rename(project / "gridpuzzle/include")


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


FURTHER_CHECKS = {
    "add_subdirectory": (check_links_engine_on_request, check_installs_nothing),
    "FetchContent": (check_links_engine_on_request, check_installs_nothing),
    "find_package": (check_serves_larger_project, check_refuses_newer_version),
    "Conan": (check_links_engine_on_request, check_conan_refuses_cpp17),
    "pkg-config": (check_pkg_config_names_engine,),
    "Compiled with CMake": (check_engine_shares_flags,),
}


def main(heading):
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder, "project")
        lay_out(project, stand_in=heading in WITH_STAND_IN)
        if heading in ("find_package", "pkg-config"):
            follow("Installing", project)
            # What was installed must work without the source, and in another place.
            shutil.rmtree(project / "gridpuzzle")
            project = project.rename(project.with_name("moved"))
        if heading == "Compiled without CMake":
            # Every other build of the engine reads the separate headers.
            use_single_header(project)
        check_prints_as_shown(follow(heading, project))
        for further_check in FURTHER_CHECKS.get(heading, ()):
            further_check(project)


if __name__ == "__main__":
    main(sys.argv[1])
