// The index of a Board of up to about 30 x 30, with one or two turns: the link test as four lookups.
//
// A link of up to two turns has a middle leg, on a line that both tiles reach and that is free between them. The table
// holds the set of lines that each tile reaches, and MiddleLegs the rest, so the test is an AND of those sets.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/equal_tiles.hpp>
#include <gridpuzzle/onet/detail/links/short_path.hpp>

namespace gridpuzzle::onet::detail {

template <class LineSet>
class LinkTable {
public:
    LinkTable() = default;

    /// Stays unused unless the rules allow one or two turns, the lines fit in a set, and the tiles in EqualTiles.
    LinkTable(const Grid<Tile>& grid, Rules rules) {
        if (rules.max_turns < 1 || rules.max_turns > 2 || grid.rows() + grid.cols() + 4 > max_lines<LineSet>) return;
        SlotsByKind<LineSet> slots_by_kind(grid);
        if (!slots_by_kind.fits()) return;
        start_full(grid, slots_by_kind, rules.outside);
        if (rules.max_turns == 1) keep_lines_through_ends();
        if (index(slots_by_kind.tiles()) == grid.size()) return;
        for (const Cell cell : grid.cells())
            if (!blocks(grid[cell])) vacate(cell);
    }

    bool in_use() const { return rows_ != 0; }

    int cols() const { return cols_; }

    /// The lines that can carry the middle leg of a link between two cells; none unless they hold a pair.
    GRIDPUZZLE_ALWAYS_INLINE LineSet middle_lines(Cell a, Cell b) const {
        const Site& first = site(a);
        const Site& second = site(b);
        if (first.kind != second.kind) return 0;
        if (&first == &second) [[unlikely]]
            return 0;
        return first.reach & second.reach & legs_.between(a, b);
    }

    GRIDPUZZLE_ALWAYS_INLINE bool connects(Cell a, Cell b) const { return middle_lines(a, b) != 0; }

    /// Leaves `corners` alone if there is no link.
    GRIDPUZZLE_ALWAYS_INLINE bool path(Cell a, Cell b, Path& corners) const {
        const LineSet lines = middle_lines(a, b);
        if (lines != 0) set_short_path(corners, a, b, {lines & all_cols(), lines >> (cols_ + 2)});
        return lines != 0;
    }

    bool any_move() const { return equal_tiles_.any_move(legs_); }
    void list_moves(std::vector<Move>& moves) const { equal_tiles_.list_moves(legs_, moves); }

    /// The tile has gone, but its cell is blocked until it is vacated: another tile, or a stone, may fall into it.
    GRIDPUZZLE_ALWAYS_INLINE void remove(Cell cell) {
        const std::uint16_t slot = site(cell).slot;
        equal_tiles_.remove(slot, [&](Cell successor) { site(successor).slot = slot; });
        site(cell).slot = equal_tiles_.spare_slot();
        site(cell).kind = no_kind(cell);
    }

    GRIDPUZZLE_ALWAYS_INLINE void move(Cell from, Cell to) {
        Site& landed = site(to);
        Site& left = site(from);
        landed.kind = std::exchange(left.kind, no_kind(from));
        landed.slot = std::exchange(left.slot, equal_tiles_.spare_slot());
        equal_tiles_.set_cell(landed.slot, to, legs_.starts_of(to));
        equal_tiles_.set_reach(landed.slot, landed.reach);
    }

