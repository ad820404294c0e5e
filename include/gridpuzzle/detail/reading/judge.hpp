// Which rows and columns are the board. The game is the judge: on a board, every kind pairs up.
#pragma once

#include <gridpuzzle/detail/reading/cells.hpp>

namespace gridpuzzle::detail::reading {

inline constexpr std::size_t most_heading_lines = 4;

/// Whether the cells from a row and a column on are coins, tiles that pair up, or the one code of a layout.
inline bool is_board(const Rows& rows, const LabelReader& read, std::size_t top = 0, std::size_t left = 0) {
    if (!read.reads_coins) {
        const Counts kinds(rows, read, top, left);
        return kinds.size() > 0 && (kinds.all_even() || (kinds.size() == 1 && kinds.most() > 2));
    }
    for (std::size_t row = top; row < rows.size(); ++row)
        if (!is_blank(rows[row]) && !read.is_row_of_coins(rows[row], left)) return false;
    return true;
}

/// Whether the table is as `to_string` writes a board.
inline bool is_own_text(const Table& table) {
    for (const Row& row : table.rows)
        for (const std::string& label : row.labels)
            if (label != "." && label != "#" && (label.empty() || label[0] == '0' || !made_of(label, digits)))
                return false;
    return table.separator == (table.rows[0].labels.size() > 1 ? ' ' : '|');
}

inline Strings first_column(const Rows& rows, std::size_t top) {
    Strings column;
    for (std::size_t row = top; row < rows.size(); ++row) column.push_back(rows[row].labels[0]);
    return column;
}

/// Whether the labels from `start` on, less blank ones at the end, go up by one from 0, 1, A or a.
inline bool counts_up(const Strings& labels, std::size_t start = 0) {
    const std::size_t end = Row{0, labels}.filled();
    if (end < start + 2 || labels[start].size() != 1 || !contains("01Aa", labels[start][0])) return false;
    const char first = labels[start][0];
    for (int step = 1; start + index(step) < end; ++step) {
        const std::string next = is_digit(first) ? concat(first - '0' + step) : concat(static_cast<char>(first + step));
        if (labels[start + index(step)] != next) return false;
    }
    return true;
}

inline void skip(Table& table, std::size_t top, std::size_t left) {
    for (std::size_t row = 0; row < top; ++row)
        if (const Row& line = table.rows[row]; !is_blank(line))
            table.skipped.push_back({line.line, counts_up(line.labels, left) ? "" : table.text_of(line)});
    if (left > 0) table.skipped.emplace_back();
    drop_first(table.rows, top);
    for (Row& row : table.rows) drop_first(row.labels, (std::min)(left, row.labels.size() - 1));
}

/// Drops headings around an empty corner, and then blank outer rows and columns unless blank cells occur inside too.
inline void trim(Table& table) {
    Rows& rows = table.rows;
    if (!rows.empty() && counts_up(rows[0].labels, 1) && counts_up(first_column(rows, 1))) {
        const bool may_be_marked = table.separator != no_separator && !is_own_text(table);
        if (made_of(rows[0].labels[0], may_be_marked ? ".-_" : "")) skip(table, 1, 1);
    }
    std::size_t top = nowhere, left = nowhere, bottom = 0, right = 0, filled = 0;  // NOLINT(*-isolate-declaration)
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t col = 0; col < rows[row].labels.size(); ++col) {
            if (rows[row].labels[col].empty()) continue;
            top = (std::min)(top, row), left = (std::min)(left, col);
            bottom = row + 1, right = (std::max)(right, col + 1), ++filled;
        }
    if (filled == 0 || filled != (bottom - top) * (right - left)) return;
    rows.resize(bottom);
    drop_first(rows, top);
    for (Row& row : rows) row.labels.resize(right), drop_first(row.labels, left);
}

