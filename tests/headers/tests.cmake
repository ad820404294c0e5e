# Every header compiles alone, and among the macros of other frameworks, without a warning.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)

set(sources "")
set(library_includes "")
set(standard_includes "")
foreach(header IN LISTS headers)
    string(MAKE_C_IDENTIFIER ${header} name)
    file(CONFIGURE OUTPUT headers/${name}.cpp CONTENT "#include <${header}>\n")
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/headers/${name}.cpp)

    string(APPEND library_includes "#include <${header}>\n")
    file(STRINGS ${PROJECT_SOURCE_DIR}/include/${header} lines REGEX "^#include <[a-z_]+>")
    string(REGEX MATCHALL "#include <[a-z_]+>" lines "${lines}")
    list(APPEND standard_includes ${lines})
endforeach()
list(REMOVE_DUPLICATES standard_includes)
list(JOIN standard_includes "\n" standard_includes)
configure_file(${CMAKE_CURRENT_LIST_DIR}/among_macros.cpp.in headers/among_macros.cpp @ONLY)

# add_compile_test(NAME SOURCE...): passes if the sources compile.
function(add_compile_test name)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(${name} PRIVATE gridpuzzle_strict)
    target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Werror;-O0>")
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target ${name} --config $<CONFIG>)
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK build_tree)
endfunction()

add_compile_test(headers_alone ${sources})
add_compile_test(headers_among_macros ${CMAKE_CURRENT_BINARY_DIR}/headers/among_macros.cpp)

set(script ${CMAKE_COMMAND} -DINCLUDE=${PROJECT_SOURCE_DIR}/include)
add_test(NAME headers_layers COMMAND ${script} -P ${CMAKE_CURRENT_LIST_DIR}/layers.cmake)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME headers_refusals COMMAND ${script} -DCXX=${CMAKE_CXX_COMPILER} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
                                           -P ${CMAKE_CURRENT_LIST_DIR}/refusals.cmake)
endif()
