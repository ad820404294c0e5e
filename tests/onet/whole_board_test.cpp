// Whatever takes a board takes its rules, its mechanics and its objects with it.
#include <gridpuzzle/onet.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "each_mechanic.hpp"
#include "numbered_objects.hpp"
#include "own_rules.hpp"

using boards::drawn;
using onet::Board;
using onet::Gravity;
using onet::Verdict;
using support::numbers_on;
using support::objects_on;
using support::with_objects;
using Numbers = gridpuzzle::Grid<int>;

namespace {

/// Each is lost only because of one rule or mechanic.
std::vector<Board> lost_by_one_rule() {
    const Tiles sandwich = drawn({"AB",  //
                                  "CC",  //
                                  "BA"});
    const Tiles roofed = drawn({"####",  //
                                "ABBA"});
    return {Board(drawn({"ABAB"}), {.max_turns = 1}),
            Board(drawn({"ABAB"}), {.outside = false}),
            Board(sandwich, {.gravity = Gravity::down}),
            Board(drawn({"AA.BB"}), {}, {.ice = {{0, 0}}}),
            Board(roofed, {.outside = false, .gravity = Gravity::down}, {.stones = {{0, 1}}}),
            Board(sandwich, {}, {.regions = {{{0, 0}, {2, 1}, Gravity::up}}}),
            Board(sandwich, {}, {.gravity_cycle = {Gravity::down, Gravity::none}}),
            Board(drawn({"AA"}), {.outside = false}, {.neighbours_match = false})};
}

std::string shown(const Board& board) { return boards::described(board.grid(), board.rules(), board.mechanics()); }

bool plays_by_the_rules_of(const Board& layout, const Board& board, const std::vector<onet::Move>& solution) {
    return board.rules() == layout.rules() && board.mechanics() == layout.mechanics() &&
           reference::Board(board.grid(), layout.rules(), layout.mechanics()).is_cleared_by(solution);
}

template <class Position>
void check_is_found_lost(const Position& position) {
    Rng rng(1);
    CHECK(onet::solve(position).verdict == Verdict::unsolvable);
    CHECK(onet::diagnose(position).verdict == Verdict::unsolvable);
    CHECK(onet::rate(position, rng, 8).risk == 1);
}

}  // namespace

TEST_CASE("a board that one rule makes unsolvable is so for solve, diagnose, rate and check_pack") {
    for (const Board& board : lost_by_one_rule()) {
        INFO(shown(board));
        const onet::Rules other_rules = board.mechanics() == onet::Mechanics{} ? onet::Rules{} : board.rules();
        REQUIRE(reference::Board(board.grid(), other_rules).solvable());
        check_is_found_lost(board);
        check_is_found_lost(with_objects(board));
        check_is_found_lost(board.with_grid(board.grid()));
        check_is_found_lost(Board::parse(to_string(board), board.rules(), board.mechanics()));

        const onet::PackLevel level{.board = board.grid(), .rules = board.rules(), .mechanics = board.mechanics()};
        CHECK(level.position() == board);
        const onet::LevelReport report = onet::check_pack(onet::read_pack(onet::write_pack({level}))).front();
        CHECK((report.verdict == Verdict::unsolvable && report.rating.risk == 1));
    }
}

TEST_CASE("boards that differ in one rule or mechanic are two keys") {
    const std::vector<Board> layouts = support::layouts_of_each_mechanic(5, 6);
    for (const Board& board : layouts) {
        CHECK(std::count(layouts.begin(), layouts.end(), board) == 1);
        const Board again(board.grid(), board.rules(), board.mechanics());
        CHECK((again == board && std::hash<Board>{}(again) == std::hash<Board>{}(board)));
    }
    CHECK(std::unordered_set<Board>(layouts.begin(), layouts.end()).size() == layouts.size());
}

