// The only code that differs by instruction set: eight words of 16, 32 or 64 bits, handled at once.
// Vector extensions give SSE2, AVX2, NEON and WebAssembly code from one source.
// Define GRIDPUZZLE_PORTABLE to use plain words instead.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <cstring>

namespace gridpuzzle::onet::detail {

inline constexpr std::size_t strip_width = 8;

// `Lanes16` to `Lanes64` are as many of a strip's words as a register holds. `zero_words` has a bit for each word of a
// strip that is 0.
#if defined(GRIDPUZZLE_PORTABLE) || !defined(__GNUC__) || \
    !(defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))

using Lanes16 = std::uint16_t;
using Lanes32 = std::uint32_t;
using Lanes64 = std::uint64_t;

GRIDPUZZLE_ALWAYS_INLINE unsigned zero_words(const std::array<Lanes32, strip_width>& words) {
    unsigned bits = 0;
    GRIDPUZZLE_UNROLL
    for (std::size_t i = 0; i < strip_width; ++i) bits += (words[i] == 0 ? 1U : 0U) << i;
    return bits;
}

#elif defined(__AVX2__)

using Lanes16 = std::uint16_t __attribute__((vector_size(16)));
using Lanes32 = std::uint32_t __attribute__((vector_size(32)));
using Lanes64 = std::uint64_t __attribute__((vector_size(32)));

GRIDPUZZLE_ALWAYS_INLINE unsigned zero_words(const std::array<Lanes32, 1>& words) {
    using Floats = float __attribute__((vector_size(32)));
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(words[0] == 0)));
}

#else

using Lanes16 = std::uint16_t __attribute__((vector_size(16)));
using Lanes32 = std::uint32_t __attribute__((vector_size(16)));
using Lanes64 = std::uint64_t __attribute__((vector_size(16)));

GRIDPUZZLE_ALWAYS_INLINE unsigned zero_words(const std::array<Lanes32, 2>& words) {
#if defined(__SSE2__)
    // Packing saturates, so a word that is not 0 stays so in 16 bits.
    using Ints = int __attribute__((vector_size(16)));
    using Shorts = short __attribute__((vector_size(16)));
    const Shorts packed =
        __builtin_ia32_packssdw128(reinterpret_cast<Ints>(words[0]), reinterpret_cast<Ints>(words[1]));
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(__builtin_ia32_packsswb128(packed == 0, Shorts{})));
#else
    const Lanes32 bits = (reinterpret_cast<Lanes32>(words[0] == 0) & Lanes32{1, 2, 4, 8}) |
                         (reinterpret_cast<Lanes32>(words[1] == 0) & Lanes32{16, 32, 64, 128});
    return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

#endif

template <class Word>
class Strip {
public:
    GRIDPUZZLE_ALWAYS_INLINE explicit Strip(const Word* words) {
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) std::memcpy(&lanes_[i], words + i * lane_count, sizeof(Lanes));
    }

    /// The same word eight times.
    GRIDPUZZLE_ALWAYS_INLINE explicit Strip(Word word) {
        GRIDPUZZLE_UNROLL
        for (Lanes& lanes : lanes_) lanes |= word;
    }

    GRIDPUZZLE_ALWAYS_INLINE Strip operator+(const Strip& other) const {
        Strip sum = *this;
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) sum.lanes_[i] += other.lanes_[i];
        return sum;
    }

    /// Each word, ANDed with `bits`.
    GRIDPUZZLE_ALWAYS_INLINE Strip operator&(Word bits) const {
        Strip masked = *this;
        GRIDPUZZLE_UNROLL
        for (Lanes& lanes : masked.lanes_) lanes &= bits;
        return masked;
    }

    GRIDPUZZLE_ALWAYS_INLINE void copy_to(Word* words) const { std::memcpy(words, lanes_.data(), sizeof lanes_); }

    GRIDPUZZLE_ALWAYS_INLINE void or_into(Word* words) const {
        const Strip before(words);
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) {
            const Lanes joined = before.lanes_[i] | lanes_[i];
            std::memcpy(words + i * lane_count, &joined, sizeof joined);
        }
    }

    /// A bit for each word that has no bit in common with the other strip's. For words of 32 bits.
    GRIDPUZZLE_ALWAYS_INLINE unsigned disjoint_from(Strip other) const {
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) other.lanes_[i] &= lanes_[i];
        return zero_words(other.lanes_);
    }

private:
    using Lanes =
        std::conditional_t<sizeof(Word) == 2, Lanes16, std::conditional_t<sizeof(Word) == 4, Lanes32, Lanes64>>;
    static constexpr std::size_t vectors = strip_width * sizeof(Word) / sizeof(Lanes);
    static constexpr std::size_t lane_count = strip_width / vectors;

    std::array<Lanes, vectors> lanes_{};
};

}  // namespace gridpuzzle::onet::detail
