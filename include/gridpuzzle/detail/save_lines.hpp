// The syntax of a saved game: lines of a key and its values, closed by a checksum.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/names.hpp>

#include <charconv>
#include <climits>

namespace gridpuzzle::detail {

inline constexpr Names yes_no{"bool", {"no", "yes"}};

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

/// Builds the lines that SaveReader reads. A value is a word, a number, a name, a cell, or a range or optional of them.
struct SaveWriter {
    std::string text;

    void line(std::string_view key, const auto&... values) { start(key).add(values...); }
    void add(const auto&... values) { (write(values), ...); }
    std::string finish() { return sealed(std::move(text += '\n')); }

private:
    GRIDPUZZLE_NOINLINE SaveWriter& start(std::string_view key) {
        text.append(text.empty() ? "" : "\n").append(key);
        return *this;
    }

    template <class Value>
    GRIDPUZZLE_NOINLINE void write(const Value& value) {
        if constexpr (std::is_convertible_v<const Value&, std::string_view>) text.append(" ").append(value);
        else if constexpr (std::same_as<Value, bool>) write(yes_no.of(value));
        else if constexpr (std::same_as<Value, Cell>) add(value.row, value.col);
        else if constexpr (requires { value.has_value(); }) value ? write(*value) : write("none");
        else if constexpr (!AnyRange<const Value>) write(concat(value));
        else
            for (const auto& each : value) write(each);
    }
};

/// Reads values in the order in which they were written. It keeps the first fault, with its line, and from then on
/// gives the least value that is allowed, so that it needs no exceptions. Ask `ok()` before relying on a `demand`.
class SaveReader {
public:
    explicit SaveReader(std::string_view text) : text_(text), unread_(text) {}

    bool ok() const { return fault_.empty(); }
    Failure failure() const { return {fault_}; }

    GRIDPUZZLE_COLD void refuse(std::string_view cause) {
        if (ok()) fault_ = concat("line ", line_number_, " of the saved game: ", cause);
        line_ = unread_ = {};
    }

    /// Returns `ok()`.
    bool demand(bool condition, std::string_view cause) {
        if (!condition) refuse(cause);
        return ok();
    }

    /// Reads the first line, and returns its format version.
    int version(std::string_view header, int newest) {
        const int found = line(header).between(1, INT_MAX);
        if (found > newest)
            refuse(concat("format version ", found, " is from a newer release; this one reads up to ", newest));
        return found;
    }

    /// Moves to the next line, which must start with `key`.
    GRIDPUZZLE_NOINLINE SaveReader& line(std::string_view key) {
        if (!line_.empty()) refuse(concat("'", key_, "' has too many values: ", utf8::quoted(line_.substr(1))));
        const std::size_t end = unread_.find('\n');
        line_ = unread_.substr(0, end);
        unread_.remove_prefix(end == std::string_view::npos ? unread_.size() : end + 1);
        if (line_.ends_with('\r')) line_.remove_suffix(1);
        ++line_number_;
        key_ = key;
        if (line_.empty() && unread_.empty()) refuse(concat("the text ends before '", key, "'"));
        else if (!line_.starts_with(key)) refuse(concat("expected '", key, "', but found ", utf8::quoted(line_)));
        else line_.remove_prefix(key.size());
        return *this;
    }

    /// Whether the line has another value.
    bool more() const { return !line_.empty(); }

    /// All that is left of the line, without the space before it.
    GRIDPUZZLE_NOINLINE std::string_view rest() {
        if (line_.starts_with(' ')) return std::exchange(line_, {}).substr(1);
        if (ok()) refuse(concat("a value of '", key_, "' is missing"));
        return {};
    }

    GRIDPUZZLE_NOINLINE std::string_view word() {
        const std::string_view all = rest();
        const std::string_view first = all.substr(0, all.find(' '));
        line_ = all.substr(first.size());
        return first;
    }

    /// Takes this word if it is the next.
    bool takes(std::string_view next) {
        return line_.starts_with(' ') && line_.substr(1, line_.find(' ', 1) - 1) == next && !word().empty();
    }

    bool none() { return takes("none"); }

    template <class Number>
    Number between(Number least, Number most) {
        return number_in(word(), least, most);
    }

    template <class Number>
    Number number_in(std::string_view digits, Number least, Number most) {
        using Widest = std::conditional_t<std::is_signed_v<Number>, std::int64_t, std::uint64_t>;
        return static_cast<Number>(whole_number<Widest>(digits, least, most));
    }

    GRIDPUZZLE_NOINLINE std::size_t choice(const Names& names) {
        const std::string_view name = word();
        if (names.find(name) != names.size()) return names.find(name);
        refuse_value(name, names.listed());
        return 0;
    }

    int count(int most = INT_MAX) { return between(0, most); }
    bool flag() { return choice(yes_no) == 1; }
    Cell cell(int rows, int cols) { return {count(rows - 1), count(cols - 1)}; }

    /// Passes over all lines before the checksum.
    void skip_to_checksum() {
        for (; !unread_.starts_with("checksum ") && unread_.find('\n') != std::string_view::npos; ++line_number_)
            unread_.remove_prefix(unread_.find('\n') + 1);
    }

    /// Reads the checksum, and returns `ok()`. Only white space may follow it.
    GRIDPUZZLE_NOINLINE bool finish() {
        const std::string sum = utf8::hex(checksum(text_.substr(0, text_.size() - unread_.size())), 8);
        demand(line("checksum").word() == sum, "the checksum does not match, so this line or one above it was changed");
        return demand(line_.find_first_not_of(" \t\r") == std::string_view::npos &&
                          unread_.find_first_not_of(" \t\r\n") == std::string_view::npos,
                      "more text follows the checksum");
    }

private:
    template <class Number>
    GRIDPUZZLE_NOINLINE Number whole_number(std::string_view digits, Number least, Number most) {
        Number value = 0;
        const char* const end = digits.data() + digits.size();
        const auto [stop, error] = std::from_chars(digits.data(), end, value);
        if (error == std::errc{} && stop == end && least <= value && value <= most) return value;
        if (ok()) refuse_value(digits, concat("a number from ", least, " to ", most));
        return least;
    }

    GRIDPUZZLE_COLD void refuse_value(std::string_view value, const std::string& allowed) {
        refuse(concat("'", key_, "' has ", utf8::quoted(value)) + " where it needs " + allowed);
    }

    std::string_view text_;
    std::string_view unread_;
    std::string_view line_;
    std::string_view key_;
    int line_number_ = 0;
    std::string fault_;
};

}  // namespace gridpuzzle::detail
