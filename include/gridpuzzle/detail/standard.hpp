// Says once that the compiler is not set to C++20.
#pragma once

#if __cplusplus > 201703L || (defined(_MSVC_LANG) && _MSVC_LANG > 201703L)
#define GRIDPUZZLE_CPP20
#else
#error "gridpuzzle needs C++20: compile with -std=c++20, or /std:c++20"
#endif
