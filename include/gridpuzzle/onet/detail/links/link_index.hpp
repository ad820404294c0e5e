// What a Board knows about its links. Only this file knows that there is more than one index.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/link_table.hpp>
#include <gridpuzzle/onet/detail/links/general_index.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Uses the first of three indexes that suits the board. Only the first is inlined into a caller, so that the usual
/// boards pay nothing for the others.
///
/// Each member takes the grid that the index was built from, and that only `remove` has changed since.
class LinkIndex {
public:
    LinkIndex() = default;
    LinkIndex(const Grid<Tile>& grid, Rules rules) : tiles_(check_tiles(grid)), narrow_(grid, rules) {
        if (narrow_.in_use()) return;
        wide_ = {grid, rules};
        if (!wide_.in_use()) general_.emplace(grid, rules);
    }

    int tiles() const { return tiles_; }

    GRIDPUZZLE_ALWAYS_INLINE bool connects(const Grid<Tile>& grid, Cell a, Cell b) const {
        if (!narrow_.covers(a) || !narrow_.covers(b)) [[unlikely]] {
            check_ends(grid, a, b);
            return connects_by_others(grid, a.row, a.col, b.row, b.col);
        }
        return narrow_.connects(a, b);
    }

    /// Leaves `corners` alone if there is no link.
    GRIDPUZZLE_ALWAYS_INLINE bool path(const Grid<Tile>& grid, Cell a, Cell b, Path& corners) const {
        if (!narrow_.covers(a) || !narrow_.covers(b)) [[unlikely]]
            return path_by_others(grid, a.row, a.col, b.row, b.col, corners);
        return narrow_.path(a, b, corners);
    }

    bool any_move(const Grid<Tile>& grid) const {
        if (narrow_.in_use()) return narrow_.any_move();
        return general_ ? general_->any_move(grid) : wide_.any_move();
    }

    void list_moves(const Grid<Tile>& grid, std::vector<Move>& moves) const {
        if (narrow_.in_use()) narrow_.list_moves(moves);
        else list_moves_by_others(grid, moves);
    }

    /// Takes a pair off a settled grid.
    template <class Fell>
    GRIDPUZZLE_ALWAYS_INLINE void remove(Grid<Tile>& grid, Gravity gravity, Move move, Fell fell) {
        tiles_ -= 2;
        if (narrow_.in_use()) remove_from_settled(grid, gravity, move, narrow_, fell);
        else remove_from_others(grid, gravity, move.a, move.b, fell);
    }

    /// Follows a move whose shifts are all of tiles, onto cells that were blocked before it. `after` is its result.
    GRIDPUZZLE_NOINLINE void follow(const Grid<Tile>& after, Move move, const std::vector<Shift>& shifts) {
        const auto update = [&](auto& index) {
            index.remove(move.a);
            index.remove(move.b);
            for (const Shift shift : shifts) index.move(shift.from, shift.to);
            for (const Cell cell : {move.a, move.b})
                if (!blocks(after[cell])) index.vacate(cell);
            for (const Shift shift : shifts)
                if (!blocks(after[shift.from])) index.vacate(shift.from);
        };
        tiles_ -= 2;
        if (narrow_.in_use()) update(narrow_);
        else if (general_) update(*general_);
        else update(wide_);
    }

private:
    GRIDPUZZLE_ALWAYS_INLINE static void check_ends(const Grid<Tile>& grid, Cell a, Cell b) {
        check_on_board(a, grid.rows(), grid.cols());
        check_on_board(b, grid.rows(), grid.cols());
    }

    /// Takes plain numbers: two Cells would make a caller's loop pack them, even where it never comes here.
    GRIDPUZZLE_PURE bool connects_by_others(const Grid<Tile>& grid, int a_row, int a_col, int b_row, int b_col) const {
        const Cell a{a_row, a_col};
        const Cell b{b_row, b_col};
        return general_ ? general_->connects(grid, a, b) : wide_.connects(a, b);
    }

    GRIDPUZZLE_NOINLINE bool path_by_others(const Grid<Tile>& grid, int a_row, int a_col, int b_row, int b_col,
                                            Path& corners) const {
        const Cell a{a_row, a_col};
        const Cell b{b_row, b_col};
        check_ends(grid, a, b);
        return general_ ? general_->path(grid, a, b, corners) : wide_.path(a, b, corners);
    }

    GRIDPUZZLE_NOINLINE void list_moves_by_others(const Grid<Tile>& grid, std::vector<Move>& moves) const {
        if (general_) general_->list_moves(grid, moves);
        else wide_.list_moves(moves);
    }

    template <class Fell>
    GRIDPUZZLE_NOINLINE void remove_from_others(Grid<Tile>& grid, Gravity gravity, Cell a, Cell b, Fell fell) {
        if (general_) remove_from_settled(grid, gravity, {a, b}, *general_, fell);
        else remove_from_settled(grid, gravity, {a, b}, wide_, fell);
    }

    int tiles_ = 0;
    LinkTable<std::uint32_t> narrow_;
    LinkTable<std::uint64_t> wide_;
    std::optional<GeneralIndex> general_;
};

}  // namespace gridpuzzle::onet::detail
