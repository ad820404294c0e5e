// Randomness that is the same on every compiler and platform.
#pragma once

#include <gridpuzzle/error.hpp>

namespace gridpuzzle {

/// A uniform random bit generator (SplitMix64), not for cryptography. It has its own bounded draw and shuffle,
/// because those of the standard library differ between vendors, and a seed must name one board for good.
class Rng {
public:
    using result_type = std::uint64_t;

    constexpr explicit Rng(std::uint64_t seed) : state_(seed) {}  ///< any seed will do, 0 too

    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return ~result_type{0}; }

    /// The next 64 random bits.
    constexpr result_type operator()() {
        result_type bits = state_ += step;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// A number from 0 to `bound - 1`, without bias. The bound runs from 1 to 2^32 - 1; any other is an Error.
    template <std::integral Number>
    constexpr Number below(Number bound) {
        const auto range = static_cast<std::uint64_t>(bound);
        if (bound < 1 || range > low_half) detail::fail("a draw below ", bound, " needs a bound from 1 to ", low_half);
        // Lemire's method: scale 32 bits by the bound, and redraw the few products that would favour a result.
        std::uint64_t product = ((*this)() >> 32) * range;
        if ((product & low_half) < range) {
            const std::uint64_t surplus = (low_half + 1) % range;
            while ((product & low_half) < surplus) product = ((*this)() >> 32) * range;
        }
        return static_cast<Number>(product >> 32);
    }

    /// Puts a random-access range in random order, each order as likely as any other.
    template <detail::SizedRange Range>
    constexpr void shuffle(Range&& range) {
        const auto first = std::begin(range);
        for (auto count = static_cast<std::ptrdiff_t>(std::size(range)); count > 1; --count) {
            if (count % 256 == 0 && !std::is_constant_evaluated()) GRIDPUZZLE_CHECKPOINT();
            std::ranges::iter_swap(first + (count - 1), first + below(count));
        }
    }

    /// Skips `count` results of `operator()`, in constant time.
    constexpr void discard(std::uint64_t count) { state_ += count * step; }

    /// The seed of a generator that goes on as this one will.
    constexpr std::uint64_t state() const { return state_; }

    friend constexpr bool operator==(Rng, Rng) = default;

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
    static constexpr std::uint64_t low_half = 0xffffffff;

    std::uint64_t state_;
};

}  // namespace gridpuzzle
