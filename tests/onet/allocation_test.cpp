#include <gridpuzzle/onet/board.hpp>

#include <cstddef>
#include <functional>
#include <vector>

#include "boards.hpp"
#include "counting_new.hpp"

TEST_CASE("link tests, move lists and moves allocate nothing") {
    Rng rng(1);
    for (const int side : {8, 24, 40}) {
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

TEST_CASE("a link of up to two turns fills a Path without allocating") {
    Rng rng(2);
    for (const int side : {8, 24, 40}) {
        const onet::Board board(boards::shuffled(side, side, side * side / 6, side, 0, rng));
        onet::Path path(4);
        int links = 0;
        const std::size_t before = counting::bytes;
        for (const Cell a : board.grid().cells()) {
            for (const Cell b : board.grid().cells()) {
                if (board[a] != board[b] || board[a] == onet::empty) continue;
                links += board.path(a, b, path) ? 1 : 0;
                links += onet::find_path(board, a, b, std::logical_not{}, {}, path) ? 1 : 0;
            }
        }
        const std::size_t after = counting::bytes;
        CHECK(after == before);
        CHECK(links > 10);
    }
}

TEST_CASE("a winding path takes no more memory on a larger grid") {
    const auto bytes_on = [](int side) {
        const auto on_stairs = [](Cell cell) {
            return cell.row < 8 && (cell.col == cell.row || cell.col == cell.row + 1);
        };
        const std::size_t before = counting::bytes;
        const auto path = onet::find_path(side, side, {1, 1}, {7, 7}, on_stairs, {.max_turns = 99, .outside = false});
        const std::size_t bytes = counting::bytes - before;
        CHECK(path.value().size() == 13);
        return bytes;
    };
    CHECK(bytes_on(onet::max_path_side) == bytes_on(10));
}
