// The lines around a board that cannot be rows of it: titles, comments and a size.
#pragma once

#include <gridpuzzle/detail/reading/judge.hpp>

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

/// Tells a title from a row with cells missing: it has words or characters that the board lacks.
class Titles {
public:
    Titles(const Table& table, const LabelReader& read, bool exact)
        : table_(table), read_(read), kinds_(table.rows, read), exact_(exact) {
        Rows plain = table.rows;
        std::erase_if(plain, [&](const Row& row) {
            return lone_words(row) > 0 || has_space(row) ||
                   (!table.has_left_wall && may_be_comment(table.text_of(row)));
        });
        width_ = typical_width(plain.empty() ? table.rows : plain);
        has_words_ = plain.empty();
        for (const Row& row : plain)
            for (std::size_t col = 0; row.labels.size() == width_ && col < width_; ++col) {
                const Label label = read(row.labels[col]);
                if (label.is_surely_kind()) scripts_ |= script_bit(label.key);
                has_words_ |= label.form == Form::word;
            }
    }

    std::size_t width() const { return width_; }

    bool operator()(const Row& row) const {
        if (read_.is_row_of_coins(row)) return false;
        if (row.labels.size() == width_ && !has_space(row)) {
            if (exact_) return false;
            // A spreadsheet pads a title with blank cells, and a sentence may have as many words as a row has cells.
            if (table_.separator != ' ')
                return row.filled() == 1 && width_ > 1 && contains(row.labels[0], ' ') && lone_words(row) == 1;
            return scripts_ != 0 && !has_words_ && 2 * lone_words(row) >= width_ && Counts(row.labels).size() == width_;
        }
        std::size_t words = 0;
        Strings foreign;
        for (const std::string& cell : row.labels) {
            words += is_word(cell) ? 1U : 0U;
            if ((cell == " " || !read_(cell).is_mark()) && (scripts_ & script_bit(cell)) == 0) foreign.push_back(cell);
        }
        if (table_.separator != no_separator) return words > 0 && (!has_words_ || 2 * lone_words(row) >= words);
        const std::string text = table_.text_of(row);
        return has_letter(text) && (text.starts_with("# ") || (scripts_ != 0 && Counts(foreign).size() > 1));
    }

private:
    static unsigned script_bit(std::string_view text) { return 1U << static_cast<unsigned>(script_of(text)); }

    bool has_space(const Row& row) const {
        return table_.separator == no_separator && contains(table_.text_of(row), ' ');
    }
    bool is_word(const std::string& cell) const { return has_letter(cell) && read_(cell).form == Form::word; }
    std::size_t lone_words(const Row& row) const {
        std::size_t count = 0;
        for (const std::string& cell : row.labels) count += is_word(cell) && kinds_.of(read_(cell).key) == 1 ? 1U : 0U;
        return count;
    }

    const Table& table_;
    const LabelReader& read_;
    Counts kinds_;
    bool exact_;
    std::size_t width_ = 0;
    unsigned scripts_ = 0;
    bool has_words_ = false;
};

/// Between spaces, the blank corner of a table's headings leaves no cell.
inline bool lacks_corner(const Rows& rows, std::size_t top, const LabelReader& read) {
    const Strings& labels = rows[top].labels;
    if (labels.size() + 1 != rows[top + 1].labels.size() || !counts_up(first_column(rows, top + 1))) return false;
    const auto is_name = [&](const std::string& label) { return label.size() == 1 && read(label).is_name(); };
    return (counts_up(labels) || std::all_of(labels.begin(), labels.end(), is_name)) &&
           (rows[top + 1].labels[0] == "0" || is_board(rows, read, top + 1, 1));
}

/// Drops the lines that start with `#` and cannot be rows, and those of stray tabs or commas, wherever they stand.
inline void drop_comments(Table& table, const LabelReader& read, bool exact) {
    Rows filled = table.rows;
    std::erase_if(filled, is_blank);
    if (filled.empty()) return;
    const std::size_t width = typical_width(filled);
    std::erase_if(table.rows, [&](const Row& row) { return is_blank(row) && row.labels.size() != width; });
    const auto is_hashed = [&](const Row& row) { return may_be_comment(table.text_of(row)); };
    if (std::none_of(filled.begin(), filled.end(), is_hashed)) return;
    const Titles is_title(table, read, exact);
    bool in_comment = false;
    std::erase_if(table.rows, [&](const Row& row) {
        const bool is_bare = in_comment && is_title.width() > 1 && row.labels.size() == 1;
        in_comment = row.labels[0].starts_with('#') && (is_bare || is_title(row));
        if (in_comment) table.skipped.push_back({row.line, table.text_of(row)});
        return in_comment;
    });
}

/// Drops the titles and the size above a board. A size that the table already has comes first.
inline void drop_lines_above(Table& table, const LabelReader& read, bool exact) {
    Rows& rows = table.rows;
    if (rows.size() < 2) return;
    const Titles is_title(table, read, exact);
    std::size_t dropped = 0;
    bool has_size = false;
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
        if (is_blank(rows[i])) {
            if (dropped == i && i > 0 && !is_blank(rows[i - 1]) && !has_size) ++dropped;  // a gap under a title
        } else if (!exact && i < most_heading_lines && lacks_corner(rows, i, read)) {
            rows[i].labels.emplace(rows[i].labels.begin());
            break;
        } else if (Size size = size_header(table, i, is_title.width(), exact); !has_size && size.is_stated()) {
            if (!table.size.is_stated()) table.size = std::move(size);
            has_size = true, dropped = i + 1;
        } else if (is_title(rows[i])) {
            table.skipped.push_back({rows[i].line, table.text_of(rows[i])});
            dropped = i + 1;
        } else break;
    }
    drop_first(rows, dropped);
}

}  // namespace gridpuzzle::detail::reading
