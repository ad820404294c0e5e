// Where a link's middle leg can run.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/strip.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <bit>

namespace gridpuzzle::onet::detail {

/// A LineSet is a word of 32 or 64 bits: one for each column and then one for each row, those of the ring included.
template <class LineSet>
inline constexpr int max_lines = 8 * sizeof(LineSet);

/// The positions along a free run, and those of the cells that end it.
struct Span {
    std::size_t first;
    std::size_t last;
};

/// For any two rows, the columns that are free between them; or the same with rows and columns exchanged.
template <class LineSet>
class FreeBetween {
public:
    FreeBetween() = default;

    /// On a board without an empty cell.
    FreeBetween(int size, LineSet always_free)
        : stride_(index(size) > strip_width ? index(size) : strip_width),
          inside_((LineSet{1} << size) - 1),
          sets_((index(size) + strip_width) * stride_) {
        open(always_free, {0, index(size) - 1});
        // Nothing lies between a line and itself or its neighbour.
        LineSet* own = sets_.data();
        own[0] = every_line;
        for (; size > 1; --size, own += stride_ + 1) own[1] = own[stride_] = own[stride_ + 1] = every_line;
    }

    LineSet operator()(int a, int b) const { return sets_[start_of(a) + static_cast<unsigned>(b)]; }
    std::size_t start_of(int a) const { return static_cast<unsigned>(a) * stride_; }
    LineSet operator[](std::uint32_t start_of_a_plus_b) const { return sets_[start_of_a_plus_b]; }

    void keep(int a, int b, LineSet only) { sets_[start_of(a) + index(b)] &= only; }

    /// `run` has the ring in bit 0, but a span stops short of the ring.
    Span span_of(LineSet run) const {
        const LineSet positions = (run | run >> 1 | run >> 2) & inside_;
        // The extra bits spare the counts their test for zero.
        return {static_cast<unsigned>(std::countr_zero(positions | LineSet{1} << (lines - 1))),
                static_cast<unsigned>((lines - 1) ^ std::countl_zero(positions | 1))};
    }

    /// The line is now free between any two positions of the span.
    GRIDPUZZLE_ALWAYS_INLINE void open(LineSet line, Span span) {
        const std::size_t length = span.last + 1 - span.first;
        if (length <= strip_width) open_block(line, span.first, length, 0, 0);
        else open_blocks(line, span.first, length);
    }

private:
    static constexpr int lines = max_lines<LineSet>;
    static constexpr LineSet every_line = ~LineSet{0};
    static constexpr auto ones_then_zeros = [] {
        std::array<LineSet, lines + strip_width> words{};
        for (std::size_t i = 0; i < lines; ++i) words[i] = every_line;
        return words;
    }();

    /// A whole square block, with what lies past the span masked out, costs less than a loop's mispredicted end.
    GRIDPUZZLE_ALWAYS_INLINE void open_block(LineSet line, std::size_t first, std::size_t length, std::size_t down,
                                             std::size_t across) {
        const std::size_t stride = stride_;
        const LineSet* const in_span = ones_then_zeros.data() + (lines - length);
        const auto opened = Strip(in_span + across) & line;
        LineSet* sets = sets_.data() + (first + down) * stride + first + across;
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < strip_width; ++i, sets += stride) (opened & in_span[down + i]).or_into(sets);
    }

    GRIDPUZZLE_NOINLINE void open_blocks(LineSet line, std::size_t first, std::size_t length) {
        for (std::size_t down = 0; down < length; down += strip_width)
            for (std::size_t across = 0; across < length; across += strip_width)
                open_block(line, first, length, down, across);
    }

    std::size_t stride_ = 0;
    LineSet inside_ = 0;    ///< a bit for each position
    Buffer<LineSet> sets_;  ///< a symmetric matrix, and room below it for a block to overhang
};

/// Where a cell's entries start in the two matrices, in the halves of one word: a single addition serves both.
using Starts = std::uint64_t;

template <class LineSet>
struct MiddleLegs {
    FreeBetween<LineSet> rows;
    FreeBetween<LineSet> cols;

    /// The columns that are free between the two cells' rows, and the rows that are free between their columns.
    LineSet between(const Cell& a, const Cell& b) const { return rows(a.row, b.row) & cols(a.col, b.col); }

    Starts starts_of(Cell a) const { return rows.start_of(a.row) | Starts{cols.start_of(a.col)} << 32; }

    LineSet between(Starts a, const Cell& b) const {
        const Starts both = a + (static_cast<std::uint32_t>(b.row) | Starts{static_cast<std::uint32_t>(b.col)} << 32);
        return rows[static_cast<std::uint32_t>(both)] & cols[static_cast<std::uint32_t>(both >> 32)];
    }
};

}  // namespace gridpuzzle::onet::detail
