// What stands above a board: titles, comments and a `rows cols` header.
#pragma once

#include <gridpuzzle/detail/reading/cells.hpp>
#include <gridpuzzle/detail/reading/characters.hpp>
#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/margins.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace gridpuzzle::detail::reading {

/// A row's cells as one line again.
inline std::string text_of(const Row& row, char separator) {
    std::string text;
    for (const std::string& label : row.labels) text.append(label).append(separator == no_separator ? "" : " ");
    return std::string(trimmed(text));
}

/// The size that a header gives. Its line is 0 if there is no header.
struct SizeHeader {
    int line = 0;
    std::string text;
    std::size_t rows = 0;
    std::size_t cols = 0;

    bool fits(const Rows& board) const { return board.size() == rows && rows > 0 && board[0].labels.size() == cols; }
};

/// Reads `3 4`, `3,4` or `3 x 4`.
inline SizeHeader read_size(const Row& row, char separator) {
    const std::string whole = text_of(row, separator);
    std::string_view text = whole;
    const std::string_view rows = take_digits(text);
    while (take_one_of(text, " \t,;x")) {
    }
    const std::string_view cols = take_digits(text);
    if (rows.empty() || cols.empty() || !text.empty()) return {};
    return {row.line, whole, static_cast<std::size_t>(value_of(rows)), static_cast<std::size_t>(value_of(cols))};
}

/// Takes out the first line without a word if it gives a size and is not a row.
inline SizeHeader take_size_header(Table& table) {
    Rows& rows = table.rows;
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
        SizeHeader size = read_size(rows[i], table.separator);
        if (size.line == 0 && has_letter(text_of(rows[i], table.separator))) continue;
        if (size.line == 0) break;
        const std::size_t width = rows[typical_row(rows)].labels.size();
        const bool has_spaced_characters = table.separator == no_separator && contains(size.text, ' ');
        // A spreadsheet pads a header with blank cells, but so it does a row that ends in empty ones.
        bool is_padded =
            width > 2 && size.cols == width && size.rows == rows.size() - i - 1 && rows[i].labels.back().empty();
        for (std::size_t below = i + 1; below < rows.size(); ++below)
            for (const std::string& label : rows[below].labels) is_padded &= !label.empty();
        const bool fits_as_row = rows[i].labels.size() == width || filled_length(rows[i]) == width;
        if (fits_as_row && !has_spaced_characters && !is_padded) break;
        drop_rows(rows, i, 1);
        return size;
    }
    return {};
}

/// What the rows of a board hold, against which a line above them is judged.
class BoardProfile {
public:
    /// Looks at the rows from `top` on that have `width` cells.
    BoardProfile(const Table& table, const LabelReader& read, std::size_t top, std::size_t width)
        : read_(read), separator_(table.separator), width_(width), kinds_(tally_kinds(table.rows, read)) {
        for (std::size_t row = top; row < table.rows.size(); ++row) {
            if (table.rows[row].labels.size() != width) continue;
            for (const std::string& text : table.rows[row].labels) {
                const Label label = read(text);
                if (label.is_surely_kind()) scripts_ |= script_bit(label.key);
                has_words_ |= label.form == Form::word;
            }
        }
    }

    bool has_kinds() const { return scripts_ != 0; }

    /// Whether a line that is not as long as a row is a title, and not a row with cells missing.
    bool is_title(const Row& row) const {
        const std::string text = text_of(row, separator_);
        const bool has_space = separator_ == no_separator && contains(text, ' ');
        const bool is_padded_word = filled_length(row) == 1 && width_ > 1 && is_prose(row);
        if (row.labels.size() == width_ && !has_space) return is_padded_word;
        if (separator_ != no_separator) return has_foreign_words(row);
        return has_foreign_characters(row) || (text.starts_with("# ") && has_letter(text));
    }

    /// Whether a line has a word that occurs once, as no tile does, and is not mostly numbers and marks.
    bool is_prose(const Row& row) const {
        bool has_lone_word = false;
        int lead_of_names = row.labels[0] == "#" ? 1 : 0;
        for (const std::string& text : row.labels) {
            const Label label = read_(text);
            has_lone_word |= label.form == Form::word && has_letter(text) && kinds_.count(label.key) == 1;
            if (!text.empty()) lead_of_names += label.is_name() ? 1 : -1;
        }
        return has_lone_word && lead_of_names >= 0;
    }

    /// Whether a line is all letters that do not pair up, such as `A,B,C` or a word with one character to a cell.
    bool is_unpaired_letters(const Row& row) const {
        bool unpaired = false;
        for (const std::string& text : row.labels) {
            const Label label = read_(text);
            if (!label.is_name() || !has_letter(text)) return false;
            unpaired |= kinds_.count(label.key) == 1;
        }
        return unpaired;
    }

private:
    static unsigned script_bit(std::string_view text) { return 1U << static_cast<unsigned>(script_of(text)); }

