// Weighted random choices that can be taught, in whole numbers, so that every platform chooses alike.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

#include <algorithm>
#include <bit>

namespace gridpuzzle::onet::detail {

/// The logarithm of a weight: 64 more make a choice twice as likely.
using Liking = std::int32_t;
inline constexpr Liking doubling = 64;

/// For a number from 1 up. Between two powers of two it follows a straight line.
constexpr Liking rough_log(std::uint32_t number) {
    const int whole = 31 - std::countl_zero(number);
    return (whole - 1) * doubling + static_cast<Liking>(std::uint64_t{number} * doubling >> whole);
}

/// Add one of these at random to each liking, and the highest sum wins in proportion to its weight (the Gumbel trick).
/// Unlike a draw from the total weight, that does not depend on the order of the options.
inline constexpr std::array<std::int16_t, 256> luck = [] {
    std::array<std::int16_t, 256> values{};
    std::uint32_t waited = 0;  // the mean of the i-th smallest of 256 exponential waiting times
    for (std::uint32_t i = 0; i < 256; ++i)
        values[i] = static_cast<std::int16_t>(-rough_log(waited += (1U << 20) / (256 - i)));
    return values;
}();

/// A move on offer. Moves with the same code share what is learnt.
struct Option {
    std::uint16_t code;
    std::int16_t prior;  ///< its liking before anything is learnt
};

/// The choices of one playout.
struct Choices {
    struct Step {
        std::uint32_t end;  ///< of its options
        std::uint16_t chosen_code;
    };

    Buffer<Option> options;
    Buffer<Step> steps;
};

class Policy {
public:
    explicit Policy(std::size_t codes) : likings_(codes) {}

    Liking liking(Option option) const { return likings_[option.code] + option.prior; }

    /// Makes these choices more likely: at each step the chosen code gains, and all options pay for it by their weight.
    void learn(const Choices& choices) {
        std::size_t first = 0;
        for (const Choices::Step step : choices.steps) {
            learn_step(&choices.options[first], step.end - first, step.chosen_code);
            first = step.end;
        }
    }

    /// A step with more options teaches nothing, which bounds the memory.
    static constexpr std::size_t most_options = 64;

private:
    static constexpr Liking rate = 92;  // a factor of e

    void learn_step(const Option* options, std::size_t count, std::uint16_t chosen_code) {
        Liking highest = liking(options[0]);
        for (std::size_t i = 1; i < count; ++i) highest = (std::max)(highest, liking(options[i]));
        std::array<std::uint32_t, most_options> weights;  // NOLINT(*-member-init)
        std::uint32_t total = 0;
        for (std::size_t i = 0; i < count; ++i) total += weights[i] = weight_below(highest - liking(options[i]));
        const std::uint32_t share = (static_cast<std::uint32_t>(rate) << 24) / total;
        for (std::size_t i = 0; i < count; ++i)
            likings_[options[i].code] -= static_cast<Liking>((weights[i] * share + (1U << 23)) >> 24);
        likings_[chosen_code] += rate;
    }

    /// The weight of an option that is liked so much less than one of weight 2^15.
    static std::uint32_t weight_below(Liking less) {
        const auto steps = static_cast<std::uint32_t>((std::min)(less, 16 * doubling));
        return (2 * doubling - steps % doubling) << 8 >> steps / doubling;
    }

    Buffer<Liking> likings_;  ///< by code
};

}  // namespace gridpuzzle::onet::detail
