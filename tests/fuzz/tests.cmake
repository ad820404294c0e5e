# One libFuzzer program for each NAME_fuzz.cpp. Without the fuzz preset they are only declared, for clang-tidy.
option(GRIDPUZZLE_BUILD_FUZZERS "Link the fuzzers with libFuzzer (needs clang)" OFF)

file(GLOB fuzzers CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*_fuzz.cpp)
if(NOT GRIDPUZZLE_BUILD_FUZZERS)
    gridpuzzle_merge_programs(fuzz_programs ${fuzzers})
    return()
endif()
foreach(source IN LISTS fuzzers)
    get_filename_component(fuzzer ${source} NAME_WE)
    add_executable(${fuzzer} ${source})
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${fuzzer} PRIVATE gridpuzzle_engine)
endforeach()
