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
    foreach(message IN LISTS words)
        if(NOT failed OR count GREATER most_errors OR NOT output MATCHES "${message}")
            message(FATAL_ERROR "expected at most ${most_errors} errors, one of them '${message}', but got:\n${output}")
        endif()
    endforeach()
    set(output "${output}" PARENT_SCOPE)
endfunction()

expect_refusal(c++17 1 "needs C..20" "#include <gridpuzzle/gridpuzzle.hpp>\n#include <gridpuzzle/onet.hpp>\n")
expect_refusal(c++17 2 "needs C..20" "#include <gridpuzzle/onet/game.hpp>\n")

# Seven faulty rules in one file, since each file costs a compile.
set(messages "needs the member: bool cleared" "needs the member: const Board& board" "state.. const, .*false proofs"
             "bool lost.. const" "booster as: remove" "state.. must give a whole number")
expect_refusal(c++20 7 "${messages}" "#include <gridpuzzle/onet/solve.hpp>
using namespace gridpuzzle::onet;
struct Plays { std::vector<Move> moves() const; void play(Move); };
struct Shows : Plays { const Board& board() const; };
struct NeverWins : Shows { int state() const; };
struct OnlyAGrid : Plays { const gridpuzzle::Grid<Tile>& grid() const; bool cleared() const; int state() const; };
struct NoState : Shows { bool cleared() const; };
struct StateNotConst : NoState { int state(); };
struct LostNotConst : NoState { int state() const; bool lost(); };
struct OtherBooster : NoState { int state() const; void remove(gridpuzzle::Cell, gridpuzzle::Cell); };
struct Fraction : NoState { double state() const; };
template <class... Rule> void solve_each() { (solve(Rule()), ...); }
int main() { solve_each<NeverWins, OnlyAGrid, NoState, StateNotConst, LostNotConst, OtherBooster, Fraction>(); }")
string(REGEX MATCHALL "error: [^\n]*false proofs" about_state "${output}")
list(LENGTH about_state count)
if(NOT count EQUAL 2)
    message(FATAL_ERROR "a missing state() and one that is not const must both be refused, but got:\n${output}")
endif()

compile("#include <gridpuzzle/onet/board.hpp>
int main() { return gridpuzzle::onet::Board::parse(\"1 1\").cleared(); }" -std=c++20 -o ${SCRATCH}/parse_alone)
if(failed)
    message(FATAL_ERROR "Board::parse does not work with board.hpp alone:\n${output}")
endif()
