// Dealing a pack whose levels get harder.
#pragma once

#include <gridpuzzle/onet/detail/seeded/pack_maker.hpp>
#include <gridpuzzle/onet/pack_level.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace gridpuzzle::onet {

/// What `make_pack` deals onto, and how it is watched.
struct PackOptions {
    /// Each with its rules and mechanics; tiles go on the cells above 0. With fewer levels only the first are used.
    /// Without any, the pack varies size and shape, and brings in walls, gravity, ice and stones one at a time.
    std::vector<Variant> layouts = {};
    std::optional<int> kinds = {};                ///< on every level; otherwise they rise, to 36 at most
    std::function<void(int)> progress = nullptr;  ///< is told how many levels have been dealt, after each
    std::function<bool()> stop = nullptr;         ///< true ends the work with an Error
};

/// Solvable levels in the order of their effort, named "Level 1" and so on.
inline Pack make_pack(int count, Rng& rng, const PackOptions& options = {}) {
    if (count < 1 || count > max_pack_levels)
        detail::fail("a pack of ", count, " levels is not possible: it has from 1 to ", max_pack_levels);
    if (options.kinds.value_or(1) < 1) detail::fail("kinds is ", *options.kinds, ", but must be 1 or more");
    bool stopped = false;
    const std::function<bool()> stop = [&] { return stopped = stopped || (options.stop && options.stop()); };
    Rng ahead = rng;
    detail::PackMaker maker(count, options.kinds, ahead, stop);
    maker.use(options.layouts);
    Pack pack;
    for (int done = 1; done <= count; ++done) {
        pack.push_back(maker.next(pack));
        if (stopped) detail::fail("stopped after ", done - 1, " of ", count, " levels");
        if (options.progress) options.progress(done);
    }
    // Steering may miss by more than one level differs from the next.
    std::stable_sort(pack.begin(), pack.end(), [](const auto& a, const auto& b) { return a.effort < b.effort; });
    for (PackLevel& level : pack) level.name = detail::concat("Level ", &level - pack.data() + 1);
    rng = ahead;
    return pack;
}

}  // namespace gridpuzzle::onet
