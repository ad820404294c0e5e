#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/onet/generate.hpp>

#include <array>
#include <map>
#include <string>

#include "boards.hpp"

using boards::drawn;

namespace {

int equal_neighbours(const Tiles& tiles) {
    int count = 0;
    for (const Cell cell : tiles.cells())
        for (const Cell next : {Cell{cell.row + 1, cell.col}, Cell{cell.row, cell.col + 1}})
            count += tiles.contains(next) && tiles[next] == tiles[cell] ? 1 : 0;
    return count;
}

void check_shared_evenly(const Tiles& tiles, int kinds) {
    std::map<int, int> counts;
    for (const onet::Tile tile : tiles)
        if (tile > 0) ++counts[tile];
    const int pairs = reference::tiles_on(tiles) / 2;
    std::map<int, int> expected;
    for (int kind = 1; kind <= kinds; ++kind) expected[kind] = 2 * (pairs / kinds + (kind <= pairs % kinds ? 1 : 0));
    CHECK(counts == expected);
}

}  // namespace

TEST_CASE("every deal comes with a solution that replays under its rules") {
    Rng rng(1);
    for (int round = 0; round < 600; ++round) {
        const int rows = 1 + rng.below(8);
        const int cols = 2 + 2 * rng.below(5);
        const int kinds = 1 + rng.below(rows * cols / 2);
        const onet::Rules rules = boards::random_rules(rng, 3);
        const onet::Puzzle deal = onet::generate(rows, cols, kinds, rng, rules);
        INFO(boards::described(deal.board.grid(), rules));
        CHECK(deal.board.rules() == rules);
        CHECK(reference::Board(deal.board.grid(), rules).is_cleared_by(deal.solution));
        check_shared_evenly(deal.board.grid(), kinds);
    }
}

TEST_CASE("deals have as many equal neighbours as honest shuffles, within 15%") {
    for (const auto& [rows, cols, kinds] : {std::array{6, 8, 6}, {8, 10, 8}, {10, 12, 10}, {8, 18, 36}}) {
        for (const onet::Gravity gravity : {onet::Gravity::none, onet::Gravity::down}) {
            Rng rng(2);
            double dealt = 0;
            double shuffled = 0;
            for (int round = 0; round < 300; ++round) {
                dealt += equal_neighbours(onet::generate(rows, cols, kinds, rng, {.gravity = gravity}).board.grid());
                shuffled += equal_neighbours(boards::shuffled(rows, cols, rows * cols / 2, kinds, 0, rng));
            }
            CHECK(dealt / shuffled > 0.85);
            CHECK(dealt / shuffled < 1.15);
        }
    }
}

TEST_CASE("where shuffles are rarely solvable, a deal is constructed") {
    Rng rng(3);
    for (const auto& [rows, cols, kinds] : {std::array{16, 32, 128}, {8, 18, 72}, {62, 62, 961}, {1, 62, 31}}) {
        for (int gravity = 0; gravity < boards::gravities; ++gravity) {
            const onet::Rules rules{2, gravity % 2 == 1, static_cast<onet::Gravity>(gravity)};
            const auto [board, solution] = onet::generate(rows, cols, kinds, rng, rules);
            CHECK(boards::replays(board, solution));
            check_shared_evenly(board.grid(), kinds);
        }
    }
}

TEST_CASE("a layout without walls or ice is dealt under a gravity cycle or regions, however many its kinds") {
    using onet::Gravity;
    const onet::Mechanics cycle{.gravity_cycle = {Gravity::down, Gravity::left}};
    Rng rng(7);
    const auto check_deal = [&](int side, int kinds, onet::Rules rules, const onet::Mechanics& mechanics) {
        const auto [board, solution] = onet::generate(side, side, kinds, rng, rules, mechanics);
        CHECK((board.rules() == rules && board.mechanics() == mechanics));
        CHECK(boards::replays(board, solution));
        check_shared_evenly(board.grid(), kinds);
    };
#ifndef GRIDPUZZLE_SANITIZED
    check_deal(50, 625, {}, cycle);
#endif
    check_deal(12, 72, {1, false}, cycle);
    check_deal(12, 72, {1, false},
               {.regions = {{{0, 0}, {11, 4}, Gravity::up}, {{1, 5}, {11, 11}, Gravity::outward_horizontal}}});
}

TEST_CASE("a layout keeps its holes and walls") {
    const Tiles layout = drawn({".AAAA.",  //
                                "AA##AA",  //
                                "A.##.A",  //
                                "AAAAAA"});
    Rng rng(4);
    for (int round = 0; round < 200; ++round) {
        const onet::Rules rules{2, rng.below(2) == 0, static_cast<onet::Gravity>(round % boards::gravities)};
        const auto [board, solution] = onet::fill(layout, 1 + round % 8, rng, rules);
        CHECK(reference::Board(board.grid(), rules).is_cleared_by(solution));
        Tiles shape = board.grid();
        for (onet::Tile& tile : shape) tile = tile > 0 ? onet::Tile{1} : tile;
        CHECK(shape == layout);
    }
}

TEST_CASE("a layout that nothing can clear is an Error, which leaves the generator as it was") {
    Rng rng(5);
    const std::string error = support::error_of([&] { onet::fill(drawn({"A#A"}), 1, rng, {.outside = false}); });
    CHECK(error.starts_with("no deal was found that can be cleared on this 1 x 3 layout"));
    CHECK(rng == Rng(5));

    Tiles large(62, 62, 1);
    large[{0, 1}] = large[{1, 0}] = onet::wall;
    CHECK_THROWS_AS(onet::fill(large, 100, rng, {.outside = false}), gridpuzzle::Error);
}

TEST_CASE("an impossible request says why") {
    Rng rng(6);
    CHECK_ERROR(onet::generate(3, 3, 2, rng), "an odd number of tiles, 9, cannot be dealt in pairs");
    CHECK_ERROR(onet::generate(2, 4, 5, rng), "5 kinds are not possible with 8 tiles: kinds run from 1 to 4");
    CHECK_ERROR(onet::generate(2, 4, 0, rng), "0 kinds are not possible with 8 tiles: kinds run from 1 to 4");
    CHECK_ERROR(onet::generate(64, 2, 1, rng), "a board of 64 x 2 is not possible: rows and columns run from 1 to 62");
    CHECK_ERROR(onet::fill(drawn({".#"}), 1, rng), "the layout has no cell for a tile: those are the cells above 0");
}
