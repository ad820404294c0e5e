#include <gridpuzzle/onet/rate.hpp>

#include <cmath>
#include <cstddef>
#include <vector>

#include "boards.hpp"
#include "classic_deals.hpp"

using boards::drawn;
using onet::Board;

namespace {

/// The exact chance that random play clears a small board.
double chance_to_clear(const Tiles& tiles, onet::Rules rules) {
    const std::vector<onet::Move> moves = reference::moves(tiles, rules);
    double chance = reference::tiles_on(tiles) == 0 ? 1 : 0;
    for (const onet::Move move : moves)
        chance += chance_to_clear(reference::after(tiles, move, rules), rules) / static_cast<double>(moves.size());
    return chance;
}

}  // namespace

TEST_CASE("a rating counts the playouts that clear, and the moves on offer") {
    Rng rng(1);
    CHECK(onet::rate(Board(drawn({"AABB"})), rng, 10) == onet::Rating{1, 1.5, 10});
    CHECK(onet::rate(Board(drawn({"AB", "BA"})), rng, 10) == onet::Rating{0, 0, 10});
    CHECK_ERROR(onet::rate(Board(drawn({"AA"})), rng, 0), "a rating needs at least 1 playout, but got 0");
}

TEST_CASE("a rating nears the exact chance") {
    Rng rng(2);
    int uncertain = 0;
    for (int round = 0; round < support::rounds(60); ++round) {
        const Tiles tiles = boards::shuffled(3, 4, 6, 3, 0, rng);
        const onet::Rules rules{2, false, round % 2 == 0 ? onet::Gravity::none : onet::Gravity::down};
        const double exact = chance_to_clear(tiles, rules);
        CHECK(std::abs(onet::rate(Board(tiles, rules), rng, 2000).clear_share - exact) < 0.05);
        uncertain += exact > 0.1 && exact < 0.9 ? 1 : 0;
    }
    CHECK(uncertain >= support::rounds(60) / 12);
}

TEST_CASE("random play clears about 41% of the classic deals") {
    Rng rng(3);
    double sum = 0;
    const std::vector<classic::Deal> deals = classic::read_deals("deals-8x18.txt");
    for (const classic::Deal& deal : deals) sum += onet::rate(Board(deal.tiles), rng, support::rounds(4)).clear_share;
    CHECK(std::abs(sum / static_cast<double>(deals.size()) - 0.41) < 0.04);
}

TEST_CASE("a rating depends on the position, not on the moves that led there") {
    Rng rng(4);
    auto [board, solution] = onet::generate(8, 18, 36, rng);
    for (std::size_t i = 0; i < 10; ++i) board.play(solution[i]);
    Rng same = rng;
    CHECK(onet::rate(board, rng, 20) == onet::rate(Board(board.grid()), same, 20));
}

TEST_CASE("a stopped rating counts the playouts that were finished") {
    Rng rng(5);
    int asked = 0;
    CHECK(onet::rate(Board(drawn({"AABB"})), rng, 100, [&] { return ++asked > 7; }).playouts == 3);
}

TEST_CASE("a deal in a band has a rating in it, and a solution") {
    Rng rng(6);
    const onet::RatedPuzzle puzzle = onet::generate(8, 18, 36, {.lowest = 0.1, .highest = 0.3, .playouts = 100}, rng);
    CHECK(puzzle.rating.clear_share >= 0.1);
    CHECK(puzzle.rating.clear_share <= 0.3);
    CHECK(boards::replays(puzzle.board, puzzle.solution));
    CHECK(onet::rate(puzzle.board, rng, 500).clear_share < 0.45);
}

TEST_CASE("a band that is not met is an Error, never an easier deal") {
    Rng rng(7);
    CHECK_ERROR(onet::generate(2, 4, 1, {.highest = 0.5, .max_deals = 5}, rng),
                "none of 5 deals is cleared by 0% to 50% of random playouts: they ranged from 100% to 100%");
    CHECK_THROWS_AS(onet::generate(2, 4, 1, {.lowest = 0.6, .highest = 0.5}, rng), gridpuzzle::Error);
    CHECK(rng == Rng(7));
}

TEST_CASE("a random move is the one of the drawn rank in reading order, however the list is ordered") {
    Rng rng(1);
    std::vector<std::uint32_t> keys;
    for (int round = 0; round < 300; ++round) {
        std::vector<onet::Move> listed;
        for (int i = 0; i <= round; ++i) listed.push_back({{61 - i % 62, i / 62}, {rng.below(62), 5 + rng.below(57)}});
        rng.shuffle(listed);
        const onet::Move ranked = boards::sorted(listed)[Rng(rng).below(listed.size())];
        REQUIRE(onet::detail::random_move(listed, keys, rng) == ranked);
    }
}
