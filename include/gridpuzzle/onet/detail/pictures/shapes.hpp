// What a board's pictures are made of.
#pragma once

#include <gridpuzzle/detail/svg.hpp>
#include <gridpuzzle/onet/board.hpp>

namespace gridpuzzle::onet::detail::svg {

using namespace gridpuzzle::detail::svg;

// In the picture's own units.
inline constexpr int cell = 40;
inline constexpr int margin = 24;
inline constexpr int caption = 24;

/// A light colour. Hues step by the golden angle, so that nearby kinds differ most, and come in three depths.
inline std::string colour_of(Tile kind) {
    const int hue = (kind - 1) * 275 / 2 % 360;
    const int depth = 130 - (kind - 1) / 5 % 3 * 38;
    std::string colour = "#";
    for (const int primary : {0, 120, 240}) {
        const int turn = (hue - primary + 360) % 360;
        const int distance = turn < 180 ? turn : 360 - turn;
        const int fade = distance < 60 ? 0 : distance > 120 ? 60 : distance - 60;
        colour += utf8::hex(static_cast<char32_t>(248 - depth * fade / 60), 2);
    }
    return colour;
}

/// The middle of a row or column; a line of the ring runs through the margin.
constexpr int middle_of(int line, int lines) {
    if (line < 0) return margin / 2;
    return margin + line * cell + (line < lines ? cell : margin) / 2;
}

inline std::string draw_cell(Tile tile, int x, int y, const std::vector<std::string>& labels) {
    constexpr int most_label_characters = 8;
    if (!detail::blocks(tile)) return format(R"(<circle cx="{}" cy="{}" r="2" fill="#d5d9e0"/>)", {x, y});
    if (detail::is_wall(tile))
        return format(R"(<rect x="{}" y="{}" width="40" height="40" fill="#4b5563"/>)", {x - 20, y - 20});
    const bool labelled = index(tile) <= labels.size() && !labels[index(tile) - 1].empty();
    const Text label(labelled ? labels[index(tile) - 1] : std::to_string(tile), most_label_characters);
    return format(R"(<rect x="{}" y="{}" width="36" height="36" rx="7" stroke="#9aa3b0" fill=")", {x - 18, y - 18}) +
           colour_of(tile) + "\"/>" + label.centred(x, y, 17, 31);
}

inline std::string draw_stone(int x, int y) {
    return format(R"(<path d="M{} {}l7-14 15-4 11 9 2 14-8 11H{}z" fill="#8b8178" stroke="#4b4540" stroke-width="2"/>)",
                  {x - 18, y + 1, x - 12});
}

/// It lies over its tile, whose label shows through.
inline std::string draw_ice(int x, int y) {
    return format(
        R"(<rect x="{}" y="{}" width="36" height="36" rx="3" fill="#cdeeff" fill-opacity=".45" stroke="#1583c7" stroke-width="3"/>)"
        R"(<path d="M{} {}l10-10m8 28l10-10" stroke="#fff" stroke-width="3"/>)",
        {x - 18, y - 18, x - 14, y - 4});
}

/// A ring, dark on a light edge, so that it shows on any colour.
inline std::string draw_mark(int x, int y) {
    const std::string ring = format(R"(<circle cx="{}" cy="{}" r="18" fill="none" )", {x, y});
    return ring + R"(stroke="#fff" stroke-width="6"/>)" + ring + R"(stroke="#b3123a" stroke-width="3.5"/>)" + '\n';
}

/// The line runs from centre to centre under the tiles, and a frame marks each end.
inline std::string draw_path(const Path& path, const Board& board) {
    std::string points;
    std::string frames;
    for (const Cell& corner : path) {
        const int x = middle_of(corner.col, board.cols());
        const int y = middle_of(corner.row, board.rows());
        points += format(points.empty() ? "{},{}" : " {},{}", {x, y});
        if (&corner == &path.front() || &corner == &path.back())
            frames += format(R"(<rect x="{}" y="{}" width="38" height="38" rx="8"/>)", {x - 19, y - 19});
    }
    return R"(<g fill="none" stroke="#d6204b" stroke-width="5" stroke-linejoin="round"><polyline points=")" + points +
           "\"/>" + frames + "</g>\n";
}

}  // namespace gridpuzzle::onet::detail::svg
