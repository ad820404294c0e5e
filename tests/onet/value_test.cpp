// Boards as values: moved, and kept in sets.
#include <gridpuzzle/onet.hpp>

#include <unordered_set>
#include <utility>

#include "boards.hpp"

TEST_CASE("a board that was moved from has no cells, and one moved into itself is unchanged") {
    for (const int max_turns : {2, 3}) {
        const onet::Board original(boards::drawn({"AABB"}), {max_turns});
        onet::Board constructed = original;
        onet::Board assigned = original;
        onet::Board taker(std::move(constructed));
        taker = std::move(assigned);
        // NOLINTNEXTLINE(bugprone-use-after-move)
        for (onet::Board* board : {&constructed, &assigned}) {
            CHECK((board->moves().empty() && board->cleared() && !board->stuck() && board->rows() == 0));
            CHECK_ERROR(board->connects({0, 0}, {0, 1}), "cell (0, 0) is off the board: the board has no cells");
            CHECK_THROWS_AS(board->play({{0, 0}, {0, 1}}), gridpuzzle::Error);
            CHECK(onet::solve(*board).verdict == onet::Verdict::solvable);
            CHECK(to_string(*board).empty());
            *board = original;
            CHECK(board->moves().size() == 2);
        }
        onet::Board& itself = taker;
        taker = std::move(itself);
        CHECK((taker == original && taker.moves() == original.moves() && taker.connects({0, 0}, {0, 1})));
    }
}

TEST_CASE("positions that two orders of moves reach are one key") {
    const onet::Board start(boards::drawn({"AABBCC"}));
    std::unordered_set<onet::Board> seen;
    for (const onet::Move first : start.moves()) {
        onet::Board after_one = start;
        after_one.play(first);
        for (const onet::Move second : after_one.moves()) {
            onet::Board after_two = after_one;
            after_two.play(second);
            seen.insert(after_two);
        }
    }
    CHECK(seen.size() == 3);
    CHECK(std::hash<onet::Board>{}(start) != std::hash<onet::Board>{}(*seen.begin()));
}

TEST_CASE("a board that was moved from has no mechanics, and one moved into itself keeps them") {
    const onet::Board original(boards::drawn({"AABB"}), {}, {.ice = {{0, 2}}, .gravity_cycle = {onet::Gravity::left}});
    onet::Board source = original;
    onet::Board taker = std::move(source);
    // NOLINTNEXTLINE(bugprone-use-after-move)
    CHECK((source.moves().empty() && source.is_plain() && source.mechanics() == onet::Mechanics{}));
    onet::Board& itself = taker;
    taker = std::move(itself);
    CHECK(taker == original);
}
