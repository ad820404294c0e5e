// The only code that differs by instruction set: eight 32-bit words handled at once.
// Vector extensions give SSE2, AVX2, NEON and WebAssembly code from one source.
// Define GRIDPUZZLE_PORTABLE to use plain words instead.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace gridpuzzle::onet::detail {

// `Lanes` is as many words as a register holds, and `zero_lanes` has a bit for each of them that is 0.
#if defined(GRIDPUZZLE_PORTABLE) || !defined(__GNUC__) || \
    !(defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

using Lanes = std::uint32_t;
inline unsigned zero_lanes(Lanes lanes) { return lanes == 0 ? 1 : 0; }

#elif defined(__AVX2__)

using Lanes = std::uint32_t __attribute__((vector_size(32)));
inline unsigned zero_lanes(Lanes lanes) {
    using Floats = float __attribute__((vector_size(32)));
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(lanes == 0)));
}

#else

using Lanes = std::uint32_t __attribute__((vector_size(16)));
inline unsigned zero_lanes(Lanes lanes) {
#if defined(__SSE2__)
    using Floats = float __attribute__((vector_size(16)));
    return static_cast<unsigned>(__builtin_ia32_movmskps(reinterpret_cast<Floats>(lanes == 0)));
#else
    const Lanes bits = reinterpret_cast<Lanes>(lanes == 0) & Lanes{1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

#endif

class Strip {
public:
    static constexpr std::size_t width = 8;

    GRIDPUZZLE_ALWAYS_INLINE explicit Strip(const std::uint32_t* words) {
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) std::memcpy(&lanes_[i], words + i * lane_count, sizeof(Lanes));
    }

    /// Each word, ANDed with `bits`.
    GRIDPUZZLE_ALWAYS_INLINE Strip operator&(std::uint32_t bits) const {
        Strip masked = *this;
        GRIDPUZZLE_UNROLL
        for (Lanes& lanes : masked.lanes_) lanes &= bits;
        return masked;
    }

    GRIDPUZZLE_ALWAYS_INLINE void or_into(std::uint32_t* words) const {
        const Strip before(words);
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) {
            const Lanes joined = before.lanes_[i] | lanes_[i];
            std::memcpy(words + i * lane_count, &joined, sizeof joined);
        }
    }

    /// A bit for each word that has no bit in common with the other strip's.
    GRIDPUZZLE_ALWAYS_INLINE unsigned disjoint_from(const Strip& other) const {
        unsigned bits = 0;
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) bits += zero_lanes(lanes_[i] & other.lanes_[i]) << (i * lane_count);
        return bits;
    }

private:
    static constexpr std::size_t lane_count = sizeof(Lanes) / 4;
    static constexpr std::size_t vectors = width / lane_count;

    std::array<Lanes, vectors> lanes_{};
};

}  // namespace gridpuzzle::onet::detail
