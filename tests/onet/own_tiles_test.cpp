// Boards of a game's own objects, and deals of a given set of tiles or under a rule of one's own.
#include <gridpuzzle/onet.hpp>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "boards.hpp"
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

TEST_CASE("a rule that no deal satisfies is an Error, and its endless playouts end") {
    Rng rng(5);
    const auto make = [](Tiles tiles) { return own::Conveyor{std::move(tiles), -1}; };
    CHECK_ERROR(onet::deal(drawn({"AA", "AA"}), 2, rng, make),
                "no deal was found that can be cleared on this 2 x 2 layout under these rules");
    const onet::Rating rating = onet::rate(make(drawn({"AB", "BA"})), rng, 2);
    CHECK((rating.clear_share == 0 && rating.mean_moves == 2 && rating.playouts == 2 && rating.risk == 1));
}
