// Deals with mechanics, given tiles and rules of one's own. A seed names each for good: mend the code, never a value.
#include <gridpuzzle/onet.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "digest.hpp"
#include "own_rules.hpp"
#include "random_mechanics.hpp"

using boards::drawn;
using onet::Gravity;

namespace {

template <class Position>
bool is_solved_by(Position position, const std::vector<onet::ActionOf<Position>>& solution) {
    for (const auto& action : solution) {
        const auto moves = position.moves();
        if (std::find(moves.begin(), moves.end(), action) == moves.end()) return false;
        position.play(action);
    }
    return position.cleared();
}

}  // namespace

TEST_CASE("golden: a level is dealt with regard to its mechanics") {
    Rng rng(3);
    support::Digest digest;
    for (int round = 0; round < 40; ++round) {
        const Tiles layout = boards::shuffled(6, 8, 22, 1, 2, rng);
        onet::Rules rules{.gravity = static_cast<Gravity>(round % 9)};
        const onet::Mechanics mechanics = support::random_mechanics(layout, rules, rng);
        const auto [board, solution] = onet::fill(layout, 11, rng, rules, mechanics);
        REQUIRE(board.mechanics() == mechanics);
        REQUIRE(reference::Board(board.grid(), rules, mechanics).is_cleared_by(solution));
        digest.add(board.grid()).add(solution).add(onet::rate(board, rng, 2).mean_moves);
    }
    CHECK(digest.value == 11059715969309619422U);
}

TEST_CASE("golden: a given set of tiles is dealt, in whatever order it is listed") {
    std::vector<onet::Tile> tiles;
    for (onet::Tile kind = 1; kind <= 42; ++kind) tiles.insert(tiles.end(), kind <= 30 ? 8 : 4, kind);
    std::vector<onet::Tile> mixed = tiles;
    Rng(1).shuffle(mixed);
    Rng rng(3);
    Rng again(3);
    const onet::Puzzle puzzle = onet::fill(Tiles(12, 24, 1), tiles, rng, {.gravity = onet::Gravity::down});
    CHECK(puzzle == onet::fill(Tiles(12, 24, 1), mixed, again, {.gravity = onet::Gravity::down}));
    CHECK(std::is_permutation(tiles.begin(), tiles.end(), puzzle.board.grid().begin()));
    CHECK(boards::replays(puzzle.board, puzzle.solution));
    CHECK(support::Digest().add(puzzle.board.grid()).value == 7322877625082120126U);

    CHECK_ERROR(onet::fill(drawn({"AA"}), tiles, rng), "288 tiles cannot be dealt onto a layout with 2 cells above 0");
    CHECK_ERROR(onet::fill(drawn({"AA"}), {1, 2}, rng),
                "the board cannot be cleared, since these kinds have an odd number of tiles: 1, 2");
    CHECK_ERROR(onet::fill(drawn({"AA"}), {0, 0}, rng), "0 is not a kind: kinds run from 1 up");
}

TEST_CASE("golden: rules of one's own get solvable deals and ratings") {
    static_assert(onet::Playable<onet::Board> && onet::Playable<own::Straight> && !onet::Playable<Tiles>);
    Rng rng(4);
    support::Digest digest;
    for (const int kinds : {2, 6, 12, 24}) {
        const auto [straight, pairs] =
            onet::deal(Tiles(6, 8, 1), kinds, rng, [](Tiles tiles) { return own::Straight{std::move(tiles)}; });
        CHECK(is_solved_by(straight, pairs));
        const onet::Rating rating = onet::rate(straight, rng, 3);
        digest.add(straight.board().grid()).add(pairs).add(rating.clear_share).add(rating.mean_moves);
    }
    Rng other(4);
    const auto [plain, moves] =
        onet::deal(Tiles(4, 4, 1), 8, other, [](const Tiles& tiles) { return onet::Board(tiles); });
    CHECK(boards::replays(plain, moves));
    const std::vector<onet::Tile> triples{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4};
    const auto [conveyor, actions] =
        onet::deal(Tiles(3, 4, 1), triples, rng, [](Tiles tiles) { return own::Conveyor{std::move(tiles)}; });
    CHECK(is_solved_by(conveyor, actions));
    CHECK(digest.add(conveyor.board().grid()).value == 5251635405684750725U);
}

TEST_CASE("golden: a seed names the shuffles of a game with mechanics, and where each tile goes") {
    support::Digest digest;
    onet::Game game({.rules = {.gravity = Gravity::down}, .mechanics = {.ice = {{2, 2}, {5, 7}}}}, 5);
    for (int round = 0; round < 12; ++round) {
        game.play(boards::sorted(game.position().moves()).front());
        CHECK(game.shuffle() == onet::ShuffleOutcome::shuffled);
        digest.add(game.tile_ids());
    }
    CHECK(digest.value == 8179271173108347636U);
}
