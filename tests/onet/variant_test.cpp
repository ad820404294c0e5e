// Ice, stones, regions, cycles and the Four Rivers rule.
#include <gridpuzzle/onet.hpp>

#include <string>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "random_mechanics.hpp"
#include "reference/variant.hpp"

using boards::drawn;
using onet::Gravity;
using onet::Variant;

namespace {

reference::Variant with_random_mechanics(const Tiles& tiles, int most_turns, Rng& rng) {
    onet::Rules rules = boards::random_rules(rng, most_turns);
    const onet::Mechanics mechanics = support::random_mechanics(tiles, rules, rng);
    return {tiles, rules, mechanics};
}

}  // namespace

TEST_CASE("a variant's moves, paths and falls are those of the reference") {
    Rng rng(1);
    for (int round = 0; round < support::rounds(2000); ++round) {
        const int rows = 2 + rng.below(3);
        reference::Variant plain = with_random_mechanics(boards::random_tiles(rows, 2 + rng.below(4), rng), 5, rng);
        CAPTURE(round);
        for (Variant variant(plain.tiles, plain.rules, plain.mechanics);;) {
            const std::vector<onet::Move> moves = plain.moves();
            REQUIRE(boards::sorted(variant.moves()) == moves);
            REQUIRE(variant.stuck() == (moves.empty() && !variant.cleared()));
            if (moves.empty()) break;
            const onet::Move move = moves[rng.below(moves.size())];
            REQUIRE(reference::cost_of(plain.tiles, *variant.path(move.b, move.a), plain.rules) ==
                    plain.cost(move.a, move.b));

            Tiles shown = plain.tiles;
            std::vector<onet::Shift> shifts;
            variant.play(move, shifts);
            plain.play(move);
            shown[move.a] = shown[move.b] = onet::empty;
            for (const onet::Shift shift : shifts) std::swap(shown[shift.from], shown[shift.to]);
            REQUIRE((variant.grid() == plain.tiles && shown == plain.tiles));
            const onet::Mechanics now = variant.mechanics();
            REQUIRE((now.ice == plain.mechanics.ice && now.stones == plain.mechanics.stones));
            if (rng.below(4) == 0) variant = Variant(variant.grid(), variant.rules(), now);
        }
    }
}

TEST_CASE("a variant's verdicts are those of brute force") {
    Rng rng(2);
    int solvable = 0;
    const int rounds = support::rounds(2000);
    for (int round = 0; round < rounds; ++round) {
        const int walls = 2 * rng.below(2);
        const Tiles tiles = boards::shuffled(3, 4, 6 - walls / 2, 2 + rng.below(3), walls, rng);
        const reference::Variant plain = with_random_mechanics(tiles, 3, rng);
        const onet::Solution found = onet::solve(Variant(tiles, plain.rules, plain.mechanics));
        CAPTURE(round);
        if (found.verdict == onet::Verdict::solvable) REQUIRE(plain.clears(found.moves));
        else REQUIRE((found.verdict == onet::Verdict::unsolvable && !plain.solvable()));
        solvable += found.moves.empty() ? 0 : 1;
    }
    CHECK((solvable > rounds / 8 && solvable < rounds * 7 / 8));
}

TEST_CASE("without mechanics a seed deals the board that it always did") {
    Rng plain(4);
    Rng varied(4);
    const auto [board, solution] = onet::generate(6, 8, 6, plain);
    CHECK(onet::fill(Tiles(6, 8, 1), 6, varied, {}, {}) == onet::PuzzleOf<Variant>{Variant(board), solution});
    CHECK(onet::rate(Variant(board), varied, 5) == onet::rate(board, plain, 5));
}

TEST_CASE("a level whose ice nothing can thaw is refused, and the generator is as it was") {
    Rng rng(5);
    CHECK_ERROR(onet::fill(drawn({"A.AAA"}), 1, rng, {}, {.ice = {{0, 0}}}),
                "no deal was found that can be cleared on this 1 x 5 layout under these rules");
    CHECK(rng == Rng(5));
}

TEST_CASE("ice thaws before anything falls, and otherwise falls with its tile") {
    Variant variant(drawn({"B.", "CB", "AC", "A#"}), {.gravity = Gravity::down}, {.ice = {{0, 0}, {1, 0}}});
    CHECK_ERROR(variant.play({{0, 0}, {1, 1}}), "the tile at (0, 0) is frozen");
    variant.play({{2, 0}, {3, 0}});
    CHECK(variant.mechanics().ice == std::vector<Cell>{{2, 0}});
}

