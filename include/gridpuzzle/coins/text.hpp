// Reads coins from text. docs/formats.md lists the forms.
#pragma once

#include <gridpuzzle/detail/reading/boards.hpp>

namespace gridpuzzle {

namespace detail::reading {

inline Result<Grid<bool>> coin_grid(const Table& table) {
    if (table.fault) return *table.fault;
    const Rows& rows = table.rows;
    Rows coins;
    for (const Row& row : rows) {
        coins.push_back({row.line, {}});
        bool after_word = false;
        for (std::size_t col = 0; col < row.labels.size(); ++col) {
            const std::string word = coins_in(row.labels[col]);
            if (word.empty()) return in_cell(row, col, "is not a coin: write H or 1 for heads, T or 0 for tails");
            // On a single line, each word is a row.
            if (rows.size() == 1 && col > 0 && (after_word || word.size() > 1)) coins.push_back({row.line, {}});
            for (const char coin : word) coins.back().labels.emplace_back(1, coin);
            after_word = word.size() > 1;
        }
    }
    if (Fault fault = check_rectangle(coins)) return *fault;
    Grid<bool> grid(static_cast<int>(coins.size()), static_cast<int>(coins[0].labels.size()));
    bool* heads = grid.begin();
    for (const Row& row : coins)
        for (const std::string& coin : row.labels) *heads++ = made_of(coin, "Hh1");
    return grid;
}

}  // namespace detail::reading

namespace coins {

/// `read_coins`, with a refusal as a value.
inline Result<Grid<bool>> try_read_coins(std::string_view text, const ReadOptions& options = {}) {
    namespace reading = gridpuzzle::detail::reading;
    const auto grids = reading::find_grids(reading::tables_in(text), options, reading::LabelReader({}, true), true);
    return grids ? reading::coin_grid(grids->front()) : gridpuzzle::detail::Failure{grids.error()};
}

/// Reads a table of H and T, in either case, or of 1 and 0; heads is true. Anything else is a ParseError. The options'
/// marks are not used.
inline Grid<bool> read_coins(std::string_view text, const ReadOptions& options = {}) {
    return try_read_coins(text, options).value();
}

}  // namespace coins
}  // namespace gridpuzzle
