include(${CMAKE_CURRENT_LIST_DIR}/../examples/play.cmake)

play(0 "")
expect("played all three puzzles")

function(expect_abort mistake cause)
    execute_process(COMMAND ${PROGRAM} ${mistake} RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT result MATCHES "aborted" OR NOT output STREQUAL "" OR NOT errors MATCHES "^gridpuzzle: [^\n]*${cause}[^\n]*\n$")
        message(FATAL_ERROR "${mistake}: expected an abort with '${cause}', but got '${result}':\n${output}${errors}")
    endif()
    string(STRIP "${errors}" errors)
    message(STATUS "${result}: ${errors}")
endfunction()

expect_abort(move "different kinds")
expect_abort(text "line 3")
expect_abort(key "key 64 is off the board: squares run from 0 to 63")
