// Gives the engine's checkpoints their meaning. CMakeLists.txt puts this before every source file.
#pragma once

namespace gridpuzzle::python {

/// In work that runs without the interpreter lock, throws after Ctrl-C. See LongCall.
void checkpoint();

}  // namespace gridpuzzle::python

#define GRIDPUZZLE_CHECKPOINT() ::gridpuzzle::python::checkpoint()
