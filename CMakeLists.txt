cmake_minimum_required(VERSION 3.21)

file(STRINGS include/gridpuzzle/version.hpp gridpuzzle_version_line REGEX "version = \"")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" gridpuzzle_version "${gridpuzzle_version_line}")
project(gridpuzzle VERSION ${gridpuzzle_version} LANGUAGES CXX
        DESCRIPTION "Onet, a memory game and the coin-flip chessboard, as C++20 headers")

option(GRIDPUZZLE_BUILD_TESTS "Build the tests (needs doctest)" OFF)
option(GRIDPUZZLE_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
option(GRIDPUZZLE_BUILD_EXAMPLES "Build the examples" OFF)
option(GRIDPUZZLE_INSTALL "Install the headers and package files" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)

add_library(gridpuzzle INTERFACE)
add_library(gridpuzzle::gridpuzzle ALIAS gridpuzzle)
target_compile_features(gridpuzzle INTERFACE cxx_std_20)
target_include_directories(gridpuzzle INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
include(cmake/compiled.cmake)

if(GRIDPUZZLE_INSTALL)
    include(cmake/install.cmake)
endif()

# Only when pip builds this project itself: a parent project may use scikit-build too.
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(bindings/python)
endif()

if(GRIDPUZZLE_BUILD_TESTS OR GRIDPUZZLE_BUILD_BENCHMARKS OR GRIDPUZZLE_BUILD_EXAMPLES)
    include(cmake/development.cmake)
endif()
if(GRIDPUZZLE_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(GRIDPUZZLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRIDPUZZLE_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
