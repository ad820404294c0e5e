set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_WERROR OFF)
gridpuzzle_require(benchmark https://github.com/google/benchmark.git v1.9.5)

set(GRIDPUZZLE_CONTENDERS "" CACHE STRING "Source files that join the Onet benchmarks: absolute, or from the project's root")
list(TRANSFORM GRIDPUZZLE_CONTENDERS PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^/][^:]")

file(GLOB measures CONFIGURE_DEPENDS *_benchmark.cpp)
# It defines add_solver for other files, so it cannot move into a namespace of its own.
list(FILTER measures EXCLUDE REGEX "/onet_solver_benchmark.cpp$")
file(GLOB shared_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM shared_sources ${measures})
add_executable(gridpuzzle_benchmarks ${shared_sources} ${GRIDPUZZLE_CONTENDERS})
gridpuzzle_merge_sources(gridpuzzle_benchmarks ${measures})
target_link_libraries(gridpuzzle_benchmarks PRIVATE gridpuzzle_engine benchmark::benchmark)
target_include_directories(gridpuzzle_benchmarks PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gridpuzzle_benchmarks PRIVATE
    GRIDPUZZLE_FLAGS="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${CMAKE_CXX_FLAGS}"
    GRIDPUZZLE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
