#include <gridpuzzle/detail/utf8.hpp>

#include <string>

#include "support.hpp"

namespace utf8 = gridpuzzle::detail::utf8;

TEST_CASE("every code point decodes as it was encoded") {
    CHECK(utf8::encode(0xE9) + utf8::encode(0x65E5) + utf8::encode(0x1F34E) == "é日🍎");
    int wrong = 0;
    for (char32_t code = 0; code <= 0x10FFFF; ++code) {
        const std::string bytes = utf8::encode(code);
        const utf8::Decoded decoded = utf8::decode(bytes);
        if (!decoded.valid || decoded.size != bytes.size() || decoded.code != (utf8::is_scalar(code) ? code : 0xFFFD))
            ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE("overlong, cut, surrogate and too large forms are not UTF-8") {
    for (const char* bytes : {"\xC0\x80", "\xE0\x9F\xBF", "\xE6\x97", "\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        CHECK(!utf8::decode(bytes).valid);
        CHECK(utf8::decode(bytes).size == 1);
    }
}

TEST_CASE("printable text cannot control a terminal") {
    CHECK(utf8::printable("é\x1b[2J\n\x7f\xff\xc2\x9b🍎") == "é\\x1b[2J\\x0a\\x7f\\xff\\u009b🍎");
    CHECK(utf8::printable(utf8::encode(0x202E)) == "\\u202e");
    CHECK(utf8::quoted(std::string(41, 'a')) == "'" + std::string(40, 'a') + "...'");
}
