include(${CMAKE_CURRENT_LIST_DIR}/play.cmake)

play(0 "" --seed 1)
expect("hides the key [ ] at row 6, column 8" "[T]" "columns 2, 4, 6, 8" "rows 5-8"
       "flips the coin ( ) at row 8, column 1" "[T]" "(T)" "names row 6, column 8" "the key is there")

# One coin: the row is all heads and then all tails, and both marks fall on one square.
play(0 "" --seed 1 --rows 1 --cols 1)
expect("[H]" "([T])" "the key is there")

play(0 "" --seed 2 --rows 4 --cols 32)
expect("the key is there")
expect_repeatable("")

expect_refusal("no strategy exists for 24 coins" --rows 3)
expect_refusal("too large" --rows 65536 --cols 65536)
