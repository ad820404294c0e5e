// Strict JSON, read value by value, without building a tree and without exceptions.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/error.hpp>

#include <algorithm>

namespace gridpuzzle::detail {

/// The first fault sticks: after it every read gives an empty value, and every loop ends.
/// `what` names the value that is being read, for the message.
class JsonReader {
public:
    /// For a part of a larger text: the `line` where it starts, and how many lists and objects are around it.
    explicit JsonReader(std::string_view text, int line = 1, int depth = 0) : text_(text), line_(line), depth_(depth) {
        take("\xEF\xBB\xBF");
    }

    bool failed() const { return !fault_.empty(); }
    const std::string& fault() const { return fault_; }

    /// Where the next value starts, for a fault that shows only once it has been read.
    std::size_t place() { return peek(), at_; }

    template <class... Parts>
    void refuse_at(std::size_t where, const Parts&... parts) {
        if (failed()) return;
        const std::string_view before = text_.substr(0, where);
        fault_ = concat("line ", line_ + std::count(before.begin(), before.end(), '\n'), ": ", parts...);
        at_ = text_.size();
    }

    /// Calls `member(key)`, which must read or skip the value.
    template <class Member>
    void object(std::string_view what, Member member) {
        sequence(what, "an object", "{", "}", [&] {
            const std::string key = string("a key");
            if (!next_is(":")) expected(concat("':' after the key ", utf8::quoted(key)));
            member(key);
        });
    }

    /// Calls `item()`, which must read or skip one value.
    template <class Item>
    void list(std::string_view what, Item item) {
        sequence(what, "a list", "[", "]", item);
    }

    /// Reads a `null`, if that comes next.
    bool null() { return next_is("null"); }

    bool boolean(std::string_view what) {
        if (next_is("true")) return true;
        if (!next_is("false")) expected(concat("true or false for ", what));
        return false;
    }

    std::string string(std::string_view what) {
        std::string value;
        if (!next_is("\"")) expected(concat("text in double quotes for ", what));
        while (!failed() && !take("\"")) {
            const auto [code, size, valid] = utf8::decode(text_.substr(at_));
            if (size == 0 || code < ' ') refuse_at(at_, "a text lacks its closing quote, or holds a control character");
            else if (!valid) refuse_at(at_, "a text is not UTF-8");
            else if (take("\\")) value += utf8::encode(escaped());
            else value += text_.substr(at_, size), at_ += size;
        }
        return value;
    }

    /// Exact for up to 15 digits. The standard library's conversions depend on the locale, or are missing.
    double number(std::string_view what) {
        const double sign = next_is("-") ? -1 : 1;
        double digits = 0;
        if (!take("0") && read_digits(digits) == 0) expected(concat("a number for ", what));
        double power = 0;
        if (take(".") && (power = -read_digits(digits)) == 0) expected("a digit after the point");
        if (take("e") || take("E")) {
            const double direction = !take("+") && take("-") ? -1 : 1;
            double exponent = 0;
            if (read_digits(exponent) == 0) expected("a digit in the exponent");
            power += direction * exponent;
        }
        double scale = 1;
        for (int tens = 0; tens < 300 && tens < (power < 0 ? -power : power); ++tens) scale *= 10;
        return sign * (power < 0 ? digits / scale : digits * scale);
    }

    int integer(std::string_view what, int lowest, int highest) {
        const std::size_t start = place();
        const double value = number(what);
        if (value >= lowest && value <= highest && value == static_cast<int>(value)) return static_cast<int>(value);
        refuse_at(start, what, " is ", utf8::quoted(text_.substr(start, at_ - start)),
                  ", but must be a whole number from ", lowest, " to ", highest);
        return lowest;
    }

    // NOLINTBEGIN(misc-no-recursion): no deeper than max_depth
    void skip() {
        const char next = peek();
        if (next == '{') object("a value", [this](const std::string&) { skip(); });
        else if (next == '[') list("a value", [this] { skip(); });
        else if (next == '"') string("a value");
        else if (next == '-' || (next >= '0' && next <= '9')) number("a value");
        else if (!null() && !take("true") && !take("false")) expected("a JSON value");
    }
    // NOLINTEND(misc-no-recursion)

    /// The next value as it is written.
    std::string_view raw() {
        const std::size_t start = place();
        return skip(), text_.substr(start, at_ - start);
    }

    void end() {
        if (place() < text_.size()) expected("the end of the text");
    }

private:
    static constexpr int max_depth = 32;

    char peek() {
        GRIDPUZZLE_CHECKPOINT();
        at_ = (std::min)(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool take(std::string_view word) {
        const bool found = text_.substr(at_).starts_with(word);
        if (found) at_ += word.size();
        return found;
    }

    bool next_is(std::string_view word) { return peek(), take(word); }

    void expected(std::string_view what) {
        const std::string_view rest = text_.substr(place(), 200);
        refuse_at(at_, "expected ", what, ", but found ",
                  rest.empty() ? "the end of the text" : utf8::quoted(rest.substr(0, rest.find_first_of("\r\n"))));
    }

    template <class Each>
    void sequence(std::string_view what, const char* form, const char* open, const char* close, Each each) {
        if (!next_is(open)) return expected(concat(form, " for ", what));
        if (next_is(close)) return;
        if (++depth_ > max_depth) refuse_at(at_, "lists and objects are nested more than ", max_depth, " deep");
        for (bool more = true; more && !failed(); more = next_is(",")) each();
        if (!take(close)) expected(concat("',' or '", close, "'"));
        --depth_;
    }

    /// Appends digits to `value`, and returns their number.
    int read_digits(double& value) {
        int count = 0;
        for (; at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9'; ++at_, ++count)
            value = value * 10 + (text_[at_] - '0');
        return count;
    }

    /// After a backslash. Half a surrogate pair is left for `utf8::encode` to replace.
    char32_t escaped() {
        constexpr std::string_view letters = "\"\\/bfnrt";
        constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
        for (std::size_t i = 0; i < letters.size(); ++i)
            if (take(letters.substr(i, 1))) return static_cast<char32_t>(meanings[i]);
        if (!take("u")) expected("an escape such as \\n or \\u00e9");
        const char32_t first = four_hex_digits();
        const std::size_t after = at_;
        if (first >> 10 != 0xD800 >> 10 || !take("\\u")) return first;
        const char32_t second = four_hex_digits();
        if (second >> 10 == 0xDC00 >> 10) return 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
        if (!failed()) at_ = after;
        return first;
    }

    char32_t four_hex_digits() {
        constexpr std::string_view digits = "0123456789abcdef0123456789ABCDEF";
        char32_t code = 0;
        for (int count = 0; count < 4; ++count, ++at_) {
            const std::size_t digit = at_ < text_.size() ? digits.find(text_[at_]) : std::string_view::npos;
            if (digit == std::string_view::npos) return expected("four hexadecimal digits after \\u"), 0;
            code = code << 4 | static_cast<char32_t>(digit % 16);
        }
        return code;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_;
    int depth_;
    std::string fault_;
};

}  // namespace gridpuzzle::detail
