# Settings for the project's own programs. None of this reaches a user's targets.
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/merge_sources.cmake)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_library(gridpuzzle_strict INTERFACE)
target_link_libraries(gridpuzzle_strict INTERFACE gridpuzzle::gridpuzzle)
target_compile_options(gridpuzzle_strict INTERFACE
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wshadow>")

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
