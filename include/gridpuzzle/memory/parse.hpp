// Reads what a player of the memory game types.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/reading/characters.hpp>

namespace gridpuzzle::memory {

/// What a typed line holds. The last four are a player's mistakes.
enum class Typed { cell, quit, not_a_number, too_few_numbers, too_many_numbers, huge_number };

/// A typed line, read.
struct TypedMove {
    Typed kind = Typed::cell;
    Cell cell = {};         ///< For `Typed::cell`: 0-based, and not yet checked against any board.
    std::string word = {};  ///< For `not_a_number` and `huge_number`: the word at fault.

    friend bool operator==(const TypedMove&, const TypedMove&) = default;
};

namespace detail {

using namespace gridpuzzle::detail;

/// Takes the next word off the front of `text`; it is empty when none is left.
constexpr std::string_view take_word(std::string_view& text) {
    constexpr std::string_view separators = " \t\r\n,()[]";
    reading::take_run(text, separators);
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

}  // namespace detail

/// Reads a 1-based row and column from `2 1`, `2,1` or `(2, 1)`, or a wish to stop from `q`, `quit` or `exit`.
/// Full-width characters count as ASCII, and any bytes at all give a result. A number is huge from 1,000,000,000 on.
inline TypedMove parse_move(std::string_view typed) {
    const std::string plain = detail::reading::plain_spelling(typed);
    std::string_view line = plain;
    Cell cell;
    int count = 0;
    for (std::string_view word = detail::take_word(line); !word.empty(); word = detail::take_word(line)) {
        const bool asks_to_quit = word == "q" || word == "Q" || word == "quit" || word == "exit";
        if (asks_to_quit && count == 0 && detail::take_word(line).empty()) return {Typed::quit};
        const std::string_view digits = word.substr(word[0] == '-' || word[0] == '+' ? 1 : 0);
        if (digits.empty() || !detail::reading::made_of(digits, detail::reading::digits))
            return {Typed::not_a_number, {}, std::string(word)};
        const int number = detail::reading::value_of(digits);
        if (number == detail::reading::huge_value) return {Typed::huge_number, {}, std::string(word)};
        if (++count > 2) return {Typed::too_many_numbers};
        (count == 1 ? cell.row : cell.col) = (word[0] == '-' ? -number : number) - 1;
    }
    return count == 2 ? TypedMove{Typed::cell, cell} : TypedMove{Typed::too_few_numbers};
}

/// `parse_letters`, with a refusal as a value.
inline Result<std::u32string> try_parse_letters(std::string_view text) {
    std::u32string letters;
    for (std::size_t at = 0; at < text.size();) {
        const detail::utf8::Decoded next = detail::utf8::decode(text.substr(at));
        if (!next.valid) return detail::Failure{"the letters " + detail::utf8::quoted(text) + " are not UTF-8 text"};
        if (next.code != 0xfe0e && next.code != 0xfe0f) letters += next.code;
        at += next.size;
    }
    return letters;
}

/// One letter for each code point of UTF-8 `text`, less the U+FE0E or U+FE0F that may follow an emoji.
/// Text that is not UTF-8 is a ParseError.
inline std::u32string parse_letters(std::string_view text) { return try_parse_letters(text).value(); }

/// `split_letters`, with a refusal as a value.
inline Result<std::vector<std::string>> try_split_letters(std::string_view text) {
    if (const auto codes = try_parse_letters(text); !codes) return detail::Failure{codes.error()};
    std::vector<std::string> letters;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, detail::reading::character_size(text));
        const std::u32string codes = parse_letters(character);
        if (!codes.empty())
            letters.push_back(codes.size() == 1 ? detail::utf8::encode(codes[0]) : std::string(character));
        text.remove_prefix(character.size());
    }
    return letters;
}

/// One letter for each whole character of UTF-8 `text`: a flag, a skin tone or an accent stays in one piece.
/// A character that `parse_letters` makes one code point of is that code point here too, and its errors are the same.
inline std::vector<std::string> split_letters(std::string_view text) { return try_split_letters(text).value(); }

}  // namespace gridpuzzle::memory
