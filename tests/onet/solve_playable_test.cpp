#include <gridpuzzle/onet/solve.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

#include "boards.hpp"

using boards::drawn;
using onet::Move;
using onet::Verdict;

namespace {

/// Has no default value, no order and no assignment.
struct Door {
    explicit Door(std::size_t room) : to(room) {}
    const std::size_t to;
    bool operator==(const Door&) const = default;
};

/// A walk through rooms, with cycles. The grid never changes, and keeps an odd tile.
struct Maze {
    /// The one thing that tells the solver which room the walk is in.
    enum class Shown { by_state, by_rules, by_ice, by_stone, by_region, by_cycle, by_numbers };

    const std::vector<std::vector<std::size_t>>* doors;
    Shown shown = Shown::by_state;
    std::size_t room = 0;
    onet::Board table = board_for(0);

    const onet::Board& board() const { return table; }
    std::vector<Door> moves() const { return {(*doors)[room].begin(), (*doors)[room].end()}; }
    void play(const Door& door) { table = board_for(room = door.to); }
    bool cleared() const { return room + 1 == doors->size(); }
    std::size_t state() const { return shown == Shown::by_state ? room : 0; }
    std::size_t whole_state() const { return room; }

    onet::Board board_for(std::size_t in_room) const {
        Tiles tiles(2, 61, 1);
        std::fill_n(tiles.begin(), 61, onet::wall);
        const int col = static_cast<int>(in_room);
        onet::Mechanics mechanics;
        if (shown == Shown::by_ice) mechanics.ice = {{1, col}};
        if (shown == Shown::by_stone) mechanics.stones = {{0, col}};
        if (shown == Shown::by_region) mechanics.regions = {{{0, 0}, {1, col}, onet::Gravity::down}};
        if (shown == Shown::by_cycle) mechanics.gravity_cycle.resize(in_room + 1, onet::Gravity::down);
        onet::Board made(tiles, {.max_turns = shown == Shown::by_rules ? col : 0}, mechanics);
        if (shown == Shown::by_numbers) made.move({1, 60}, {1, col});
        return made;
    }
};

/// Equal tiles match along a free row or column. If `alternating`, two moves in a row may not take the same kind.
struct Straight {
    onet::Board table;
    bool alternating = false;
    onet::Tile last = 0;

    const onet::Board& board() const { return table; }
    std::vector<Move> moves() const {
        const Tiles& tiles = table.grid();
        std::vector<Move> found;
        for (const Cell a : tiles.cells())
            for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
                if (tiles[a] <= 0 || tiles[a] == last) continue;
                Cell b = a;
                do b = {b.row + step.row, b.col + step.col};
                while (tiles.contains(b) && tiles[b] == 0);
                if (tiles.contains(b) && tiles[b] == tiles[a]) found.push_back({a, b});
            }
        return found;
    }
    void play(Move move) {
        if (alternating) last = table[move.a];
        table.remove(move);
    }
    bool cleared() const { return table.cleared(); }
    std::vector<int> state() const { return {last}; }
    std::size_t whole_state() const { return static_cast<std::size_t>(last); }
    bool moves_never_close_links() const { return !alternating; }
};

/// Counts for ever.
struct Endless {
    onet::Board table{Tiles{{1, 1}}};
    std::uint64_t count = 0;

    const onet::Board& board() const { return table; }
    static std::vector<bool> moves() { return {true}; }
    void play(bool /*action*/) { ++count; }
    static bool cleared() { return false; }
    std::uint64_t state() const { return count; }
};

template <class P>
bool can_be_won(const P& start) {
    std::set<std::pair<std::vector<onet::Tile>, std::size_t>> seen;
    for (std::vector<P> open{start}; !open.empty();) {
        const P position = open.back();
        open.pop_back();
        if (position.cleared()) return true;
        const Tiles& tiles = position.board().grid();
        if (!seen.insert({{tiles.begin(), tiles.end()}, position.whole_state()}).second) continue;
        for (const auto& action : position.moves()) open.emplace_back(position).play(action);
    }
    return false;
}

/// Says whether the position can be won.
template <class P>
bool check_solve(P position, const onet::Limits& limits = {}) {
    const auto solution = onet::solve(position, limits);
    const bool solvable = can_be_won(position);
    REQUIRE(solution.verdict == (solvable ? Verdict::solvable : Verdict::unsolvable));
    for (const auto& action : solution.moves) {
        REQUIRE(onet::detail::is_legal(position, action));
        position.play(action);
    }
    REQUIRE(position.cleared() == solvable);
    return solvable;
}

static_assert(std::is_same_v<decltype(onet::solve(std::declval<Straight>())), onet::Solution>);
static_assert(std::is_same_v<decltype(onet::solve(std::declval<Maze>())), onet::SolutionOf<Door>>);

}  // namespace

TEST_CASE("moves that remove nothing and lead in circles get true verdicts, whatever of the board they change") {
    Rng rng(1);
    int solvable = 0;
    const int rounds = support::rounds(2000);
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::vector<std::size_t>> doors(1 + rng.below(60U));
        for (auto& of_room : doors)
            for (int door = rng.below(4); door > 0; --door) of_room.push_back(rng.below(doors.size()));
        // The smaller table holds 64 positions, so some are evicted.
        const Maze maze{&doors, static_cast<Maze::Shown>(round % 7)};
        solvable += check_solve(maze, {.max_table_bytes = round % 2 == 0 ? 2048U : 1U << 20}) ? 1 : 0;
    }
    CHECK(solvable > rounds / 4);
    CHECK(solvable < rounds * 3 / 4);
}

TEST_CASE("a rule of one's own gets the verdicts of brute force, with state or with the promise about links") {
    Rng rng(2);
    for (const bool alternating : {false, true}) {
        int solvable = 0;
        const int rounds = support::rounds(1500);
        for (int round = 0; round < rounds; ++round) {
            const onet::Board board(boards::shuffled(4, 4, 7, 2 + rng.below(2), 0, rng));
            solvable += check_solve(Straight{board, alternating}) ? 1 : 0;
        }
        CHECK(solvable > rounds / 20);
        CHECK(solvable < rounds * 19 / 20);
    }
}

TEST_CASE("a position of one's own may be as wide as any Board") {
    Tiles tiles(2, onet::max_side);
    for (const Cell cell : tiles.cells()) tiles[cell] = static_cast<onet::Tile>(1 + cell.col % 7);
    Straight position{onet::Board(tiles), true};
    for (const Move move : onet::solve(position).moves) position.play(move);
    CHECK(position.cleared());
}

TEST_CASE("play without an end is undecided when a limit runs out") {
    const auto solution = onet::solve(Endless{}, {.max_nodes = 20'000, .max_table_bytes = 0});
    CHECK(solution == onet::SolutionOf<bool>{Verdict::unknown, {}, 20'000, {}});
    CHECK(onet::solve(Straight{onet::Board(drawn({"AA"}))}, {.stop = [] { return true; }}).verdict == Verdict::unknown);
}
