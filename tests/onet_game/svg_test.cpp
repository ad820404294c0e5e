// Boards as pictures.
#include <gridpuzzle/onet/detail/pictures/shapes.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include "games.hpp"

#include <set>

using namespace games;

namespace {

int count(const std::string& text, const std::string& part) {
    int found = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
    return found;
}

}  // namespace

TEST_CASE("a picture shows each tile, wall and empty cell") {
    const std::string svg = to_svg(Board(drawn({"1.2", "2#1"})), {.cell_size = 20});
    CHECK(svg.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" width="84" height="64" )"));
    CHECK(svg.ends_with("</svg>\n"));
    CHECK(count(svg, ">1</text>") == 2);
    CHECK(count(svg, ">2</text>") == 2);
    CHECK(count(svg, R"(<circle cx="84" cy="44")") == 1);
    CHECK(count(svg, R"(<rect x="64" y="64" width="40")") == 1);
    CHECK(count(svg, "<polyline") == 0);
}

TEST_CASE("a path on the ring runs through the margin") {
    const Board board(drawn({"1221"}));
    CHECK(count(to_svg(board, {.path = Path{{0, 0}, {-1, 0}, {-1, 3}, {0, 3}}}), "44,44 44,12 164,12 164,44") == 1);
    CHECK(count(to_svg(board, {.path = Path{{0, 3}, {0, 4}, {1, 4}}}), "164,44 196,44 196,76") == 1);
    CHECK(to_svg(board, {.path = Path{}}) == to_svg(board));
}

TEST_CASE("a path or a size that cannot be drawn is an error") {
    const Board board(drawn({"11"}));
    CHECK_ERROR(to_svg(board, {.path = Path{{0, 0}, {0, 3}}}),
                "the path's corner (0, 3) is neither on the board nor on the ring around it");
    CHECK_ERROR(to_svg(board, {.path = Path{{0, 0}, {1, 1}}}),
                "the path's corners (0, 0) and (1, 1) share neither a row nor a column");
    CHECK_ERROR(to_svg(board, {.cell_size = 0}), "cell_size is 0, but must be from 1 to 1000");
}

TEST_CASE("labels replace the numbers of their kinds, and long ones are cut short") {
    const std::string svg = to_svg(Board(drawn({"1234"})), {.labels = {"\xf0\x9f\x8d\x8c", "", "watermelon"}});
    for (const char* shown : {">\xf0\x9f\x8d\x8c<", ">2<", ">watermel\xe2\x80\xa6<", ">4<"})
        CHECK(count(svg, shown) == 1);
}

TEST_CASE("labels and titles stay text") {
    const Board board(drawn({"11"}));
    const std::string mark = "\xef\xbf\xbd";
    const std::pair<std::string, std::string> cases[] = {
        {"<script>", "&#60;script&#62;"},
        {"&\"'{}", "&#38;&#34;&#39;{}"},
        {std::string("a\0\n\x1b", 4), "a" + mark + mark + mark},
        {"\xff\xc0\xbc", mark + mark + mark},
        {"\xef\xbf\xbe\xef\xbf\xbf\xe2\x80\xa8", mark + mark + mark},
    };
    const int tags = count(to_svg(board, {.title = "plain"}), "<");
    for (const auto& [given, written] : cases) {
        const std::string svg = to_svg(board, {.title = given, .labels = {given}});
        CHECK(count(svg, '>' + written + '<') == 4);
        CHECK(count(svg, "<") == tags);
    }
}

TEST_CASE("the 36 kinds of a classic board have 36 colours") {
    std::set<std::string> colours;
    for (Tile kind = 1; kind <= 36; ++kind) colours.insert(onet::detail::svg::colour_of(kind));
    CHECK(colours.size() == 36);
}
