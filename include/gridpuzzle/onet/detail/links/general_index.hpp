// The index of any board that a LinkTable does not suit: which cells are blocked, and where each kind's tiles are.
#pragma once

#include <gridpuzzle/onet/detail/links/occupancy.hpp>
#include <gridpuzzle/onet/detail/links/path_search.hpp>
#include <gridpuzzle/onet/detail/links/short_path.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>
#include <gridpuzzle/onet/detail/model/tiles_by_kind.hpp>

namespace gridpuzzle::onet::detail {

/// On a large board most tiles are enclosed. They link only to their neighbours, so they are left out of the pairs.
template <class Visit>
class MoveSearch {
public:
    MoveSearch(const Grid<Tile>& grid, const Occupancy& occupancy, const TilesByKind& kinds, int max_turns, Visit visit)
        : grid_(grid), occupancy_(occupancy), kinds_(kinds), max_turns_(max_turns), visit_(visit) {}

    /// Calls `visit(move)` for each legal move, until it returns false. Says whether it went through all of them.
    bool run() {
        for (const TilesByKind::Group group : kinds_.groups()) {
            const Cell* const end = kinds_.cells(group) + group.count;
            for (const Cell* rest = kinds_.cells(group); rest != end;) {
                // A batch fills up with open tiles, each tested as it joins; those that find no room are tested too.
                const Cell* next = rest;
                for (batch_size_ = 0; rest != end; ++rest) {
                    const Cell cell = *rest;
                    const bool has_room = batch_size_ < batch_.size();
                    if (has_room) next = rest + 1;
                    if (occupancy_.enclosed(cell)) {
                        if (has_room && !visit_neighbours(cell)) return false;
                        continue;
                    }
                    const Open open{cell.row, cell.col, occupancy_.reach_of(cell)};
                    if (!visit_links_to_batch(open)) return false;
                    if (has_room) batch_[batch_size_++] = open;
                }
                rest = next;
            }
        }
        return true;
    }

private:
    /// Without a Cell, which would have to be initialised.
    struct Open {
        int row;
        int col;
        Reach reach;

        Cell cell() const { return {row, col}; }
    };

    bool visit_neighbours(Cell cell) {
        const auto [row, col] = cell;
        for (const Cell other : {Cell{row - 1, col}, Cell{row, col - 1}, Cell{row, col + 1}, Cell{row + 1, col}}) {
            if (!grid_.contains(other) || !matches(grid_[other], grid_[cell])) continue;
            const bool left_to_other = occupancy_.enclosed(other) && other < cell;
            if (!left_to_other && !visit_(Move{cell, other})) return false;
        }
        return true;
    }

    bool visit_links_to_batch(const Open& from) {
        if (batch_size_ == 0) return true;
        if (max_turns_ > 2) {
            Flood flood(occupancy_, from.cell());
            flood.turn_up_to(max_turns_);
            return visit_batch(from.cell(), [&](const Open& to) { return flood.reaches(to.cell()); });
        }
        return visit_batch(from.cell(), [&](const Open& to) {
            return occupancy_.links(from.cell(), from.reach, to.cell(), to.reach, max_turns_);
        });
    }

    template <class Links>
    bool visit_batch(Cell from, Links links_to) {
        for (std::size_t i = 0; i < batch_size_; ++i)
            if (links_to(batch_[i]) && !visit_(Move{batch_[i].cell(), from})) return false;
        return true;
    }

    const Grid<Tile>& grid_;
    const Occupancy& occupancy_;
    const TilesByKind& kinds_;
    int max_turns_;
    Visit visit_;
    std::array<Open, 64> batch_;  ///< of fixed size, so that a search allocates nothing
    std::size_t batch_size_ = 0;
};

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

    /// Whether a free cell lies under a blocked one.
    bool has_gap(Chute chute) const {
        const bool vertical = chute.up.col == 0;
        const auto along = [=](Cell cell) { return vertical ? cell.row : cell.col; };
        const Mask line =
            vertical ? occupancy_.blocked_in_col(chute.floor.col) : occupancy_.blocked_in_row(chute.floor.row);
        const Mask above_floor = span_between(along(chute.floor), along(chute.at(chute.length)));
        return (line & above_floor & ~(along(chute.up) > 0 ? line << 1 : line >> 1)) != 0;
    }

private:
    Occupancy occupancy_;
    TilesByKind kinds_;
    int max_turns_;
    bool outside_;
};

}  // namespace gridpuzzle::onet::detail
