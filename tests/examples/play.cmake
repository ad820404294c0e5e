# Runs PROGRAM and checks what it prints.
cmake_minimum_required(VERSION 3.21)
string(ASCII 27 escape)

# Types `input`, checks the exit status, and sets `output` and `errors`.
function(play status input)
    cmake_path(GET CMAKE_SCRIPT_MODE_FILE STEM name)
    file(WRITE ${SCRATCH}/${name}.input "${input}")
    execute_process(COMMAND ${PROGRAM} ${ARGN} INPUT_FILE ${SCRATCH}/${name}.input TIMEOUT 60
                    RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT result STREQUAL status)
        message(FATAL_ERROR "${ARGN}: exit status ${result}, not ${status}\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
    set(errors "${errors}" PARENT_SCOPE)
endfunction()

# Checks that the output holds these texts, in this order.
function(expect)
    set(rest "${output}")
    math(EXPR last "${ARGC} - 1")
    foreach(i RANGE ${last})
        string(FIND "${rest}" "${ARGV${i}}" at)
        if(at EQUAL -1)
            message(FATAL_ERROR "'${ARGV${i}}' is missing or out of order in:\n${output}")
        endif()
        string(LENGTH "${ARGV${i}}" length)
        math(EXPR at "${at} + ${length}")
        string(SUBSTRING "${rest}" ${at} -1 rest)
    endforeach()
endfunction()

function(expect_no text)
    string(FIND "${output}" "${text}" at)
    if(NOT at EQUAL -1)
        message(FATAL_ERROR "'${text}' should not be in:\n${output}")
    endif()
endfunction()

# Checks that the options get exit status 2, and one line that names the cause.
function(expect_refusal cause)
    play(2 "" --seed 1 ${ARGN})
    if(NOT output STREQUAL "" OR NOT errors MATCHES "^[^\n]*${cause}[^\n]*\n$")
        message(FATAL_ERROR "${ARGN}: expected one line with '${cause}', but got:\n${output}${errors}")
    endif()
endfunction()

# Checks that a run without --seed prints a seed that repeats it.
function(expect_repeatable input)
    play(0 "${input}")
    set(first_output "${output}")
    string(REGEX REPLACE "^seed: ([0-9]+)\r?\n$" "\\1" seed "${errors}")
    play(0 "${input}" --seed ${seed})
    if(NOT output STREQUAL first_output)
        message(FATAL_ERROR "seed ${seed} gave another run")
    endif()
endfunction()
