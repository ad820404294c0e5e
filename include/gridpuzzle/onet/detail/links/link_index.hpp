// What a Board knows about its links. Only this file knows that there is more than one index.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/link_table.hpp>
#include <gridpuzzle/onet/detail/links/general_index.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>

namespace gridpuzzle::onet::detail {

/// Uses the first of three indexes that suits the board. Only the first is inlined into a caller, so that the usual
/// boards pay nothing for the others.
///
/// Each member takes the grid that the index was built from, and that only its own removals have changed since.
class LinkIndex {
public:
    LinkIndex() = default;

    /// A fast index cannot block a cell again. So where the gravity `turns`, the general one is used.
    LinkIndex(const Grid<Tile>& grid, Rules rules, bool turns);

    int tiles() const { return tiles_; }
    bool is_fast() const { return !general_; }

    /// A board that bans some links closes the shortcut, and then a plain one needs no test for bans.
    void open_shortcut(int rows) { shortcut_rows_ = rows; }
    bool has_shortcut(Cell cell) const { return on_board(cell, shortcut_rows_, narrow_.cols()); }
    const LinkTable<std::uint32_t>& shortcut() const { return narrow_; }
    bool has_wide_shortcut() const { return shortcut_rows_ != 0 && wide_.in_use(); }
    const LinkTable<std::uint64_t>& wide_shortcut() const { return wide_; }

    /// For cells on the board.
    bool connects(const Grid<Tile>& grid, Cell a, Cell b) const;

    /// Leaves `corners` alone if there is no link.
    bool path(const Grid<Tile>& grid, Cell a, Cell b, Path& corners) const;

    bool any_move(const Grid<Tile>& grid) const;

    void list_moves(const Grid<Tile>& grid, std::vector<Move>& moves) const {
        if (narrow_.in_use()) narrow_.list_moves(moves);
        else list_moves_by_others(grid, moves);
    }

    void remove_from_settled(const Falling& falling, Cell a, Cell b);
    /// Only where the gravity turns, and for a pair that has left the grid.
    void remove_and_settle(const Falling& falling, Cell a, Cell b);

private:
    void list_moves_by_others(const Grid<Tile>& grid, std::vector<Move>& moves) const;
    void remove_from_others(Falling falling, Cell a, Cell b);

    int tiles_ = 0;
    int shortcut_rows_ = 0;
    LinkTable<std::uint32_t> narrow_;
    LinkTable<std::uint64_t> wide_;
    std::optional<GeneralIndex> general_;
};

#ifdef GRIDPUZZLE_DEFINITIONS

GRIDPUZZLE_INLINE LinkIndex::LinkIndex(const Grid<Tile>& grid, Rules rules, bool turns)
    : tiles_(check_tiles(grid)), narrow_(turns ? LinkTable<std::uint32_t>() : LinkTable<std::uint32_t>(grid, rules)) {
    if (narrow_.in_use()) return;
    if (!turns) wide_ = {grid, rules};
    if (!wide_.in_use()) general_.emplace(grid, rules);
}

GRIDPUZZLE_INLINE bool LinkIndex::connects(const Grid<Tile>& grid, Cell a, Cell b) const {
    if (wide_.in_use()) return wide_.connects(a, b);
    return general_ ? general_->connects(grid, a, b) : narrow_.connects(a, b);
}

GRIDPUZZLE_INLINE bool LinkIndex::path(const Grid<Tile>& grid, Cell a, Cell b, Path& corners) const {
    if (wide_.in_use()) return wide_.path(a, b, corners);
    return general_ ? general_->path(grid, a, b, corners) : narrow_.path(a, b, corners);
}

GRIDPUZZLE_INLINE bool LinkIndex::any_move(const Grid<Tile>& grid) const {
    if (narrow_.in_use()) return narrow_.any_move();
    return general_ ? general_->any_move(grid) : wide_.any_move();
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE void LinkIndex::list_moves_by_others(const Grid<Tile>& grid,
                                                                           std::vector<Move>& moves) const {
    if (general_) general_->list_moves(grid, moves);
    else wide_.list_moves(moves);
}

GRIDPUZZLE_ALWAYS_INLINE void LinkIndex::remove_from_settled(const Falling& falling, Cell a, Cell b) {
    tiles_ -= 2;
    if (narrow_.in_use()) falling.remove_from_settled(a, b, narrow_);
    else remove_from_others(falling, a, b);
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE void LinkIndex::remove_from_others(Falling falling, Cell a, Cell b) {
    if (general_) falling.remove_from_settled(a, b, *general_);
    else falling.remove_from_settled(a, b, wide_);
}

GRIDPUZZLE_NOINLINE GRIDPUZZLE_INLINE void LinkIndex::remove_and_settle(const Falling& falling, Cell a, Cell b) {
    for (const Cell cell : {a, b}) general_->remove(cell), general_->vacate(cell), --tiles_;
    falling.settle(*general_);
}

#endif

}  // namespace gridpuzzle::onet::detail
