// The engine, compiled once for programs that define GRIDPUZZLE_COMPILED. CMake builds it as gridpuzzle::compiled.
#ifndef GRIDPUZZLE_COMPILED
#define GRIDPUZZLE_COMPILED
#endif
#define GRIDPUZZLE_DEFINITIONS

#include <gridpuzzle/gridpuzzle.hpp>
