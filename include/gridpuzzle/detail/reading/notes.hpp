// Reports what the guesses did. It compares the rows before and after them, so that no guess can stay silent.
#pragma once

#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/table.hpp>
#include <gridpuzzle/detail/utf8.hpp>

namespace gridpuzzle::detail::reading {

/// Notes the rows and columns that `after` has lost. A line that cannot have been a row is no loss.
inline void note_changes(const Rows& before, const Table& after, Strings& notes) {
    if (after.rows.empty()) return;
    const Row& typical = after.rows[typical_row(after.rows)];
    const std::size_t width = typical.labels.size();
    std::size_t old_width = 0;
    for (const Row& row : before)
        if (row.line == typical.line) old_width = row.labels.size();

    std::size_t kept = 0;
    std::size_t blank_rows = 0;
    for (const Row& row : before) {
        if (kept < after.rows.size() && after.rows[kept].line == row.line) {
            ++kept;
        } else if (row.labels.size() == old_width || row.labels.size() == width) {
            const std::string text = after.text_of(row);
            const bool is_one_cell = after.separator == no_separator || (filled_length(row) == 1 && width > 1);
            const bool is_phrase = is_one_cell && contains(text, ' ');
            if (text.empty()) ++blank_rows;
            else if (!is_phrase)
                notes.push_back(on_line(row.line, utf8::quoted(text),
                                        " was skipped as a heading, but could be a row: `exact` keeps it"));
        }
    }
    const int line = after.rows[0].line;
    if (blank_rows > 0)
        notes.push_back(on_line(line, "the board was read without ", counted(blank_rows, "blank row"),
                                ": `exact` trims no padding"));
    if (width < old_width)
        notes.push_back(on_line(line, "the board was read without ", counted(old_width - width, "column"),
                                " of blanks or row numbers: `exact` keeps every column"));
    if (width > old_width) notes.push_back(on_line(line, "each label was split into a row: `exact` keeps it whole"));
}

/// Notes a blank last row or column that was not taken for padding.
inline void note_blank_edge(const Rows& rows, Strings& notes) {
    std::size_t height = 0;
    std::size_t width = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (filled_length(rows[row]) > 0) height = row + 1;
        if (filled_length(rows[row]) > width) width = filled_length(rows[row]);
    }
    const bool below = height < rows.size();
    const bool beside = width < rows[0].labels.size();
    if (height == 0 || !(below || beside)) return;
    notes.push_back(on_line(rows[below ? height : 0].line, "the last ",
                            !below   ? "column is"
                            : beside ? "row and column are"
                                     : "row is",
                            " blank, and kept as empty cells: `shape` ", height, 'x', width,
                            " trims the padding, and `exact` keeps it"));
}

}  // namespace gridpuzzle::detail::reading
