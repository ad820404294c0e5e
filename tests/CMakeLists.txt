option(GRIDPUZZLE_UNIT_TESTS_ONLY "Leave out the tests of headers, packaging and docs" OFF)

gridpuzzle_require(doctest https://github.com/doctest/doctest.git v2.4.11)

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest gridpuzzle_strict)
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    GRIDPUZZLE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# One program for each folder of *_test.cpp files: tests/onet/ becomes onet_tests.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(part IN LISTS entries)
    file(GLOB sources CONFIGURE_DEPENDS ${part}/*_test.cpp)
    if(sources)
        add_executable(${part}_tests ${sources})
        target_link_libraries(${part}_tests PRIVATE test_main)
        add_test(NAME ${part} COMMAND ${part}_tests)
    endif()
endforeach()

if(NOT GRIDPUZZLE_UNIT_TESTS_ONLY)
    file(GLOB integration_tests CONFIGURE_DEPENDS */tests.cmake)
    foreach(script IN LISTS integration_tests)
        include(${script})
    endforeach()
endif()
