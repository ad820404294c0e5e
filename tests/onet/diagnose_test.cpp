#include <gridpuzzle/onet/solve.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "boards.hpp"
#include "classic_deals.hpp"

using boards::drawn;
using onet::Board;
using onet::Diagnosis;
using onet::Verdict;
using Cells = std::vector<Cell>;

namespace {

int tiles_left_after(Board position, const std::vector<onet::Move>& line) {
    for (const onet::Move move : line) position.play(move);
    return position.tiles_left();
}

int fewest_tiles_left(const Board& board, std::set<std::vector<onet::Tile>>& seen) {
    int fewest = board.tiles_left();
    if (!seen.emplace(board.grid().begin(), board.grid().end()).second) return fewest;
    for (const onet::Move move : board.moves()) {
        Board next = board;
        next.play(move);
        fewest = std::min(fewest, fewest_tiles_left(next, seen));
    }
    return fewest;
}

bool mentions(const Diagnosis& found, const std::string& words) {
    return found.reason.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("a solvable board is diagnosed with its solution") {
    const Board board(drawn({"ABBA"}));
    CHECK(onet::diagnose(board) ==
          Diagnosis{Verdict::solvable, "The board can be cleared in 2 moves.", {}, onet::solve(board).moves});
    CHECK(onet::diagnose(Board(drawn({".#"}))) == Diagnosis{Verdict::solvable, "The board has no tiles.", {}, {}});
}

TEST_CASE("a dead end shows only the tiles that block each other") {
    const Board board(drawn({"AB#DCE",  //
                             "BA#CDE"}),
                      {.outside = false});
    const Diagnosis found = onet::diagnose(board, {}, {"ant", "bee", "cat", "dog"});
    CHECK(found.verdict == Verdict::unsolvable);
    CHECK(found.cells == Cells{{0, 3}, {0, 4}, {1, 3}, {1, 4}});
    CHECK(
        found.reason ==
        "No order of moves clears the board. 4 tiles of kinds cat and dog block each other, even with all other kinds "
        "gone: row 1 column 4, row 1 column 5, row 2 column 4 and row 2 column 5. The longest line found has 1 move "
        "and leaves 8 of 10 tiles.");
}

TEST_CASE("tiles that fall into a dead end are shown where they start") {
    const Board board(drawn({"AB",  //
                             "BA",  //
                             "CC"}),
                      {.outside = false, .gravity = onet::Gravity::down});
    CHECK(onet::diagnose(board).cells == Cells{{0, 0}, {0, 1}, {1, 0}, {1, 1}});
}

TEST_CASE("tiles that walls or ice keep apart are named") {
    const Diagnosis walled = onet::diagnose(Board(drawn({"A#BBA"}), {.outside = false}));
    CHECK(walled.cells == Cells{{0, 0}});
    CHECK(mentions(walled, "Walls shut in 1 tile of kind 1, so one can never reach a partner: row 1 column 1."));
    CHECK(walled.moves.size() == 1);

    const Diagnosis frozen = onet::diagnose(Board(drawn({"AA.BB"}), {}, {.ice = {{0, 0}}}));
    CHECK(frozen.verdict == Verdict::unsolvable);
    CHECK(frozen.cells == Cells{{0, 0}, {0, 1}});
}

TEST_CASE("odd counts say what was probably misread") {
    CHECK(mentions(onet::diagnose(Board(drawn({"AAABB"}))),
                   "Kind 1 (3 tiles) cannot pair up. A tile was probably missed"));
    CHECK(mentions(onet::diagnose(Board(drawn({"AAAABBBC"}))), "a tile of kind 2 was read as 3."));
    CHECK(mentions(onet::diagnose(Board(drawn({"AB"}))), "The two were probably mixed up in one tile."));
    CHECK(mentions(onet::diagnose(Board(drawn({"ABCDEFGHIJKL"}))), "8 (1 tile) and 4 more cannot pair up. Several"));
}

TEST_CASE("with one tile misread, the two kinds are named and nearly all the others are cleared") {
    Rng rng(1);
    for (const onet::Gravity gravity : {onet::Gravity::none, onet::Gravity::down}) {
        std::vector<classic::Deal> deals = classic::read_deals("deals-8x18.txt");
        std::erase_if(deals, [](const classic::Deal& deal) { return !deal.solvable; });
        deals.resize(static_cast<std::size_t>(support::rounds(160)));
        std::size_t stuck_early = 0;
        for (classic::Deal& deal : deals) {
            const Cell misread{rng.below(8), rng.below(18)};
            const int real = deal.tiles[misread];
            const int read = 1 + (real + rng.below(35)) % 36;
            deal.tiles[misread] = static_cast<onet::Tile>(read);
            const Board board(deal.tiles, {.gravity = gravity});
            const Diagnosis found = onet::diagnose(board);
            CHECK(mentions(found, "kind " + std::to_string(real) + " was read as " + std::to_string(read) + "."));
            CHECK(std::count(found.cells.begin(), found.cells.end(), misread) == 1);
            CHECK(found.cells.size() == 8);
            stuck_early += tiles_left_after(board, found.moves) > 10 ? 1 : 0;
        }
        // The misread tile may be one that every opening needs.
        CHECK(stuck_early <= 1 + deals.size() / 25);
    }
}

TEST_CASE("on a small board the line is the longest there is, and static blockers are unsolvable by themselves") {
    Rng rng(2);
    int dead_ends = 0;
    for (int round = 0; round < support::rounds(1500); ++round) {
        Tiles tiles = boards::shuffled(4, 4, 7, 4 + rng.below(4), rng.below(3), rng);
        if (round % 4 == 0) tiles[{1, 1}] = 1;
        const Board board(tiles, boards::random_rules(rng, 3));
        INFO(boards::described(tiles, board.rules()));
        const Diagnosis found = onet::diagnose(board);
        std::set<std::vector<onet::Tile>> seen;
        REQUIRE(tiles_left_after(board, found.moves) == fewest_tiles_left(board, seen));
        REQUIRE(found.verdict == onet::solve(board).verdict);
        REQUIRE(found.cells.empty() == (found.verdict == Verdict::solvable));
        if (!mentions(found, "No order") || board.rules().gravity != onet::Gravity::none) continue;
        for (const Cell cell : tiles.cells())
            if (tiles[cell] > 0 && std::count(found.cells.begin(), found.cells.end(), cell) == 0) tiles[cell] = 0;
        REQUIRE_FALSE(reference::Board(tiles, board.rules()).solvable());
        ++dead_ends;
    }
    CHECK(dead_ends > support::rounds(150));
}

TEST_CASE("a diagnosis keeps to its limits, and still gives a line of play") {
    const Board board(classic::read_deals("hard-8x18.txt").front().tiles);
    const Diagnosis found = onet::diagnose(board, {.max_nodes = 100});
    CHECK(found.verdict == Verdict::unknown);
    CHECK(mentions(found, "reached its limit"));
    CHECK(tiles_left_after(board, found.moves) < 144);

    int asked = 0;
    const Diagnosis stopped = onet::diagnose(Board(drawn({"AAAB"})), {.stop = [&] { return ++asked > 0; }});
    CHECK(stopped.verdict == Verdict::unsolvable);
    CHECK(asked == 1);
}

TEST_CASE("a proof is whole or absent, whatever the limits") {
    std::vector<classic::Deal> deals = classic::read_deals("hard-8x18.txt");
    std::erase_if(deals, [](const classic::Deal& deal) { return deal.solvable; });
    deals.resize(static_cast<std::size_t>(support::rounds(8)));
    int cut_short = 0;
    for (const classic::Deal& deal : deals) {
        const Board board(deal.tiles);
        const std::uint64_t nodes = onet::solve(board).nodes;
        // The proof costs no node of its own.
        const Diagnosis whole = onet::diagnose(board, {.max_nodes = nodes});
        REQUIRE(whole.blockades.has_value());
        CHECK_FALSE(onet::diagnose(board, {.max_nodes = nodes - 1}).blockades.has_value());
        const Diagnosis cramped = onet::diagnose(board, {.max_nodes = nodes, .max_table_bytes = 1000});
        if (cramped.blockades) CHECK(cramped.blockades == whole.blockades);
        else ++cut_short;
    }
    CHECK(cut_short > 0);
}

TEST_CASE("a label in a reason cannot control a terminal") {
    const std::vector<std::string> labels{"\x1b[2J", "a\nb\xff"};
    CHECK(mentions(onet::diagnose(Board(drawn({"AB", "BA"})), {}, labels), R"(kinds \x1b[2J and a\x0ab\xff)"));
    CHECK(mentions(onet::diagnose(Board(drawn({"ABB"})), {}, labels), R"(Kind \x1b[2J (1 tile))"));
}

TEST_CASE("a picture rings the marked cells") {
    const Board board(drawn({"AB", "BA"}));
    const std::string ring = R"(<circle cx="84" cy="44" r="18")";
    CHECK(onet::to_svg(board).find(ring) == std::string::npos);
    CHECK(onet::to_svg(board, {.marked = {{0, 1}}}).find(ring) != std::string::npos);
    CHECK_THROWS_AS(static_cast<void>(onet::to_svg(board, {.marked = {{2, 0}}})), gridpuzzle::Error);
}
