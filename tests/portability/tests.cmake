# What ./dev portability builds for each platform-* preset. An ordinary build has the same tests in other programs.
file(GLOB goldens CONFIGURE_DEPENDS */*golden*_test.cpp)
set(sources onet/reference_test.cpp onet_game/setup_test.cpp released/seeds_test.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
# Only Onet is worth merging, and the other puzzles' test headers use some of its names.
file(GLOB other_puzzles CONFIGURE_DEPENDS memory/*golden*_test.cpp coins/*golden*_test.cpp)
list(REMOVE_ITEM goldens ${other_puzzles})
option(GRIDPUZZLE_FEWER_GOLDENS "For a platform with the same library and arithmetic as the ordinary build" OFF)
if(GRIDPUZZLE_FEWER_GOLDENS)
    list(FILTER goldens INCLUDE REGEX "/golden_test.cpp$")
    set(other_puzzles "")
endif()
add_executable(platform_tests EXCLUDE_FROM_ALL ${other_puzzles})
gridpuzzle_merge_sources(platform_tests ${goldens} ${sources})
target_link_libraries(platform_tests PRIVATE test_main)
add_custom_target(run_platform_tests COMMAND platform_tests --no-intro --no-version
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_executable(no_exceptions EXCLUDE_FROM_ALL portability/no_exceptions.cpp)
    target_link_libraries(no_exceptions PRIVATE gridpuzzle_strict)
    target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti)
    gridpuzzle_skip_optimising(no_exceptions)
    add_custom_target(run_no_exceptions
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:no_exceptions> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
                -P ${CMAKE_CURRENT_LIST_DIR}/no_exceptions.cmake)
endif()
