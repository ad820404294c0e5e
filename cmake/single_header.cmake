# Merges the library into one header:  cmake -DOUTPUT=gridpuzzle.hpp -P cmake/single_header.cmake
cmake_minimum_required(VERSION 3.21)

if(NOT OUTPUT)
    message(FATAL_ERROR "name the file to write: cmake -DOUTPUT=gridpuzzle.hpp -P ${CMAKE_CURRENT_LIST_FILE}")
endif()

# Appends a header to `merged`, after those that it includes, unless it is in `seen`. One that is included within an
# #ifdef moves out of it, since a later header may need it always.
function(merge header)
    if(header IN_LIST seen)
        return()
    endif()
    list(APPEND seen ${header})

    file(READ ${CMAKE_CURRENT_LIST_DIR}/../include/${header} text)
    string(REGEX MATCHALL "#include <gridpuzzle/[^>]+>" includes "${text}")
    foreach(line IN LISTS includes)
        string(REGEX MATCH "gridpuzzle/[^>]+" included "${line}")
        merge(${included})
    endforeach()
    string(REGEX REPLACE "#include <gridpuzzle/[^\n]*\n|#pragma once\n" "" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n\n" text "${text}")

    set(merged "${merged}\n// ---- ${header}\n${text}" PARENT_SCOPE)
    set(seen ${seen} PARENT_SCOPE)
endfunction()

set(seen "")
set(merged "// All of gridpuzzle, merged by cmake/single_header.cmake. Edit the headers, not this file.\n#pragma once\n")
merge(gridpuzzle/gridpuzzle.hpp)
file(WRITE ${OUTPUT} "${merged}")
