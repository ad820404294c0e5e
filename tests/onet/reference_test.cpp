// The fast code beside the slow reference, on seeded boards. Every platform and instruction set runs these.
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "boards.hpp"

namespace {

Cell random_cell(const Tiles& tiles, Rng& rng) { return {rng.below(tiles.rows()), rng.below(tiles.cols())}; }

bool is_best_path(const std::optional<onet::Path>& path, const Tiles& tiles, Cell a, Cell b, onet::Rules rules,
                  const std::map<Cell, reference::Cost>& costs) {
    if (!path || !costs.contains(b)) return !path && !costs.contains(b);
    return path->front() == a && path->back() == b && reference::cost_of(tiles, *path, rules) == costs.at(b);
}

void check_links_from(const onet::Board& board, Cell a) {
    const auto costs = reference::costs_from(board.grid(), a, board.rules());
    for (const Cell b : board.grid().cells()) {
        const bool links = board[a] > 0 && board[a] == board[b] && costs.contains(b);
        const bool right = board.connects(a, b) == links && board.connects(b, a) == links &&
                           (links ? is_best_path(board.path(a, b), board.grid(), a, b, board.rules(), costs)
                                  : !board.path(a, b).has_value());
        if (!right) FAIL(to_string(a), " to ", to_string(b), " on ", boards::described(board.grid(), board.rules()));
    }
}

void check_shifts_lead_there(Tiles tiles, onet::Move move, const std::vector<onet::Shift>& shifts, const Tiles& after) {
    tiles[move.a] = tiles[move.b] = onet::empty;
    for (const auto& [from, to] : shifts) {
        REQUIRE((tiles[from] > 0 && tiles[to] == onet::empty));
        std::swap(tiles[from], tiles[to]);
    }
    REQUIRE(tiles == after);
}

/// Plays at random to the end, and compares everything before every `stride`th move.
void check_game(Tiles tiles, onet::Rules rules, int stride, Rng& rng) {
    INFO(boards::described(tiles, rules));
    onet::Board board(tiles, rules);
    std::vector<onet::Move> listed;
    std::vector<onet::Shift> shifts;
    for (int played = 0;; ++played) {
        board.moves(listed);
        const std::vector<onet::Move> moves = boards::sorted(listed);
        if (played % stride == 0 || moves.empty()) {
            REQUIRE(moves == reference::moves(tiles, rules));
            REQUIRE(board.tiles_left() == reference::tiles_on(tiles));
            REQUIRE(board.stuck() == (moves.empty() && !board.cleared()));
            check_links_from(board, random_cell(tiles, rng));
        }
        if (moves.empty()) return;
        onet::Move move = moves[rng.below(moves.size())];
        if (rng.below(2) == 0) std::swap(move.a, move.b);
        if (played % stride == 0) check_links_from(board, move.a);
        if (rng.below(8) == 0) {
            board.play(move, shifts);
            check_shifts_lead_there(tiles, move, shifts, board.grid());
        } else {
            board.play(move);
        }
        tiles = reference::after(tiles, move, rules);
        REQUIRE(board.grid() == tiles);
    }
}

}  // namespace

TEST_CASE("small boards play as the reference does") {
    Rng rng(1);
    for (int game = 0; game < support::rounds(500); ++game) {
        const int rows = 1 + rng.below(7);
        const int cols = (rows == 1 ? 2 : 1) + rng.below(7);
        const Tiles tiles = boards::random_tiles(rows, cols, rng);
        check_game(tiles, boards::random_rules(rng, 4), 1, rng);
    }
}

TEST_CASE("boards of the usual sizes, and on both sides of the narrow table's limit, play as the reference does") {
    Rng rng(2);
    for (const auto& [rows, cols] : {Cell{8, 10}, {10, 12}, {8, 18}, {14, 14}, {14, 15}, {2, 26}, {27, 1}, {3, 26}}) {
        for (int game = 0; game < support::rounds(8); ++game) {
            const Tiles tiles = boards::random_tiles(rows, cols, rng);
            check_game(tiles, boards::random_rules(rng, 4), 10, rng);
        }
        for (const int of_a_kind : {2, 4, 6, 8, 12, 18}) {
            const int pairs = rows * cols / 2;
            const int kinds = (2 * pairs + of_a_kind - 1) / of_a_kind;
            const onet::Rules rules{.gravity = static_cast<onet::Gravity>(of_a_kind % 4 == 0 ? 0 : of_a_kind / 3)};
            check_game(boards::shuffled(rows, cols, pairs, kinds, 0, rng), rules, 10, rng);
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
        check_game(tiles, {.outside = game % 5 != 4, .gravity = gravity}, 40, rng);
    }
}

TEST_CASE("the longest lines and the largest board play as the reference does") {
    Rng rng(3);
    for (const auto& [rows, cols] : {Cell{1, 62}, {62, 1}, {3, 62}, {62, 3}, {30, 4}, {4, 31}}) {
        for (int game = 0; game < support::rounds(5); ++game) {
            const Tiles tiles = boards::random_tiles(rows, cols, rng);
            check_game(tiles, boards::random_rules(rng, 4), 20, rng);
        }
    }
    check_game(boards::shuffled(62, 62, 12, 3, 300, rng), {.max_turns = 3}, 20, rng);
    check_game(boards::shuffled(62, 62, 1800, 150, 40, rng), {.outside = false}, 2000, rng);
    check_game(boards::shuffled(62, 62, 1922, 961, 0, rng), {.gravity = onet::Gravity::inward_vertical}, 2000, rng);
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
        const auto costs = reference::costs_from(tiles, a, rules);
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
        const onet::Rules rules = boards::random_rules(rng, 3);
        const onet::Solution solution = onet::solve(onet::Board(tiles, rules));
        const bool right = solution.verdict == onet::Verdict::solvable
                               ? reference::clears(tiles, solution.moves, rules)
                               : solution.verdict == onet::Verdict::unsolvable && !reference::solvable(tiles, rules);
        if (!right) FAIL(to_string(solution.verdict), " on ", boards::described(tiles, rules));
        solvable += solution.verdict == onet::Verdict::solvable ? 1 : 0;
    }
    // Both verdicts must be well represented, or the comparison says little.
    CHECK(solvable > support::rounds(400));
    CHECK(rounds - solvable > support::rounds(400));
}
