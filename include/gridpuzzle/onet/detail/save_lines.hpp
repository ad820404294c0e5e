// The syntax of a saved game: lines of a key and its values, closed by a checksum.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/names.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridpuzzle::onet::detail {

/// 32-bit FNV-1a, which any change to one byte alters. It skips carriage returns, since files may gain them.
constexpr std::uint32_t checksum(std::string_view text) {
    std::uint32_t hash = 2'166'136'261;
    for (const char byte : text)
        if (byte != '\r') hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619;
    return hash;
}

/// Adds the last line. No line break follows it, so a save that is cut short anywhere no longer reads.
inline std::string sealed(std::string lines) {
    const std::string sum = utf8::hex(checksum(lines), 8);
    lines.append("checksum ").append(sum);
    return lines;
}

/// Appends each cell after a space. `=n` stands for `n` cells that are as in `before`, if that is given.
inline void write_cells(std::string& text, const Grid<Tile>& grid, const Grid<Tile>* before) {
    for (std::size_t i = 0; i < grid.size();) {
        std::size_t same = 0;
        while (before != nullptr && i + same < grid.size() && grid.begin()[i + same] == before->begin()[i + same])
            ++same;
        text += ' ';
        if (same > 1) {
            text.append("=").append(std::to_string(same));
            i += same;
            continue;
        }
        const Tile tile = grid.begin()[i++];
        text += tile == empty ? "." : tile == wall ? "#" : std::to_string(tile);
    }
}

/// Reads values in the order in which they were written. Anything unexpected is a ParseError that names the line.
class SaveReader {
public:
    explicit SaveReader(std::string_view text) : text_(text), unread_(text) {}

    [[noreturn]] void refuse(const std::string& cause) const {
        fail<ParseError>("line ", line_number_, " of the saved game: ", cause);
    }

    void require(bool condition, const char* cause) const {
        if (!condition) refuse(cause);
    }

    /// Moves to the next line, which must start with `key`.
    void line(std::string_view key) {
        expect_end_of_line();
        const std::size_t end = unread_.find('\n');
        line_ = unread_.substr(0, end);
        unread_.remove_prefix(end == std::string_view::npos ? unread_.size() : end + 1);
        if (line_.ends_with('\r')) line_.remove_suffix(1);
        ++line_number_;
        if (line_.empty() && unread_.empty()) refuse(concat("the text ends before '", key, "'"));
        if (!line_.starts_with(key)) refuse(concat("expected '", key, "', but found ", utf8::quoted(line_)));
        line_.remove_prefix(key.size());
        key_ = key;
    }

    /// All that is left of the line, without the space before it.
    std::string_view rest() {
        if (!line_.starts_with(' ')) refuse(concat("a value of '", key_, "' is missing"));
        const std::string_view value = line_.substr(1);
        line_ = {};
        return value;
    }

    std::string_view word() {
        const std::string_view all = rest();
        const std::string_view first = all.substr(0, all.find(' '));
        line_ = all.substr(first.size());
        return first;
    }

    /// Takes the word `none` if that is all that is left.
    bool none() { return line_ == " none" && !rest().empty(); }

    std::uint64_t number(std::uint64_t least, std::uint64_t most) { return to_number(word(), least, most); }

    template <class Number>
    Number between(Number least, Number most) {
        return static_cast<Number>(number(static_cast<std::uint64_t>(least), static_cast<std::uint64_t>(most)));
    }

    std::size_t choice(const Names& names) {
        const std::string_view name = word();
        if (names.find(name) == names.count) refuse_value(name, names.listed());
        return names.find(name);
    }

    /// Reads what `write_cells` wrote. With `runs`, the grid comes in as the one before.
    void cells(Grid<Tile>& grid, bool runs) {
        constexpr std::uint64_t highest_kind = 32'767;
        for (std::size_t i = 0; i < grid.size();) {
            const std::string_view cell = word();
            if (runs && cell.starts_with('='))
                i += static_cast<std::size_t>(to_number(cell.substr(1), 1, grid.size() - i));
            else if (cell == "." || cell == "#") grid.begin()[i++] = cell == "." ? empty : wall;
            else grid.begin()[i++] = static_cast<Tile>(to_number(cell, 1, highest_kind));
        }
    }

    /// Reads the checksum. Only white space may follow it.
    void finish() {
        const std::string sum = utf8::hex(checksum(text_.substr(0, text_.size() - unread_.size())), 8);
        line("checksum");
        require(word() == sum, "the checksum does not match, so this line or one above it was changed");
        require(line_.find_first_not_of(" \t\r") == std::string_view::npos &&
                    unread_.find_first_not_of(" \t\r\n") == std::string_view::npos,
                "more text follows the checksum");
    }

private:
    void expect_end_of_line() const {
        if (!line_.empty()) refuse(concat("'", key_, "' has too many values: ", utf8::quoted(line_.substr(1))));
    }

    [[noreturn]] void refuse_value(std::string_view value, const std::string& allowed) const {
        refuse(concat("'", key_, "' has ", utf8::quoted(value)) + " where it needs " + allowed);
    }

    std::uint64_t to_number(std::string_view digits, std::uint64_t least, std::uint64_t most) const {
        std::uint64_t value = 0;
        bool valid = !digits.empty();
        for (const char character : digits) {
            const auto digit = static_cast<std::uint64_t>(character - '0');
            valid = valid && digit <= 9 && digit <= most && value <= (most - digit) / 10;
            if (!valid) break;
            value = value * 10 + digit;
        }
        if (!valid || value < least) refuse_value(digits, concat("a number from ", least, " to ", most));
        return value;
    }

    std::string_view text_;
    std::string_view unread_;
    std::string_view line_;
    std::string_view key_;
    int line_number_ = 0;
};

}  // namespace gridpuzzle::onet::detail