TEST_CASE("the numbers of its tiles are no part of a board's value") {
    Board played(drawn({"BA", "AB", "CC"}), {.gravity = Gravity::down});
    played.play({{2, 0}, {2, 1}});
    const Board afresh(played.grid(), played.rules());
    CHECK(numbers_on(played) == Numbers{{-1, -1}, {0, 1}, {2, 3}});
    CHECK(numbers_on(afresh) == Numbers{{-1, -1}, {2, 3}, {4, 5}});
    CHECK((played == afresh && std::hash<Board>{}(played) == std::hash<Board>{}(afresh)));
    CHECK_ERROR(played.number({3, 0}), "row 3 is off the board: rows run from 0 to 2");
}

TEST_CASE("rules that do not suit a board are refused, and it keeps its own") {
    Board board(drawn({"B#", "AA", "B."}), {.gravity = Gravity::down}, {.ice = {{0, 0}}, .stones = {{0, 1}}});
    const Board before = board;
    CHECK_ERROR(board.set_rules({}, {.ice = {{2, 1}}}), "the ice at (2, 1) is on no tile: only a tile can be frozen");
    CHECK_ERROR(board.set_rules({.max_turns = -1}, {}), "max_turns is -1, but must be 0 or more");
    CHECK_ERROR(board.with_grid(drawn({".#", "AA", "BB"})),
                "the ice at (0, 0) is on no tile: only a tile can be frozen");
    CHECK((board == before && board.moves() == before.moves()));
}

TEST_CASE("a board is dealt anew under its own rules, with its own objects") {
    Rng rng(1);
    for (const Board& layout : support::layouts_of_each_mechanic(5, 6)) {
        INFO(shown(layout));
        const Board board = support::deal_onto(layout, 5, rng).board;
        Rng same = rng;
        const onet::Puzzle plain = onet::deal(board, same);
        CHECK(plays_by_the_rules_of(layout, plain.board, plain.solution));

        const auto [dealt, solution] = onet::deal(with_objects(board), rng);
        CHECK((static_cast<const Board&>(dealt) == plain.board && solution == plain.solution));
        const Numbers objects = objects_on(dealt);
        CHECK(objects == numbers_on(plain.board));
        CHECK(std::is_permutation(objects.begin(), objects.end(), numbers_on(board).begin()));
        for (const Cell cell : objects.cells())
            if (objects[cell] >= 0) CHECK(board.grid().begin()[objects[cell]] == dealt.grid()[cell]);
    }
}

TEST_CASE("a pack keeps the rules and mechanics of each layout") {
    std::vector<Board> layouts = support::layouts_of_each_mechanic(4, 6);
    // These four have every rule and mechanic between them, and a level is costly to steer.
    layouts.erase(layouts.begin(), layouts.end() - 4);
    Rng rng(2);
    const onet::Pack pack = onet::make_pack(4, rng, {.layouts = layouts, .kinds = 5});
    std::unordered_set<int> used;
    for (const onet::PackLevel& level : pack) {
        used.insert(level.layout.value());
        CHECK(plays_by_the_rules_of(layouts.at(static_cast<std::size_t>(*level.layout)), level.position(),
                                    level.solution));
    }
    CHECK(used.size() == 4);
}

TEST_CASE("pictures of a board of objects show its ice and stones") {
    const Board board(drawn({"B#", "AA", "B."}), {.gravity = Gravity::down}, {.ice = {{0, 0}}, .stones = {{0, 1}}});
    const Board bare(board.grid(), board.rules());
    const onet::BoardOf<int> objects = with_objects(board);
    const std::vector<onet::Move> moves{{{1, 0}, {1, 1}}, {{1, 0}, {2, 0}}};
    CHECK((onet::draw(objects) == onet::draw(board) && onet::draw(board) != onet::draw(bare)));
    CHECK((onet::to_svg(objects) == onet::to_svg(board) && onet::to_svg(board) != onet::to_svg(bare)));
    CHECK(onet::to_animated_svg(objects, moves) == onet::to_animated_svg(board, moves));
    CHECK(onet::to_animated_svg(board, moves) != onet::to_animated_svg(bare, moves));
}

