// The words under a level of a contact sheet.
#pragma once

#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail::svg {

inline std::string figures_of(const PackLevel& level, const std::function<bool()>& stop) {
    const Rating rating = stated_rating(level.position(), stop);
    if (rating.playouts < stated_playouts) fail("stopped before the contact sheet was drawn");
    const int kinds = Census(level.board).kinds;
    std::string text = concat(kinds, kinds == 1 ? " kind" : " kinds");
    if (level.effort > 0) text += concat(", effort ", rounded(level.effort));
    text += concat(", risk ", rounded(100 * rating.risk), '%');
    if (level.time_limit) text += concat(", ", rounded(*level.time_limit), " s");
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

}  // namespace gridpuzzle::onet::detail::svg
