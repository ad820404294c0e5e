// From a text to its tables, and from a table to the parts that hold one grid each.
#pragma once

#include <gridpuzzle/detail/reading/characters.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/splitting/cells.hpp>
#include <gridpuzzle/detail/reading/splitting/lines.hpp>
#include <gridpuzzle/detail/reading/splitting/size.hpp>
#include <gridpuzzle/detail/reading/table.hpp>
#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/result.hpp>

#include <algorithm>

namespace gridpuzzle::detail::reading {

using Tables = std::vector<Table>;

/// Whether a text begins as XML does and has an attribute or a closing tag. `<NA>` and `<a>` alone are labels.
constexpr bool is_xml(std::string_view text) {
    while (take_one_of(text, " \t\n")) {
    }
    if (text.starts_with("<?xml") || text.starts_with("<!DOCTYPE") || text.starts_with("<!-- ")) return true;
    const std::string_view tag = text.substr(0, text.find_first_of(" \t\n/>"));
    if (!tag.starts_with('<') || !has_letter(tag.substr(1, 1))) return false;
    if (contains(text, "=\"") || contains(text, "/>")) return true;
    const std::size_t closing = text.rfind("</");
    return closing != nowhere && text.substr(closing + 2).starts_with(tag.substr(1));
}

/// One table, or one for each line if every line begins with its size.
inline Result<Tables> tables_in(std::string_view text) {
    const Result<std::string> tidy = tidied(text);
    if (!tidy) return Failure{tidy.error()};
    if (is_xml(*tidy))
        return Failure{"the text is XML: give a plain table, or read a Tiled map with the Python package"};
    const Lines lines = lines_of(*tidy);
    Tables tables;
    for (Line line : likely_rows(lines)) {
        Size size = take_size_prefix(line.number, line.text);
        if (!size.is_stated()) return Tables(1, split_cells(lines));
        tables.push_back(split_cells({line}));
        tables.back().size = std::move(size);
    }
    return tables.empty() ? Tables(1) : tables;
}

/// Drops the lines of stray tabs or commas, which have neither a label nor the length of a row.
inline void drop_stray_blanks(Rows& rows) {
    const auto is_blank = [](const Row& row) { return filled_length(row) == 0; };
    if (std::none_of(rows.begin(), rows.end(), is_blank)) return;
    Rows filled = rows;
    std::erase_if(filled, is_blank);
    if (filled.empty()) return;
    const std::size_t width = typical_width(filled);
    std::erase_if(rows, [&](const Row& row) { return is_blank(row) && row.labels.size() != width; });
}

/// Refuses the text that would split into a rectangle of wrong labels.
inline Fault check_plain_table(const Table& table) {
    for (const Row& row : table.rows) {
        if (table.separator == no_separator &&
            count_cells(row, [](const std::string& cell) { return cell == " "; }) > 0)
            return Failure{on_line(row.line, "this line has spaces, but the rows have one character to a cell: ",
                                   "write '.' for an empty cell")};
        const std::string_view first = row.labels[0];
        if (first.size() > 1 && contains("[{(", first[0]) && first.find_first_of("]})") == nowhere)
            return Failure{on_line(row.line, utf8::quoted(first),
                                   " opens a list: give a plain table, or read it with the Python package")};
    }
    return {};
}

/// The lines at which a second and later grids begin. After two rows of one grid, that is a row which lies further
/// down than they lie apart, or a title: a line as long as neither of its neighbours. A last line alone is no grid.
inline std::vector<int> later_starts(const Rows& rows) {
    const auto length = [&rows](std::size_t i) { return rows[i].labels.size(); };
    std::vector<int> starts;
    for (std::size_t i = 2; i + 1 < rows.size(); ++i) {
        const bool after_gap = rows[i].line - rows[i - 1].line > rows[i - 1].line - rows[i - 2].line;
        const bool is_title = length(i) != length(i - 1) && length(i) != length(i + 1);
        if (length(i - 1) == length(i - 2) && (after_gap || is_title)) starts.push_back(rows[i++].line);
    }
    return starts;
}

inline Tables cut_at(Table table, const std::vector<int>& starts) {
    Rows rows = std::exchange(table.rows, {});
    Tables parts(1, table);
    for (Row& row : rows) {
        if (parts.size() <= starts.size() && row.line >= starts[parts.size() - 1]) parts.push_back(table);
        parts.back().rows.push_back(std::move(row));
    }
    return parts;
}

}  // namespace gridpuzzle::detail::reading
