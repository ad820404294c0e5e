// What a Board knows about its links. Only this file knows that there are two indexes.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/link_table.hpp>
#include <gridpuzzle/onet/detail/links/move_search.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>

#include <optional>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Each member takes the grid that the index was built from, and that only `remove` has changed since.
class LinkIndex {
public:
    LinkIndex() = default;
    LinkIndex(const Grid<Tile>& grid, Rules rules) : tiles_(check_tiles(grid)), table_(grid, rules) {
        if (!table_.in_use()) general_.emplace(grid, rules);
    }

    int tiles() const { return tiles_; }

    GRIDPUZZLE_ALWAYS_INLINE bool connects(const Grid<Tile>& grid, Cell a, Cell b) const {
        if (!table_.covers(a) || !table_.covers(b)) [[unlikely]] {
            check_on_board(a, grid.rows(), grid.cols());
            check_on_board(b, grid.rows(), grid.cols());
            return general_->connects(grid, a.row, a.col, b.row, b.col);
        }
        return table_.connects(a, b);
    }

    /// The lines that can carry the middle leg of a link of up to two turns.
    Reach middle_lines(Cell a, Cell b) const {
        return general_ ? general_->occupancy.middle_lines(a, b) : table_.middle_lines(a, b);
    }

    bool any_move(const Grid<Tile>& grid) const {
        return general_ ? !general_->search(grid, [](Move) { return false; }) : table_.any_move();
    }

    void list_moves(const Grid<Tile>& grid, std::vector<Move>& moves) const {
        if (!general_) return table_.list_moves(moves);
        moves.clear();
        general_->search(grid, [&](Move move) { return moves.push_back(move), true; });
    }

    /// Takes a pair off a settled grid.
    template <class Fell>
    GRIDPUZZLE_ALWAYS_INLINE void remove(Grid<Tile>& grid, Gravity gravity, Move move, Fell fell) {
        tiles_ -= 2;
        if (general_) remove_from_settled(grid, gravity, move, *general_, fell);
        else remove_from_settled(grid, gravity, move, table_, fell);
    }

private:
    /// For any board that a LinkTable does not suit: which cells are blocked, and where each kind's tiles are.
    struct General {
        Occupancy occupancy;
        Kinds kinds;
        int max_turns;

        General(const Grid<Tile>& grid, Rules rules)
            : occupancy(grid, rules.outside), kinds(grid), max_turns(rules.max_turns) {}

        /// Takes plain numbers: two Cells would make a caller's loop pack them, even where it never comes here.
        GRIDPUZZLE_PURE bool connects(const Grid<Tile>& grid, int a_row, int a_col, int b_row, int b_col) const {
            const Cell a{a_row, a_col};
            const Cell b{b_row, b_col};
            return matches(grid[a], grid[b]) && a != b && links(occupancy, a, b, max_turns);
        }

        template <class Visit>
        bool search(const Grid<Tile>& grid, Visit visit) const {
            return MoveSearch(grid, occupancy, kinds, max_turns, visit).run();
        }

        void remove(Cell cell) { kinds.remove(cell); }
        void move(Cell from, Cell to) { kinds.move(from, to); }
        void vacate(Cell cell) { occupancy.vacate(cell); }
    };

    int tiles_ = 0;
    LinkTable table_;
    std::optional<General> general_;  ///< wherever the table is not in use
};

}  // namespace gridpuzzle::onet::detail
