include(${CMAKE_CURRENT_LIST_DIR}/play.cmake)

# A mismatch, a match, and the end of the input, on the default board.
play(0 "2 1\n1,2\n(3, 4)\n2 1\n" --seed 33)
expect("   |  1   2   3   4   5   6   7   8\n"
       " 1 |  5  [C]  5" " 2 | [D]  5" "no match"
       " 1 |  5   4   5" " 2 |  4   5"
       "(3, 4) is D and (2, 1) is D: a match"
       " 2 |  .   5" " 3 |  5   5   5   .   5" "First piece (row column): \n")
expect_no("${escape}")

# Every mistake, and then a win. The letters are ABDA over BDCC, and the last line has no line ending.
play(0 "x\n1\n1 2 3\n99999999999 1\n3 1\n1 1\n1 1\n1 4\n1 4\n1 2\n2 1\n1 3\n2 2\n2 3\n2 4" --seed=1 --rows 2 --cols 4)
expect("not a whole number" "Too few" "Too many" "too large" "off the board" "already face up" "a match"
       "already removed" "You won in 4 moves: the board is empty.\n")

play(0 "1 1\n1 2\n1 3\n" --seed 1 --rows 2 --cols 4 --trials 1 --letters 猫犬鳥魚)
expect("[猫][犬]" "You lost after 1 move")
expect_no("game is over")

play(0 "q\n1 1\n" --seed 1 --rows 3 --cols 3 --deal random)
expect("Goodbye.")
expect_no("(1, 1)")

# The longest line is a mistake like any other, and one byte more is refused.
string(REPEAT "x" 10000 longest)
play(0 "${longest}\n1 1\n" --seed 1)
expect("not a whole number" "(1, 1) is")
play(2 "${longest}x" --seed 1)
if(NOT errors MATCHES "too long: the limit is 10000 bytes")
    message(FATAL_ERROR "a long line got: ${errors}")
endif()

play(0 "" --seed 1 --rows 2 --cols 4 --letters 🇯🇵🇫🇷 --players 2 --computer 1,2:3)
expect("Player 1 (computer): " " is 🇯🇵" "Players 1 and 2 have ")
expect_refusal("a seat from 1 to 1" --computer 2)
expect_refusal("--computer got '1:x'" --computer 1:x)

play(0 "" --demo)
expect("The computer won")
play(0 "" --help)
expect("--seed")
expect_repeatable("1 1\n1 2\n1 3\n1 4\n")

expect_refusal("unknown option '--colour'" --colour)
expect_refusal("--rows needs a value" --rows)
expect_refusal("--rows got '2x'" --rows 2x)
expect_refusal("--seed got '-1'" --seed -1)
expect_refusal("paired or random" --deal even)
expect_refusal("number of cells is odd" --rows 3 --cols 3)
expect_refusal("2 different letters" --letters AAA)
expect_refusal("at least 1 trial" --trials 0)
