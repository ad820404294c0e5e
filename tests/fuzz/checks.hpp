// What the fuzzers share.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/error.hpp>

#include <cstdlib>
#include <optional>
#include <string_view>

namespace fuzz {

/// Aborts, which libFuzzer reports with the stack and the input.
inline void require(bool invariant) {
    if (!invariant) std::abort();
}

inline bool is_printable(std::string_view line) { return gridpuzzle::detail::utf8::printable(line) == line; }

/// What `read` returns, or nothing if it refuses its text with one printable line. Any other exception is a find.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const gridpuzzle::ParseError& error) {
        require(is_printable(error.what()));
        return std::nullopt;
    }
}

}  // namespace fuzz
