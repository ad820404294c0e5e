include("${CMAKE_CURRENT_LIST_DIR}/gridpuzzle-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../../gridpuzzle/cmake/compiled.cmake")
