// A quick attempt to clear a board, in an order that the rules alone define: seeded deals depend on it.
#pragma once

#include <gridpuzzle/onet/detail/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// It uses at most two turns: a solution with fewer turns holds when more are allowed.
class Playout {
public:
    Playout(std::size_t cells, Tile highest_kind) : passed_(cells + 1), last_passed_(index(highest_kind) + 1) {}

    /// Says whether all `tiles` went. `moves` gets the moves that were made. Gives up when `go_on(link_tests)` is
    /// false.
    template <class GoOn>
    bool clears(Position& position, std::size_t tiles, std::vector<Move>& moves, GoOn go_on) {
        moves.clear();
        const Rules rules = position.rules();
        if (rules.outside && rules.max_turns >= 2 && rules.gravity == Gravity::none) peel_from_above(position, moves);
        for (std::size_t made = 1; made != 0 && moves.size() * 2 != tiles;) made = read_through(position, moves, go_on);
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

    void forget_passed() {
        for (std::uint32_t& last : last_passed_) last = 0;
        count_ = 0;
    }

    void pass(Cell cell, Tile kind) {
        passed_[++count_] = {static_cast<std::uint16_t>(cell.row), static_cast<std::uint16_t>(cell.col),
                             last_passed_[index(kind)]};
        last_passed_[index(kind)] = count_;
    }

    /// Tiles with nothing above them all link over the top of the board, so equal ones leave without a link test.
    /// Columns queue to show their top tile. Whether an equal one waits is a coin toss, so nothing branches on it.
    void peel_from_above(Position& position, std::vector<Move>& moves) {
        // A cell is packed as its row + 1, so that 0 is none, its column, and its number in the grid.
        constexpr std::uint32_t one_row = 1U << 24;
        constexpr std::uint32_t one_col = 1U << 16;
        const auto cell_of = [](std::uint32_t packed) {
            return Cell{static_cast<int>(packed / one_row) - 1, static_cast<int>(packed % one_row / one_col)};
        };
        const Grid<Tile>& grid = position.grid();
        const auto cols = static_cast<std::uint32_t>(grid.cols());
        const std::uint32_t last_row = static_cast<std::uint32_t>(grid.rows()) * one_row;
        forget_passed();
        std::array<std::uint32_t, max_side + 2> queue;  // NOLINT(*-member-init)
        std::size_t tail = 0;
        for (std::uint32_t col = 0; col < cols; ++col) queue[tail++] = one_row + col * one_col + col;
        const auto queue_below = [&](std::uint32_t top, unsigned wanted) {
            queue[tail % queue.size()] = top + one_row + cols;
            tail += top < last_row ? wanted : 0;
        };

        std::array<std::array<std::uint32_t, 2>, max_side * max_side / 2 + 1> pairs;  // NOLINT(*-member-init)
        std::size_t made = 0;
        for (std::size_t head = 0; head != tail; ++head) {
            const std::uint32_t top = queue[head % queue.size()];
            const Tile kind = grid.begin()[top % one_col];
            if (kind <= empty) {
                queue_below(top, kind == empty ? 1 : 0);
                continue;
            }
            const std::uint32_t waiting = last_passed_[index(kind)];
            const unsigned matched = waiting != 0 ? 1 : 0;
            last_passed_[index(kind)] = top & (matched - 1);
            pairs[made] = {waiting, top};
            made += matched;
            queue_below(waiting, matched);
            queue_below(top, matched);
        }
        for (std::size_t i = 0; i < made; ++i) {
            Move& move = moves.emplace_back();
            position.lift(move.a = cell_of(pairs[i][0]));
            position.lift(move.b = cell_of(pairs[i][1]));
        }
    }

    /// Reads the board like a page. Each tile leaves with the last one read that it links to, if there is one.
    /// Returns the number of moves made.
    template <class GoOn>
    std::size_t read_through(Position& position, std::vector<Move>& moves, GoOn go_on) {
        const Grid<Tile>& grid = position.grid();
        const Occupancy& occupancy = position.occupancy();
        const int max_turns = position.rules().max_turns;
        const std::size_t moves_before = moves.size();
        forget_passed();
        for (Cell cell{0, -1}; occupancy.step_to_blocked(cell);) {
            const Tile kind = grid[cell];
            if (kind == wall) continue;
            const Reach reach = occupancy.reach_of(cell);
            std::uint32_t* link = &last_passed_[index(kind)];
            std::uint64_t tests = 1;
            for (; *link != 0; link = &passed_[*link].next, ++tests) {
                const Cell other = passed_[*link].cell();
                // Under gravity the tile that was read there may have fallen since.
                if (grid[other] == kind && occupancy.links(cell, reach, other, occupancy.reach_of(other), max_turns))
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

    std::vector<Passed> passed_;
    std::vector<std::uint32_t> last_passed_;  ///< by kind: its list, or while peeling its one waiting cell
    std::uint32_t count_ = 0;
};

}  // namespace gridpuzzle::onet::detail
