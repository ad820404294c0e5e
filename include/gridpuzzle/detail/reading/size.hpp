// Sizes that a text or its reader states.
#pragma once

#include <gridpuzzle/detail/reading/table.hpp>

namespace gridpuzzle::detail::reading {

inline Size stated_size(int line, std::size_t rows, std::size_t cols) {
    return {rows, cols, concat("line ", line, ": the text gives the size ", rows, " x ", cols, ", but"),
            "; `shape` overrides a wrong size"};
}

inline Size shape_in(const ReadOptions& options) {
    const auto [rows, cols] = options.shape;
    if (rows == 0 && cols == 0) return {};
    if (rows < 1 || cols < 1 || rows > max_text_side || cols > max_text_side)
        fail("shape is ", rows, " x ", cols, ", but rows and columns run from 1 to ", max_text_side);
    return {index(rows), index(cols), concat("`shape` is ", rows, " x ", cols, ", but")};
}

/// Takes two numbers, and the separators between them, off the front of `text`.
inline Size take_size(int line, std::string_view& text, std::string_view separators) {
    const std::string_view rows = take_run(text, digits);
    take_run(text, separators);
    const std::string_view cols = take_run(text, digits);
    return rows.empty() || cols.empty() ? Size{} : stated_size(line, index(value_of(rows)), index(value_of(cols)));
}

/// Takes `2:4:` or `2x4:` off the front of a line that holds a whole grid.
inline Size take_size_prefix(int line, std::string_view& text) {
    text = trimmed(text);
    const Size size = take_size(line, text, ":x");
    const bool is_prefix = size.rows > 1 && size.cols > 1 && take_one_of(text, ":") && text.size() >= 4;
    return is_prefix && !contains(text, ':') ? size : Size{};
}

/// The size that a line such as `3 4`, `3,4` or `3 x 4` states, if it cannot be a row of `width` cells.
inline Size size_header(const Table& table, std::size_t place, std::size_t width, bool exact) {
    const Row& header = table.rows[place];
    const std::string line = table.text_of(header);
    std::string_view rest = line;
    Size size = take_size(header.line, rest, " \t,;x");
    if (!size.is_stated() || !rest.empty()) return {};
    // A spreadsheet pads a size with blank cells, but so it does a row that ends in empty ones.
    bool is_padded =
        !exact && header.filled() < width && size.cols == width && size.rows == table.rows.size() - place - 1;
    for (std::size_t row = place + 1; is_padded && row < table.rows.size(); ++row)
        for (const std::string& label : table.rows[row].labels) is_padded &= !label.empty();
    const bool has_spaced_characters = table.separator == no_separator && contains(line, ' ');
    if ((header.labels.size() == width || header.filled() == width) && !is_padded && !has_spaced_characters) return {};
    const auto claim = on_line(header.line, utf8::quoted(line), " is neither a row nor the right 'rows cols' header:");
    return {size.rows, size.cols, claim.message};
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
        if (rows[i].filled() > (i < size.rows ? size.cols : 0)) return;
    rows.resize(size.rows);
    for (Row& row : rows) row.labels.resize((std::min)(row.labels.size(), size.cols));
}

}  // namespace gridpuzzle::detail::reading
