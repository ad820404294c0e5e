# The manual's C++ examples, and each way of using the library that docs/cmake.md shows.
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()

# python3 is looked up when the test runs, so that the other tests build without Python.
function(add_docs_test name script)
    add_test(NAME ${name} COMMAND python3 -B ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endfunction()

add_docs_test(docs_cpp_blocks run_cpp_blocks.py)
if(GRIDPUZZLE_LINK_COMPILED)
    set_property(TEST docs_cpp_blocks APPEND PROPERTY ENVIRONMENT
                 "ENGINE=$<TARGET_FILE:gridpuzzle_compiled>" "ENGINE_FLAGS=${CMAKE_CXX_FLAGS}")
endif()
add_docs_test(consumer_add_subdirectory build_consumer.py add_subdirectory)
add_docs_test(consumer_fetch_content build_consumer.py FetchContent)
add_docs_test(consumer_find_package build_consumer.py find_package)
add_docs_test(consumer_pkg_config build_consumer.py pkg-config)
add_docs_test(consumer_include_path build_consumer.py "An include path")
add_docs_test(consumer_single_header build_consumer.py "A single header")
add_docs_test(consumer_compiled build_consumer.py "Compiled with CMake")
add_docs_test(consumer_compiled_by_hand build_consumer.py "Compiled without CMake")
add_docs_test(consumer_no_exceptions build_consumer.py "Without exceptions")
