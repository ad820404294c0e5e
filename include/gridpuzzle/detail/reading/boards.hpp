// From a text to its tables, and from those to its grids, each a rectangle of labels or a refusal.
#pragma once

#include <gridpuzzle/detail/reading/titles.hpp>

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

/// Refuses a rectangle in which an unknown separator would become tiles.
inline Fault check_separator(const Rows& rows, const LabelReader& read) {
    if (rows.size() < 2 || rows[0].labels.size() < 3) return {};
    const std::string& second = rows[0].labels[1];
    if (second.size() != 1 || !contains(":/\\&+=~", second[0]) || read(second).is_mark()) return {};
    for (const Row& row : rows)
        for (std::size_t col = 1; col + 1 < row.labels.size(); col += 2)
            if (row.labels[col] != second) return {};
    return on_line(rows[0].line, utf8::quoted(second), " seems to separate the cells: use spaces, commas, tabs or '|'");
}

inline Fault make_rectangle(Table& table, const LabelReader& read, bool exact) {
    const Rows& rows = table.rows;
    use_size(table);
    const bool in_doubt = !exact && !table.is_list && !table.size.fits(rows);
    if (in_doubt) trim(table);
    if (Fault fault = table.is_list ? check_rectangle(rows) : check_plain_table(table)) return fault;
    table.is_sure = table.is_sure || (!table.is_list && is_own_text(table));
    if (in_doubt && !table.is_sure) {
        split_row_strings(table.rows, read);
        if (Fault fault = check_rectangle(rows)) return fault;
        if (Fault fault = skip_headings(table, read)) return fault;
        trim(table);
    }
    if (table.size.is_stated() && !table.size.fits(rows))
        return Failure{concat(table.size.claim, " the board has ", counted(rows.size(), "row"), " of ",
                              counted(rows[0].labels.size(), "cell"), table.size.advice)};
    return exact || table.is_list ? Fault{} : check_separator(rows, read);
}

/// Adds a table as one grid, or as one for each line if a stated size says so.
inline void add_grids(Tables& grids, Table table, const LabelReader& read, const ReadOptions& options) {
    if (!table.is_list) drop_lines_above(table, read, options.exact);
    const Size& size = table.size;
    // A text's size with a 1 in it is more likely wrong than that of each line.
    bool one_a_line =
        options.shape.rows > 0 || (table.is_list && table.rows.size() == 1) || (size.rows > 1 && size.cols > 1);
    for (const Row& row : table.rows) one_a_line &= row.labels.size() == std::uint64_t{size.rows} * size.cols;
    if (!one_a_line || table.rows.empty() || size.cols == 0) {
        table.fault = make_rectangle(table, read, options.exact);
        return grids.push_back(std::move(table));
    }
    for (const Row& line : std::exchange(table.rows, {})) {
        Table& grid = grids.emplace_back(table);
        grid.rows = folded(line, size.cols);
        grid.fault = check_rectangle(grid.rows);
        table.skipped.clear();
    }
}

/// One grid at least. Blocks of rows are one board if only the whole is one, or if it is wanted and few blocks are.
inline Tables grids_in(Table table, const LabelReader& read, const ReadOptions& options, bool one_is_wanted) {
    if (!table.is_list) drop_comments(table, read, options.exact);
    Tables whole;
    add_grids(whole, table, read, options);
    const Table& first = whole[0];
    if (table.is_enclosed || whole.size() > 1 || (first.size.is_stated() && !first.fault)) return whole;
    const bool blanks_part = !options.exact && !table.is_list;
    const std::vector<int> starts = later_starts(first.fault ? table.rows : first.rows, blanks_part);
    if (starts.empty()) return whole;
    Tables parts;
    for (Table& part : cut_at(std::move(table), starts, blanks_part)) add_grids(parts, std::move(part), read, options);
    std::size_t boards = 0;
    for (const Table& part : parts) {
        if (part.fault && first.fault && one_is_wanted) return whole;
        boards += !part.fault && is_board(part.rows, read) ? 1U : 0U;
    }
    const bool is_one = !first.fault && 2 * boards < parts.size() && (one_is_wanted || is_board(first.rows, read));
    return is_one ? whole : parts;
}

inline Failure several_grids(const Tables& grids) {
    const auto line = [&grids](std::size_t i) { return grids[i].rows.empty() ? 0 : grids[i].rows[0].line; };
    const std::string lines = concat(" (from lines ", line(0), ", ", line(1), grids.size() > 2 ? ", ...)" : ")");
    return {concat("the text holds ", grids.size(), " grids", line(0) < line(1) ? lines : "",
                   ": `try_read_grids` reads them apart",
                   grids[0].is_enclosed ? "" : ", or give the `shape` of the whole")};
}

/// The grids of a text: one at least, and if `one_is_wanted` no more. Each may still have a `fault` of its own.
inline Result<Tables> find_grids(Result<Tables> tables, const ReadOptions& options, const LabelReader& read,
                                 bool one_is_wanted) {
    const Size shape = shape_in(options);
    if (!tables) return Failure{tables.error()};
    Tables found;
    for (Table& table : *tables) {
        if (shape.is_stated()) table.size = shape;
        for (Table& grid : grids_in(std::move(table), read, options, one_is_wanted)) found.push_back(std::move(grid));
    }
    if (one_is_wanted && found.size() > 1) return several_grids(found);
    return found;
}

inline Failure in_grid(std::size_t place, const Tables& grids, const std::string& cause) {
    return {grids.size() > 1 ? concat("grid ", place + 1, ", ", cause) : cause};
}

}  // namespace gridpuzzle::detail::reading
