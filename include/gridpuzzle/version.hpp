// The one version number: CMake and the Python package read it from this file.
#pragma once

#include <string_view>

namespace gridpuzzle {

/// The library's version, as major.minor.patch.
inline constexpr std::string_view version = "0.1.0";

}  // namespace gridpuzzle
