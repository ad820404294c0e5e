// The only code that differs by instruction set: a few 32-bit words handled at once.
// Vector extensions give SSE2, AVX2, NEON and WebAssembly code from one source.
// Define GRIDPUZZLE_PORTABLE to use plain words instead.
#pragma once

#include <cstdint>
#include <cstring>

namespace gridpuzzle::onet::detail {

#if defined(__GNUC__) && !defined(GRIDPUZZLE_PORTABLE) && \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

#if defined(__AVX2__)
using Lanes = std::uint32_t __attribute__((vector_size(32)));
inline constexpr Lanes lane_bits = {1, 2, 4, 8, 16, 32, 64, 128};
#else
using Lanes = std::uint32_t __attribute__((vector_size(16)));
inline constexpr Lanes lane_bits = {1, 2, 4, 8};
#endif

/// `value` in each lane whose bit is set in `chosen`, and 0 in the others.
inline Lanes in_chosen_lanes(std::uint32_t chosen, std::uint32_t value) {
    return static_cast<Lanes>((chosen & lane_bits) == lane_bits) & value;
}

#else

using Lanes = std::uint32_t;

inline Lanes in_chosen_lanes(std::uint32_t chosen, std::uint32_t value) { return (chosen & 1) * value; }

#endif

inline constexpr int lane_count = sizeof(Lanes) / 4;

inline void or_into(std::uint32_t* words, Lanes bits) {
    Lanes lanes;
    std::memcpy(&lanes, words, sizeof lanes);
    lanes |= bits;
    std::memcpy(words, &lanes, sizeof lanes);
}

}  // namespace gridpuzzle::onet::detail
