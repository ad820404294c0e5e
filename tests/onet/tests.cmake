# The example behind ./dev demo.
if(GRIDPUZZLE_BUILD_EXAMPLES)
    add_test(NAME onet_demo COMMAND onet_demo --seed 7 --gravity down)
    set_tests_properties(onet_demo PROPERTIES PASS_REGULAR_EXPRESSION
        "deal: solvable.*80 tiles.*\\[[1-8]\\].*40 tiles.*After 40 moves the board is cleared")
endif()
