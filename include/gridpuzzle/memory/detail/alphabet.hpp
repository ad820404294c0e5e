// Numbers for letters of any type, so that facts about a letter can live in a plain array.
#pragma once

#include <gridpuzzle/grid.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>  // Also declares std::hash, at a fraction of the cost of <functional>.
#include <vector>

namespace gridpuzzle::memory::detail {

using namespace gridpuzzle::detail;

/// Numbers letters from 0 as they first appear: in constant time if they have a std::hash, by a scan otherwise.
template <class Letter>
class Alphabet {
public:
    std::size_t number_of(const Letter& letter) {
        std::size_t& slot = slot_for(letter);
        if (slot != vacant) return slot;
        slot = letters_.size();
        letters_.push_back(letter);
        if (2 * letters_.size() > slots_.size()) grow();
        return letters_.size() - 1;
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
    std::size_t& slot_for(const Letter& letter) {
        for (std::size_t probe = hash(letter);; ++probe) {
            std::size_t& slot = slots_[probe & (slots_.size() - 1)];
            if (slot == vacant || letters_[slot] == letter) return slot;
        }
    }

    void grow() {
        slots_.assign(2 * slots_.size(), vacant);
        for (std::size_t number = 0; number < letters_.size(); ++number) slot_for(letters_[number]) = number;
    }

    std::vector<Letter> letters_;
    std::vector<std::size_t> slots_ = std::vector<std::size_t>(32, vacant);  // Always a power of two.
};

/// How many pairs of equal letters can be taken from the cells for which `counts(cell)` holds.
template <class Letter, class Filter>
int count_pairs(const Grid<Letter>& letters, Filter counts) {
    Alphabet<Letter> alphabet;
    std::vector<int> copies;
    for (const Cell cell : letters.cells()) {
        if (!counts(cell)) continue;
        const std::size_t number = alphabet.number_of(letters[cell]);
        if (number == copies.size()) copies.push_back(0);
        ++copies[number];
    }
    int pairs = 0;
    for (const int count : copies) pairs += count / 2;
    return pairs;
}

}  // namespace gridpuzzle::memory::detail
