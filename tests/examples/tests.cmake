# Plays the terminal examples through.
foreach(example IN ITEMS memory_game coins_trick)
    if(TARGET ${example})
        add_test(NAME example_${example}
                 COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${example}> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
                         -P ${CMAKE_CURRENT_LIST_DIR}/${example}.cmake)
    endif()
endforeach()

# util-linux's `script` gives a program a terminal.
find_program(SCRIPT_PROGRAM script)
if(TARGET memory_game AND SCRIPT_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME example_memory_game_colour
             COMMAND ${CMAKE_COMMAND} -DPROGRAM=${SCRIPT_PROGRAM} -DGAME=$<TARGET_FILE:memory_game>
                     -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/memory_game_colour.cmake)
endif()
