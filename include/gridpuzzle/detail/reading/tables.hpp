// From a text to its tables, and from a table to the parts that hold one grid each.
#pragma once

#include <gridpuzzle/detail/reading/cells.hpp>
#include <gridpuzzle/detail/reading/size.hpp>

namespace gridpuzzle::detail::reading {

using Tables = std::vector<Table>;

/// Whether a text begins as XML does and has an attribute or a closing tag. `<NA>` and `<a>` alone are labels.
constexpr bool is_xml(std::string_view text) {
    take_run(text, " \t\n");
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
    std::vector<Skipped> comments;
    const Lines lines = lines_of(*tidy, comments);
    Tables tables;
    for (Line line : likely_rows(lines)) {
        Size size = take_size_prefix(line.number, line.text);
        if (!size.is_stated()) {
            tables.clear();
            break;
        }
        tables.emplace_back(split_cells({line})).size = std::move(size);
    }
    if (tables.empty()) tables.push_back(split_cells(lines));
    tables[0].skipped = std::move(comments);
    return tables;
}

/// Refuses all but a rectangle, and the text that would split into one of wrong labels.
inline Fault check_plain_table(const Table& table) {
    const bool is_characters = table.separator == no_separator;
    for (const Row& row : table.rows) {
        if (is_characters && contains(table.text_of(row), ' '))
            return on_line(row.line, "this line has spaces, but the rows have one character to a cell: ",
                           "write '.' for an empty cell");
        const std::string_view first = row.labels[0];
        if (first.size() > 1 && contains("[{(", first[0]) && first.find_first_of("]})") == nowhere)
            return on_line(row.line, utf8::quoted(first),
                           " opens a list: give a plain table, or read it with the Python package");
    }
    return check_rectangle(table.rows, is_characters ? " (with one character to a cell)" : "");
}

/// The lines at which a second and later grids begin. One ends after two rows or more, if the next row lies further
/// down than they lie apart, or is a title: a line as long as neither of its neighbours. A last line alone is no grid.
inline std::vector<int> later_starts(Rows rows, bool blanks_part) {
    if (blanks_part) std::erase_if(rows, is_blank);
    const auto length = [&](std::size_t i) {
        const bool is_padded_word =
            blanks_part && rows[i].filled() == 1 && read_label(rows[i].labels[0]).form == Form::word;
        return is_padded_word ? 1 : rows[i].labels.size();
    };
    std::vector<int> starts;
    for (std::size_t i = 2; i + 1 < rows.size(); ++i) {
        const bool after_gap = rows[i].line - rows[i - 1].line > rows[i - 1].line - rows[i - 2].line;
        const bool is_title = length(i) != length(i - 1) && length(i) != length(i + 1);
        if (length(i - 1) == length(i - 2) && (after_gap || is_title)) starts.push_back(rows[i++ - 1].line + 1);
    }
    return starts;
}

inline Tables cut_at(Table table, const std::vector<int>& starts, bool blanks_part) {
    Rows rows = std::exchange(table.rows, {});
    std::vector<Skipped> skipped = std::exchange(table.skipped, {});
    Tables parts(starts.size() + 1, table);
    const auto part_at = [&](int line) -> Table& {
        return parts.begin()[std::upper_bound(starts.begin(), starts.end(), line) - starts.begin()];
    };
    for (Skipped& line : skipped) part_at(line.line).skipped.push_back(std::move(line));
    for (Row& row : rows)
        if (Rows& part = part_at(row.line).rows; !(blanks_part && part.empty() && is_blank(row)))
            part.push_back(std::move(row));
    return parts;
}

}  // namespace gridpuzzle::detail::reading
