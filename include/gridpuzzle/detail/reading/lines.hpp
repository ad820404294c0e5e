// From bytes to the lines that may hold a table.
#pragma once

#include <gridpuzzle/detail/reading/table.hpp>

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

}  // namespace gridpuzzle::detail::reading
