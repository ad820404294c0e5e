// Splitting a text: from bytes to lines, and at the separator that a table uses from lines to cells.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>

namespace gridpuzzle::detail::reading {

struct Line {
    int number = 0;
    std::string_view text;
};

using Lines = std::vector<Line>;

constexpr bool ends_line(char32_t code) {
    return within(code, '\n', '\r') || code == 0x85 || within(code, 0x2028, 0x2029);
}

/// The text with `\n` for every line ending, ASCII separators and quotes, and nothing invisible.
inline Result<std::string> tidied(std::string_view text) {
    if (text.size() > max_text_bytes)
        return Failure{concat("the text has ", text.size(), " bytes, but the limit is ", max_text_bytes)};
    std::string tidy;
    for (int line = 1; !text.empty();) {
        if (text.starts_with("\r\n")) text.remove_prefix(1);
        const auto [code, size, valid] = utf8::decode(text);
        if (!valid || code == 0)
            return on_line(line, "byte ", utf8::quoted(text.substr(0, 1)),
                           " is not UTF-8 text: save the file as UTF-8");
        const char32_t plain = plain_form(code);
        if (ends_line(code)) {
            tidy += '\n';
            ++line;
        } else if (plain < 0x80 && contains(" ,;|\"'", static_cast<char>(plain))) {
            tidy += static_cast<char>(plain);
        } else if (!is_invisible(code)) {
            tidy += text.substr(0, size);
        }
        text.remove_prefix(size);
    }
    return tidy;
}

/// Leaves out blank lines, `//` comments and Markdown's fences. A line of tabs stays: it may be a row of blank cells.
inline Lines lines_of(std::string_view tidy, std::vector<Skipped>& comments) {
    Lines lines;
    for (int number = 1; !tidy.empty(); ++number) {
        const std::string_view text = tidy.substr(0, tidy.find('\n'));
        tidy.remove_prefix(text.size() < tidy.size() ? text.size() + 1 : text.size());
        if (trimmed(text).starts_with("// ")) comments.push_back({number, std::string(trimmed(text))});
        else if (!made_of(text, " ") && !trimmed(text).starts_with("```")) lines.push_back({number, text});
    }
    return lines;
}

/// A comment, unless it turns out to be a row that starts with a wall.
constexpr bool may_be_comment(std::string_view text) { return trimmed(text).starts_with('#') && has_letter(text); }

/// Whether the lines that may be comments are rather the rows of a board with a wall down its left side.
inline bool has_left_wall(const Lines& lines) {
    if (lines.empty() || !may_be_comment(lines.back().text)) return false;
    return lines.size() < 3 || trimmed(lines[lines.size() - 2].text).starts_with('#');
}

/// A line drawn across a table, such as `|---|:-:|`, `+===+` or one of box-drawing characters.
constexpr bool is_rule(std::string_view text) {
    bool long_stroke = contains(text, "---") || contains(text, "===") || contains(text, ":-") || contains(text, "-:");
    for (; !text.empty(); text.remove_prefix(utf8::decode(text).size)) {
        if (within(utf8::decode(text).code, 0x2500, 0x257F)) long_stroke = true;
        else if (!contains("-=:+| \t", text[0])) return false;
    }
    return long_stroke;
}

constexpr bool has_unquoted(std::string_view text, char separator) {
    bool in_quotes = false;
    for (const char byte : separator == '\t' ? text : trimmed(text)) {
        if (byte == '"') in_quotes = !in_quotes;
        if (byte == separator && !in_quotes) return true;
    }
    return false;
}

/// The lines that are likely to be rows, and so have a say in the separator.
inline Lines likely_rows(const Lines& lines) {
    const bool has_comments = !has_left_wall(lines);
    Lines likely;
    for (const Line& line : lines) {
        if (has_comments && may_be_comment(line.text)) continue;
        if (!is_rule(line.text) && !trimmed(line.text).empty()) likely.push_back(line);
    }
    return likely.empty() ? lines : likely;
}

/// Whether the last line has the separator, or most lines do. A title alone decides nothing.
inline bool uses(const Lines& lines, char separator) {
    std::size_t count = 0;
    for (const Line& line : lines) count += has_unquoted(line.text, separator) ? 1U : 0U;
    return 2 * count > lines.size() || has_unquoted(lines.back().text, separator);
}

/// Whether tabs separate cells, and do not just indent lines, trail them or pad another separator.
inline bool tabs_separate(const Lines& lines) {
    if (!uses(lines, '\t')) return false;
    const std::size_t first_indent = lines[0].text.find_first_not_of('\t');
    bool all_have_tabs = true;
    bool indents_differ = false;
    for (const Line& line : lines) {
        const std::string_view text = trimmed(line.text);
        const std::size_t tab = text.find('\t');
        if (tab != nowhere && !contains(",;|", trimmed(text.substr(0, tab)).back())) return true;
        all_have_tabs &= tab == nowhere && contains(line.text, '\t') && !has_unquoted(text, ' ');
        indents_differ |= line.text.find_first_not_of('\t') != first_indent;
    }
    return all_have_tabs && indents_differ;
}

inline char likeliest_separator(const Lines& lines) {
    if (tabs_separate(lines)) return '\t';
    for (const char separator : {'|', ';', ',', ' '})
        if (uses(lines, separator)) return separator;
    // One column, if its cells cannot be meant as characters.
    const std::string_view last = trimmed(lines.back().text);
    const bool in_quotes = last.size() > 2 && last.front() == '"' && last.back() == '"';
    return in_quotes || (contains(last, "e+") && !whole_number(last).empty()) ? ' ' : no_separator;
}

/// A line without the separator that ends it and, for bars, the one that starts it.
constexpr std::string_view unframed(std::string_view text, char separator) {
    text = trimmed(text);
    if (text.size() < 2 || text.back() != separator) return text;
    text.remove_suffix(1);
    if (separator == '|' && text.front() == '|') text.remove_prefix(1);
    return text;
}

/// Takes away the bars around `| 1 | 2 |`, or a separator that only closes rows, as in `1 2;`. Says whether it did.
inline bool remove_frame(Lines& lines, char separator) {
    if (!contains("|;,", separator)) return false;
    bool only_closes = true;
    bool bars_around = separator == '|';
    for (const Line& line : likely_rows(lines)) {
        const std::string_view text = trimmed(line.text);
        if (!has_unquoted(text, separator)) continue;
        only_closes &= !has_unquoted(unframed(text, separator), separator);
        bars_around &= text.front() == '|' && text.back() == '|';
    }
    if (!only_closes && !bars_around) return false;
    for (Line& line : lines) line.text = unframed(line.text, separator);
    return true;
}

/// Finds the separator, and takes out of `lines` what only declares it or frames the rows. There must be a line.
inline char take_separator(Lines& lines) {
    const std::string_view first = lines[0].text;
    if (first.size() > 4 && (first.starts_with("sep=") || first.starts_with("\"sep="))) {  // as Excel reads it
        const std::string_view declared = first.substr(first.find('=') + 1, 1);
        if (!declared.empty() && static_cast<unsigned char>(declared[0]) < 0x80) {
            lines.erase(lines.begin());
            return declared[0];
        }
    }
    const char outer = likeliest_separator(likely_rows(lines));
    if (!remove_frame(lines, outer)) return outer;
    const char inner = likeliest_separator(likely_rows(lines));
    return inner == no_separator ? outer : inner;
}

/// Takes a cell in quotes, where a doubled quote stands for one. Takes nothing unless the quote ends the cell.
inline bool take_quoted(std::string_view& text, char separator, Strings& cells) {
    const std::size_t start = text.starts_with("=\"") ? 1 : 0;  // exports write ="01" to keep a cell as text
    if (text.empty() || !contains("\"'", text[start])) return false;
    const char quote = text[start];
    std::string cell;
    for (std::size_t i = start + 1; i < text.size(); ++i) {
        if (text[i] == quote && (++i == text.size() || text[i] != quote)) {
            while (i < text.size() && text[i] != separator && contains(" \t", text[i])) ++i;
            if (i < text.size() && text[i] != separator) return false;
            cells.push_back(cell);
            text.remove_prefix(i);
            return true;
        }
        cell += text[i];
    }
    return false;
}

inline Strings split_at(std::string_view text, char separator) {
    GRIDPUZZLE_CHECKPOINT();
    Strings cells;
    if (separator == no_separator) {
        for (text = trimmed(text); !text.empty(); text.remove_prefix(cells.back().size()))
            cells.emplace_back(text.substr(0, character_size(text)));
        return cells.empty() ? Strings(1) : cells;
    }
    const std::string_view padding = separator == '\t' ? " " : " \t";
    const std::string_view ends = separator == ' ' ? padding : std::string_view(&separator, 1);
    if (separator == ' ') text = trimmed(text);
    do {
        take_run(text, padding);
        if (take_quoted(text, separator, cells)) continue;
        const std::string_view cell = text.substr(0, text.find_first_of(ends));
        cells.emplace_back(trimmed(cell));
        text.remove_prefix(cell.size());
    } while (take_one_of(text, ends));
    return cells;
}

/// Markdown's shortest rule, `|-|-|`, is also a row of empty cells. It is a rule if nothing else is spelled so.
inline bool has_short_rule(const Lines& lines) {
    if (lines.size() < 3 || !made_of(lines[1].text, "-| ") || !contains(lines[1].text, "-|")) return false;
    for (const Line& line : lines) {
        if (line.number == lines[1].number) continue;
        for (const std::string& cell : split_at(line.text, '|'))
            if (!cell.empty() && made_of(cell, "-")) return false;
    }
    return true;
}

/// Splits every line but the rules, titles too.
inline Table split_cells(Lines lines) {
    Table table;
    if (lines.empty()) return table;
    if (has_short_rule(lines)) lines[1].text = "|---|";
    table.has_left_wall = has_left_wall(lines);
    table.separator = take_separator(lines);
    for (const Line& line : lines) {
        if (table.separator != '\t' && table.separator != '|' && trimmed(line.text).empty()) continue;
        if (table.separator == no_separator || !is_rule(line.text))
            table.rows.push_back({line.number, split_at(line.text, table.separator)});
        else if (table.rows.size() == 1 && is_blank(table.rows[0]) && table.rows[0].line == lines[0].number)
            table.rows.clear();  // Markdown needs a heading, if only a blank one
    }
    return table;
}

}  // namespace gridpuzzle::detail::reading
