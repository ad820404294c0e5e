#include <gridpuzzle/onet/detail/solver/search.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <cstdint>
#include <string>
#include <unordered_set>
#include <vector>

#include "boards.hpp"
#include "classic_deals.hpp"
#include "own_rules.hpp"

using boards::drawn;
using onet::Board;
using onet::Verdict;

namespace {

using Seen = std::unordered_set<std::string>;

/// Brute force on the library's own Board, which reaches larger boards than the reference's does.
bool some_order_clears(const Board& board, Seen& seen) {
    if (board.cleared()) return true;
    if (!seen.emplace(board.grid().begin(), board.grid().end()).second) return false;
    for (const onet::Move move : board.moves()) {
        // Where nothing falls, a position that was seen is known without the cost of copying a board.
        std::string key(board.grid().begin(), board.grid().end());
        for (const Cell cell : {move.a, move.b}) key[onet::detail::index(cell.row * board.cols() + cell.col)] = 0;
        if (board.rules().gravity == onet::Gravity::none && seen.contains(key)) continue;
        Board next = board;
        next.play(move);
        if (some_order_clears(next, seen)) return true;
    }
    return false;
}

bool is_right(const onet::Solution& solution, const Board& board, bool solvable) {
    if (!solvable) return solution.verdict == Verdict::unsolvable && solution.moves.empty();
    return solution.verdict == Verdict::solvable && boards::replays(board, solution.moves);
}

/// Returns the nodes used.
std::uint64_t check_verdicts(const std::vector<classic::Deal>& deals, onet::Rules rules) {
    std::uint64_t nodes = 0;
    for (const classic::Deal& deal : deals) {
        const Board board(deal.tiles, rules);
        const onet::Solution solution = onet::solve(board);
        if (!is_right(solution, board, deal.solvable))
            FAIL_CHECK(to_string(solution.verdict), " on ", boards::described(deal.tiles, rules));
        nodes += solution.nodes;
    }
    return nodes;
}

Board hard_board(onet::Gravity gravity = onet::Gravity::none) {
    return Board(classic::read_deals("hard-8x18.txt").front().tiles, {.gravity = gravity});
}

}  // namespace

TEST_CASE("solve agrees with brute force on boards that one playout rarely settles") {
    Rng rng(1);
    int searched = 0;
    for (int round = 0; round < support::rounds(4000); ++round) {
        const int rows = 4 + rng.below(2);
        const int walls = 2 * rng.below(2);
        const int pairs = (rows * 6 - walls) / 2;
        const Tiles tiles = boards::shuffled(rows, 6, pairs, pairs / (2 + rng.below(2)), walls, rng);
        const Board board(tiles, boards::random_rules(rng, 3));
        Seen seen;
        if (!is_right(onet::solve(board), board, some_order_clears(board, seen)))
            FAIL(boards::described(tiles, board.rules()));
        searched += seen.size() > 30 ? 1 : 0;
    }
    CHECK(searched > support::rounds(400));
}

TEST_CASE("the search over positions proves what brute force does, for a Board and a rule of one's own") {
    namespace detail = onet::detail;
    Rng rng(5);
    for (int gravity = 0; gravity < boards::gravities; ++gravity) {
        int long_proofs = 0;
        int solved = 0;
        for (int round = 0; round < support::rounds(320); ++round) {
            // Holes leave tiles in mid-air.
            const int pairs = 11 - rng.below(3);
            const int rows = 4 + 2 * rng.below(2);
            const Tiles tiles = boards::shuffled(rows, 24 / rows, pairs, 4 + rng.below(4), rng.below(3), rng);
            const Board board(tiles, {rng.below(3), rng.below(3) == 0, static_cast<onet::Gravity>(gravity)});
            Seen seen;
            const bool solvable = some_order_clears(board, seen);
            const auto searches_right = [&]<class Position>(const Position& position) {
                // Without the playouts, which would find most solutions first, and with pauses and restarts.
                const onet::Limits limits{.max_table_bytes = round % 8 == 0 ? 16384U : 1U << 20};
                const detail::MoveCosts costs(board);
                detail::Budget budget(limits);
                detail::PositionSearch<Position> search(detail::AnyPosition<Position>(position), costs, budget);
                Verdict verdict = Verdict::unknown;
                for (std::uint64_t work = 100; verdict == Verdict::unknown; work *= 2) {
                    if constexpr (detail::AnyPosition<Position>::may_repeat)
                        if (rng.below(2) == 0) search.restart();
                    verdict = search.run(work);
                }
                return solvable ? verdict == Verdict::solvable && boards::replays(board, search.longest())
                                : verdict == Verdict::unsolvable;
            };
            own::Straight wrapped(tiles);
            wrapped.table = board;
            if (!searches_right(board) || !searches_right(wrapped)) FAIL(boards::described(tiles, board.rules()));
            long_proofs += !solvable && seen.size() > 20 ? 1 : 0;
            solved += solvable ? 1 : 0;
        }
        CHECK(long_proofs > support::rounds(16));
        CHECK(solved > support::rounds(16));
    }
}

