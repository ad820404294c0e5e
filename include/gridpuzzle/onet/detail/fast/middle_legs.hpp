// Where on a small board a link's middle leg can run.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/fast/strip.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// One bit for each column and then one for each row, those of the ring included.
using LineSet = std::uint32_t;
inline constexpr int max_lines = 32;
inline constexpr LineSet every_line = ~LineSet{0};

/// The positions along a free run, and those of the cells that end it.
struct Span {
    std::size_t first;
    std::size_t last;
};

/// For any two rows, the columns that are free between them; or the same with rows and columns exchanged.
class FreeBetween {
public:
    FreeBetween() = default;

    /// On a board without an empty cell.
    FreeBetween(int size, LineSet always_free)
        : stride_(index(size) > Strip::width ? index(size) : Strip::width),
          inside_((std::size_t{1} << size) - 1),
          sets_((index(size) + block_height) * stride_) {
        open(always_free, {0, index(size) - 1});
        // Nothing lies between a line and itself or its neighbour.
        LineSet* own = sets_.data();
        own[0] = every_line;
        for (; size > 1; --size, own += stride_ + 1) own[1] = own[stride_] = own[stride_ + 1] = every_line;
    }

    LineSet operator()(int a, int b) const {
        return sets_[static_cast<unsigned>(a) * stride_ + static_cast<unsigned>(b)];
    }

    /// `run` has the ring in bit 0, but a span stops short of the ring.
    Span span_of(std::size_t run) const {
        const auto positions = static_cast<LineSet>((run | run >> 1 | run >> 2) & inside_);
        // The extra bits spare the counts their test for zero.
        return {static_cast<unsigned>(std::countr_zero(positions | 0x80000000)),
                static_cast<unsigned>(31 ^ std::countl_zero(positions | 1))};
    }

    /// The line is now free between any two positions of the span.
    GRIDPUZZLE_ALWAYS_INLINE void open(LineSet line, Span span) {
        const std::size_t length = span.last + 1 - span.first;
        const std::size_t stride = stride_;
        const LineSet* const in_span = ones_then_zeros.data() + (max_lines - length);
        LineSet* const corner = sets_.data() + span.first * (stride + 1);
        // Whole blocks, with what lies past the span masked out, cost less than a mispredicted end of a loop.
        for (std::size_t across = 0; across < length; across += Strip::width) {
            const Strip opened = Strip(in_span + across) & line;
            LineSet* sets = corner + across;
            for (std::size_t down = 0; down < length; down += block_height) {
                GRIDPUZZLE_UNROLL
                for (std::size_t i = 0; i < block_height; ++i, sets += stride)
                    (opened & in_span[down + i]).or_into(sets);
            }
        }
    }

private:
    static constexpr std::size_t block_height = 4;
    static constexpr auto ones_then_zeros = [] {
        std::array<LineSet, max_lines + Strip::width> words{};
        for (std::size_t i = 0; i < max_lines; ++i) words[i] = every_line;
        return words;
    }();

    std::size_t stride_ = 0;
    std::size_t inside_ = 0;     ///< a bit for each position
    std::vector<LineSet> sets_;  ///< a symmetric matrix, and room below it for a block to overhang
};

struct MiddleLegs {
    FreeBetween rows;
    FreeBetween cols;

    /// The columns that are free between the two cells' rows, and the rows that are free between their columns.
    LineSet between(const Cell& a, const Cell& b) const { return rows(a.row, b.row) & cols(a.col, b.col); }
};

}  // namespace gridpuzzle::onet::detail
