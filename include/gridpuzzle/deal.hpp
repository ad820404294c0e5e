// Grids of random letters.
#pragma once

#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>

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

/// For each value, whether an equal one comes before it.
template <class T>
std::vector<bool> repeats(const std::vector<T>& values) {
    std::vector<bool> repeated(values.size());
    // Only where `<` is known to agree with `==`: it keeps a long alphabet from costing quadratic time.
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T> || std::same_as<T, std::string>) {
        std::vector<std::size_t> order(values.size());
        for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return values[a] < values[b]; });
        for (std::size_t i = 1; i < order.size(); ++i) repeated[order[i]] = values[order[i]] == values[order[i - 1]];
    } else {
        for (std::size_t i = 0; i < values.size(); ++i)
            for (std::size_t j = 0; j < i && !repeated[i]; ++j) repeated[i] = values[i] == values[j];
    }
    return repeated;
}

/// Each letter once, in the order given, and without the terminator of a string literal.
template <detail::AnyRange Letters>
auto distinct_letters(Letters&& letters) {
    using Letter = detail::ValueOf<Letters>;
    std::vector<Letter> given;
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): not every range knows its size.
    for (auto&& letter : letters) given.push_back(letter);
    if constexpr (std::is_array_v<std::remove_cvref_t<Letters>> && Character<Letter>)
        given.erase(std::find(given.begin(), given.end(), Letter{}), given.end());

    const std::vector<bool> repeated = repeats(given);
    std::vector<Letter> distinct;
    for (std::size_t i = 0; i < given.size(); ++i)
        if (!repeated[i]) distinct.push_back(given[i]);
    if (distinct.size() < 2) fail("a deal needs at least 2 different letters, but got ", distinct.size());
    return distinct;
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
