// Guesses what spreadsheets and data frames did to a board: blank padding, headings, and whole rows in one cell.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/splitting/cells.hpp>
#include <gridpuzzle/detail/reading/splitting/size.hpp>

namespace gridpuzzle::detail::reading {

/// A spreadsheet pads a size with blank cells, but so it does a row that ends in empty ones.
inline void unpad_size_header(Table& table) {
    const auto [place, size] = find_size_header(table);
    if (size.cols <= 2 || size.cols != typical_width(table.rows) || size.rows != table.rows.size() - place - 1) return;
    for (std::size_t row = place + 1; row < table.rows.size(); ++row)
        if (count_cells(table.rows[row], [](auto& cell) { return cell.empty(); }) > 0) return;
    if (Row& header = table.rows[place]; header.labels.back().empty()) header.labels = {table.text_of(header)};
}

/// Drops the blank rows and columns after the board, unless blank cells occur elsewhere. On a board that has
/// another mark for its empty cells, drops those before it too.
inline void drop_padding(Rows& rows) {
    Rows board = rows;
    while (!board.empty() && filled_length(board.back()) == 0) board.pop_back();
    if (board.empty()) return;
    std::size_t top = 0;
    std::size_t left = 0;
    while (filled_length(board[top]) == 0) ++top;
    while (board[top].labels[left].empty()) ++left;
    drop(board, 0, top);
    const std::size_t right = filled_length(board[0]);
    bool has_empty_mark = false;
    for (Row& row : board) {
        if (filled_length(row) != right) return;
        row.labels.resize(right);
        for (std::size_t col = 0; col < right; ++col)
            if (row.labels[col].empty() != (col < left)) return;
        drop(row.labels, 0, left);
        has_empty_mark |= count_cells(row, [](auto& cell) { return cell == "." || whole_number(cell) == "0"; }) > 0;
    }
    if (top + left == 0 || has_empty_mark) rows = std::move(board);
}

/// Whether the labels go up by one from `first`, such as `0`, `1` or `A`.
inline bool counts_from(const Strings& labels, char first) {
    auto code = static_cast<std::size_t>(static_cast<unsigned char>(first));
    for (const std::string& label : labels)
        if (label != (is_digit(first) ? concat(code++ - '0') : concat(static_cast<char>(code++)))) return false;
    return true;
}

inline bool all_differ(const Strings& labels) { return LabelCounts(labels).size() == labels.size(); }

/// Drops row numbers together with the line of column headings above them, whose corner is blank, a word or missing.
inline void drop_axes(Rows& rows, const LabelReader& read) {
    if (rows.empty() || !made_of(rows.back().labels[0], "0123456789")) return;
    const std::size_t width = rows.back().labels.size() - 1;
    for (const char first : {'0', '1'}) {
        const std::size_t height = static_cast<std::size_t>(value_of(rows.back().labels[0])) + (first == '0' ? 1 : 0);
        // A few cells of a board may count up by chance.
        if (height == 0 || height >= rows.size() || width == 0 || height + width < (first == '0' ? 4U : 6U)) continue;
        const std::size_t top = rows.size() - height;
        Strings headings = rows[top - 1].labels;
        const bool has_corner =
            headings.size() == width + 1 && (headings[0].empty() || read(headings[0]).form == Form::word);
        drop(headings, 0, has_corner ? 1 : 0);
        if (headings.size() != width || !counts_from(first_column(rows, top), first)) continue;

        const bool counted = counts_from(headings, first) || counts_from(headings, 'A') || counts_from(headings, 'a');
        const bool named = height > 1 && read(headings[0]).is_name() && all_differ(headings) &&
                           count_kinds(rows, read).count(headings[0]) == 1;
        const bool may_be_short_row = first == '1' && !has_corner && !could_be_board(rows, read, top, 1);
        if (!(counted || named) || may_be_short_row) continue;
        for (std::size_t row = top; row < rows.size(); ++row)
            if (rows[row].labels.size() > 1) drop(rows[row].labels, 0, 1);
        return drop(rows, top - 1, 1);
    }
}

/// Drops a first row or column that could be headings or tiles, if the rest is a board only without it: the numbers
/// from 0 that pandas writes, and the row above a Markdown rule. The rows must form a rectangle.
inline Fault drop_lone_axis(Table& table, const LabelReader& read) {
    // Cells between spaces are more often typed than exported, so they need more evidence.
    const bool is_spaced = table.separator == ' ';
    constexpr std::size_t too_many_for_chance = 5;
    Rows& rows = table.rows;
    const auto is_numbered = [&](const Strings& labels) {
        return table.separator != no_separator && labels.size() >= (is_spaced ? 4U : 3U) && counts_from(labels, '0');
    };
    const bool across = rows.size() > 1 && is_numbered(rows[0].labels);
    const bool down = rows[0].labels.size() > 1 && is_numbered(first_column(rows));
    const bool ruled = rows.size() > 1 && rows[0].line == table.ruled_line && all_differ(rows[0].labels);
    if (!(across || down || ruled) || could_be_board(rows, read, 0, 0)) return {};
    if ((across || ruled) && could_be_board(rows, read, 1, 0)) drop(rows, 0, 1);
    else if (down && could_be_board(rows, read, 0, 1))
        for (Row& row : rows) drop(row.labels, 0, 1);
    else if (!is_spaced && (across || down) && (across ? rows[0].labels.size() : rows.size()) >= too_many_for_chance)
        return Failure{on_line(rows[0].line, "0, 1, 2, ... may be tiles or ", across ? "column" : "row",
                               " numbers: remove them if they are not tiles, or else read them with `exact`")};
    return {};
}

/// Splits a single column whose labels are whole rows in quotes or in a frame: `"AB.C"` over `"D#BA"`, or `"1,2,3"`
/// over `"3,2,1"`, as a spreadsheet saves a file that it opened with another separator.
inline void split_row_strings(Rows& rows) {
    if (rows.size() < 2 || rows[0].labels.size() != 1 || !all_differ(first_column(rows))) return;
    for (const char separator : {'\t', ';', ',', ' ', no_separator}) {
        Rows split;
        bool has_inner_mark = false;
        for (const Row& row : rows) {
            const std::string& label = row.labels[0];
            has_inner_mark |= read_label(label).form == Form::word && label.find_first_of(".#*") != nowhere;
            split.push_back(
                {row.line, separator == no_separator ? split_characters(label) : split_at(label, separator)});
            if (split.back().labels.size() != split[0].labels.size()) split.pop_back();
        }
        // Two parts could be a decimal number or a name.
        if (split.size() == rows.size() && (separator == no_separator ? has_inner_mark : split[0].labels.size() > 2))
            return rows.swap(split);
    }
}

}  // namespace gridpuzzle::detail::reading
