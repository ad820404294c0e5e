// Coins as a picture.
#pragma once

#include <gridpuzzle/coins/draw.hpp>
#include <gridpuzzle/detail/svg.hpp>

namespace gridpuzzle::coins {

/// The most coins that a picture may have: 256 x 256.
inline constexpr int max_drawn_coins = 1 << 16;

/// A self-contained SVG image. The key's coin is orange with a heavy rim, the square to flip purple, and a region blue.
/// More than `max_drawn_coins` are an Error.
inline std::string to_svg(const Grid<bool>& coins, const Highlights& marks = {}) {
    namespace svg = gridpuzzle::detail::svg;
    using detail::concat;
    if (coins.size() > max_drawn_coins)
        detail::fail("a board of ", coins.size(), " coins is too large to draw: the limit is ", max_drawn_coins);
    const std::optional<Cell> key = detail::marked_cell(coins, marks.key);
    const std::optional<Cell> flip = detail::marked_cell(coins, marks.flip);
    constexpr int side = 40;  // In pixels.
    constexpr int margin = 28;

    std::string body;
    for (const Cell cell : coins.cells()) {
        const int x = margin + cell.col * side + side / 2;
        const int y = margin + cell.row * side + side / 2;
        if (cell.row == 0) body += svg::Text(concat(cell.col + 1), 5).centred(x, margin / 2 + 2, 12, side);
        if (cell.col == 0) body += svg::Text(concat(cell.row + 1), 5).centred(margin / 2, y, 12, margin - 2);
        const char* square = (cell.row + cell.col) % 2 == 0 ? "#f2f2f2" : "#cccccc";
        if (marks.region) square = marks.region->contains(cell) ? "#7fb2e5" : "#f2f2f2";
        body += svg::format(R"(<rect x="{}" y="{}" width="{}" height="{}" )", {x - side / 2, y - side / 2, side, side});
        body += concat("fill=\"", cell == flip ? "#9b59b6" : square, "\"/>");
        body += svg::format(R"(<circle cx="{}" cy="{}" r="15" )", {x, y});
        if (cell == key) body += R"(fill="#ff8c00" stroke="#000" stroke-width="3"/>)";
        else body += coins[cell] ? R"(fill="#fff" stroke="#777"/>)" : R"(fill="#e0e0e0" stroke="#777"/>)";
        body += svg::format(R"(<text x="{}" y="{}" font-size="17")", {x, y + 6});
        body += coins[cell] ? ">H</text>\n" : " font-weight=\"normal\">T</text>\n";
    }
    return svg::picture(concat("Coins, ", coins.rows(), " x ", coins.cols()), margin + coins.cols() * side + margin / 2,
                        margin + coins.rows() * side + margin / 2, body);
}

/// The starting coins, with the key and the coin to flip marked.
inline std::string to_svg(const Puzzle& puzzle) { return to_svg(puzzle.coins, {puzzle.key, puzzle.flip}); }

}  // namespace gridpuzzle::coins
