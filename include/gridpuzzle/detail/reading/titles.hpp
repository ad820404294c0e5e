// The lines around a board that cannot be rows of it: titles, comments and a size.
#pragma once

#include <gridpuzzle/detail/reading/judge.hpp>
#include <gridpuzzle/detail/reading/size.hpp>

namespace gridpuzzle::detail::reading {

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
