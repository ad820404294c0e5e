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

    add_test(NAME onet_same_line COMMAND onet_same_line)
    set_tests_properties(onet_same_line PROPERTIES PASS_REGULAR_EXPRESSION "says: solvable.*the game is won, with 750 points")
    add_test(NAME onet_sliding COMMAND onet_sliding)
    set_tests_properties(onet_sliding PROPERTIES PASS_REGULAR_EXPRESSION "says: solvable.*slides to.*The game is won")
    add_test(NAME onet_layers COMMAND onet_layers)
    set_tests_properties(onet_layers PROPERTIES PASS_REGULAR_EXPRESSION
        "can be won.*rocket.*cleared.*rocket.*not_allowed.*Back in the dig.*by hints, the game is won")
    add_test(NAME onet_own_game COMMAND onet_own_game)
    set_tests_properties(onet_own_game PROPERTIES PASS_REGULAR_EXPRESSION
        "A rocket takes.*is lost, and with 15 s more it is playing.*flies from.*Restored world 1.*is won with [0-9]+ points, 7 hints and 1 shuffle")
endif()
