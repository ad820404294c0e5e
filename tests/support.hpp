// What all the tests share.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/error.hpp>

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>
#include <string>

template <>
struct doctest::StringMaker<gridpuzzle::Cell> {
    static String convert(gridpuzzle::Cell cell) { return to_string(cell).c_str(); }
};

namespace support {

/// How many rounds a long seeded test plays: all that it asks for, or the first eighth under the sanitizers, where a
/// round takes ten times as long.
constexpr int rounds(int all) {
#ifdef GRIDPUZZLE_SANITIZED
    return (all + 7) / 8;
#else
    return all;
#endif
}

/// The message of the error that `action` throws, or "no error".
template <class Kind = gridpuzzle::Error, class Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Kind& error) {
        return error.what();
    }
    return "no error";
}

/// The bytes of a file under tests/data/.
inline std::string read_data(const std::string& name) {
    const std::ifstream file(std::string(GRIDPUZZLE_TEST_DATA) + "/" + name, std::ios::binary);
    REQUIRE_MESSAGE(file.is_open(), name);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

}  // namespace support

#define CHECK_ERROR(expression, message) \
    CHECK_EQ(support::error_of([&] { static_cast<void>(expression); }), std::string(message))
