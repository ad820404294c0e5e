// The library's version. CMake, Conan and the Python package read it from this file.
#pragma once

#include <string_view>

#define GRIDPUZZLE_VERSION_MAJOR 0
#define GRIDPUZZLE_VERSION_MINOR 3
#define GRIDPUZZLE_VERSION_PATCH 0

/// The version as one number to compare: 1.2.3 would be 10203.
#define GRIDPUZZLE_VERSION \
    (GRIDPUZZLE_VERSION_MAJOR * 10000 + GRIDPUZZLE_VERSION_MINOR * 100 + GRIDPUZZLE_VERSION_PATCH)

namespace gridpuzzle {

/// The library's version, as major.minor.patch.
inline constexpr std::string_view version = "0.3.0";

}  // namespace gridpuzzle