TEST_CASE("a snapshot has the links of every kind's places, on boards of every shape that it takes") {
    namespace detail = onet::detail;
    Rng rng(8);
    for (int round = 0; round < support::rounds(400); ++round) {
        const int rows = 1 + rng.below(26);
        const int cols = round % 2 == 0 ? 28 - rows : 2 + rng.below(27 - rows);
        const int pairs = 1 + rng.below(rows * cols / 2);
        const Tiles tiles = boards::shuffled(rows, cols, pairs, pairs / 2 + 1, rng.below(9), rng);
        const detail::TilesByKind kinds(tiles);
        REQUIRE(detail::LinkSnapshot::suits(tiles, {}, kinds));
        detail::Occupancy occupancy(tiles, rng.below(2) == 0);
        for (const Cell cell : tiles.cells())
            if (tiles[cell] > 0 && rng.below(4) == 0) occupancy.vacate(cell);
        detail::LinkSnapshot snapshot(tiles, kinds);
        snapshot.take(occupancy);
        std::size_t kind = 0;
        for (const detail::TilesByKind::Group group : kinds.groups()) {
            detail::PairSet linked = 0;
            for (std::size_t j = 0; j < group.count; ++j)
                for (std::size_t i = 0; i < j; ++i)
                    if (occupancy.links(kinds.cells(group)[i], kinds.cells(group)[j], 2)) linked |= 1U << (4 * i + j);
            if (snapshot.links_of(kind++) != linked) FAIL(boards::described(tiles, {}));
        }
    }
}

TEST_CASE("a hint's nodes decide a large board with many turns") {
    Rng rng(6);
    for (const onet::Gravity gravity : {onet::Gravity::none, onet::Gravity::down, onet::Gravity::left}) {
        for (int round = 0; round < 5; ++round) {
            const Board board(boards::shuffled(16, 30, 240, 36, 0, rng), {5, true, gravity});
            CHECK(is_right(onet::solve(board, {.max_nodes = 5000}), board, true));
        }
    }
}

