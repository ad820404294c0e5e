#include <gridpuzzle/onet/difficulty.hpp>
#include <gridpuzzle/onet/settings.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "boards.hpp"
#include "own_rules.hpp"
#include "reference/variant.hpp"

using boards::drawn;
using onet::Board;
using onet::Difficulty;
using onet::Gravity;

namespace {

/// The player of the model, who really does inspect one pair after another.
Difficulty by_inspecting(const Board& start, Rng& rng, int playouts) {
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
    return {looks / removed * start.tiles_left(), dead_ends / playouts};
}

std::vector<double> sorted_efforts(const Tiles& layout, int kinds, const onet::SteerOptions& options, int deals,
                                   Rng& rng) {
    std::vector<double> efforts;
    efforts.reserve(static_cast<std::size_t>(deals));
    for (int deal = 0; deal < deals; ++deal)
        efforts.push_back(
            difficulty(onet::fill(layout, kinds, rng, options.rules, options.mechanics).board, rng, 8).effort);
    std::sort(efforts.begin(), efforts.end());
    return efforts;
}

}  // namespace

TEST_CASE("effort counts the pairs that are inspected, and risk the dead ends") {
    Rng rng(1);
    CHECK(difficulty(Board(drawn({"AABB"})), rng) == Difficulty{2, 0});
    // One of two pairs links, and then the only one.
    CHECK(difficulty(Board(drawn({"ABBA"}), {.outside = false}), rng) == Difficulty{2.5, 0});
    CHECK(difficulty(Board(drawn({"AB", "BA"})), rng) == Difficulty{6, 1});
    CHECK(difficulty(Board(drawn({".#"})), rng) == Difficulty{0, 0});
    CHECK(difficulty(Board(drawn({"AABB"})), rng, {}, [] { return true; }) == Difficulty{0, 0});
    CHECK_ERROR(difficulty(Board(drawn({"AA"})), rng, 0), "a rating needs at least 1 playout, but got 0");
}

TEST_CASE("difficulty is what a player meets who inspects pairs one by one") {
    Rng rng(2);
    for (int round = 0; round < support::rounds(16); ++round) {
        const Board board =
            onet::generate(4, 6, 4, rng, {2, round % 4 < 2, round % 2 == 0 ? Gravity::none : Gravity::down}).board;
        const Difficulty slow = by_inspecting(board, rng, 1000);
        const Difficulty fast = difficulty(board, rng, 1000);
        CHECK(std::abs(fast.effort / slow.effort - 1) < 0.06);
        CHECK(std::abs(fast.risk - slow.risk) < 0.07);
    }
}

TEST_CASE("the efforts of the three levels do not overlap") {
    Rng rng(3);
    double below = 0;
    for (const onet::Level level : onet::levels) {
        const onet::Settings settings = settings_for(level);
        const std::vector<double> efforts =
            sorted_efforts(Tiles(settings.rows, settings.cols, 1), settings.kinds, {}, 20, rng);
        CHECK(efforts.front() > below);
        below = efforts.back();
    }
}

TEST_CASE("difficulty serves variants and rules of your own") {
    Rng rng(4);
    const Board board = onet::generate(4, 6, 3, rng, {0, false, Gravity::down}).board;
    const auto with_one_seed = [](const auto& position) {
        Rng same(9);
        return onet::difficulty(position, same);
    };
    CHECK(with_one_seed(onet::Variant(board)) == with_one_seed(board));
    CHECK(with_one_seed(own::Straight(board.grid())) == with_one_seed(board));
    CHECK(with_one_seed(onet::Variant(drawn({"AABB"}), {}, {.ice = {{0, 2}}})) == Difficulty{2.5, 0});
    // These rows roll for ever, and never line up.
    CHECK(with_one_seed(own::Conveyor{drawn({"AA", "BB", "CC"}), -1}).risk == 1);
}

TEST_CASE("steering reaches 0.6 to 2 times the median, as another seed measures it") {
    struct Shape {
        Tiles layout;
        int kinds;
        onet::SteerOptions options;
    };
    Tiles walled(6, 8, 1);
    walled[{2, 2}] = walled[{3, 5}] = onet::wall;
    const std::vector<Shape> shapes = {
        {Tiles(6, 8, 1), 6, {}},
        {walled, 8, {{.gravity = Gravity::down}, {.ice = {{1, 4}, {4, 1}}, .stones = {{2, 2}}}}},
        {Tiles(6, 8, 1), 12, {{.gravity = Gravity::left}}},
        {Tiles(6, 8, 1), 8, {{}, {.neighbours_match = false}}},
        {Tiles(10, 12, 1), 10, {}},
        {Tiles(8, 18, 1), 36, {}}};
    Rng rng(5);
    for (int number = 0; number < support::rounds(static_cast<int>(shapes.size())); ++number) {
        const auto& [layout, kinds, options] = shapes[static_cast<std::size_t>(number)];
        const double median = sorted_efforts(layout, kinds, options, 21, rng)[10];
        for (const double factor : {0.6, 2.0}) {
            const auto [board, solution, reached] = onet::steer(layout, kinds, factor * median, rng, options);
            CHECK(std::abs(difficulty(board, rng).effort / (factor * median) - 1) < 0.1);
            CHECK(std::abs(reached.effort / (factor * median) - 1) <= 0.061);
            const onet::Variant plain = onet::fill(layout, kinds, rng, options.rules, options.mechanics).board;
            CHECK(onet::detail::is_shuffle(board.grid(), plain.grid()));
            CHECK(board.mechanics() == options.mechanics);
            CHECK(reference::Variant{board.grid(), options.rules, options.mechanics}.clears(solution));
        }
    }
}

TEST_CASE("steering keeps a deal solvable that random play seldom clears") {
    Rng rng(6);
    const onet::SteerOptions options{{2, false, Gravity::down}, {}, true};
    int risky = 0;
    for (int round = 0; round < 3; ++round) {
        const auto [board, solution, reached] = onet::steer(Tiles(8, 10, 1), 20, 900, rng, options);
        CHECK(reference::clears(board.grid(), solution, options.rules));
        risky += reached.risk > 0.8 ? 1 : 0;
    }
    CHECK(risky > 0);
}

TEST_CASE("an effort out of reach is an Error that gives the range, unless the closest will do") {
    Rng rng(7);
    const Tiles row(1, 4, 1);
    CHECK_ERROR(onet::steer(row, 2, 50, rng, {{.outside = false}}),
                "an effort of 50 is out of reach: deals of these tiles on this layout ranged from 2 to 3; "
                "set closest for the nearest, 3");
    CHECK_ERROR(onet::steer(row, 2, 50, rng, {.stop = [] { return true; }}),
                "stopped before a deal had an effort of 50");
    for (const double effort : {0.0, -1.0, 1e13, std::nan("")})
        CHECK_THROWS_AS(onet::steer(row, 2, effort, rng), gridpuzzle::Error);
    CHECK(rng == Rng(7));
    CHECK(onet::steer(row, 2, 50, rng, {.rules = {.outside = false}, .closest = true}).difficulty ==
          Difficulty{2.5, 0});
}