    /// Whether half of the names or more are words that the board could not hold.
    bool has_foreign_words(const Row& row) const {
        std::size_t names = 0;
        std::size_t foreign = 0;
        for (const std::string& text : row.labels) {
            const Label label = read_(text);
            if (label.form != Form::word || !has_letter(text)) continue;
            ++names;
            if (!has_words_ || kinds_.count(label.key) == 1) ++foreign;
        }
        return foreign > 0 && 2 * foreign >= names;
    }

    /// Whether a line has two different characters of sorts that the board lacks, such as lower case and a space.
    bool has_foreign_characters(const Row& row) const {
        std::string_view first;
        for (const std::string& text : row.labels) {
            if ((text != " " && read_(text).is_mark()) || (scripts_ & script_bit(text)) != 0) continue;
            if (!first.empty() && text != first) return has_kinds() && has_letter(text_of(row, separator_));
            first = text;
        }
        return false;
    }

    const LabelReader& read_;
    char separator_;
    std::size_t width_;
    Tally kinds_;
    unsigned scripts_ = 0;
    bool has_words_ = false;
};

/// Drops the lines that start with `#` and cannot be rows, wherever they stand.
inline void drop_comments(Table& table, const LabelReader& read) {
    const auto is_hashed = [](const Row& row) { return row.labels[0].starts_with('#'); };
    Rows rest;
    bool has_hashed_text = false;
    for (const Row& row : table.rows) {
        const bool is_hashed_text = is_hashed(row) && has_letter(text_of(row, table.separator));
        has_hashed_text |= is_hashed_text;
        if (!is_hashed_text || table.has_left_wall) rest.push_back(row);
    }
    if (!has_hashed_text || rest.empty()) return;
    const std::size_t width = rest[typical_row(rest)].labels.size();
    const BoardProfile board(table, read, 0, width);
    Rows kept;
    bool in_comment = false;
    for (Row& row : table.rows) {
        const bool is_bare = in_comment && width > 1 && row.labels.size() == 1;
        in_comment = is_hashed(row) && (is_bare || board.is_title(row));
        if (!in_comment) kept.push_back(std::move(row));
    }
    table.rows = std::move(kept);
}

/// The number of lines above a board of numbers, if all of them are titles; otherwise 0.
inline std::size_t titles_above_numbers(const Table& table, const LabelReader& read) {
    const Rows& rows = table.rows;
    const auto has_name = [&read](const Row& row) {
        for (const std::string& text : row.labels)
            if (read(text).is_name()) return true;
        return false;
    };
    std::size_t top = rows.size();
    while (top > 0 && !has_name(rows[top - 1])) --top;
    if (top == 0 || top == rows.size()) return 0;

    const BoardProfile board(table, read, top, rows[top + (rows.size() - top) / 2].labels.size());
    // Rows of letters above a last one that was cut short to its digits are not titles.
    const std::size_t typical = typical_row(rows);
    if (!board.has_kinds() || (typical < top && !board.is_prose(rows[typical]))) return 0;
    for (std::size_t i = 0; i < top; ++i) {
        const bool is_heading = i + 1 == top && board.is_unpaired_letters(rows[i]);
        if (filled_length(rows[i]) > 0 && !board.is_title(rows[i]) && !board.is_prose(rows[i]) && !is_heading) return 0;
    }
    return top;
}

/// The number of titles above any other board. They do not have the length of a row.
inline std::size_t titles_above_labels(const Table& table, const LabelReader& read) {
    const Rows& rows = table.rows;
    const BoardProfile board(table, read, 1, rows[typical_row(rows)].labels.size());
    std::size_t titles = 0;
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
        if (filled_length(rows[i]) == 0) continue;
        if (!board.is_title(rows[i])) break;
        titles = i + 1;
    }
    return titles;
}

/// Drops the titles, with the blank row that a spreadsheet leaves under them, and a blank heading above a rule.
inline void drop_titles(Table& table, const LabelReader& read) {
    Rows& rows = table.rows;
    if (rows.size() < 2) return;
    std::size_t titles = titles_above_numbers(table, read);
    if (titles == 0) titles = titles_above_labels(table, read);
    if (titles + 1 < rows.size() && filled_length(rows[titles]) == 0) {
        const bool under_title = titles > 0 && rows[titles].line == rows[titles - 1].line + 1 &&
                                 filled_length(rows[titles - 1]) < rows[titles].labels.size();
        if (under_title || rows[titles].line == table.ruled_line) ++titles;
    }
    drop_rows(rows, 0, titles);
}

}  // namespace gridpuzzle::detail::reading
