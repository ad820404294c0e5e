# In a terminal the chosen pieces are red, unless NO_COLOR is set.
include(${CMAKE_CURRENT_LIST_DIR}/play.cmake)
set(in_a_terminal --quiet --return --command "'${GAME}' --seed 33" /dev/null)

unset(ENV{NO_COLOR})
play(0 "2 1\nq\n" ${in_a_terminal})
expect("${escape}[31mD${escape}[0m")
expect_no("[D]")

set(ENV{NO_COLOR} 1)
play(0 "2 1\nq\n" ${in_a_terminal})
expect("[D]")
expect_no("${escape}")
