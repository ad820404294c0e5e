// Deals of the effort asked for, and deals in a band.
#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/settings.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "boards.hpp"

using boards::drawn;
using onet::Board;
using onet::Gravity;

namespace {

std::vector<double> sorted_efforts(const Tiles& layout, int kinds, const onet::SteerOptions& options, int deals,
                                   Rng& rng) {
    std::vector<double> efforts;
    efforts.reserve(static_cast<std::size_t>(deals));
    for (int deal = 0; deal < deals; ++deal)
        efforts.push_back(rate(onet::fill(layout, kinds, rng, options.rules, options.mechanics).board, rng, 8).effort);
    std::sort(efforts.begin(), efforts.end());
    return efforts;
}

}  // namespace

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
            CHECK(std::abs(rate(board, rng).effort / (factor * median) - 1) < 0.1);
            CHECK(std::abs(reached.effort / (factor * median) - 1) <= 0.061);
            const Board plain = onet::fill(layout, kinds, rng, options.rules, options.mechanics).board;
            CHECK(onet::detail::is_shuffle(board.grid(), plain.grid()));
            CHECK(board.mechanics() == options.mechanics);
            CHECK(reference::Board(board.grid(), options.rules, options.mechanics).is_cleared_by(solution));
        }
    }
}

TEST_CASE("steering keeps a deal solvable that random play seldom clears") {
    Rng rng(6);
    const onet::SteerOptions options{{2, false, Gravity::down}, {}, true};
    int risky = 0;
    for (int round = 0; round < 3; ++round) {
        const auto [board, solution, reached] = onet::steer(Tiles(8, 10, 1), 20, 900, rng, options);
        CHECK(reference::Board(board.grid(), options.rules).is_cleared_by(solution));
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
    const onet::Rating nearest = onet::steer(row, 2, 50, rng, {.rules = {.outside = false}, .closest = true}).rating;
    CHECK((nearest.effort == 2.5 && nearest.risk == 0));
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

TEST_CASE("a band deals under mechanics, and rates the board with them") {
    const Tiles layout = drawn({"AAAAAA", "A#AAAA", "AAAA#A", "AAAAAA"});
    const onet::Rules rules{.outside = false, .gravity = Gravity::down};
    const onet::Mechanics mechanics{.ice = {{0, 0}, {2, 2}, {3, 5}}, .stones = {{1, 1}}};
    const onet::Band band{.lowest = 0.1, .highest = 0.4, .playouts = 40};
    Rng rng(8);
    const onet::RatedPuzzle puzzle = onet::fill(layout, 5, band, rng, rules, mechanics);
    CHECK((puzzle.board.rules() == rules && puzzle.board.mechanics() == mechanics));
    CHECK(reference::Board(puzzle.board.grid(), rules, mechanics).is_cleared_by(puzzle.solution));

    // It is the first of the seed's deals that is rated in the band.
    Rng same(8);
    for (;;) {
        const onet::Puzzle deal = onet::fill(layout, 5, same, rules, mechanics);
        const onet::Rating rating = onet::rate(deal.board, same, band.playouts);
        if (rating.clear_share < band.lowest || rating.clear_share > band.highest) continue;
        CHECK(puzzle == onet::RatedPuzzle{deal.board, deal.solution, rating});
        break;
    }
    CHECK(rng == same);
    const onet::Mechanics ice{.ice = mechanics.ice};
    CHECK(onet::generate(4, 6, 5, band, rng, rules, ice).board.mechanics() == ice);
}

TEST_CASE("a band and steering deal a given set of tiles") {
    const std::vector<onet::Tile> tiles{9, 9, 9, 9, 9, 9, 4, 4, 4, 4, 70, 70};
    Rng rng(9);
    for (const onet::RatedPuzzle& puzzle :
         {onet::generate(3, 4, tiles, onet::Band{.lowest = 0.5}, rng),
          onet::fill(Tiles(3, 4, 1), tiles, onet::Band{.lowest = 0.5}, rng, {}, {.ice = {{1, 1}}}),
          onet::steer(Tiles(3, 4, 1), tiles, 12, rng, {.closest = true})}) {
        CHECK(std::is_permutation(tiles.begin(), tiles.end(), puzzle.board.grid().begin()));
        CHECK(boards::replays(puzzle.board, puzzle.solution));
    }
    CHECK_ERROR(onet::generate(1, 2, {1, 2}, onet::Band{}, rng),
                "the board cannot be cleared, since these kinds have an odd number of tiles: 1, 2");
}

TEST_CASE("steering and a band give the same kind of deal, with a whole rating") {
    Rng rng(10);
    const onet::Rules rules{.outside = false};
    for (const onet::RatedPuzzle& rated :
         {onet::generate(4, 6, 6, onet::Band{.lowest = 0.3}, rng, rules),
          onet::steer(Tiles(4, 6, 1), 6, 40, rng, {.rules = rules, .closest = true})}) {
        const onet::Rating again = onet::rate(rated.board, rng, 1000);
        CHECK(rated.rating.playouts > 0);
        CHECK(rated.rating.clear_share + rated.rating.risk == doctest::Approx(1));
        CHECK(std::abs(rated.rating.effort / again.effort - 1) < 0.1);
        CHECK(std::abs(rated.rating.mean_moves / again.mean_moves - 1) < 0.1);
        const onet::Puzzle puzzle = rated;
        CHECK((puzzle.board == rated.board && puzzle.solution == rated.solution));
    }
}
