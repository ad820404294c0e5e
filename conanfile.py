"""The Conan recipe; docs/cmake.md shows how to use it."""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class Gridpuzzle(ConanFile):
    name = "gridpuzzle"
    description = "Onet, a memory game and the coin-flip chessboard, as C++20 headers"
    package_type = "header-library"
    implements = ("auto_header_only",)
    settings = ("compiler",)
    exports_sources = ("include/*", "src/*", "cmake/compiled.cmake")
    no_copy_source = True

    def set_version(self) -> None:
        header = Path(self.recipe_folder, "include/gridpuzzle/version.hpp").read_text("utf-8")
        self.version = re.search(r'version = "([0-9.]+)"', header)[1]

    def validate(self) -> None:
        check_min_cppstd(self, 20)

    def package(self) -> None:
        for pattern in self.exports_sources:
            copy(self, pattern, self.source_folder, self.package_folder)

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        # The user's own build compiles gridpuzzle::compiled, so one package serves all compilers and flags.
        self.cpp_info.set_property("cmake_build_modules", ["cmake/compiled.cmake"])