/// Splits a single column whose labels are whole rows in quotes or in a frame: `"AB.C"` over `"D#BA"`, or `"1,2,3"`
/// over `"3,2,1"`, as a spreadsheet saves a file that it opened with another separator.
inline void split_row_strings(Rows& rows, const LabelReader& read) {
    if (rows.size() < 2 || rows[0].labels.size() != 1 || is_board(rows, read)) return;
    for (const char separator : {'\t', ';', ',', ' ', no_separator}) {
        Rows split;
        bool has_inner_mark = false;
        for (const Row& row : rows) {
            has_inner_mark |= read(row.labels[0]).form == Form::word && row.labels[0].find_first_of(".#*") != nowhere;
            split.push_back({row.line, split_at(row.labels[0], separator)});
            if (split.back().labels.size() != split[0].labels.size()) split.pop_back();
        }
        // Two parts could be a decimal number or a name.
        const std::size_t parts = split[0].labels.size();
        const bool are_rows = parts > 2 || (parts == 2 && is_board(split, read));
        if (split.size() == rows.size() && (separator == no_separator ? has_inner_mark : are_rows))
            return rows.swap(split);
    }
}

enum class Role { row, doubtful, heading };

/// Whether the cells spell a word such as `Moon` or `Level1`, as no row of tiles does.
inline bool spells_word(const Strings& labels) {
    std::string text;
    for (const std::string& label : labels) text += label.size() == 1 ? label : "?";
    std::string_view rest = std::string_view(text).substr(1);
    return script_of(text) == Script::upper && take_run(rest, "abcdefghijklmnopqrstuvwxyz").size() > 2 &&
           made_of(rest, digits);
}

/// What a first line or column is, if the rest is a board without it.
inline Role role_of(const Strings& labels, const LabelReader& read, const Counts& kinds) {
    std::size_t lone = 0;
    bool has_word = false;
    bool has_tile = false;
    for (const std::string& text : labels) {
        const Label label = read(text);
        const bool is_lone = read.reads_coins ? !text.empty() && coins_in(text).empty() : kinds.of(label.key) == 1;
        lone += is_lone ? 1U : 0U;
        has_word |= label.form == Form::word;
        has_tile |= !is_lone && !text.empty() && label.form != Form::wall;
    }
    if (!has_tile && (lone != 1 || has_word))
        return lone > 0 || Row{0, labels}.filled() == 0 ? Role::heading : Role::row;
    return lone > 0 && !read.reads_coins ? Role::doubtful : Role::row;
}

/// Skips the first lines and the first column if they are headings, and the table is a board only without them.
inline Fault skip_headings(Table& table, const LabelReader& read) {
    const Rows& rows = table.rows;
    if (is_board(rows, read)) return {};
    const Counts kinds(rows, read);
    const auto judged = [&](const Strings& labels, std::size_t start) {
        const Role role = counts_up(labels, start) ? Role::heading : role_of(labels, read, kinds);
        const bool is_word = role == Role::doubtful && table.separator == no_separator && spells_word(labels);
        return is_word ? Role::heading : role;
    };
    Fault doubt;
    for (std::size_t left = 0; left < 2 && left < rows[0].labels.size(); ++left) {
        Role above = Role::heading;
        for (std::size_t top = 0; top <= most_heading_lines && top + left < rows.size(); ++top) {
            if (top > 0) above = judged(rows[top - 1].labels, left);
            const Role beside = left > 0 ? judged(first_column(rows, top), 0) : Role::heading;
            const Role both = (std::min)(above, beside);
            if (both != Role::row && top + left > 0 && is_board(rows, read, top, left)) {
                if (both == Role::heading) return skip(table, top + (top > 0 && is_blank(rows[top])), left), Fault{};
                const std::string what =
                    above == both ? utf8::quoted(table.text_of(rows[top - 1])) : "the first column";
                doubt =
                    doubt.value_or(on_line(rows[top - (above == both)].line, what,
                                           " may be a heading, since the tiles pair up only without it: remove it, ",
                                           "or keep it as tiles with `exact`"));
            }
            if (above != Role::heading) break;
        }
    }
    return doubt;
}

}  // namespace gridpuzzle::detail::reading
