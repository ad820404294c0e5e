// The fast code beside the slow reference, on seeded boards. Every platform and instruction set runs these.
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

#include "boards.hpp"
#include "random_mechanics.hpp"
#include "twin_game.hpp"

using twins::check_game;
using twins::is_best_path;
using twins::random_cell;

namespace {

reference::Board with_random_mechanics(const Tiles& tiles, onet::Rules rules, Rng& rng) {
    const onet::Mechanics mechanics = support::random_mechanics(tiles, rules, rng);
    return reference::Board(tiles, rules, mechanics);
}

/// Says whether the board can be cleared.
bool check_verdict(const reference::Board& slow) {
    const onet::Solution solution = onet::solve(onet::Board(slow.tiles, slow.rules, slow.mechanics));
    const bool right = solution.verdict == onet::Verdict::solvable
                           ? slow.is_cleared_by(solution.moves)
                           : solution.verdict == onet::Verdict::unsolvable && !slow.solvable();
    if (!right) FAIL(to_string(solution.verdict), " on ", twins::described(slow));
    return solution.verdict == onet::Verdict::solvable;
}

}  // namespace

TEST_CASE("small boards play as the reference does") {
    Rng rng(1);
    for (int game = 0; game < support::rounds(500); ++game) {
        const int rows = 1 + rng.below(7);
        const int cols = (rows == 1 ? 2 : 1) + rng.below(7);
        const Tiles tiles = boards::random_tiles(rows, cols, rng);
        check_game(reference::Board(tiles, boards::random_rules(rng, 4)), 1, rng);
    }
}

TEST_CASE("boards of the usual sizes, and on both sides of the narrow table's limit, play as the reference does") {
    Rng rng(2);
    for (const auto& [rows, cols] : {Cell{8, 10}, {10, 12}, {8, 18}, {14, 14}, {14, 15}, {2, 26}, {27, 1}, {3, 26}}) {
        for (int game = 0; game < support::rounds(8); ++game) {
            const Tiles tiles = boards::random_tiles(rows, cols, rng);
            check_game(reference::Board(tiles, boards::random_rules(rng, 4)), 10, rng);
        }
        for (const int of_a_kind : {2, 4, 6, 8, 12, 18}) {
            const int pairs = rows * cols / 2;
            const int kinds = (2 * pairs + of_a_kind - 1) / of_a_kind;
            const onet::Rules rules{.gravity = static_cast<onet::Gravity>(of_a_kind % 4 == 0 ? 0 : of_a_kind / 3)};
            check_game(reference::Board(boards::shuffled(rows, cols, pairs, kinds, 0, rng), rules), 10, rng);
        }
    }
}

TEST_CASE("large boards, and those on both sides of the wide table's limits, play as the reference does") {
    struct Deal {
        int rows, cols, kinds;
    };
    // After the usual sizes: 64 and 65 lines, 1024 slots and more, 64 of a kind and more, and kinds up to 450.
    const std::vector<Deal> deals{{16, 32, 26}, {12, 24, 36}, {32, 16, 42}, {29, 31, 128},
                                  {30, 31, 90}, {1, 59, 5},   {58, 2, 9},   {30, 30, 449},
                                  {16, 16, 4},  {13, 20, 4},  {14, 26, 36}, {30, 30, 450}};
    Rng rng(6);
    for (int game = 0; game < support::rounds(12); ++game) {
        const auto [rows, cols, kinds] = deals[static_cast<std::size_t>(game)];
        const int walls = game % 3 == 2 ? 6 : 0;
        const auto gravity = static_cast<onet::Gravity>(game % 2 == 0 ? 0 : 1 + rng.below(8));
        const Tiles tiles = boards::shuffled(rows, cols, (rows * cols - walls) / 2, kinds, walls, rng);
        check_game(reference::Board(tiles, {.outside = game % 5 != 4, .gravity = gravity}), 40, rng);
    }
}

TEST_CASE("the longest lines and the largest board play as the reference does") {
    Rng rng(3);
    for (const auto& [rows, cols] : {Cell{1, 62}, {62, 1}, {3, 62}, {62, 3}, {30, 4}, {4, 31}}) {
        for (int game = 0; game < support::rounds(5); ++game) {
            const Tiles tiles = boards::random_tiles(rows, cols, rng);
            check_game(reference::Board(tiles, boards::random_rules(rng, 4)), 20, rng);
        }
    }
    check_game(reference::Board(boards::shuffled(62, 62, 12, 3, 300, rng), {.max_turns = 3}), 20, rng);
    check_game(reference::Board(boards::shuffled(62, 62, 1800, 150, 40, rng), {.outside = false}), 2000, rng);
    check_game(
        reference::Board(boards::shuffled(62, 62, 1922, 961, 0, rng), {.gravity = onet::Gravity::inward_vertical}),
        2000, rng);
}

TEST_CASE("small boards play as the reference does under any mix of mechanics") {
    Rng rng(7);
    for (int game = 0; game < support::rounds(2000); ++game) {
        const int rows = 2 + rng.below(3);
        const Tiles tiles = boards::random_tiles(rows, 2 + rng.below(4), rng);
        check_game(with_random_mechanics(tiles, boards::random_rules(rng, 5), rng), 1, rng);
    }
}

