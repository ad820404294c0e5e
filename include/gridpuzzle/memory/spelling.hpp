// How a letter of a memory game is written in a save.
#pragma once

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/detail/utf8.hpp>

#include <charconv>

namespace gridpuzzle::memory {

/// A letter apart from its type: any text, or a whole number in decimal.
struct Spelling {
    std::string text;
    bool is_number = false;

    friend bool operator==(const Spelling&, const Spelling&) = default;
};

/// Specialise this to save games with letters of your own type. It needs `static Spelling write(const Letter&)`, and
/// `static std::optional<Letter> read(const Spelling&)`, which gives nothing for a spelling that is no such letter.
template <class Letter>
struct Speller {};

template <>
struct Speller<std::string> {
    static Spelling write(const std::string& letter) { return {letter}; }
    static std::optional<std::string> read(const Spelling& spelling) {
        return spelling.is_number ? std::nullopt : std::optional(spelling.text);
    }
};

/// Whole numbers and enums.
template <class Letter>
requires((std::is_integral_v<Letter> ||
          std::is_enum_v<Letter>)&&!gridpuzzle::detail::Character<Letter>) struct Speller<Letter> {
    static Spelling write(Letter letter) { return {std::to_string(static_cast<Wide>(letter)), true}; }
    static std::optional<Letter> read(const Spelling& spelling) {
        Wide number = 0;
        std::from_chars(spelling.text.data(), spelling.text.data() + spelling.text.size(), number);
        const auto letter = static_cast<Letter>(static_cast<Narrow>(number));
        return write(letter) == spelling ? std::optional(letter) : std::nullopt;
    }

private:
    using Narrow = typename std::conditional_t<std::is_enum_v<Letter>, std::underlying_type<Letter>,
                                               std::type_identity<Letter>>::type;
    using Wide = std::conditional_t<std::is_signed_v<Narrow>, std::int64_t, std::uint64_t>;
};

/// A character is its text. A value that is none, such as a byte above 127 or half a UTF-16 pair, is its number.
template <gridpuzzle::detail::Character Letter>
struct Speller<Letter> {
    static Spelling write(Letter letter) {
        const auto code = static_cast<Code>(letter);
        const bool is_text = sizeof(Letter) == 1 ? code < 0x80 : gridpuzzle::detail::utf8::is_scalar(code);
        return is_text ? Spelling{gridpuzzle::detail::utf8::encode(code)} : Speller<Code>::write(code);
    }
    static std::optional<Letter> read(const Spelling& spelling) {
        const auto letter = spelling.is_number
                                ? static_cast<Letter>(Speller<Code>::read(spelling).value_or(0))
                                : static_cast<Letter>(gridpuzzle::detail::utf8::decode(spelling.text).code);
        return write(letter) == spelling ? std::optional(letter) : std::nullopt;
    }

private:
    using Code = std::make_unsigned_t<Letter>;
};

namespace detail {

template <class Letter>
concept HasSpeller = requires(const Letter& letter, const Spelling& spelling) {
    { Speller<Letter>::write(letter) } -> std::same_as<Spelling>;
    { Speller<Letter>::read(spelling) } -> std::same_as<std::optional<Letter>>;
};

}  // namespace detail
}  // namespace gridpuzzle::memory
