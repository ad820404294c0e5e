// The first stage of reading: from a plain UTF-8 table to a rectangle of labels.
#pragma once

#include <gridpuzzle/detail/reading/cells.hpp>
#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/lines.hpp>
#include <gridpuzzle/detail/reading/margins.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/titles.hpp>
#include <gridpuzzle/detail/utf8.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace gridpuzzle::detail::reading {

/// Drops the lines of stray tabs or commas, which have neither a label nor the length of a row.
inline void drop_stray_blanks(Rows& rows) {
    Rows filled;
    for (const Row& row : rows)
        if (filled_length(row) > 0) filled.push_back(row);
    if (filled.empty()) return;
    const std::size_t width = filled[typical_row(filled)].labels.size();
    Rows kept;
    for (Row& row : rows)
        if (filled_length(row) > 0 || row.labels.size() == width) kept.push_back(std::move(row));
    rows = std::move(kept);
}

/// Refuses the text that would split into a rectangle of wrong labels.
inline void check_plain_table(const Table& table) {
    for (const Row& row : table.rows) {
        for (std::size_t col = 0; col < row.labels.size(); ++col) {
            const std::string_view label = row.labels[col];
            if (table.separator == no_separator && label == " ")
                refuse(row.line,
                       "this line has spaces, but the rows have one character to a cell: write '.' for an empty cell");
            const bool opens_list =
                col == 0 && label.size() > 1 && contains("[{(", label[0]) && label.find_first_of("]})") == nowhere;
            if (opens_list)
                refuse(row.line,
                       utf8::quoted(label) + " opens a list: give a plain table, or read it with the Python package");
        }
    }
}

/// Refuses a rectangle in which punctuation would become tiles: an unknown separator, or a heading before each row.
inline void check_no_stray_punctuation(const Rows& rows, const LabelReader& read) {
    if (rows.size() < 2 || rows[0].labels.size() < 3) return;
    const std::string& second = rows[0].labels[1];
    bool separates = second.size() == 1 && contains(":/\\&+=~", second[0]) && !read(second).is_mark();
    bool headed = all_differ(first_column(rows, 0));
    for (const Row& row : rows) {
        for (std::size_t col = 1; col + 1 < row.labels.size(); col += 2) separates &= row.labels[col] == second;
        headed &= row.labels[0].size() > 1 && row.labels[0].ends_with(':');
    }
    if (separates)
        refuse(rows[0].line, utf8::quoted(second) + " seems to separate the cells: use spaces, commas, tabs or '|'");
    if (headed) refuse(rows[0].line, utf8::quoted(rows[0].labels[0]) + " seems to head its row: remove the headings");
}

/// The labels of a single column, each split into a row; none unless they make a rectangle.
inline Rows split_column(const Rows& column, char separator) {
    Rows rows;
    for (const Row& row : column) {
        const std::string& label = row.labels[0];
        rows.push_back({row.line, separator == no_separator ? split_characters(label) : split_at(label, separator)});
        if (rows.back().labels.size() != rows[0].labels.size()) return {};
    }
    return rows;
}

/// Splits a single column whose labels are whole rows in quotes or in a frame: `"AB.C"` over `"D#BA"`, or `"1,2,3"`
/// over `"3,2,1"`, as a spreadsheet saves a file that it opened with another separator.
inline void split_row_strings(Rows& rows) {
    if (rows.size() < 2 || rows[0].labels.size() != 1 || !all_differ(first_column(rows, 0))) return;
    // Two parts could be a decimal number or a name.
    for (const char separator : {'\t', ';', ',', ' '}) {
        if (Rows split = split_column(rows, separator); !split.empty() && split[0].labels.size() > 2) {
            rows = std::move(split);
            return check_rectangle(rows);
        }
    }
    bool has_inner_mark = false;
    for (const std::string& label : first_column(rows, 0))
        has_inner_mark |= read_label(label).form == Form::word && label.find_first_of(".#*") != nowhere;
    if (!has_inner_mark) return;
    if (Rows split = split_column(rows, no_separator); !split.empty()) rows = std::move(split);
    check_rectangle(rows);
}

/// Under a header that gives one column, a line such as `12` is one cell.
inline void join_single_column(Table& table, const SizeHeader& size) {
    if (table.separator != no_separator || size.cols != 1 || size.rows != table.rows.size()) return;
    for (Row& row : table.rows) row.labels = Strings(1, text_of(row, no_separator));
}

inline void check_size(const SizeHeader& size, const Rows& rows) {
    if (size.line == 0 || size.fits(rows)) return;
    refuse(size.line, utf8::quoted(size.text) + " is neither a row nor the right 'rows cols' header: the board has " +
                          std::to_string(rows.size()) + (rows.size() == 1 ? " row of " : " rows of ") +
                          cell_count(rows[0].labels.size()));
}

/// The rows of a table, without what stands above and around it. `marks` only help to tell a title from a row.
inline Rows split_table(std::string_view text, const Marks& marks = {}) {
    const LabelReader read(marks);
    const std::string tidy = tidied(text);
    Table table = split_cells(lines_of(tidy));
    Rows& rows = table.rows;

    drop_stray_blanks(rows);
    drop_comments(table, read);
    drop_axes(rows, read);
    const SizeHeader size = take_size_header(table);
    drop_titles(table, read);
    join_single_column(table, size);
    if (!size.fits(rows)) drop_padding(rows);

    check_plain_table(table);
    check_rectangle(rows, table.separator == no_separator ? " (with one character to a cell)" : "");
    if (!size.fits(rows)) {
        drop_lone_axis(table, read);
        split_row_strings(rows);
    }
    check_size(size, rows);
    check_no_stray_punctuation(rows, read);
    return std::move(rows);
}

}  // namespace gridpuzzle::detail::reading
