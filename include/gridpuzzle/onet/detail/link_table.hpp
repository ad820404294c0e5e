// The two-turn link test as four lookups, for boards of the usual sizes.
//
// Every column and every row, those of the ring too, has one bit in a 32-bit set of lines. The table holds the lines
// that each tile reaches, and for any two rows, and any two columns, the lines that are free between them.
// Two tiles link when one line is in all four sets: it carries the middle leg.
#pragma once

#include <gridpuzzle/onet/detail/bits.hpp>
#include <gridpuzzle/onet/detail/kinds.hpp>
#include <gridpuzzle/onet/detail/lanes.hpp>
#include <gridpuzzle/onet/detail/occupancy.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

class LinkTable {
public:
    using LineSet = std::uint32_t;

    /// One end of a link, ready to be tested against many others.
    struct End {
        LineSet reach;
        const LineSet* free_to_row;
        const LineSet* free_to_col;

        bool links(std::size_t row, std::size_t col, LineSet other_reach) const {
            return (reach & other_reach & free_to_row[row] & free_to_col[col]) != 0;
        }
    };

    /// The table's addresses by value, so that they can stay in registers.
    struct View {
        const LineSet* reaches;
        const LineSet* between_rows;
        std::size_t row_stride;
        const LineSet* between_cols;
        std::size_t col_stride;

        LineSet reach_of(std::size_t cell_number) const { return reaches[cell_number]; }
        End end_at(std::size_t row, std::size_t col, LineSet reach) const {
            return {reach, between_rows + row * row_stride, between_cols + col * col_stride};
        }
    };

    /// Stays unused, and allocates nothing, unless the rules allow exactly two turns and the lines fit in a set.
    LinkTable(const Occupancy& occupancy, int max_turns) {
        const int rows = occupancy.rows();
        const int cols = occupancy.cols();
        if (max_turns != 2 || rows + cols + 4 > 32) return;
        first_row_line_ = cols + 2;
        between_rows_ = {index(rows * cols), index(rows), padded(rows)};
        between_cols_ = {between_rows_.end(), index(cols), padded(cols)};
        words_.resize(between_cols_.end());

        for (int row = 0; row < rows; ++row)
            for (int col = 0; col < cols; ++col)
                words_[index(row * cols + col)] = lines(occupancy.reach_of({row, col}));
        const LineSet all_cols = (LineSet{1} << first_row_line_) - 1;
        fill(between_rows_, [&](int row) { return lines({occupancy.blocked_in_row(row) & all_cols, 0}); });
        fill(between_cols_, [&](int col) { return lines({0, occupancy.blocked_in_col(col)}); });
    }

    bool in_use() const { return first_row_line_ != 0; }

    View view() const {
        const LineSet* const words = words_.data();
        return {words, words + between_rows_.first, between_rows_.stride, words + between_cols_.first,
                between_cols_.stride};
    }

    /// Call after `occupancy` has lost the cell.
    GRIDPUZZLE_ALWAYS_INLINE void vacate(const Occupancy& occupancy, Cell cell) {
        const Reach run = occupancy.reach_of(cell);
        const std::size_t cols = between_cols_.size;
        open_line(between_cols_, run.cols, lines({0, bit_at(cell.row)}), lines({run.cols, 0}), index(cell.row) * cols,
                  1);
        open_line(between_rows_, run.rows, lines({bit_at(cell.col), 0}), lines({0, run.rows}), index(cell.col), cols);
    }

private:
    /// A symmetric matrix inside `words_`.
    struct Square {
        std::size_t first = 0;
        std::size_t size = 0;
        std::size_t stride = 0;

        std::size_t row(std::size_t number) const { return first + number * stride; }
        std::size_t end() const { return row(size); }
    };

    static std::size_t padded(int size) { return index((size + lane_count - 1) / lane_count * lane_count); }

    LineSet lines(Reach reach) const { return static_cast<LineSet>(reach.cols | reach.rows << first_row_line_); }

    template <class Blocked>
    void fill(Square square, Blocked blocked_at) {
        LineSet* const words = words_.data();
        for (std::size_t i = 0; i < square.size; ++i) {
            LineSet free = ~LineSet{0};
            words[square.row(i) + i] = free;
            for (std::size_t j = i + 1; j < square.size; ++j) {
                words[square.row(i) + j] = words[square.row(j) + i] = free;
                free &= ~blocked_at(static_cast<int>(j));
            }
        }
    }

    /// `line` is now free along `run`: between any two positions in the run or at its ends. The tiles at its ends reach
    /// all that it crosses. The line's cells are numbered from `first_cell`, `step` apart.
    GRIDPUZZLE_ALWAYS_INLINE void open_line(Square square, Mask run, LineSet line, LineSet crossed,
                                            std::size_t first_cell, std::size_t step) {
        // Unlike a Mask, this has position p in bit p.
        const auto positions = static_cast<LineSet>((run | run >> 1 | run >> 2) & ((Mask{1} << square.size) - 1));
        const std::size_t first = index(std::countr_zero(positions));
        const std::size_t last = index(31 - std::countl_zero(positions | 1));
        LineSet* const words = words_.data();
        // Where the run ends at the board's edge this updates an empty cell, which does no harm.
        words[first_cell + first * step] |= crossed;
        words[first_cell + last * step] |= crossed;
        for (std::size_t lane = 0; lane < square.stride; lane += lane_count) {
            const Lanes opened = in_chosen_lanes(positions >> lane, line);
            for (std::size_t i = first; i <= last; ++i) or_into(words + square.row(i) + lane, opened);
        }
    }

    int first_row_line_ = 0;
    Square between_rows_;
    Square between_cols_;
    std::vector<LineSet> words_;  ///< each cell's reach, then the two squares
};

}  // namespace gridpuzzle::onet::detail
