// Numbers for letters of any type, so that facts about a letter can live in a plain array.
#pragma once

#include <gridpuzzle/grid.hpp>

#include <optional>  // Also declares std::hash, at a fraction of the cost of <functional>.

namespace gridpuzzle::memory::detail {

using namespace gridpuzzle::detail;

/// Numbers letters from 0 as they first appear: in constant time if they have a std::hash, by a scan otherwise.
template <class Letter>
class Alphabet {
public:
    std::size_t number_of(const Letter& letter) {
        if (2 * letters_.size() >= slots_.size()) grow();
        std::size_t& number = slots_[slot_for(letter)];
        if (number == vacant) {
            letters_.push_back(letter);
            number = letters_.size() - 1;
        }
        return number;
    }

    /// The number of a letter that has one already.
    std::optional<std::size_t> find(const Letter& letter) const {
        const std::size_t number = slots_.empty() ? vacant : slots_[slot_for(letter)];
        return number == vacant ? std::nullopt : std::optional(number);
    }

private:
    static constexpr std::size_t vacant = ~std::size_t{0};

    static std::size_t hash([[maybe_unused]] const Letter& letter) {
        // std::hash may return a number unchanged; the multiplication spreads it over the slots.
        if constexpr (requires { std::hash<Letter>{}(letter); })
            return static_cast<std::uint32_t>(std::uint64_t{std::hash<Letter>{}(letter)} * 0x9e3779b97f4a7c15 >> 32);
        else return 0;
    }

    /// The slot that holds the letter's number, or the vacant one where it belongs.
    std::size_t slot_for(const Letter& letter) const {
        GRIDPUZZLE_CHECKPOINT();
        for (std::size_t probe = hash(letter);; ++probe) {
            const std::size_t slot = probe & (slots_.size() - 1);
            if (slots_[slot] == vacant || letters_[slots_[slot]] == letter) return slot;
        }
    }

    void grow() {
        slots_.assign(slots_.empty() ? 32 : 2 * slots_.size(), vacant);
        for (std::size_t number = 0; number < letters_.size(); ++number) slots_[slot_for(letters_[number])] = number;
    }

    std::vector<Letter> letters_;
    std::vector<std::size_t> slots_;  // None, or a power of two.
};

}  // namespace gridpuzzle::memory::detail
