// Guesses which lines are titles and comments.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/table.hpp>

#include <algorithm>

namespace gridpuzzle::detail::reading {

/// What the rows of a board hold, against which another line is judged.
class BoardProfile {
public:
    /// Looks at the rows from `top` on that have `width` cells.
    BoardProfile(const Table& table, const LabelReader& read, std::size_t top, std::size_t width)
        : table_(table), read_(read), width_(width), kinds_(count_kinds(table.rows, read)) {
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

    /// Whether a line is a title, and not a row with cells missing: it has words or characters that the board lacks.
    bool is_title(const Row& row) const {
        const std::string text = table_.text_of(row);
        const bool is_separated = table_.separator != no_separator;
        if (row.labels.size() == width_ && (is_separated || !contains(text, ' ')))
            return filled_length(row) == 1 && width_ > 1 && is_prose(row);
        if (!is_separated) return has_letter(text) && (text.starts_with("# ") || has_foreign_characters(row));
        const std::size_t words = count_cells(row, [this](auto& cell) { return is_word(cell); });
        const std::size_t lone = count_cells(row, [this](auto& cell) { return is_word(cell) && is_lone(cell); });
        return words > 0 && (!has_words_ || 2 * lone >= words);
    }

    /// Whether a line has a word that occurs once, as no tile does, and is not mostly numbers and marks.
    bool is_prose(const Row& row) const {
        const std::size_t names = count_cells(row, [this](auto& cell) { return read_(cell).is_name(); });
        const std::size_t filled = count_cells(row, [](auto& cell) { return !cell.empty(); });
        return count_cells(row, [this](auto& cell) { return is_word(cell) && is_lone(cell); }) > 0 &&
               2 * names + (row.labels[0] == "#" ? 1 : 0) >= filled;
    }

    /// Whether a line is all letters that do not pair up, such as `A,B,C`.
    bool is_heading(const Row& row) const {
        const auto is_letters = [this](auto& cell) { return read_(cell).is_name() && has_letter(cell); };
        return count_cells(row, is_letters) == row.labels.size() &&
               count_cells(row, [this](auto& cell) { return is_lone(cell); }) > 0;
    }

private:
    static unsigned script_bit(std::string_view text) { return 1U << static_cast<unsigned>(script_of(text)); }

    bool is_word(const std::string& cell) const { return read_(cell).form == Form::word && has_letter(cell); }
    bool is_lone(const std::string& cell) const { return kinds_.count(read_(cell).key) == 1; }

    /// Whether a line has two different characters of sorts that the board lacks, such as lower case and a space.
    bool has_foreign_characters(const Row& row) const {
        Strings foreign;
        for (const std::string& cell : row.labels)
            if ((cell == " " || !read_(cell).is_mark()) && (scripts_ & script_bit(cell)) == 0) foreign.push_back(cell);
        return has_kinds() && LabelCounts(foreign).size() > 1;
    }

    const Table& table_;
    const LabelReader& read_;
    std::size_t width_;
    LabelCounts kinds_;
    unsigned scripts_ = 0;
    bool has_words_ = false;
};

/// Drops the lines that start with `#` and cannot be rows, wherever they stand.
inline void drop_comments(Table& table, const LabelReader& read) {
    const auto is_hashed = [](const Row& row) { return row.labels[0].starts_with('#'); };
    const auto is_hashed_text = [&](const Row& row) { return is_hashed(row) && has_letter(table.text_of(row)); };
    if (std::none_of(table.rows.begin(), table.rows.end(), is_hashed_text)) return;
    Rows rest = table.rows;
    if (!table.has_left_wall) std::erase_if(rest, is_hashed_text);
    if (rest.empty()) return;
    const std::size_t width = typical_width(rest);
    const BoardProfile board(table, read, 0, width);
    bool in_comment = false;
    std::erase_if(table.rows, [&](const Row& row) {
        const bool is_bare = in_comment && width > 1 && row.labels.size() == 1;
        return in_comment = is_hashed(row) && (is_bare || board.is_title(row));
    });
}

/// The number of lines above a board of numbers, if all of them are titles; otherwise 0.
inline std::size_t titles_above_numbers(const Table& table, const LabelReader& read) {
    const Rows& rows = table.rows;
    std::size_t top = rows.size();
    while (top > 0 && count_cells(rows[top - 1], [&read](auto& cell) { return read(cell).is_name(); }) == 0) --top;
    if (top == 0 || top == rows.size()) return 0;

    const BoardProfile board(table, read, top, rows[top + (rows.size() - top) / 2].labels.size());
    // Rows of letters above a last one that was cut short to its digits are not titles.
    const std::size_t typical = typical_row(rows);
    if (!board.has_kinds() || (typical < top && !board.is_prose(rows[typical]))) return 0;
    for (std::size_t i = 0; i < top; ++i) {
        const bool is_heading = i + 1 == top && board.is_heading(rows[i]);
        if (filled_length(rows[i]) > 0 && !board.is_title(rows[i]) && !board.is_prose(rows[i]) && !is_heading) return 0;
    }
    return top;
}

/// Drops the titles, with the blank row that a spreadsheet leaves under them, and a blank heading above a rule.
inline void drop_titles(Table& table, const LabelReader& read) {
    Rows& rows = table.rows;
    if (rows.size() < 2) return;
    std::size_t titles = titles_above_numbers(table, read);
    if (titles == 0) {
        const BoardProfile board(table, read, 1, typical_width(rows));
        for (std::size_t i = 0; i + 1 < rows.size() && (filled_length(rows[i]) == 0 || board.is_title(rows[i])); ++i)
            if (filled_length(rows[i]) > 0) titles = i + 1;
    }
    for (std::size_t i = 0; i < titles; ++i)
        if (read.is_row_of_coins(rows[i])) titles = i;
    if (titles + 1 < rows.size() && filled_length(rows[titles]) == 0) {
        const bool under_title = titles > 0 && rows[titles].line == rows[titles - 1].line + 1 &&
                                 filled_length(rows[titles - 1]) < rows[titles].labels.size();
        if (under_title || rows[titles].line == table.ruled_line) ++titles;
    }
    drop(rows, 0, titles);
}

}  // namespace gridpuzzle::detail::reading
