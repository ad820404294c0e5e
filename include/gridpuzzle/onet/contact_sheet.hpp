// A whole pack in one picture.
#pragma once

#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include <algorithm>
#include <cmath>
#include <string>

namespace gridpuzzle::onet {

namespace detail::svg {

inline std::string figures_of(const PackLevel& level) {
    std::string text = concat(Census(level.board).kinds, " kinds");
    if (level.effort > 0) text += concat(", effort ", std::llround(level.effort));
    if (level.time_limit) text += concat(", ", std::llround(*level.time_limit), " s");
    return text;
}

/// What the picture of a board cannot show.
inline std::string unseen_rules_of(const PackLevel& level) {
    std::string text;
    const auto add = [&text](const auto&... words) { text += concat(text.empty() ? "" : ", ", words...); };
    if (level.layout) add("layout ", *level.layout + 1LL);
    if (tiles_fall(level.rules)) add("falls ", level.rules.gravity);
    for (const Region region : level.mechanics.regions) add("falls ", region.gravity);
    for (const Gravity& gravity : level.mechanics.gravity_cycle)
        add(&gravity == level.mechanics.gravity_cycle.data() ? "falls " : "then ", gravity);
    if (level.rules.max_turns != Rules().max_turns) add("max turns ", level.rules.max_turns);
    if (!level.rules.outside) add("no ring");
    if (!level.mechanics.neighbours_match) add("no neighbours");
    std::replace(text.begin(), text.end(), '_', ' ');
    return text;
}

}  // namespace detail::svg

/// An SVG image of every level, all to one scale, each with its name, effort, time limit and rules.
inline std::string contact_sheet(const Pack& pack) {
    namespace svg = detail::svg;
    constexpr int cell_size = 16;
    constexpr int captions = 56;
    int width = 220;
    int height = 0;
    const auto pixels = [](int cells) { return (cells * svg::cell + 2 * svg::margin) * cell_size / svg::cell; };
    for (const PackLevel& level : pack) {
        width = (std::max)(width, pixels(level.board.cols()) + 8);
        height = (std::max)(height, pixels(level.board.rows()) + captions);
    }
    const auto count = static_cast<int>(pack.size());
    const int across = std::clamp(count, 1, 6);
    std::string body;
    for (int number = 0; number < count; ++number) {
        const PackLevel& level = pack[detail::index(number)];
        const int middle = number % across * width + width / 2;
        const int top = number / across * height;
        body += svg::format("<g transform=\"translate({} {})\">",
                            {middle - pixels(level.board.cols()) / 2, top + captions}) +
                to_svg(level.position(), {.cell_size = cell_size}) + "</g>\n" +
                svg::Text(level.name, 30).centred(middle, top + 20, 14, width) + R"(<g font-weight="normal">)" +
                svg::Text(svg::figures_of(level), 60).centred(middle, top + 37, 11, width) +
                svg::Text(svg::unseen_rules_of(level), 60).centred(middle, top + 52, 11, width * 5 / 4) + "</g>\n";
    }
    return svg::picture(detail::concat("Onet pack, ", count, count == 1 ? " level" : " levels"), across * width,
                        (count + across - 1) / across * height + 8, body);
}

}  // namespace gridpuzzle::onet
