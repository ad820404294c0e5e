# Mistakes that must get one short message from the compiler, and a program that must link with board.hpp alone.
function(compile source)
    file(WRITE ${SCRATCH}/refusal.cpp "${source}")
    execute_process(COMMAND ${CXX} -I${INCLUDE} ${ARGN} ${SCRATCH}/refusal.cpp RESULT_VARIABLE failed ERROR_VARIABLE output)
    set(failed ${failed} PARENT_SCOPE)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_refusal standard most_errors words source)
    compile("${source}" -std=${standard} -fsyntax-only)
    string(REGEX MATCHALL "error: " errors "${output}")
    list(LENGTH errors count)
    if(NOT failed OR count GREATER most_errors OR NOT output MATCHES "${words}")
        message(FATAL_ERROR "expected at most ${most_errors} errors that say '${words}', but got:\n${output}")
    endif()
endfunction()

expect_refusal(c++17 1 "needs C..20" "#include <gridpuzzle/gridpuzzle.hpp>\n#include <gridpuzzle/onet.hpp>\n")
expect_refusal(c++17 2 "needs C..20" "#include <gridpuzzle/onet/game.hpp>\n")
expect_refusal(c++20 1 "needs the member: bool cleared" "#include <gridpuzzle/onet/solve.hpp>
using namespace gridpuzzle::onet;
struct Mine { const gridpuzzle::Grid<Tile>& grid() const; std::vector<Move> moves() const; void play(Move); };
auto found = solve(Mine());")

compile("#include <gridpuzzle/onet/board.hpp>
int main() { return gridpuzzle::onet::Board::parse(\"1 1\").cleared(); }" -std=c++20 -o ${SCRATCH}/parse_alone)
if(failed)
    message(FATAL_ERROR "Board::parse does not work with board.hpp alone:\n${output}")
endif()
