// Boards of a game's own objects, and deals of a given set of tiles or under a rule of one's own.
#include <gridpuzzle/onet.hpp>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "digest.hpp"
#include "own_rules.hpp"
#include "random_mechanics.hpp"

using boards::drawn;

namespace {

/// It has no default value, no assignment and no ==.
struct Token {
    const onet::Tile kind;
    const int serial;
};

gridpuzzle::Grid<Token> tokens_for(const Tiles& tiles) {
    std::vector<std::vector<Token>> rows(static_cast<std::size_t>(tiles.rows()));
    for (const Cell cell : tiles.cells())
        rows[static_cast<std::size_t>(cell.row)].push_back({tiles[cell], 100 * cell.row + cell.col});
    return gridpuzzle::Grid<Token>(rows);
}

gridpuzzle::Grid<int> serials_on(const onet::BoardOf<Token>& board) {
    gridpuzzle::Grid<int> serials(board.rows(), board.cols(), -1);
    for (const Cell cell : serials.cells()) {
        REQUIRE((board[cell] == nullptr ? onet::empty : board[cell]->kind) == board.grid()[cell]);
        if (board[cell] != nullptr) serials[cell] = board[cell]->serial;
    }
    return serials;
}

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

TEST_CASE("objects fall with their tiles and stones") {
    Rng rng(1);
    for (int round = 0; round < 300; ++round) {
        const Tiles tiles = boards::random_tiles(4, 5, rng);
        onet::Rules rules = boards::random_rules(rng, 3);
        const onet::Mechanics mechanics = support::random_mechanics(tiles, rules, rng);
        onet::BoardOf board(tokens_for(tiles), &Token::kind, rules, mechanics);
        for (onet::BoardOf<Token> twin = board; !board.moves().empty();) {
            const onet::Move move = board.moves().back();
            gridpuzzle::Grid<int> expected = serials_on(board);
            std::vector<onet::Shift> shifts;
            board.play(move, shifts);
            twin.play(move);
            expected[move.a] = expected[move.b] = -1;
            for (const onet::Shift shift : shifts) std::swap(expected[shift.from], expected[shift.to]);
            REQUIRE((serials_on(board) == expected && serials_on(twin) == expected));
        }
    }
}

TEST_CASE("seasons match each other, and are solved and dealt as any tiles") {
    const auto kind_of = [](const std::string& name) { return name.empty() ? 0 : name == "plum" ? 1 : 2; };
    onet::BoardOf<std::string> board({{"spring", "plum"}, {"plum", "winter"}, {"summer", "autumn"}}, kind_of,
                                     {.outside = false});
    CHECK(board.connects({2, 0}, {2, 1}));
    Rng rng(2);
    auto [dealt, solution] = onet::deal(board, rng);
    std::multiset<std::string> names;
    for (const Cell cell : dealt.grid().cells()) names.insert(*dealt.at(cell));
    CHECK(names == std::multiset<std::string>{"spring", "summer", "autumn", "winter", "plum", "plum"});
    CHECK(onet::solve(dealt).verdict == onet::Verdict::solvable);
    for (const onet::Move move : solution) dealt.play(move);
    CHECK((dealt.cleared() && dealt[{0, 0}] == nullptr));
    CHECK_ERROR(onet::BoardOf<int>({{1, 70000}}, [](int value) { return value; }),
                "kind_of gives 70000 for (0, 1), but must give -1 (a wall), 0 (empty) or a kind from 1 to 32767");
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
        digest.add(straight.grid()).add(pairs).add(rating.clear_share).add(rating.mean_moves);
    }
    const std::vector<onet::Tile> triples{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4};
    const auto [conveyor, actions] =
        onet::deal(Tiles(3, 4, 1), triples, rng, [](Tiles tiles) { return own::Conveyor{std::move(tiles)}; });
    CHECK(is_solved_by(conveyor, actions));
    CHECK(digest.add(conveyor.grid()).value == 5251635405684750725U);
}

TEST_CASE("a rule that no deal satisfies is an Error, and its endless playouts end") {
    Rng rng(5);
    const auto make = [](Tiles tiles) { return own::Conveyor{std::move(tiles), -1}; };
    CHECK_ERROR(onet::deal(drawn({"AA", "AA"}), 2, rng, make),
                "no deal was found that can be cleared on this 2 x 2 layout under these rules");
    CHECK(onet::rate(make(drawn({"AB", "BA"})), rng, 2) == onet::Rating{0, 2, 2});
}
