#include <gridpuzzle/onet/board.hpp>

#include <cstddef>
#include <vector>

#include "boards.hpp"
#include "counting_new.hpp"

TEST_CASE("link tests, move lists and moves allocate nothing") {
    Rng rng(1);
    for (const int side : {8, 30}) {
        for (const onet::Rules rules : {onet::Rules{}, {.max_turns = 3}, {.gravity = onet::Gravity::down}}) {
            const std::size_t at_start = counting::bytes;
            onet::Board board(boards::shuffled(side, side, side * side / 2, side * 2, 0, rng), rules);
            std::vector<onet::Move> moves;
            moves.reserve(20'000);
            const std::size_t before_play = counting::bytes;
            int played = 0;
            for (board.moves(moves); !board.stuck() && !board.cleared(); board.moves(moves)) {
                played += board.connects(moves.back().a, moves.back().b) ? 1 : 0;
                board.play(moves.back());
            }
            const std::size_t after_play = counting::bytes;
            CHECK(before_play > at_start);
            CHECK(after_play == before_play);
            CHECK(played > 5);
        }
    }
}
