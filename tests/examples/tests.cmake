# Plays the terminal examples through.
foreach(example IN ITEMS memory_game coins_trick)
    if(TARGET ${example})
        add_test(NAME example_${example}
                 COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${example}> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
                         -P ${CMAKE_CURRENT_LIST_DIR}/${example}.cmake)
    endif()
endforeach()
