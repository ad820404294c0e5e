// What the pictures of all puzzles are made of.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace gridpuzzle::detail::svg {

/// Fills each `{}` of the pattern with the next number.
inline std::string format(std::string_view pattern, std::initializer_list<int> numbers) {
    std::string text;
    for (const int number : numbers) {
        const std::size_t gap = pattern.find("{}");
        text.append(pattern.substr(0, gap)).append(std::to_string(number));
        pattern.remove_prefix(gap + 2);
    }
    return text.append(pattern);
}

/// A user's text, safe inside an element, and about how many narrow letters wide it is.
struct Text {
    std::string xml;
    int width = 0;

    Text(std::string_view text, int most_characters) {
        for (int count = 0; !text.empty() && count < most_characters; ++count) {
            const auto [code, size, valid] = utf8::decode(text);
            // XML cannot hold most of these, even as character references.
            const bool unfit = !valid || utf8::is_control(code) || utf8::changes_layout(code) || (code | 1) == 0xFFFF;
            if (unfit) xml += utf8::encode(0xFFFD);
            else if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'')
                xml += format("&#{};", {static_cast<int>(code)});
            else xml += text.substr(0, size);
            width += code == 0xFE0F ? 0 : code >= 0x2300 ? 2 : 1;
            text.remove_prefix(size);
        }
        if (text.empty()) return;
        xml += utf8::encode(0x2026);
        width += 2;
    }

    /// An element centred on a point, at the largest font size up to `size` that fits into `room`.
    std::string centred(int x, int y, int size, int room) const {
        // A bold letter is about two thirds of the font size wide, and its middle a third above the baseline.
        if (2 * width * size > 3 * room) size = 3 * room / (2 * width);
        return format(R"(<text x="{}" y="{}" font-size="{}">)", {x, y + (size + 1) / 3, size}) + xml + "</text>";
    }
};

}  // namespace gridpuzzle::detail::svg
