// Which of several equally good links is drawn, as version 0.1.0 chose. Mend the code, never a value.
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>
#include <functional>
#include <vector>

#include "digest.hpp"
#include "support.hpp"

namespace released_paths {

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using Tiles = gridpuzzle::Grid<onet::Tile>;

/// The links between random tiles on boards of one kind, from nearly empty to two thirds full.
template <class Find>
std::uint64_t digest_of_links(int max_turns, Find find) {
    gridpuzzle::Rng rng(1);
    support::Digest digest;
    for (int round = 0; round < 600; ++round) {
        const int most = round % 30 == 0 ? 62 : round % 5 == 0 ? 24 : 9;
        const int rows = 1 + rng.below(most);
        Tiles tiles(rows, 1 + rng.below(most));
        const int share = 5 + rng.below(60);
        for (onet::Tile& tile : tiles) tile = rng.below(100) < share ? 1 : 0;
        std::vector<Cell> ends;
        for (int i = 0; i < 8; ++i) tiles[ends.emplace_back(Cell{rng.below(rows), rng.below(tiles.cols())})] = 1;
        const onet::Board board(tiles, {.max_turns = max_turns, .outside = round % 2 == 0});
        for (const Cell a : ends)
            for (const Cell b : ends) digest.add(find(board, a, b).value_or(onet::Path{})).add(-2);
    }
    return digest.value;
}

TEST_CASE("a Board draws the links that it always has") {
    const auto find = [](const onet::Board& board, Cell a, Cell b) { return board.path(a, b); };
    CHECK(digest_of_links(0, find) == 0x0b736db9f4001a38);
    CHECK(digest_of_links(1, find) == 0x70c30b9851473794);
    CHECK(digest_of_links(2, find) == 0xa696ceb43436d493);
    CHECK(digest_of_links(5, find) == 0x5518e1335d834dff);
}

TEST_CASE("find_path draws the links that it always has") {
    const auto find = [](const onet::Board& board, Cell a, Cell b) {
        return onet::find_path(board.grid(), a, b, std::logical_not{}, board.rules());
    };
    CHECK(digest_of_links(0, find) == 0x0b736db9f4001a38);
    CHECK(digest_of_links(1, find) == 0x6582728bceae988a);
    CHECK(digest_of_links(2, find) == 0x2f3a3cfdc9fba3c1);
    CHECK(digest_of_links(3, find) == 0xc39bdc6a4369d1b6);
    CHECK(digest_of_links(1000, find) == 0x1d31ce1d8f2bc8c8);
}

}  // namespace released_paths
