// Reads coins from text. docs/formats.md lists the forms.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/split.hpp>
#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/grid.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace gridpuzzle {

namespace detail::reading {

/// The coins that a cell shows, one character each: a word such as `TTHH` shows several.
inline std::string coins_in(const Row& row, std::size_t col) {
    const std::string& text = row.labels[col];
    std::string word = plain_spelling(text);
    if (!word.empty() && made_of(word, "HhTt10")) return word;
    const std::string key = read_label(text).key;
    if (key == "1" || key == "heads" || key == "Heads" || key == "HEADS") return "H";
    if (key == "0" || key == "tails" || key == "Tails" || key == "TAILS") return "T";
    refuse(row, col,
           (word.empty() ? "a blank cell" : utf8::quoted(text)) +
               " is not a coin: write H or 1 for heads, T or 0 for tails");
}

/// The second stage for coins, also for rows that were split elsewhere.
inline Grid<bool> read_coin_rows(const Rows& rows) {
    Rows coins;
    for (const Row& row : rows) {
        coins.push_back({row.line, {}});
        bool after_word = false;
        for (std::size_t col = 0; col < row.labels.size(); ++col) {
            const std::string word = coins_in(row, col);
            // On a single line, each word is a row.
            if (rows.size() == 1 && col > 0 && (after_word || word.size() > 1)) coins.push_back({row.line, {}});
            for (const char coin : word) coins.back().labels.push_back(std::string(1, coin));
            after_word = word.size() > 1;
        }
    }
    check_rectangle(coins);
    Grid<bool> grid(static_cast<int>(coins.size()), static_cast<int>(coins[0].labels.size()));
    bool* heads = grid.begin();
    for (const Row& row : coins)
        for (const std::string& coin : row.labels) *heads++ = made_of(coin, "Hh1");
    return grid;
}

}  // namespace detail::reading

namespace coins {

/// Reads a table of H and T, in either case, or of 1 and 0; heads is true. Anything else is a ParseError.
inline Grid<bool> read_coins(std::string_view text) {
    return gridpuzzle::detail::reading::read_coin_rows(gridpuzzle::detail::reading::split_table(text));
}

}  // namespace coins
}  // namespace gridpuzzle
