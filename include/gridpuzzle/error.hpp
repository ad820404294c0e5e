// What the library throws when a caller makes a mistake.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#if !defined(__cpp_exceptions) && !defined(_CPPUNWIND)
#include <cstdio>
#include <cstdlib>
#endif

namespace gridpuzzle {

/// A caller's mistake. The call that throws it has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A move that the rules forbid.
class IllegalMove : public Error {
public:
    using Error::Error;
};

/// Text that is not a board or a saved game.
class ParseError : public Error {
public:
    using Error::Error;
};

namespace detail {

inline void append(std::string& text, std::string_view part) { text += part; }

template <class Number>
requires std::is_integral_v<Number>
void append(std::string& text, Number part) {
    if constexpr (std::is_same_v<Number, char>) text += part;
    else text += std::to_string(part);
}

/// Joins strings, characters, whole numbers and anything with a `to_string` of its own.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto add = [&text](const auto& part) {
        if constexpr (requires { detail::append(text, part); }) detail::append(text, part);
        else text += to_string(part);
    };
    (add(parts), ...);
    return text;
}

/// Throws the joined message, or prints it and aborts where exceptions are off.
template <class Kind = Error, class... Parts>
[[noreturn]] GRIDPUZZLE_COLD void fail(Parts... parts) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Kind(detail::concat(parts...));
#else
    std::fputs(detail::concat("gridpuzzle: ", parts..., '\n').c_str(), stderr);
    std::abort();
#endif
}

}  // namespace detail
}  // namespace gridpuzzle