TEST_CASE("a board follows the reference through rockets, new pairs, shuffles, edits and new rules") {
    Rng rng(8);
    for (int game = 0; game < support::rounds(800); ++game) {
        const int rows = 1 + rng.below(6);
        const Tiles tiles = boards::random_tiles(rows, 2 + rng.below(6), rng);
        const onet::Rules rules = twins::rules_with_turns(game % 4, rng);
        twins::check_changes(game % 5 == 0 ? reference::Board(tiles, rules) : with_random_mechanics(tiles, rules, rng),
                             36, rng);
    }
}

TEST_CASE("each mechanic plays as the reference does, with up to three turns, at the sizes of each index") {
    using onet::Gravity;
    // The narrow table and its limit, the wide table and its limit, and the general index.
    const Cell sizes[] = {{8, 10}, {14, 14}, {14, 15}, {4, 56}, {3, 62}, {62, 3}};
    Rng rng(9);
    // The 120 games have every combination of size, turns and mechanic.
    for (int game = 0; game < support::rounds(120); ++game) {
        const auto [rows, cols] = sizes[game % 6];
        // Half are nearly full, and the others have tiles in mid-air.
        const int pairs = rng.below(2) == 0 ? rows * cols / 2 - 4 : rows * cols / 3;
        const int kinds = pairs / (1 + rng.below(6));
        const Tiles tiles = boards::shuffled(rows, cols, pairs, kinds, 8, rng);
        onet::Rules rules = twins::rules_with_turns((game + game / 30) % 4, rng);
        onet::Mechanics mechanics;
        const int mechanic = game % 5;
        if (mechanic < 3) mechanics.stones = twins::some_walls(tiles, rng);
        if (mechanic == 1 || mechanic == 3) mechanics.regions = twins::random_regions(tiles, rng);
        if (mechanic == 2) mechanics.gravity_cycle = {twins::any_fall(rng), twins::any_fall(rng), Gravity::none};
        rules.gravity = mechanic == 0 ? twins::any_fall(rng) : Gravity::none;
        const reference::Board start =
            mechanic == 4 ? with_random_mechanics(tiles, rules, rng) : reference::Board(tiles, rules, mechanics);
        check_game(start, 12, rng);
        twins::check_changes(start, 18, rng);
    }
}

TEST_CASE("a board follows the reference when new pairs outgrow its index") {
    Rng rng(10);
    for (const int max_turns : {1, 2}) {
        for (const auto& [rows, cols] : {Cell{10, 12}, {14, 15}}) {
            twins::Twins both(reference::Board(boards::shuffled(rows, cols, 8, 4, 3, rng),
                                               {.max_turns = max_turns, .gravity = twins::any_fall(rng)}));
            // More of one kind than any table holds.
            for (int pairs = 0; pairs < 40; ++pairs) {
                both.place(1, rng);
                if (pairs % 3 == 0) both.compare(rng);
            }
            both.play(rng);
            both.compare(rng);
        }
    }
}

TEST_CASE("find_path finds the reference's best path") {
    Rng rng(4);
    for (int round = 0; round < support::rounds(400); ++round) {
        const int most = round % 100 == 0 ? 62 : 9;
        const int rows = 1 + rng.below(most);
        const int cols = 2 + rng.below(most - 1);
        const Tiles tiles = boards::shuffled(rows, cols, 0, 1, rng.below(rows * cols * 2 / 3), rng);
        onet::Rules rules = boards::random_rules(rng, 4);
        if (round % 4 == 0) rules.max_turns = 1000;
        const Cell a = random_cell(tiles, rng);
        const auto costs = reference::costs_from(tiles, a, rules, [](Cell /*cell*/) { return true; });
        for (int i = 0; i < 30; ++i) {
            const Cell b = random_cell(tiles, rng);
            const auto path = onet::find_path(tiles, a, b, std::logical_not{}, rules);
            if (!is_best_path(path, tiles, a, b, rules, costs))
                FAIL(to_string(a), " to ", to_string(b), " on ", boards::described(tiles, rules));
        }
    }
}

TEST_CASE("solve agrees with brute force") {
    Rng rng(5);
    int solvable = 0;
    constexpr int rounds = support::rounds(3000);
    for (int round = 0; round < rounds; ++round) {
        const int rows = 2 + rng.below(3);
        const int cols = 3 + rng.below(4);
        const int walls = rng.below(3) == 0 ? rng.below(3) : 0;
        const int pairs = std::min((rows * cols - walls) / 2, 10);
        const int kinds = std::max(2, pairs / (1 + rng.below(4)));
        const Tiles tiles = boards::shuffled(rows, cols, pairs, kinds, walls, rng);
        solvable += check_verdict(reference::Board(tiles, boards::random_rules(rng, 3))) ? 1 : 0;
    }
    // Both verdicts must be well represented, or the comparison says little.
    CHECK(solvable > support::rounds(400));
    CHECK(rounds - solvable > support::rounds(400));
}

TEST_CASE("solve agrees with brute force under any mix of mechanics") {
    Rng rng(2);
    int solvable = 0;
    constexpr int rounds = support::rounds(2000);
    for (int round = 0; round < rounds; ++round) {
        const int walls = 2 * rng.below(2);
        const Tiles tiles = boards::shuffled(3, 4, 6 - walls / 2, 2 + rng.below(3), walls, rng);
        solvable += check_verdict(with_random_mechanics(tiles, boards::random_rules(rng, 3), rng)) ? 1 : 0;
    }
    CHECK((solvable > rounds / 8 && solvable < rounds * 7 / 8));
}
