// Letters of any type, and grids of random ones.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle {

namespace detail {

template <class T>
concept Character = std::same_as<T, char> || std::same_as<T, wchar_t> || std::same_as<T, char8_t> ||
    std::same_as<T, char16_t> || std::same_as<T, char32_t>;

/// What a letter must be. The compiler shows this name, and the `==` that is missing.
template <class T>
concept LetterWithEquality = requires(const T& a, const T& b) {
    static_cast<bool>(a == b);
};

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

    const std::vector<Letter>& letters() const { return letters_; }

    /// The number of a letter that has one already.
    std::optional<std::size_t> find(const Letter& letter) const {
        const std::size_t number = slots_.empty() ? vacant : slots_[slot_for(letter)];
        return number == vacant ? std::nullopt : std::optional(number);
    }

private:
    static constexpr std::size_t vacant = ~std::size_t{0};

    static std::size_t hash([[maybe_unused]] const Letter& letter) {
        // <optional> declares std::hash, at a fraction of the cost of <functional>.
        // It may return a number unchanged; the multiplication spreads it over the slots.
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

/// Each letter once, in the order given, and without the terminator of a string literal.
template <detail::AnyRange Letters>
auto distinct_letters(Letters&& letters) {
    using Letter = detail::ValueOf<Letters>;
    Alphabet<Letter> alphabet;
    for (const auto& letter : letters) {
        if constexpr (std::is_array_v<std::remove_cvref_t<Letters>> && Character<Letter>)
            if (letter == Letter{}) break;
        alphabet.number_of(letter);
    }
    const std::size_t count = alphabet.letters().size();
    if (count < 2) fail("a deal needs at least 2 different letters, but got ", count);
    return alphabet.letters();
}

}  // namespace detail

/// Random letters, uniform among the grids that hold two or more different ones. A repeated letter counts once.
/// Fewer than two cells or two different letters are an Error.
template <detail::AnyRange Letters>
requires detail::LetterWithEquality<detail::ValueOf<Letters>> Grid<detail::ValueOf<Letters>> random_grid(
    int rows, int cols, Letters&& letters, Rng& rng) {
    if (detail::checked_cell_count(rows, cols) < 2)
        detail::fail("a grid of ", rows, " x ", cols, " cannot hold two different letters: it needs at least 2 cells");
    const auto distinct = detail::distinct_letters(letters);
    Grid<detail::ValueOf<Letters>> grid(rows, cols, distinct.front());
    // Drawing again keeps the result uniform, which changing one cell would not. At most half the draws fail.
    for (bool varied = false; !varied;) {
        const std::size_t first = rng.below(distinct.size());
        *grid.begin() = distinct[first];
        for (auto* cell = grid.begin() + 1; cell != grid.end(); ++cell) {
            GRIDPUZZLE_CHECKPOINT();
            const std::size_t drawn = rng.below(distinct.size());
            varied = varied || drawn != first;
            *cell = distinct[drawn];
        }
    }
    return grid;
}

/// A shuffle of pairs, shared evenly among the letters; the first letters take any extra pairs.
/// An odd number of cells, or fewer than four cells or two different letters, is an Error.
template <detail::AnyRange Letters>
requires detail::LetterWithEquality<detail::ValueOf<Letters>> Grid<detail::ValueOf<Letters>> paired_grid(
    int rows, int cols, Letters&& letters, Rng& rng) {
    const std::size_t cells = detail::checked_cell_count(rows, cols);
    if (cells % 2 != 0)
        detail::fail("a grid of ", rows, " x ", cols, " cannot be dealt in pairs: its number of cells is odd");
    if (cells < 4)
        detail::fail("a grid of ", rows, " x ", cols, " cannot hold two different pairs: it needs at least 4 cells");
    const auto distinct = detail::distinct_letters(letters);
    Grid<detail::ValueOf<Letters>> grid(rows, cols, distinct.front());
    for (std::size_t i = 0; i < cells; ++i) grid.begin()[i] = distinct[i / 2 % distinct.size()];
    rng.shuffle(grid);
    return grid;
}

/// The same two deals for letters in braces, such as `{1, 2, 3}`.
template <detail::LetterWithEquality Letter>
Grid<Letter> random_grid(int rows, int cols, std::initializer_list<Letter> letters, Rng& rng) {
    return random_grid(rows, cols, std::vector<Letter>(letters), rng);
}

template <detail::LetterWithEquality Letter>
Grid<Letter> paired_grid(int rows, int cols, std::initializer_list<Letter> letters, Rng& rng) {
    return paired_grid(rows, cols, std::vector<Letter>(letters), rng);
}

}  // namespace gridpuzzle
