// A letter of any type as text that is safe to print, and the columns that it takes in a terminal.
#pragma once

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/detail/reading/characters.hpp>

namespace gridpuzzle::memory::detail {

using namespace gridpuzzle::detail;

struct CodeRange {
    char32_t first;
    char32_t last;
};

/// East Asian Width W and F of Unicode 14, joined across unassigned code points.
inline constexpr CodeRange wide_codes[] = {
    {0x1100, 0x115f},   {0x231a, 0x231b},   {0x2329, 0x232a},   {0x23e9, 0x23ec},   {0x23f0, 0x23f0},
    {0x23f3, 0x23f3},   {0x25fd, 0x25fe},   {0x2614, 0x2615},   {0x2648, 0x2653},   {0x267f, 0x267f},
    {0x2693, 0x2693},   {0x26a1, 0x26a1},   {0x26aa, 0x26ab},   {0x26bd, 0x26be},   {0x26c4, 0x26c5},
    {0x26ce, 0x26ce},   {0x26d4, 0x26d4},   {0x26ea, 0x26ea},   {0x26f2, 0x26f3},   {0x26f5, 0x26f5},
    {0x26fa, 0x26fa},   {0x26fd, 0x26fd},   {0x2705, 0x2705},   {0x270a, 0x270b},   {0x2728, 0x2728},
    {0x274c, 0x274c},   {0x274e, 0x274e},   {0x2753, 0x2755},   {0x2757, 0x2757},   {0x2795, 0x2797},
    {0x27b0, 0x27b0},   {0x27bf, 0x27bf},   {0x2b1b, 0x2b1c},   {0x2b50, 0x2b50},   {0x2b55, 0x2b55},
    {0x2e80, 0x303e},   {0x3041, 0x3247},   {0x3250, 0x4dbf},   {0x4e00, 0xa4c6},   {0xa960, 0xa97c},
    {0xac00, 0xd7a3},   {0xf900, 0xfad9},   {0xfe10, 0xfe19},   {0xfe30, 0xfe6b},   {0xff01, 0xff60},
    {0xffe0, 0xffe6},   {0x16fe0, 0x1b2fb}, {0x1f004, 0x1f004}, {0x1f0cf, 0x1f0cf}, {0x1f18e, 0x1f18e},
    {0x1f191, 0x1f19a}, {0x1f200, 0x1f320}, {0x1f32d, 0x1f335}, {0x1f337, 0x1f37c}, {0x1f37e, 0x1f393},
    {0x1f3a0, 0x1f3ca}, {0x1f3cf, 0x1f3d3}, {0x1f3e0, 0x1f3f0}, {0x1f3f4, 0x1f3f4}, {0x1f3f8, 0x1f43e},
    {0x1f440, 0x1f440}, {0x1f442, 0x1f4fc}, {0x1f4ff, 0x1f53d}, {0x1f54b, 0x1f54e}, {0x1f550, 0x1f567},
    {0x1f57a, 0x1f57a}, {0x1f595, 0x1f596}, {0x1f5a4, 0x1f5a4}, {0x1f5fb, 0x1f64f}, {0x1f680, 0x1f6c5},
    {0x1f6cc, 0x1f6cc}, {0x1f6d0, 0x1f6d2}, {0x1f6d5, 0x1f6df}, {0x1f6eb, 0x1f6ec}, {0x1f6f4, 0x1f6fc},
    {0x1f7e0, 0x1f7f0}, {0x1f90c, 0x1f93a}, {0x1f93c, 0x1f945}, {0x1f947, 0x1f9ff}, {0x1fa70, 0x1faff},
    {0x20000, 0x3fffd}};

/// Combining accents, joiners and variation selectors, which take no column of their own.
inline constexpr CodeRange zero_width_codes[] = {
    {0x300, 0x36f},   {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x200b, 0x200f}, {0x2060, 0x206f},  {0x20d0, 0x20ff},
    {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0xfeff, 0xfeff}, {0xe0000, 0xe0fff}};

inline constexpr CodeRange blank_codes[] = {{0x20, 0x20},     {0xa0, 0xa0},     {0xad, 0xad},    {0x2000, 0x200a},
                                            {0x202f, 0x202f}, {0x205f, 0x205f}, {0x3000, 0x3000}};

template <std::size_t Count>
constexpr bool is_among(char32_t code, const CodeRange (&ranges)[Count]) {
    for (const CodeRange& range : ranges)
        if (code <= range.last) return code >= range.first;
    return false;
}

/// A flag takes two columns, and any other character those of its widest code point.
inline std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) {
        std::string_view character = text.substr(0, reading::character_size(text));
        text.remove_prefix(character.size());
        const utf8::Decoded first = utf8::decode(character);
        const bool is_flag = first.code >= 0x1f1e6 && first.code <= 0x1f1ff && character.size() > first.size;
        std::size_t widest = is_flag ? 2 : 0;
        for (; !character.empty(); character.remove_prefix(utf8::decode(character).size)) {
            const char32_t code = utf8::decode(character).code;
            if (widest < 2 && !is_among(code, zero_width_codes)) widest = is_among(code, wide_codes) ? 2 : 1;
        }
        columns += widest;
    }
    return columns;
}

/// Characters and strings appear as themselves, numbers in decimal, and other types through their `to_string`.
template <class Letter>
std::string glyph_of(const Letter& letter) {
    if constexpr (Character<Letter>) {
        const auto code = static_cast<char32_t>(static_cast<std::make_unsigned_t<Letter>>(letter));
        // Letters that leave no ink would all look alike, so they appear as escapes, as control characters do.
        if (!utf8::is_scalar(code) || is_among(code, zero_width_codes) || is_among(code, blank_codes))
            return code > 0xffff ? concat("\\U", utf8::hex(code, 8)) : concat("\\u", utf8::hex(code, 4));
        return utf8::printable(sizeof(Letter) == 1 ? std::string(1, static_cast<char>(code)) : utf8::encode(code));
    } else {
        const std::string text = concat(letter);
        const utf8::Decoded first = utf8::decode(text);
        return first.valid && first.size == text.size() ? glyph_of(first.code) : utf8::printable(text);
    }
}

/// `, 'A'` for a message, or nothing if letters of this type have no text.
template <class Letter>
std::string named([[maybe_unused]] const Letter& letter) {
    if constexpr (std::is_integral_v<Letter> || std::is_convertible_v<Letter, std::string_view> ||
                  requires { to_string(letter); })
        return ", " + utf8::quoted(glyph_of(letter));
    else return {};
}

}  // namespace gridpuzzle::memory::detail
