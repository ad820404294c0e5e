option(GRIDPUZZLE_UNIT_TESTS_ONLY "Leave out the tests of headers, packaging and docs" OFF)

gridpuzzle_require(doctest https://github.com/doctest/doctest.git v2.4.12)

if(CMAKE_CROSSCOMPILING AND doctest_FOUND)
    # An installed doctest lies among the host's own headers, which a cross compiler must not see.
    get_target_property(host_headers doctest::doctest INTERFACE_INCLUDE_DIRECTORIES)
    file(COPY ${host_headers}/doctest DESTINATION include)
    set_target_properties(doctest::doctest PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/include)
endif()

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest gridpuzzle_engine)
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC
    DOCTEST_CONFIG_NO_MULTITHREADING
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    GRIDPUZZLE_TEST_DATA="tests/data")
gridpuzzle_skip_optimising(test_main)

# One program for each folder of *_test.cpp files: tests/onet/ becomes onet_tests. They run from the project's root.
# Small folders join another's program, since each one compiles much of the standard library again.
set(program_of_coins core)
set(program_of_portability core)
set(program_of_text core)
set(program_of_released onet_game)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
set(programs "")
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH part)
    cmake_path(GET source STEM file)
    set(program ${part})
    if(DEFINED program_of_${part})
        set(program ${program_of_${part}})
    endif()
    list(APPEND programs ${program})
    list(APPEND sources_of_${program} ${CMAKE_CURRENT_SOURCE_DIR}/${source})

    # Each file is a ctest test of its own, so that the slow ones run side by side.
    add_test(NAME ${part}/${file} COMMAND ${program}_tests --source-file=*${part}?${file}.cpp
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${part}/${file} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
list(REMOVE_DUPLICATES programs)
foreach(program IN LISTS programs)
    add_executable(${program}_tests)
    gridpuzzle_merge_sources(${program}_tests ${sources_of_${program}})
    target_link_libraries(${program}_tests PRIVATE test_main)
endforeach()
# By far the longest, so it starts first.
set_tests_properties(onet/solve_test PROPERTIES COST 1000)

if(NOT GRIDPUZZLE_UNIT_TESTS_ONLY)
    file(GLOB integration_tests CONFIGURE_DEPENDS */tests.cmake)
    foreach(script IN LISTS integration_tests)
        include(${script})
    endforeach()
endif()
