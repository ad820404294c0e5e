// One line of the board as a 64-bit mask. Bit 0 is the ring cell before the line, so position p is bit p + 1.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <bit>

namespace gridpuzzle::onet::detail {

using Mask = std::uint64_t;

/// What a tile reaches without turning: columns along its row, and rows along its column.
struct Reach {
    Mask cols;
    Mask rows;
};

constexpr Mask bit_at(int position) { return Mask{1} << (position + 1); }

/// The first position in a mask that is not empty.
constexpr int first_position(Mask mask) { return std::countr_zero(mask) - 1; }

constexpr Mask without_first(Mask mask) { return mask & (mask - 1); }

/// The positions strictly between two others, in either order.
constexpr Mask span_between(int a, int b) { return ((bit_at(a) - 1) ^ (bit_at(b) - 1)) & ~(bit_at(a) | bit_at(b)); }

/// The positions that `from` reaches before it meets a blocked one, itself included.
constexpr Mask reach(Mask blocked, int from) {
    const Mask before = bit_at(from) - 1;
    const Mask blocked_after = blocked & (~before << 1);
    const Mask stop = blocked_after & (0 - blocked_after);
    // The extra low bit spares countl_zero its test for zero.
    const Mask start = Mask{1} << (63 & ~std::countl_zero((blocked & before) * 2 + 1));
    return stop - start;
}

/// All that `sources` reach through `open`, and the closed position that stops each of them.
constexpr Mask spread(Mask sources, Mask open) {
    // Upwards a carry does the work; downwards the distance doubles six times.
    const Mask upwards = (open + sources) ^ open;
    Mask downwards = sources;
    for (int distance = 1; distance < 64; distance *= 2) {
        downwards |= open & (downwards >> distance);
        open &= open >> distance;
    }
    return upwards | downwards | (downwards >> 1);
}

}  // namespace gridpuzzle::onet::detail
