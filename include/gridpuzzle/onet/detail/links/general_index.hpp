// The index of any board that a LinkTable does not suit: which cells are blocked, and where each kind's tiles are.
#pragma once

#include <gridpuzzle/onet/detail/links/occupancy.hpp>
#include <gridpuzzle/onet/detail/links/path_search.hpp>
#include <gridpuzzle/onet/detail/links/short_path.hpp>
#include <gridpuzzle/onet/detail/model/tiles_by_kind.hpp>

namespace gridpuzzle::onet::detail {

/// Which cells of a board and its ring are free, where the board starts at row and column `margin`.
struct FreeCells {
    const Grid<Tile>& grid;
    bool outside;
    int margin = 0;

    GRIDPUZZLE_NOINLINE bool operator()(Cell given) const {
        const Cell cell{given.row - margin, given.col - margin};
        if (grid.contains(cell)) return !blocks(grid[cell]);
        return outside && on_board({cell.row + 1, cell.col + 1}, grid.rows() + 2, grid.cols() + 2);
    }
};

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
        FreeCells is_free{grid, outside_};
        if (const Reach lines = occupancy_.middle_lines(a, b); (lines.cols | lines.rows) != 0)
            set_short_path(corners, a, b, lines);
        else corners = PathSearch(grid.rows(), grid.cols(), is_free, outside_).run(a, b, max_turns_);
        return true;
    }

    bool any_move(const Grid<Tile>& grid) const {
        return !for_each_move(grid, [](Move) { return false; });
    }

    void list_moves(const Grid<Tile>& grid, std::vector<Move>& moves) const {
        moves.clear();
        for_each_move(grid, [&](Move move) { return moves.push_back(move), true; });
    }

    void remove(Cell cell) { kinds_.remove(cell); }
    void move(Cell from, Cell to) { kinds_.move(from, to); }
    void vacate(Cell cell) { occupancy_.vacate(cell); }
    void block(Cell cell) { occupancy_.block(cell); }
    bool has_gap(Chute chute) const { return occupancy_.has_gap(chute); }

private:
    /// A tile that is not enclosed. It holds no Cell, which would have to be initialised.
    struct Open {
        int row;
        int col;
        Reach reach;
    };

    /// Calls `visit(move)` for each legal move, until it returns false. Says whether it went through all of them.
    /// On a large board most tiles are enclosed. They link only to their neighbours, so they are left out of the pairs.
    template <class Visit>
    bool for_each_move(const Grid<Tile>& grid, Visit visit) const {
        std::array<Open, 64> batch;  // NOLINT(*-member-init): of fixed size, so that a search allocates nothing
        for (const TilesByKind::Group group : kinds_.groups()) {
            const Cell* const end = kinds_.cells(group) + group.count;
            for (const Cell* next = kinds_.cells(group); next != end;) {
                // A batch fills up with open tiles, each tested as it joins; those that find no room are tested too.
                std::size_t count = 0;
                for (const Cell* rest = next; rest != end; ++rest) {
                    const Cell cell = *rest;
                    const bool has_room = count < batch.size();
                    if (has_room) next = rest + 1;
                    if (occupancy_.enclosed(cell)) {
                        if (has_room && !visit_neighbours(grid, cell, visit)) return false;
                        continue;
                    }
                    const Reach reach = occupancy_.reach_of(cell);
                    if (count != 0 && !visit_links(cell, reach, batch.data(), count, visit)) return false;
                    if (has_room) batch[count++] = {cell.row, cell.col, reach};
                }
            }
        }
        return true;
    }

    template <class Visit>
    bool visit_neighbours(const Grid<Tile>& grid, Cell cell, Visit visit) const {
        for (const Cell other : neighbours_of(cell)) {
            if (!grid.contains(other) || !matches(grid[other], grid[cell])) continue;
            const bool left_to_other = occupancy_.enclosed(other) && other < cell;
            if (!left_to_other && !visit(Move{cell, other})) return false;
        }
        return true;
    }

    template <class Visit>
    bool visit_links(Cell from, Reach reach, const Open* batch, std::size_t count, Visit visit) const {
        const auto visit_where = [&](auto links_to) {
            for (const Open* open = batch; open != batch + count; ++open)
                if (const Cell to{open->row, open->col}; links_to(to, open->reach) && !visit(Move{to, from}))
                    return false;
            return true;
        };
        if (max_turns_ <= 2)
            return visit_where(
                [&](Cell to, Reach other) { return occupancy_.links(from, reach, to, other, max_turns_); });
        const Flood flood(occupancy_, from, max_turns_);
        return visit_where([&](Cell to, Reach /*other*/) { return flood.reaches(to); });
    }

    Occupancy occupancy_;
    TilesByKind kinds_;
    int max_turns_;
    bool outside_;
};

}  // namespace gridpuzzle::onet::detail