    /// Opens the two runs through the cell. They cross just the lines that it reached, and now so do their ends.
    GRIDPUZZLE_ALWAYS_INLINE void vacate(Cell cell) {
        const int width = cols_;
        const LineSet own_row = row_line(cell.row);
        Site& hole = site(cell);
        const LineSet cols = hole.reach & all_cols();
        const LineSet rows = hole.reach ^ cols;
        const Span across = legs_.cols.span_of(cols);
        const Span down = legs_.rows.span_of(rows >> (width + 2));
        // Where a run ends at the board's edge this extends an empty cell, which does no harm.
        Site* const row = &hole - cell.col;
        Site* const col = sites_.data() + cell.col;
        extend(row[across.first], cols);
        extend(row[across.last], cols);
        extend(col[down.first * index(width)], rows);
        extend(col[down.last * index(width)], rows);
        legs_.cols.open(own_row, across);
        legs_.rows.open(col_line(cell.col), down);
    }

private:
    struct Site {
        LineSet reach;
        Tile kind;
        std::uint16_t slot;
    };

    static LineSet col_line(int col) { return LineSet{1} << (col + 1); }
    LineSet row_line(int row) const { return col_line(cols_ + 2 + row); }
    LineSet all_cols() const { return row_line(-1) - 1; }

    std::size_t number_of(Cell cell) const { return static_cast<unsigned>(cell.row * cols_ + cell.col); }
    Site& site(Cell cell) { return sites_[number_of(cell)]; }
    const Site& site(Cell cell) const { return sites_[number_of(cell)]; }

    /// Differs from cell to cell, so that comparing kinds is enough to rule out empty cells and walls.
    Tile no_kind(Cell cell) const { return static_cast<Tile>(~number_of(cell)); }

    void extend(Site& end, LineSet lines) { equal_tiles_.set_reach(end.slot, end.reach |= lines); }

    /// With one turn the middle leg passes through an end. Each matrix has the bits of its own lines set, and no move
    /// changes those, so they can say this at no cost to the test.
    void keep_lines_through_ends() {
        for (const auto [a, b] : CellRange(rows_, rows_)) legs_.rows.keep(a, b, all_cols() | row_line(a) | row_line(b));
        for (const auto [a, b] : CellRange(cols_, cols_))
            legs_.cols.keep(a, b, ~all_cols() | col_line(a) | col_line(b));
    }

    /// As if every cell were blocked: a cell reaches its own row and column, and the ring if that is next to it.
    void start_full(const Grid<Tile>& grid, SlotsByKind<LineSet>& slots_by_kind, bool outside) {
        const int rows = rows_ = grid.rows();
        const int cols = cols_ = grid.cols();
        const LineSet ring = outside ? col_line(-1) | col_line(cols) | row_line(-1) | row_line(rows) : 0;
        legs_ = {FreeBetween<LineSet>(rows, ~all_cols() | ring), FreeBetween<LineSet>(cols, all_cols() | ring)};
        equal_tiles_ = slots_by_kind.without_tiles();
        sites_.resize(grid.size());
        Site* next = sites_.data();
        const Tile* tile = grid.begin();
        const Starts step = legs_.starts_of({0, 1});
        for (int row = 0; row < rows; ++row) {
            const LineSet rows_reached = row_line(row) | (ring & ~all_cols() & (row_line(row - 1) | row_line(row + 1)));
            LineSet line = col_line(0);
            Starts starts = legs_.starts_of({row, 0});
            for (int col = 0; col < cols; ++col, ++next, ++tile, line *= 2, starts += step) {
                const Tile kind = *tile;
                const LineSet reach = rows_reached | line;
                if (!is_tile(kind)) [[unlikely]] {
                    *next = {reach, no_kind({row, col}), equal_tiles_.spare_slot()};
                    continue;
                }
                const std::uint16_t slot = slots_by_kind.take_slot(kind);
                *next = {reach, kind, slot};
                equal_tiles_.set_cell(slot, {row, col}, starts);
                equal_tiles_.set_reach(slot, reach);
            }
            extend(next[-cols], ring & col_line(-1));
            extend(next[-1], ring & col_line(cols));
        }
    }

    int rows_ = 0;
    int cols_ = 0;
    Buffer<Site> sites_;
    MiddleLegs<LineSet> legs_;
    EqualTiles<LineSet> equal_tiles_;
};

}  // namespace gridpuzzle::onet::detail
