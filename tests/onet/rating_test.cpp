#include <gridpuzzle/onet/detail/seeded/random_play.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "boards.hpp"
#include "classic_deals.hpp"
#include "own_rules.hpp"

using boards::drawn;
using onet::Board;
using onet::Gravity;
using onet::Rating;

namespace {

/// The exact chance that random play clears a small board.
double chance_to_clear(const reference::Board& board, std::map<std::vector<onet::Tile>, double>& known) {
    const std::vector<onet::Tile> key(board.tiles.begin(), board.tiles.end());
    if (known.contains(key)) return known[key];
    const std::vector<onet::Move> moves = board.moves();
    double chance = reference::tiles_on(board.tiles) == 0 ? 1 : 0;
    for (const onet::Move move : moves)
        chance += chance_to_clear(board.after(move), known) / static_cast<double>(moves.size());
    return known[key] = chance;
}

/// The player of the model, who really does inspect one pair after another.
Rating by_inspecting(const Board& start, Rng& rng, int playouts) {
    double looks = 0;
    double removed = 0;
    double dead_ends = 0;
    for (int playout = 0; playout < playouts; ++playout) {
        Board board = start;
        for (bool moved = true; moved && !board.cleared();) {
            std::vector<onet::Move> pairs;
            for (const Cell a : board.grid().cells())
                for (const Cell b : board.grid().cells())
                    if (a < b && board[a] > 0 && board[a] == board[b]) pairs.push_back({a, b});
            rng.shuffle(pairs);
            const auto found = std::find_if(pairs.begin(), pairs.end(),
                                            [&](onet::Move pair) { return board.connects(pair.a, pair.b); });
            looks += static_cast<double>(found - pairs.begin() + 1);
            moved = found != pairs.end();
            if (moved) board.play(*found), removed += 2;
        }
        dead_ends += board.cleared() ? 0 : 1;
    }
    return {.effort = looks / removed * start.tiles_left(), .risk = dead_ends / playouts};
}

}  // namespace

TEST_CASE("a rating counts the playouts that clear, the moves on offer, the pairs inspected and the dead ends") {
    Rng rng(1);
    CHECK(onet::rate(Board(drawn({"AABB"})), rng, 10) == Rating{1, 1.5, 10, 2, 0});
    // One of two pairs links, and then the only one.
    CHECK(onet::rate(Board(drawn({"ABBA"}), {.outside = false}), rng) == Rating{1, 1, 200, 2.5, 0});
    CHECK(onet::rate(Board(drawn({"AB", "BA"})), rng, 10) == Rating{0, 0, 10, 6, 1});
    CHECK(onet::rate(Board(drawn({".#"})), rng, 10) == Rating{1, 0, 10, 0, 0});
    CHECK_ERROR(onet::rate(Board(drawn({"AA"})), rng, 0), "a rating needs at least 1 playout, but got 0");
}

TEST_CASE("risk and the share that clears come from the same playouts") {
    Rng rng(8);
    const Rating rating = onet::rate(Board(drawn({"ABAA", "BA##"})), rng, 64);
    CHECK((rating.risk > 0 && rating.risk < 1));
    CHECK(rating.clear_share + rating.risk == 1);
}

TEST_CASE("effort and risk are what a player meets who inspects pairs one by one") {
    Rng rng(2);
    for (int round = 0; round < support::rounds(16); ++round) {
        const Board board =
            onet::generate(4, 6, 4, rng, {2, round % 4 < 2, round % 2 == 0 ? Gravity::none : Gravity::down}).board;
        const Rating slow = by_inspecting(board, rng, 1000);
        const Rating fast = onet::rate(board, rng, 1000);
        CHECK(std::abs(fast.effort / slow.effort - 1) < 0.06);
        CHECK(std::abs(fast.risk - slow.risk) < 0.07);
    }
}

TEST_CASE("a rating serves mechanics and rules of your own") {
    Rng rng(4);
    const Board board = onet::generate(4, 6, 3, rng, {0, false, Gravity::down}).board;
    const auto with_one_seed = [](const auto& position) {
        Rng same(9);
        return onet::rate(position, same);
    };
    CHECK(with_one_seed(own::Straight(board.grid())) == with_one_seed(board));
    CHECK(with_one_seed(Board(drawn({"AABB"}), {}, {.ice = {{0, 2}}})) == Rating{1, 1, 200, 2.5, 0});
    // These rows roll for ever, and never line up.
    CHECK(with_one_seed(own::Conveyor{drawn({"AA", "BB", "CC"}), -1}).risk == 1);
}

TEST_CASE("a rating nears the exact chance") {
    Rng rng(2);
    int uncertain = 0;
    for (int round = 0; round < support::rounds(60); ++round) {
        const Tiles tiles = boards::shuffled(3, 4, 6, 3, 0, rng);
        const onet::Rules rules{2, false, round % 2 == 0 ? Gravity::none : Gravity::down};
        std::map<std::vector<onet::Tile>, double> known;
        const double exact = chance_to_clear(reference::Board(tiles, rules), known);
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
    CHECK(onet::rate(Board(drawn({"AABB"})), rng, 100, [] { return true; }) == Rating{});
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
