# Compiles many of the project's own source files as one. Each would otherwise compile, and have clang-tidy read, the
# same templates again, which takes longer than the file itself. Unlike in CMake's unity builds, each file gets a
# namespace, so that its local names cannot clash, and its text is copied, since some checks skip an included file.
option(GRIDPUZZLE_MERGE_SOURCES "Compile each test program, and the benchmarks, as one file" OFF)

# gridpuzzle_merge_sources(TARGET SOURCE...): adds the sources, given by absolute paths, to the target.
function(gridpuzzle_merge_sources target)
    set(preamble "")
    set(bodies "")
    foreach(source IN LISTS ARGN)
        file(READ ${source} text)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        # A file that adds to a library's namespace, or specialises its templates, cannot move into another.
        if(NOT GRIDPUZZLE_MERGE_SOURCES OR text MATCHES "\n(namespace (gridpuzzle|std|doctest)[: ]|template <>)")
            target_sources(${target} PRIVATE ${source})
            continue()
        endif()
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
        cmake_path(GET path PARENT_PATH folder)

        # The #include lines move to the top, out of the namespace.
        set(include_line "\n#include [<\"]([^>\"]+)[>\"]")
        string(REGEX MATCHALL "${include_line}" includes "\n${text}")
        string(REGEX REPLACE "${include_line}" "\n" text "\n${text}")
        foreach(line IN LISTS includes)
            string(REGEX MATCH "${include_line}" line "${line}")
            if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/${CMAKE_MATCH_1})
                set(line "\n#include \"${folder}/${CMAKE_MATCH_1}\"")
            endif()
            list(APPEND preamble "${line}")
        endforeach()

        # A namespace that the file reopens becomes a new one, which must still see the names of the real one.
        string(REGEX MATCHALL "\nnamespace [a-z_:]+ {" reopened "${text}")
        list(TRANSFORM reopened APPEND "}")
        list(APPEND preamble ${reopened})
        string(REGEX REPLACE "\nnamespace ([a-z_:]+) {" "\nnamespace \\1 { using namespace ::\\1;" text "${text}")

        # A C name would reach out of the namespace.
        string(REPLACE "\nextern \"C\" " "\n" text "${text}")

        string(MAKE_C_IDENTIFIER ${path} name)
        string(APPEND bodies "\nnamespace ${name} {  // NOLINT\n#line 1 \"${path}\"${text}}\n")
    endforeach()

    if(NOT bodies STREQUAL "")
        list(REMOVE_DUPLICATES preamble)
        list(JOIN preamble "" preamble)
        set(merged ${PROJECT_BINARY_DIR}/merged/${target}.cpp)
        file(WRITE ${merged}.new "// Written by cmake/merge_sources.cmake. Edit the files named below.${preamble}\n${bodies}")
        file(COPY_FILE ${merged}.new ${merged} ONLY_IF_DIFFERENT)
        target_sources(${target} PRIVATE ${merged})
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    endif()
endfunction()

# gridpuzzle_merge_programs(NAME_programs SOURCE...): a target that is never built, so that clang-tidy reads them as one.
# It is header-only, so that the static analyzer follows the programs into the engine.
function(gridpuzzle_merge_programs target)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL)
    gridpuzzle_merge_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE gridpuzzle_strict)
endfunction()
