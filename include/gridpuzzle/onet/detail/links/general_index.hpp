// The index of any board that a LinkTable does not suit: which cells are blocked, and where each kind's tiles are.
#pragma once

#include <gridpuzzle/onet/detail/links/move_search.hpp>
#include <gridpuzzle/onet/detail/links/path_search.hpp>
#include <gridpuzzle/onet/detail/links/short_path.hpp>

#include <vector>

namespace gridpuzzle::onet::detail {

class GeneralIndex {
public:
    GeneralIndex(const Grid<Tile>& grid, Rules rules)
        : occupancy_(grid, rules.outside), kinds_(grid), max_turns_(rules.max_turns), outside_(rules.outside) {}

    bool connects(const Grid<Tile>& grid, Cell a, Cell b) const {
        return matches(grid[a], grid[b]) && a != b && links(occupancy_, a, b, max_turns_);
    }

    /// Leaves `corners` alone if there is no link.
    bool path(const Grid<Tile>& grid, Cell a, Cell b, Path& corners) const {
        if (!connects(grid, a, b)) return false;
        const auto is_free = [&](Cell cell) { return !blocks(grid[cell]); };
        if (const Reach lines = occupancy_.middle_lines(a, b); (lines.cols | lines.rows) != 0)
            set_short_path(corners, a, b, lines);
        else corners = PathSearch(grid.rows(), grid.cols(), is_free, outside_).run(a, b, max_turns_);
        return true;
    }

    bool any_move(const Grid<Tile>& grid) const {
        return !MoveSearch(grid, occupancy_, kinds_, max_turns_, [](Move) { return false; }).run();
    }

    void list_moves(const Grid<Tile>& grid, std::vector<Move>& moves) const {
        moves.clear();
        MoveSearch(grid, occupancy_, kinds_, max_turns_, [&](Move move) { return moves.push_back(move), true; }).run();
    }

    void remove(Cell cell) { kinds_.remove(cell); }
    void move(Cell from, Cell to) { kinds_.move(from, to); }
    void vacate(Cell cell) { occupancy_.vacate(cell); }
    void block(Cell cell) { occupancy_.block(cell); }

private:
    Occupancy occupancy_;
    TilesByKind kinds_;
    int max_turns_;
    bool outside_;
};

}  // namespace gridpuzzle::onet::detail