TEST_CASE("an animation shows a position alike, however its tiles came there") {
    Board played(drawn({"B#", "CC", "AA", "B."}), {.gravity = Gravity::down}, {.stones = {{0, 1}}});
    std::vector<onet::Shift> shifts;
    played.play({{1, 0}, {1, 1}});
    played.place(4, {{0, 0}, {0, 1}}, shifts);
    const std::vector<onet::Move> moves = onet::solve(played).moves;
    REQUIRE(moves.size() == 3);
    const Board afresh(played.grid(), played.rules(), played.mechanics());
    CHECK(onet::to_animated_svg(played, moves) == onet::to_animated_svg(afresh, moves));
}

TEST_CASE("objects follow their tiles when their board is changed as a plain Board") {
    onet::BoardOf<int> objects = with_objects(Board(drawn({"B#",  //
                                                           "AA",  //
                                                           "BC",  //
                                                           "CD",  //
                                                           "DE",  //
                                                           "E#"}),
                                                    {.gravity = Gravity::down}, {.stones = {{0, 1}}}));
    Board& board = objects;
    std::vector<onet::Shift> shifts;
    board.play({{1, 0}, {1, 1}});
    CHECK(objects_on(objects) == Numbers{{-1, -1}, {0, 1}, {4, 5}, {6, 7}, {8, 9}, {10, 11}});
    board.remove({{2, 1}, {3, 0}}, shifts);
    CHECK(objects_on(objects) == Numbers{{-1, -1}, {-1, -1}, {0, 1}, {4, 7}, {8, 9}, {10, 11}});
    board.set_rules({.gravity = Gravity::up}, {});
    board.play({{2, 0}, {3, 0}}, shifts);
    CHECK(objects_on(objects) == Numbers{{8, -1}, {10, -1}, {-1, 1}, {-1, 7}, {-1, 9}, {-1, 11}});
    // A new pair carries the first object of its kind.
    board.place(1, {{2, 0}, {0, 1}}, shifts);
    CHECK(objects_on(objects) == Numbers{{8, 2}, {10, -1}, {2, 1}, {-1, 7}, {-1, 9}, {-1, 11}});
}

TEST_CASE("boards of objects are equal only if their objects are") {
    const auto kind_of = [](const std::string& name) { return name == "plum" ? 1 : 2; };
    using Seasons = onet::BoardOf<std::string>;
    Seasons early({{"plum", "plum", "spring", "summer"}}, kind_of);
    Seasons late({{"plum", "plum", "autumn", "winter"}}, kind_of);
    CHECK(early == Seasons(early));
    CHECK(early != late);
    CHECK(early != Seasons({{"plum", "plum", "summer", "spring"}}, kind_of));
    CHECK(early != Seasons({{"plum", "plum", "spring", "summer"}}, kind_of, {}, {.ice = {{0, 0}}}));
    // Objects that have left no longer count.
    early.play({{0, 2}, {0, 3}});
    late.play({{0, 2}, {0, 3}});
    CHECK(early == late);
}

namespace {

template <class Position>
constexpr bool is_dealt_as_a_board = requires(const Position& position, gridpuzzle::Rng& rng) {
    onet::deal(position, rng);
};

}  // namespace

TEST_CASE("a class that changes how its Board plays is never taken for that Board") {
    using own::RowsOnly;
    static_assert(is_dealt_as_a_board<Board> && !is_dealt_as_a_board<RowsOnly>);
    static_assert(std::constructible_from<onet::Game, Board, onet::Settings, int>);
    static_assert(!std::constructible_from<onet::Game, RowsOnly, onet::Settings, int>);
    CHECK(onet::solve(RowsOnly({{1, 2}, {1, 2}})).verdict == Verdict::unsolvable);
}

TEST_CASE("one number in braces is a number of kinds") {
    gridpuzzle::Rng rng(1);
    gridpuzzle::Rng same(1);
    CHECK(onet::generate(4, 4, {3}, rng) == onet::generate(4, 4, 3, same));
}
