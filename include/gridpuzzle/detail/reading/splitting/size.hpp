// Sizes that a text states: finding them, using them and checking them.
#pragma once

#include <gridpuzzle/detail/reading/characters.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/table.hpp>
#include <gridpuzzle/detail/utf8.hpp>

namespace gridpuzzle::detail::reading {

inline Size stated_size(int line, std::size_t rows, std::size_t cols) {
    return {rows, cols, on_line(line, "the text gives the size ", rows, " x ", cols, ", but"),
            "; `shape` overrides a wrong size"};
}

/// Takes two numbers, and the separators between them, off the front of `text`.
inline std::optional<Size> take_two_numbers(std::string_view& text, std::string_view separators) {
    const std::string_view rows = take_digits(text);
    while (take_one_of(text, separators)) {
    }
    const std::string_view cols = take_digits(text);
    if (rows.empty() || cols.empty()) return {};
    return Size{static_cast<std::size_t>(value_of(rows)), static_cast<std::size_t>(value_of(cols))};
}

/// Takes `2:4:` or `2x4:` off the front of a line that holds a whole grid.
inline Size take_size_prefix(int line, std::string_view& text) {
    text = trimmed(text);
    const Size size = take_two_numbers(text, ":x").value_or(Size{});
    const bool is_prefix = size.rows > 1 && size.cols > 1 && take_one_of(text, ":") && text.size() >= 4;
    return is_prefix && !contains(text, ':') ? stated_size(line, size.rows, size.cols) : Size{};
}

/// The first line without a word, if it is `3 4`, `3,4` or `3 x 4` and not the last. It may still be a row.
inline std::pair<std::size_t, Size> find_size_header(const Table& table) {
    for (std::size_t i = 0; i + 1 < table.rows.size(); ++i) {
        const std::string line = table.text_of(table.rows[i]);
        std::string_view rest = line;
        if (std::optional<Size> size = take_two_numbers(rest, " \t,;x"); size && rest.empty()) {
            size->claim =
                on_line(table.rows[i].line, utf8::quoted(line), " is neither a row nor the right 'rows cols' header:");
            return {i, *size};
        }
        if (!has_letter(line)) break;
    }
    return {};
}

/// Takes out a header that cannot be a row. A size that the table already has comes first.
inline void take_size_header(Table& table) {
    const auto [place, size] = find_size_header(table);
    if (!size.is_stated()) return;
    const Row& header = table.rows[place];
    const std::size_t width = typical_width(table.rows);
    const bool has_spaced_characters = table.separator == no_separator && contains(table.text_of(header), ' ');
    if ((header.labels.size() == width || filled_length(header) == width) && !has_spaced_characters) return;
    drop(table.rows, place, 1);
    if (!table.size.is_stated()) table.size = size;
}

/// The rows of a grid that is written on one line.
inline Rows folded(const Row& line, std::size_t cols) {
    Rows rows;
    for (const std::string& label : line.labels) {
        if (rows.empty() || rows.back().labels.size() == cols) rows.push_back({line.line, {}});
        rows.back().labels.push_back(label);
    }
    return rows;
}

/// Cuts off what lies beyond the stated size, if all of it is blank. With one column, a line such as `12` is one cell.
inline void use_size(Table& table) {
    const Size& size = table.size;
    Rows& rows = table.rows;
    if (size.rows == 0 || size.cols == 0 || rows.size() < size.rows) return;
    if (table.separator == no_separator && !table.is_list && size.cols == 1 && size.rows == rows.size())
        for (Row& row : rows) row.labels = Strings(1, table.text_of(row));
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (filled_length(rows[i]) > (i < size.rows ? size.cols : 0)) return;
    rows.resize(size.rows);
    for (Row& row : rows)
        if (row.labels.size() > size.cols) row.labels.resize(size.cols);
}

/// The rows must form a rectangle.
inline Fault check_size(const Size& size, const Rows& rows) {
    if (!size.is_stated() || size.fits(rows)) return {};
    return Failure{concat(size.claim, " the board has ", counted(rows.size(), "row"), " of ",
                          counted(rows[0].labels.size(), "cell"), size.advice)};
}

}  // namespace gridpuzzle::detail::reading
