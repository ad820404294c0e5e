// Every branch that a seed reaches, as version 0.1.0 took it. A failure breaks a promise: mend the code, never a value.
// This file is only ever added to. The rescue alone is younger: it is pinned as version 0.3.0 made it.
#include <gridpuzzle/gridpuzzle.hpp>

#include <algorithm>
#include <cstdint>

#include "digest.hpp"
#include "support.hpp"

namespace released_seeds {

namespace coins = gridpuzzle::coins;
namespace memory = gridpuzzle::memory;
namespace onet = gridpuzzle::onet;
using gridpuzzle::Rng;
using support::Digest;
using Tiles = gridpuzzle::Grid<onet::Tile>;

onet::Gravity gravity_number(int number) { return static_cast<onet::Gravity>(number % 9); }

/// Pairs, holes and walls, in no order that could be cleared.
Tiles scattered(int rows, int cols, int pairs, int kinds, int walls, Rng& rng) {
    Tiles tiles(rows, cols);
    for (int i = 0; i < 2 * pairs + walls; ++i)
        tiles.begin()[i] = i < 2 * pairs ? static_cast<onet::Tile>(1 + i / 2 % kinds) : onet::wall;
    rng.shuffle(tiles);
    return tiles;
}

void add_deal(Digest& digest, const Tiles& layout, int kinds, Rng& rng, onet::Rules rules) {
    try {
        const auto [board, solution] = onet::fill(layout, kinds, rng, rules);
        digest.add(board.grid()).add(solution);
    } catch (const gridpuzzle::Error&) {
        digest.add(-1);
    }
    digest.add(rng.state());
}

TEST_CASE("golden: deals that no shuffle finds are constructed") {
    Digest digest;
    Rng rng(1);
    add_deal(digest, Tiles(30, 30, 1), 100, rng, {});
    add_deal(digest, Tiles(62, 62, 1), 1922, rng, {});
    for (int round = 0; round < 36; ++round) {
        const onet::Rules rules{round % 4, round % 8 >= 4, gravity_number(round)};
        add_deal(digest, Tiles(8, 18, 1), 72, rng, rules);
    }
    CHECK(digest.value == 10216808001464915066U);
}

TEST_CASE("golden: deals among walls, where tiles are stranded or no deal exists") {
    Digest digest;
    Rng rng(2);
    for (int round = 0; round < 18; ++round) {
        const onet::Rules rules{2 + round % 3, true, round % 2 == 0 ? onet::Gravity::none : gravity_number(round)};
        add_deal(digest, scattered(8, 10, 30, 1, 12, rng), 30, rng, rules);
    }
    add_deal(digest, {{1, -1, 1}}, 1, rng, {.outside = false});
    CHECK(digest.value == 8101219567689690838U);
}

TEST_CASE("golden: ratings, and deals in a band") {
    Digest digest;
    Rng rng(3);
    for (int round = 0; round < 27; ++round) {
        const onet::Rules rules{1 + round % 3, round % 4 != 0, gravity_number(round)};
        const onet::Board board(scattered(6 + round, 8, 20 + 3 * round, 12, round % 5, rng), rules);
        const onet::Rating rating = onet::rate(board, rng, 4);
        digest.add(rating.clear_share).add(rating.mean_moves).add(rating.playouts).add(rng.state());
    }
    for (const onet::Band band : {onet::Band{0, 0.3, 10}, onet::Band{0.7, 1, 10}, onet::Band{0.4, 0.6, 20}}) {
        const auto [board, solution, rating] = onet::generate(8, 18, 36, band, rng);
        digest.add(board.grid()).add(solution).add(rating.clear_share).add(rating.mean_moves).add(rng.state());
    }
    CHECK(digest.value == 18112943878281157885U);
}

TEST_CASE("golden: shuffles, automatic reshuffles and rescues") {
    Digest in_place;
    Digest rescues;
    Digest* digest = nullptr;
    Rng rng(4);
    int relocated = 0;
    int failed = 0;
    int automatic = 0;
    // A game counts as `in_place` until its first shuffle that finds nothing on the tiles' own cells.
    const auto add_shuffle = [&](onet::ShuffleOutcome outcome) {
        relocated += outcome == onet::ShuffleOutcome::relocated ? 1 : 0;
        failed += outcome == onet::ShuffleOutcome::failed ? 1 : 0;
        if (outcome != onet::ShuffleOutcome::shuffled) digest = &rescues;
        digest->add(static_cast<int>(outcome));
    };
    for (int round = 0; round < 72; ++round) {
        const int pairs = 1 + round % 7;
        const onet::Rules rules{round % 4, round % 5 == 0, gravity_number(round / 2)};
        const int walls = std::min(round % 23, 24 - 2 * pairs);
        const Tiles tiles = scattered(4, 6, pairs, 1 + round % 6, walls, rng);
        onet::Game game({.board = tiles, .rules = rules}, rng());
        digest = &in_place;
        add_shuffle(game.shuffle());
        digest->add(game.board().grid());
        while (!game.board().moves().empty()) {
            onet::Move last = {};
            for (auto [a, b] : game.board().moves()) last = std::max(last, {std::min(a, b), std::max(a, b)});
            game.select(last.a);
            if (const auto reshuffle = game.select(last.b).reshuffle) add_shuffle(*reshuffle), ++automatic;
            digest->add(game.board().grid()).add(game.score());
        }
    }
    digest = &in_place;
    for (const onet::Level level : onet::levels) {
        onet::Game game(level, 5);
        digest->add(game.board().grid());
        for (int again = 0; again < 3; ++again) {
            add_shuffle(game.shuffle());
            digest->add(game.board().grid());
            if (again == 1) game.undo();
        }
    }
    CHECK(relocated * failed * automatic > 0);
    CHECK(in_place.value == 181394992371089607U);
    CHECK(rescues.value == 11018417389044893777U);
}

TEST_CASE("golden: grids of letters, and draws") {
    Digest digest;
    Rng rng(5);
    for (int round = 0; round < 20; ++round) {
        digest.add(gridpuzzle::random_grid(1, 2 + round % 3, "AB", rng));
        digest.add(gridpuzzle::paired_grid(2, 2 + round, {3, 1, 3, 2, 7}, rng));
        digest.add(rng.below(std::uint32_t{3} << 30)).add(rng.below(std::uint32_t{0x80000001}));
    }
    CHECK(digest.value == 17877970012972025931U);
}

TEST_CASE("golden: memory deals, players and simulations") {
    Digest digest;
    Rng rng(6);
    for (const memory::Deal deal : {memory::Deal::paired, memory::Deal::random}) {
        for (const int capacity : {0, 1, 2, 3, 8, memory::perfect_memory}) {
            const memory::Settings settings{4, 6, 4, deal};
            memory::Game game(settings, "ABCDEFGHI", rng);
            digest.add(game.letters());
            for (memory::Player player(game.view(), capacity); game.status() == memory::Status::playing;) {
                const gridpuzzle::Cell cell = player.choose(game.view(), rng);
                player.observe(game.flip(cell));
                digest.add(cell);
            }
            const auto [games, wins, win_rate, mean_moves] = memory::simulate(20, rng, capacity, settings);
            digest.add(games).add(wins).add(win_rate).add(mean_moves).add(rng.state());
        }
    }
    CHECK(digest.value == 12976373530436040303U);
}

TEST_CASE("golden: coin puzzles") {
    Digest digest;
    Rng rng(7);
    for (const int rows : {1, 2, 8, 32}) {
        for (const int cols : {1, 4, 16}) {
            const auto [before, key, flip, after] = coins::random_puzzle(rows, cols, rng);
            digest.add(before).add(key).add(flip).add(after).add(rng.state());
        }
    }
    CHECK(digest.value == 13106303232202533118U);
}

}  // namespace released_seeds
