// Coins as text.
#pragma once

#include <gridpuzzle/coins/explain.hpp>
#include <gridpuzzle/coins/puzzle.hpp>
#include <gridpuzzle/detail/utf8.hpp>

namespace gridpuzzle::coins {

/// What a drawing points out. Squares that are off the board are an Error.
struct Highlights {
    std::optional<int> key = {};        ///< The square that hides the key.
    std::optional<int> flip = {};       ///< The square of the coin to flip.
    std::optional<Region> region = {};  ///< Shaded in a picture; text leaves it out.
};

namespace detail {

/// Writes `row 2, column 4`, 1-based for a person to read.
inline std::string place(const Grid<bool>& coins, int square) {
    const Cell cell = cell_of(coins, square);
    return concat("row ", cell.row + 1, ", column ", cell.col + 1);
}

inline std::optional<Cell> marked_cell(const Grid<bool>& coins, std::optional<int> square) {
    return square ? std::optional(cell_of(coins, *square)) : std::nullopt;
}

}  // namespace detail

/// Rows of H and T, which `read_coins` reads back.
inline std::string write_coins(const Grid<bool>& coins) {
    std::string text;
    for (const Cell cell : coins.cells())
        text.append(coins[cell] ? "H" : "T") += cell.col + 1 < coins.cols() ? ' ' : '\n';
    return text;
}

/// The coins under 1-based headers. The key is `[H]`, the coin to flip `(H)`, and a coin that is both `{H}`.
inline std::string draw(const Grid<bool>& coins, const Highlights& marks = {}) {
    using detail::concat;
    using detail::utf8::padded;
    const std::optional<Cell> key = detail::marked_cell(coins, marks.key);
    const std::optional<Cell> flip = detail::marked_cell(coins, marks.flip);
    const std::size_t label_width = concat(coins.rows()).size() + 1;
    const std::size_t width = concat(coins.cols()).size() + 2;
    std::string text(label_width + 1, ' ');
    for (int col = 1; col <= coins.cols(); ++col) text += padded(concat(col, ' '), width);
    for (const Cell cell : coins.cells()) {
        if (cell.col == 0) {
            detail::utf8::end_line(text);
            text += padded(concat(cell.row + 1), label_width) + ' ';
        }
        const std::string_view around = cell == key ? (cell == flip ? "{}" : "[]") : cell == flip ? "()" : "  ";
        text += padded(concat(around[0], coins[cell] ? 'H' : 'T', around[1]), width);
    }
    detail::utf8::end_line(text);
    return text;
}

/// The starting coins with the key and the coin to flip marked, and a line that names both.
inline std::string to_string(const Puzzle& puzzle) {
    return detail::concat(draw(puzzle.coins, {puzzle.key, puzzle.flip}), "The key is at ",
                          detail::place(puzzle.coins, puzzle.key), ". Flip the coin at ",
                          detail::place(puzzle.coins, puzzle.flip), ".\n");
}

}  // namespace gridpuzzle::coins
