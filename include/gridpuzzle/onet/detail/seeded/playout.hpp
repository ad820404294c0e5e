// A quick attempt to clear a board, in an order that the rules alone define: seeded deals depend on it.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/links/occupancy.hpp>

namespace gridpuzzle::onet::detail {

/// Tiles and their occupancy, for playing a board out where no list of moves is needed. It checks nothing.
class Position {
public:
    Position(Grid<Tile> grid, Rules rules)
        : grid_(std::move(grid)),
          rules_(rules),
          chutes_(grid_, rules.gravity),
          settled_(!chutes_.any()),
          occupancy_(grid_, rules.outside) {}

    const Grid<Tile>& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    const Occupancy& occupancy() const { return occupancy_; }

    GRIDPUZZLE_ALWAYS_INLINE void remove(Move move) {
        if (settled_) Falling{grid_, chutes_}.remove_from_settled(move.a, move.b, occupancy_);
        else remove_first(move);
    }

    /// Takes one tile off, and lets nothing fall.
    void lift(Cell cell) {
        grid_[cell] = empty;
        occupancy_.vacate(cell);
    }

private:
    GRIDPUZZLE_COLD void remove_first(Move move) {
        for (const Cell cell : {move.a, move.b}) lift(cell);
        Falling{grid_, chutes_}.settle(occupancy_);
        settled_ = true;
    }

    Grid<Tile> grid_;
    Rules rules_;
    Chutes chutes_;
    bool settled_;  ///< false before the first move under gravity, since tiles may be given in mid-air
    Occupancy occupancy_;
};

/// It uses at most two turns: a solution with fewer turns holds when more are allowed.
class Playout {
public:
    Playout(std::size_t cells, Tile highest_kind) : passed_(cells + 1), kinds_(index(highest_kind) + 1) {}

    /// Says whether all `tiles` went. `moves` gets the moves that were made. Gives up when `go_on(link_tests)` is
    /// false. Counting those slows a deal down, so that has a `poll` for each reading of the board instead.
    template <class GoOn>
    bool clears(Position& position, std::size_t tiles, std::vector<Move>& moves, GoOn go_on,
                StopPoll<>* poll = nullptr) {
        moves.clear();
        const Rules rules = position.rules();
        if (rules.outside && rules.max_turns >= 2 && !tiles_fall(rules)) peel_from_above(position, moves);
        while (moves.size() * 2 != tiles && read_through(position, moves, go_on) != 0)
            if (poll != nullptr && poll->stopped_after(4 * tiles)) break;
        return moves.size() * 2 == tiles;
    }

private:
    /// A tile that found no partner. Those of one kind form a list, latest first, that ends at number 0.
    struct Passed {
        std::uint16_t row;
        std::uint16_t col;
        std::uint32_t next;

        Cell cell() const { return {row, col}; }
    };

    /// The highest tile of a column, or none, in one word: its row + 1, its column, and its number in the grid.
    struct Top {
        static constexpr std::uint32_t one_row = 1U << 24;
        static constexpr std::uint32_t one_col = 1U << 16;
        std::uint32_t word;

        static Top of_column(std::uint32_t col) { return {one_row + col * one_col + col}; }
        static Top start_of_row(int row) { return {static_cast<std::uint32_t>(row + 1) * one_row}; }
        unsigned exists() const { return word != 0 ? 1 : 0; }
        Top unless(unsigned gone) const { return {word & (gone - 1)}; }
        Top below(std::uint32_t cols) const { return {word + one_row + cols}; }
        bool is_above(Top row) const { return word < row.word; }
        std::uint32_t number() const { return word % one_col; }
        Cell cell() const { return {static_cast<int>(word / one_row) - 1, static_cast<int>(word % one_row / one_col)}; }
    };

    struct OfKind {
        std::uint32_t last_passed;
        Top waiting;
    };

    void pass(Cell cell, Tile kind) {
        passed_[++count_] = {static_cast<std::uint16_t>(cell.row), static_cast<std::uint16_t>(cell.col),
                             kinds_[index(kind)].last_passed};
        kinds_[index(kind)].last_passed = count_;
    }

    /// Tiles with nothing above them all link over the top of the board, so equal ones leave without a link test.
    /// Columns queue to show their top tile. Whether an equal one waits is a coin toss, so nothing branches on it.
    void peel_from_above(Position& position, std::vector<Move>& moves) {
        const Grid<Tile>& grid = position.grid();
        const auto cols = static_cast<std::uint32_t>(grid.cols());
        const Top last_row = Top::start_of_row(grid.rows() - 1);
        for (OfKind& kind : kinds_) kind.waiting = {};
        std::array<Top, max_side + 2> queue;  // NOLINT(*-member-init)
        std::size_t tail = 0;
        for (std::uint32_t col = 0; col < cols; ++col) queue[tail++] = Top::of_column(col);
        const auto queue_below = [&](Top top, unsigned wanted) {
            queue[tail % queue.size()] = top.below(cols);
            tail += top.is_above(last_row) ? wanted : 0;
        };

        std::array<std::array<Top, 2>, max_side * max_side / 2 + 1> pairs;  // NOLINT(*-member-init)
        std::size_t made = 0;
        for (std::size_t head = 0; head != tail; ++head) {
            const Top top = queue[head % queue.size()];
            const Tile kind = grid.begin()[top.number()];
            if (!is_tile(kind)) {
                queue_below(top, blocks(kind) ? 0 : 1);
                continue;
            }
            const Top waiting = kinds_[index(kind)].waiting;
            const unsigned matched = waiting.exists();
            kinds_[index(kind)].waiting = top.unless(matched);
            pairs[made] = {waiting, top};
            made += matched;
            queue_below(waiting, matched);
            queue_below(top, matched);
        }
        for (std::size_t i = 0; i < made; ++i) {
            Move& move = moves.emplace_back();
            position.lift(move.a = pairs[i][0].cell());
            position.lift(move.b = pairs[i][1].cell());
        }
    }

    /// Reads the board like a page. Each tile leaves with the last one read that it links to, if there is one.
    /// Returns the number of moves made.
    template <class GoOn>
    GRIDPUZZLE_ALWAYS_INLINE std::size_t read_through(Position& position, std::vector<Move>& moves, GoOn go_on) {
        const Grid<Tile>& grid = position.grid();
        const Occupancy& occupancy = position.occupancy();
        const int max_turns = position.rules().max_turns;
        const std::size_t moves_before = moves.size();
        for (OfKind& kind : kinds_) kind.last_passed = 0;
        count_ = 0;
        for (Cell cell{0, -1}; occupancy.step_to_blocked(cell);) {
            const Tile kind = grid[cell];
            if (is_wall(kind)) continue;
            const Reach reach = occupancy.reach_of(cell);
            std::uint32_t* link = &kinds_[index(kind)].last_passed;
            std::uint64_t tests = 1;
            for (; *link != 0; link = &passed_[*link].next, ++tests) {
                const Cell other = passed_[*link].cell();
                // Under gravity the tile that was read there may have fallen since.
                if (matches(grid[other], kind) &&
                    occupancy.links(cell, reach, other, occupancy.reach_of(other), max_turns))
                    break;
            }
            if (!go_on(tests)) return 0;
            if (*link == 0) {
                pass(cell, kind);
                continue;
            }
            position.remove(moves.emplace_back(Move{passed_[*link].cell(), cell}));
            *link = passed_[*link].next;
        }
        return moves.size() - moves_before;
    }

    Buffer<Passed> passed_;
    Buffer<OfKind> kinds_;
    std::uint32_t count_ = 0;
};

}  // namespace gridpuzzle::onet::detail
