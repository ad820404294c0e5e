// UTF-8: code points in and out, and text made safe to show.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

namespace gridpuzzle::detail::utf8 {

/// One code point and the bytes that it takes. A byte that starts none is not `valid`, and has size 1.
struct Decoded {
    char32_t code = 0;
    std::size_t size = 0;
    bool valid = false;
};

/// Whether UTF-8 can hold the number: surrogates and anything past U+10FFFF are left out.
constexpr bool is_scalar(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

/// The first code point of `text`, with size 0 if it is empty. Overlong forms are not valid.
constexpr Decoded decode(std::string_view text) {
    if (text.empty()) return {};
    const char32_t lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead, 1, true};

    const Decoded stray_byte{lead, 1, false};
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < size) return stray_byte;
    char32_t code = lead & (0x7FU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        const char32_t next = static_cast<unsigned char>(text[i]);
        if ((next & 0xC0) != 0x80) return stray_byte;
        code = code << 6 | (next & 0x3F);
    }
    const char32_t least = size == 2 ? 0x80 : size == 3 ? 0x800 : 0x10000;
    return code >= least && is_scalar(code) ? Decoded{code, size, true} : stray_byte;
}

/// The bytes of a code point, or those of U+FFFD for a number that is none.
inline std::string encode(char32_t code) {
    if (!is_scalar(code)) code = 0xFFFD;
    if (code < 0x80) return {static_cast<char>(code)};
    const std::size_t size = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    std::string bytes(size, '\0');
    for (std::size_t i = size - 1; i > 0; --i, code >>= 6) bytes[i] = static_cast<char>(0x80 | (code & 0x3F));
    bytes[0] = static_cast<char>((0xF00U >> size & 0xFF) | code);
    return bytes;
}

/// C0, DEL and C1.
constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }

/// Code points that break a line or reorder the text around them.
constexpr bool changes_layout(char32_t code) {
    return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

inline std::string hex(char32_t number, std::size_t digits) {
    std::string text(digits, '0');
    for (; digits > 0; number >>= 4) text[--digits] = "0123456789abcdef"[number & 0xF];
    return text;
}

/// `text` as one line that cannot control a terminal: controls and invalid bytes become `\x1b`, `\u009b` and the like.
inline std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto [code, size, valid] = decode(text);
        if (valid && !is_control(code) && !changes_layout(code)) shown.append(text.data(), size);
        else if (size == 1) shown.append("\\x").append(hex(code, 2));
        else shown.append("\\u").append(hex(code, 4));
        text.remove_prefix(size);
    }
    return shown;
}

/// A user's text for a message: printable, in quotes, and cut short if it is long.
GRIDPUZZLE_COLD inline std::string quoted(std::string_view text) {
    constexpr int most_code_points = 40;
    std::size_t end = 0;
    for (int count = 0; count < most_code_points; ++count) end += decode(text.substr(end)).size;
    return std::string("'").append(printable(text.substr(0, end))).append(end < text.size() ? "...'" : "'");
}

/// ASCII text at the right of `width` columns.
inline std::string padded(std::string_view text, std::size_t width) {
    return std::string(width > text.size() ? width - text.size() : 0, ' ').append(text);
}

/// Ends a line of a drawing, without its trailing spaces.
inline void end_line(std::string& text) { text.erase(text.find_last_not_of(' ') + 1) += '\n'; }

}  // namespace gridpuzzle::detail::utf8
