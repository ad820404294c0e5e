// A quick attempt to clear a board, in an order that the rules alone define: seeded deals depend on it.
#pragma once

#include <gridpuzzle/onet/detail/position.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Reads the board like a page, again and again. Each tile is removed with the last one read in this pass that it
/// links to, if there is one. It uses at most two turns: a solution with fewer turns holds when more are allowed.
class Playout {
public:
    Playout(std::size_t cells, Tile highest_kind) : passed_(cells + 1), last_passed_(index(highest_kind) + 1) {}

    /// Says whether all `tiles` went. `moves` gets the moves that were made. Gives up when `go_on(link_tests)` is
    /// false.
    template <class GoOn>
    bool clears(Position& position, std::size_t tiles, std::vector<Move>& moves, GoOn go_on) {
        moves.clear();
        for (std::size_t made = 1; made != 0 && moves.size() * 2 != tiles;) made = pass(position, moves, go_on);
        return moves.size() * 2 == tiles;
    }

private:
    /// A tile that found no partner. Those of one kind form a list, latest first, that ends at number 0.
    struct Passed {
        Cell cell;
        std::uint16_t next;
    };

    template <class GoOn>
    std::size_t pass(Position& position, std::vector<Move>& moves, GoOn go_on) {
        const Grid<Tile>& grid = position.grid();
        const Occupancy& occupancy = position.occupancy();
        const int max_turns = position.rules().max_turns;
        const std::size_t moves_before = moves.size();
        for (std::uint16_t& last : last_passed_) last = 0;
        std::uint16_t count = 0;
        for (const Cell cell : grid.cells()) {
            const Tile kind = grid[cell];
            if (kind <= empty) continue;
            const Reach reach = occupancy.reach_of(cell);
            std::uint16_t* link = &last_passed_[index(kind)];
            std::uint64_t tests = 1;
            for (; *link != 0; link = &passed_[*link].next, ++tests) {
                const Cell other = passed_[*link].cell;
                // Under gravity the tile that was read there may have fallen since.
                if (grid[other] == kind && occupancy.links(cell, reach, other, occupancy.reach_of(other), max_turns))
                    break;
            }
            if (!go_on(tests)) return 0;
            if (*link != 0) {
                position.remove(moves.emplace_back(Move{passed_[*link].cell, cell}));
                *link = passed_[*link].next;
            } else {
                passed_[++count] = {cell, last_passed_[index(kind)]};
                last_passed_[index(kind)] = count;
            }
        }
        return moves.size() - moves_before;
    }

    std::vector<Passed> passed_;
    std::vector<std::uint16_t> last_passed_;
};

}  // namespace gridpuzzle::onet::detail