TEST_CASE("deals under sideways gravity are solved where a depth-first search gets lost") {
    Rng rng(7);
    int solved = 0;
    for (int round = 0; round < support::rounds(8); ++round) {
        const Board board(boards::shuffled(12, 24, 144, 36, 0, rng), {.gravity = onet::Gravity::left});
        solved += is_right(onet::solve(board, {.max_nodes = 400'000}), board, true) ? 1 : 0;
    }
    CHECK(solved >= support::rounds(8) * 3 / 4);
}

TEST_CASE("the classic deals get their known verdicts") {
    using classic::Column;
    const auto read_deals = [](const char* file, Column column = Column::still) {
        std::vector<classic::Deal> deals = classic::read_deals(file, column);
        deals.resize(static_cast<std::size_t>(support::rounds(static_cast<int>(deals.size()))));
        return deals;
    };
    const std::uint64_t nodes =
        check_verdicts(read_deals("deals-8x18.txt"), {}) + check_verdicts(read_deals("hard-8x18.txt"), {}) +
        check_verdicts(read_deals("deals-8x18.txt", Column::without_ring), {.outside = false}) +
        check_verdicts(read_deals("deals-8x18.txt", Column::falling), {2, true, onet::Gravity::down});
    // The regression signature: it changes when the search does, and never with the platform or the instruction set.
    const bool all_were_played = support::rounds(8) == 8;
    if (all_were_played) CHECK(nodes == 6'757'053);
}

TEST_CASE("the wrong pair loses a board that the right one wins") {
    Board board(drawn({"ABAA",  //
                       "BA##"}));
    CHECK(onet::solve(board).verdict == Verdict::solvable);
    board.play({{0, 2}, {0, 3}});
    CHECK(onet::solve(board).verdict == Verdict::unsolvable);
}

TEST_CASE("odd counts are unsolvable at once, and the kinds are named") {
    const onet::Solution solution = onet::solve(Board(drawn({"CAAAB", "BDD.."})), {.max_nodes = 0});
    CHECK(solution == onet::Solution{Verdict::unsolvable, {}, 0, {1, 3}});
}

TEST_CASE("a board without tiles is solved by no moves") {
    CHECK(onet::solve(Board(drawn({".#"}))) == onet::Solution{Verdict::solvable, {}, 0, {}});
}

TEST_CASE("a limit that runs out gives unknown, never a wrong verdict") {
    const std::vector<classic::Deal> deals = classic::read_deals("hard-8x18.txt");
    int unknown = 0;
    for (const classic::Deal& deal : deals) {
        const Board board(deal.tiles);
        for (const std::uint64_t max_nodes : {0U, 1U, 30U, 300U, 3000U}) {
            const onet::Solution solution = onet::solve(board, {.max_nodes = max_nodes});
            CHECK(solution.nodes <= max_nodes);
            if (solution.verdict != Verdict::unknown) CHECK(is_right(solution, board, deal.solvable));
            else unknown += solution.moves.empty() ? 1 : 0;
        }
    }
    CHECK(unknown >= 150);
}

TEST_CASE("the stop callback ends a search") {
    for (const onet::Gravity gravity : {onet::Gravity::none, onet::Gravity::down})
        CHECK(onet::solve(hard_board(gravity), {.stop = [] { return true; }}).verdict == Verdict::unknown);

    Rng rng(2);
    const Board large(boards::shuffled(20, 30, 300, 75, 0, rng), {.gravity = onet::Gravity::down});
    int asked = 0;
    const onet::Solution solution = onet::solve(large, {.stop = [&] { return ++asked == 3; }});
    CHECK(solution.verdict == Verdict::unknown);
    CHECK(asked == 3);
}

TEST_CASE("a small table, or none, changes no verdict") {
    Rng rng(3);
    for (int round = 0; round < support::rounds(120); ++round) {
        const Board board(boards::shuffled(4, 5, 10, 5, 0, rng), boards::random_rules(rng, 2));
        const Verdict verdict = onet::solve(board).verdict;
        CHECK(onet::solve(board, {.max_table_bytes = 0}).verdict == verdict);
        CHECK(onet::solve(board, {.max_table_bytes = 2048}).verdict == verdict);
    }
}

TEST_CASE("the same board gives the same result, whatever its past") {
    for (const onet::Gravity gravity : {onet::Gravity::none, onet::Gravity::down}) {
        for (const classic::Deal& deal : classic::read_deals("hard-8x18.txt")) {
            Board played(deal.tiles, {.gravity = gravity});
            played.play(boards::sorted(played.moves()).front());
            const onet::Limits limits{.max_nodes = 3000};
            CHECK(onet::solve(played, limits) == onet::solve(Board(played.grid(), played.rules()), limits));
        }
    }
}

TEST_CASE("the largest board is solved, with few kinds or with many") {
    Rng rng(4);
    for (const onet::Gravity gravity : {onet::Gravity::none, onet::Gravity::down}) {
        for (const int kinds : {1, 10, 60}) {
            const Board board(boards::shuffled(62, 62, 1922, kinds, 0, rng), {.gravity = gravity});
            CHECK(is_right(onet::solve(board), board, true));
        }
    }
    const Board pairs = onet::generate(62, 62, 1922, rng).board;
    CHECK(is_right(onet::solve(pairs), pairs, true));
}

TEST_CASE("walls that shut an odd number of a kind into a room make a board unsolvable") {
    Tiles tiles(20, 20, 1);
    tiles[{0, 1}] = tiles[{1, 0}] = onet::wall;
    CHECK(onet::solve(Board(tiles, {.outside = false})).verdict == Verdict::unsolvable);
}
