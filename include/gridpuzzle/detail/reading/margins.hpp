// What spreadsheets and data frames put around a board: blank padding, and row and column headings.
#pragma once

#include <gridpuzzle/detail/reading/cells.hpp>
#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>

#include <cstddef>
#include <string>

namespace gridpuzzle::detail::reading {

/// The number of cells up to the last one that is not blank.
inline std::size_t filled_length(const Row& row) {
    std::size_t length = row.labels.size();
    while (length > 0 && row.labels[length - 1].empty()) --length;
    return length;
}

inline void drop_rows(Rows& rows, std::size_t first, std::size_t count) {
    const auto start = rows.begin() + static_cast<std::ptrdiff_t>(first);
    rows.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

inline void drop_columns(Rows& rows, std::size_t top, std::size_t count) {
    for (std::size_t row = top; row < rows.size(); ++row) {
        Strings& labels = rows[row].labels;
        labels.erase(labels.begin(), labels.begin() + static_cast<std::ptrdiff_t>(count));
    }
}

/// Drops the blank rows and columns after the board, unless blank cells occur elsewhere. On a board that has
/// another mark for its empty cells, drops those before it too.
inline void drop_padding(Rows& rows) {
    std::size_t top = nowhere;
    std::size_t left = nowhere;
    std::size_t bottom = 0;
    std::size_t right = 0;
    std::size_t filled = 0;
    bool has_empty_mark = false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = 0; col < rows[row].labels.size(); ++col) {
            const std::string& label = rows[row].labels[col];
            if (label.empty()) continue;
            if (row < top) top = row;
            if (col < left) left = col;
            if (col >= right) right = col + 1;
            bottom = row + 1;
            ++filled;
            has_empty_mark |= label == "." || whole_number(label) == "0";
        }
    }
    if (filled == 0 || filled != (bottom - top) * (right - left) || (top + left > 0 && !has_empty_mark)) return;
    rows.resize(bottom);
    drop_rows(rows, 0, top);
    for (Row& row : rows) row.labels.resize(right);
    drop_columns(rows, 0, left);
}

/// Whether the labels go up by one from `first`, such as `0`, `1` or `A`.
inline bool counts_from(const Strings& labels, char first) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const std::size_t code = static_cast<std::size_t>(first) + i;
        if (labels[i] != (is_digit(first) ? std::to_string(code - '0') : std::string(1, static_cast<char>(code))))
            return false;
    }
    return true;
}

inline bool all_differ(const Strings& labels) { return Tally(labels).size() == labels.size(); }

inline Strings first_column(const Rows& rows, std::size_t top) {
    Strings column;
    for (std::size_t row = top; row < rows.size(); ++row) column.push_back(rows[row].labels[0]);
    return column;
}

/// Drops row numbers together with the line of column headings above them, whose corner is blank, a word or missing.
inline void drop_axes(Rows& rows, const LabelReader& read) {
    if (rows.empty() || !made_of(rows.back().labels[0], "0123456789")) return;
    const std::size_t width = rows.back().labels.size() - 1;
    for (const char first : {'0', '1'}) {
        const std::size_t height = static_cast<std::size_t>(value_of(rows.back().labels[0])) + (first == '0' ? 1 : 0);
        if (height == 0 || height >= rows.size() || width == 0) continue;
        const std::size_t top = rows.size() - height;
        if (!counts_from(first_column(rows, top), first)) continue;

        Strings headings = rows[top - 1].labels;
        const bool has_corner = headings.size() == width + 1;
        if (has_corner && !headings[0].empty() && read(headings[0]).form != Form::word) continue;
        if (has_corner) headings.erase(headings.begin());
        if (headings.size() != width) continue;

        // A few cells of a board may count up by chance, and a missing corner may be a short row.
        const bool counted = counts_from(headings, first) || counts_from(headings, 'A') || counts_from(headings, 'a');
        const bool named = height > 1 && read(headings[0]).is_name() && all_differ(headings) &&
                           tally_kinds(rows, read).count(headings[0]) == 1;
        if (!(counted || named) || height + width < (first == '0' ? 4U : 6U)) continue;
        if (first == '1' && !has_corner && !tally_kinds(rows, read, top, 1).all_even()) continue;
        drop_columns(rows, top, 1);
        return drop_rows(rows, top - 1, 1);
    }
}

/// Drops a first row or column that could be headings or tiles, if the tiles pair up only without it: the numbers
/// from 0 that pandas writes, and the row above a Markdown rule. The rows must form a rectangle.
inline void drop_lone_axis(Table& table, const LabelReader& read) {
    // Cells between spaces are more often typed than exported, so they need more evidence.
    const bool is_spaced = table.separator == ' ';
    const std::size_t fewest_numbers = is_spaced ? 4 : 3;
    constexpr std::size_t too_many_for_chance = 5;
    Rows& rows = table.rows;
    const auto is_numbered = [&](const Strings& labels) {
        return table.separator != no_separator && labels.size() >= fewest_numbers && counts_from(labels, '0');
    };
    const bool across = rows.size() > 1 && is_numbered(rows[0].labels);
    const bool down = rows[0].labels.size() > 1 && is_numbered(first_column(rows, 0));
    const bool ruled = rows.size() > 1 && rows[0].line == table.ruled_line && all_differ(rows[0].labels);
    if (!(across || down || ruled) || tally_kinds(rows, read).all_even()) return;
    if ((across || ruled) && tally_kinds(rows, read, 1, 0).all_even()) return drop_rows(rows, 0, 1);
    if (down && tally_kinds(rows, read, 0, 1).all_even()) return drop_columns(rows, 0, 1);
    if (!is_spaced && (across || down) && (across ? rows[0].labels.size() : rows.size()) >= too_many_for_chance)
        refuse(rows[0].line, std::string("0, 1, 2, ... may be tiles or ") + (across ? "column" : "row") +
                                 " numbers: remove them if they are not tiles, or else separate the cells by spaces");
}

}  // namespace gridpuzzle::detail::reading