TEST_CASE("one region inside a margin keeps the margin free") {
    Variant variant(drawn({"....", ".BB.", ".AA.", "...."}), {}, {.regions = {{{2, 2}, {1, 1}, Gravity::down}}});
    variant.play({{2, 1}, {2, 2}});
    CHECK(variant.grid() == drawn({"....", "....", ".BB.", "...."}));
}

TEST_CASE("under the Four Rivers rule neighbours match only by a longer path") {
    const onet::Mechanics rivers{.neighbours_match = false};
    CHECK(Variant(drawn({"AA"}), {}, rivers).path({0, 0}, {0, 1}) == onet::Path{{0, 0}, {-1, 0}, {-1, 1}, {0, 1}});
    CHECK_ERROR(Variant(drawn({"AA"}), {.outside = false}, rivers).play({{0, 0}, {0, 1}}),
                "(0, 0) and (0, 1) are neighbours, and no longer path joins them");
}

TEST_CASE("bad mechanics are refused with their cell") {
    const Tiles tiles = drawn({"A.#A"});
    CHECK_ERROR(Variant(tiles, {}, {.ice = {{0, 1}}}), "the ice at (0, 1) is on no tile: only a tile can be frozen");
    CHECK_ERROR(Variant(tiles, {}, {.ice = {{1, 0}}}), "the ice at (1, 0) is off the board of 1 x 4");
    CHECK_ERROR(Variant(tiles, {}, {.stones = {{0, 0}}}), "the stone at (0, 0) is on no wall: a stone's cell holds -1");
    CHECK_ERROR(Variant(tiles, {}, {.regions = {{{0, 0}, {0, 2}}, {{0, 2}, {0, 3}}}}), "two regions overlap at (0, 2)");
    CHECK_ERROR(Variant(tiles, {}, {.regions = {{{0, 0}, {0, 4}}}}),
                "the region's corner at (0, 4) is off the board of 1 x 4");
    CHECK_ERROR(Variant(tiles, {.gravity = Gravity::up}, {.gravity_cycle = {Gravity::down}}),
                "regions, a gravity cycle and the rules' own gravity exclude each other: give one at most");
}

TEST_CASE("drawings show ice and stones") {
    const Variant variant(drawn({"A##A"}), {}, {.ice = {{0, 0}}, .stones = {{0, 1}}});
    CHECK(onet::draw(variant).find("(1) o  #  1") != std::string::npos);
    const std::string ice = onet::to_svg(Variant(variant.board(), {.ice = {{0, 0}}}));
    const std::string stone = onet::to_svg(Variant(variant.board(), {.stones = {{0, 1}}}));
    CHECK((ice.find("#cdeeff") != std::string::npos && stone.find("#cdeeff") == std::string::npos));
    CHECK((stone.find("#8b8178") != std::string::npos && ice.find("#8b8178") == std::string::npos));
}

TEST_CASE("a variant is safe after a move") {
    const Variant original(drawn({"AABB"}), {}, {.ice = {{0, 2}}, .gravity_cycle = {Gravity::left}});
    Variant source = original;
    Variant taker = std::move(source);
    CHECK((source.moves().empty() && source.is_plain() && source.state().empty()));  // NOLINT(bugprone-use-after-move)
    Variant& itself = taker;
    taker = std::move(itself);
    CHECK(taker == original);
}

TEST_CASE("a variant that has been played has the moves of one that is set up afresh, at any size") {
    Rng rng(31);
    for (int round = 0; round < support::rounds(120); ++round) {
        const int rows = round % 3 == 0 ? 8 : round % 3 == 1 ? 30 : 3;
        const Tiles tiles = boards::random_tiles(rows, round % 3 == 2 ? 62 : 7, rng);
        onet::Rules rules = boards::random_rules(rng, 3);
        const onet::Mechanics mechanics = support::random_mechanics(tiles, rules, rng);
        onet::Variant variant(tiles, rules, mechanics);
        for (auto moves = boards::sorted(variant.moves()); !moves.empty();) {
            variant.play(moves[rng.below(moves.size())]);
            const onet::Variant fresh(variant.grid(), rules, variant.mechanics());
            moves = boards::sorted(variant.moves());
            REQUIRE(moves == boards::sorted(fresh.moves()));
            REQUIRE(variant.tiles_left() == fresh.tiles_left());
            const Cell a{rng.below(rows), rng.below(tiles.cols())};
            for (const Cell b : tiles.cells()) REQUIRE(variant.path(a, b) == fresh.path(a, b));
        }
    }
}
