# Adds gridpuzzle::compiled. The source tree, an installed package and the Conan package all include this file, so
# that the engine is built in the user's own build, with their vector and exception flags.
if(TARGET gridpuzzle::compiled OR NOT CMAKE_CXX_COMPILER_LOADED)
    return()
endif()

add_library(gridpuzzle_compiled STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/../src/gridpuzzle.cpp")
target_link_libraries(gridpuzzle_compiled PUBLIC gridpuzzle::gridpuzzle)
target_compile_features(gridpuzzle_compiled PUBLIC cxx_std_20)
target_compile_definitions(gridpuzzle_compiled PUBLIC GRIDPUZZLE_COMPILED)

# It may go into a shared library. GCC would then not inline the engine's functions into each other.
set_target_properties(gridpuzzle_compiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(gridpuzzle_compiled PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Not an alias, for which CMake would refuse to export a user's library that links to it.
add_library(gridpuzzle::compiled INTERFACE IMPORTED GLOBAL)
target_link_libraries(gridpuzzle::compiled INTERFACE gridpuzzle_compiled)
