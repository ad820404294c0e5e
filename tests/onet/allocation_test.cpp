// Replaces the program's operator new, to count its calls.
#include <gridpuzzle/onet/board.hpp>

#include <cstddef>
#include <cstdlib>
#include <new>
#include <vector>

#include "boards.hpp"

namespace {
std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size + 1);
}
void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

TEST_CASE("link tests, move lists and moves allocate nothing") {
    Rng rng(1);
    for (const int side : {8, 30}) {
        for (const onet::Rules rules : {onet::Rules{}, {.max_turns = 3}, {.gravity = onet::Gravity::down}}) {
            const std::size_t at_start = allocations;
            onet::Board board(boards::shuffled(side, side, side * side / 2, side * 2, 0, rng), rules);
            std::vector<onet::Move> moves;
            moves.reserve(20'000);
            const std::size_t before_play = allocations;
            int played = 0;
            for (board.moves(moves); !board.stuck() && !board.cleared(); board.moves(moves)) {
                played += board.connects(moves.back().a, moves.back().b) ? 1 : 0;
                board.play(moves.back());
            }
            const std::size_t after_play = allocations;
            CHECK(before_play > at_start);
            CHECK(after_play == before_play);
            CHECK(played > 5);
        }
    }
}
