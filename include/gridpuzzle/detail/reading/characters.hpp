// Characters as people see them: look-alikes, and several code points that show as one.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>

#include <charconv>

namespace gridpuzzle::detail::reading {

inline constexpr std::size_t nowhere = std::string_view::npos;
inline constexpr std::string_view digits = "0123456789";

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool contains(std::string_view text, char byte) { return text.find(byte) != nowhere; }
constexpr bool contains(std::string_view text, std::string_view part) { return text.find(part) != nowhere; }

constexpr bool made_of(std::string_view text, std::string_view bytes) {
    return text.find_first_not_of(bytes) == nowhere;
}

constexpr std::string_view trimmed(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    return text.empty() ? text : text.substr(text.find_first_not_of(" \t"));
}

/// Removes and returns all that the text begins with of `bytes`.
constexpr std::string_view take_run(std::string_view& text, std::string_view bytes) {
    const std::string_view run = text.substr(0, text.find_first_not_of(bytes));
    text.remove_prefix(run.size());
    return run;
}

/// Removes the first byte if it is one of `bytes`.
constexpr bool take_one_of(std::string_view& text, std::string_view bytes) {
    if (text.empty() || !contains(bytes, text[0])) return false;
    text.remove_prefix(1);
    return true;
}

inline constexpr int huge_value = 1'000'000'000;

/// The value of a run of digits, or `huge_value` if it is larger or there are none.
inline int value_of(std::string_view number) {
    int value = huge_value;
    std::from_chars(number.data(), number.data() + number.size(), value);
    return value < huge_value ? value : huge_value;
}

/// Byte-order marks, zero-width spaces, direction marks and the end-of-file mark of DOS.
constexpr bool is_invisible(char32_t code) {
    return code == 0xFEFF || code == 0x200B || code == 0x2060 || within(code, 0x200E, 0x200F) || code == 0x1A;
}

/// The ASCII character that a code point stands in for, or the code point itself.
constexpr char32_t plain_form(char32_t code) {
    if (code < 0x80) return code;
    if (within(code, 0xFF01, 0xFF5E)) return code - 0xFF01 + '!';  // full-width forms
    if (code == 0xA0 || within(code, 0x2000, 0x200A) || code == 0x202F || code == 0x3000) return ' ';
    if (code == 0x2212 || within(code, 0x2010, 0x2014)) return '-';
    if (code == 0x3001) return ',';
    if (code == 0x2502) return '|';
    if (within(code, 0x2018, 0x2019)) return '\'';
    if (within(code, 0x201C, 0x201E)) return '"';
    return code;
}

constexpr bool is_variation_selector(char32_t code) { return within(code, 0xFE00, 0xFE0F); }

/// Trimmed, with look-alikes in ASCII and nothing invisible.
inline std::string plain_spelling(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto [code, size, valid] = utf8::decode(text);
        if (!valid) plain += text[0];
        else if (!is_invisible(code) && !is_variation_selector(code)) plain += utf8::encode(plain_form(code));
        text.remove_prefix(size);
    }
    return std::string(trimmed(plain));
}

/// Accents, kana voicing marks, the keycap, skin tones and flag tags belong to the code point before them.
constexpr bool is_modifier(char32_t code) {
    return within(code, 0x300, 0x36F) || within(code, 0x3099, 0x309A) || within(code, 0x20D0, 0x20FF) ||
           is_variation_selector(code) || within(code, 0x1F3FB, 0x1F3FF) || within(code, 0xE0020, 0xE01EF);
}

/// The bytes of the first character: a code point with its modifiers, emoji joined by U+200D, or a flag.
constexpr std::size_t character_size(std::string_view text) {
    constexpr char32_t joiner = 0x200D;
    constexpr auto is_half_a_flag = [](char32_t code) { return within(code, 0x1F1E6, 0x1F1FF); };
    utf8::Decoded last = utf8::decode(text);
    std::size_t size = last.size;
    while (size < text.size()) {
        const utf8::Decoded next = utf8::decode(text.substr(size));
        const bool ends_flag = size == last.size && is_half_a_flag(last.code) && is_half_a_flag(next.code);
        if (!is_modifier(next.code) && next.code != joiner && last.code != joiner && !ends_flag) break;
        size += next.size;
        last = next;
    }
    return size;
}

enum class Script { digit, upper, lower, space, punctuation, other_letter, symbol };

/// A rough class of the first character, enough to tell a title from a row.
constexpr Script script_of(std::string_view text) {
    const char32_t code = utf8::decode(text).code;
    if (within(code, '0', '9')) return Script::digit;
    if (within(code, 'A', 'Z')) return Script::upper;
    if (within(code, 'a', 'z')) return Script::lower;
    if (code == ' ') return Script::space;
    if (code < 0xC0) return Script::punctuation;
    return code < 0x2000 || within(code, 0x3040, 0xD7FF) ? Script::other_letter : Script::symbol;
}

constexpr bool has_letter(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(utf8::decode(text).size)) {
        const Script script = script_of(text);
        if (script == Script::upper || script == Script::lower || script == Script::other_letter) return true;
    }
    return false;
}

}  // namespace gridpuzzle::detail::reading
