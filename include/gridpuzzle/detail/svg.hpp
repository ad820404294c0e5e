// What the pictures of all puzzles are made of.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>

namespace gridpuzzle::detail::svg {

/// Fills each `{}` of the pattern with the next number.
inline std::string format(std::string_view pattern, std::initializer_list<int> numbers) {
    GRIDPUZZLE_CHECKPOINT();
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

/// A whole image around `body`, shown at `zoom` pixels to 40 units. Its own units reach `top` above y = 0.
/// It has no ids and no style sheet: in a notebook, all pictures share one page.
inline std::string picture(std::string_view title, int width, int height, const std::string& body, int top = 0,
                           int zoom = 40) {
    const auto pixels = [zoom](int units) { return static_cast<int>(std::int64_t{units} * zoom / 40); };
    return format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 {} {} {}" role="img" )"
                  R"(font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="#1f2937">)",
                  {pixels(width), pixels(height), -top, width, height}) +
           "\n<title>" + Text(title, 80).xml + "</title>\n" +
           format(R"(<rect y="{}" width="{}" height="{}" rx="10" fill="#f7f8fa"/>)", {-top, width, height}) + '\n' +
           body + "</svg>\n";
}

}  // namespace gridpuzzle::detail::svg
