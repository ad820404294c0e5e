# The example, run as a user would. The scores follow from the pace alone, whatever the deal.
function(add_timed_level_test name expected)
    add_test(NAME onet_timed_level_${name} COMMAND onet_timed_level ${ARGN})
    set_tests_properties(onet_timed_level_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

if(GRIDPUZZLE_BUILD_EXAMPLES)
    add_timed_level_test(wins "hint: .*solver: .*Won with 12 s left, for a bonus of 120. Score: 5670"
        --level hard --gravity down --seed 7)
    add_timed_level_test(loses "Time is up, with 32 tiles left. Score: 80" --think 10000 --seed 7)
    add_timed_level_test(refuses "'expert' is not a Level" --level expert)
endif()
