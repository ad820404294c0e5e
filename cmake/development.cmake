# Settings for the project's own programs. None of this reaches a user's targets.
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/merge_sources.cmake)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(GRIDPUZZLE_LINK_COMPILED "Link the tests, examples and benchmarks to the compiled engine" OFF)
set(GRIDPUZZLE_ENGINE_FLAGS "" CACHE STRING "More compiler flags for the compiled engine alone")

set(warnings "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wshadow>")
target_compile_options(gridpuzzle_compiled PRIVATE "${warnings}" ${GRIDPUZZLE_ENGINE_FLAGS})
set_target_properties(gridpuzzle_compiled PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)

# The headers alone, with warnings.
add_library(gridpuzzle_strict INTERFACE)
target_link_libraries(gridpuzzle_strict INTERFACE gridpuzzle::gridpuzzle)
target_compile_options(gridpuzzle_strict INTERFACE "${warnings}")

# What the programs link to. Through gridpuzzle::compiled, which is imported, the headers would give no warnings.
add_library(gridpuzzle_engine INTERFACE)
target_link_libraries(gridpuzzle_engine INTERFACE gridpuzzle_strict)
if(GRIDPUZZLE_LINK_COMPILED)
    target_link_libraries(gridpuzzle_engine INTERFACE gridpuzzle_compiled)
    # The linker keeps the first copy of an inline function, and the engine's may be the only optimised one.
    target_link_options(gridpuzzle_engine INTERFACE $<TARGET_OBJECTS:gridpuzzle_compiled>)
endif()

# For programs whose speed does not matter: optimising them takes longer than running them.
function(gridpuzzle_skip_optimising target)
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
endfunction()

# Takes the installed package if there is one, and otherwise fetches the pinned release.
macro(gridpuzzle_require package repository tag)
    find_package(${package} QUIET)
    if(NOT ${package}_FOUND)
        FetchContent_Declare(${package} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW TRUE)
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()
