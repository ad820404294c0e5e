// What a game's build should demand of its levels.
#pragma once

#include <gridpuzzle/onet/detail/seeded/pack_maker.hpp>
#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <cmath>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace gridpuzzle::onet {

/// What `check_pack` found for one level.
struct LevelReport {
    Verdict verdict = Verdict::unknown;
    Difficulty difficulty;
    std::vector<std::string> faults;  ///< for people; none if the level passes

    friend bool operator==(const LevelReport&, const LevelReport&) = default;
};

namespace detail {

/// Why the moves do not clear the position, or nothing.
inline std::string replay_fault(Variant position, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        if (!position.grid().contains(move.a) || !position.grid().contains(move.b) ||
            !position.connects(move.a, move.b))
            return concat("move ", &move - moves.data() + 1, " is illegal");
        position.play(move);
    }
    return position.cleared() ? "" : concat("it leaves ", position.tiles_left(), " tiles");
}

inline LevelReport report_on(const PackLevel& level, const Limits& limits) {
    const Variant position = level.position();
    LevelReport report{Verdict::solvable, stated_difficulty(position, limits.stop), {}};
    if (position.cleared()) report.faults.emplace_back("empty: it has no tiles");
    const std::string wrong = replay_fault(position, level.solution);
    if (wrong.empty()) return report;
    // A playout that cleared the board is proof enough.
    const bool played_out = report.difficulty.effort > 0 && report.difficulty.risk < 1;
    if (!played_out) report.verdict = solve(position, limits).verdict;
    if (report.verdict == Verdict::unsolvable) report.faults.emplace_back("unsolvable: no order of moves clears it");
    if (report.verdict == Verdict::unknown) report.faults.emplace_back("undecided: the solver reached its limit");
    if (!level.solution.empty()) report.faults.push_back("wrong solution: " + wrong);
    return report;
}

}  // namespace detail

/// Replays, rates and if need be solves each level, within `limits` for each. A level fails if it is empty, unsolvable
/// or undecided, if its solution is wrong, or if it is out of order: easier than an earlier one by more than 5%, or at
/// all if the stated efforts say so too. `progress` is told how many levels are done, before `limits` apply to the
/// next.
inline std::vector<LevelReport> check_pack(const Pack& pack, const Limits& limits = {},
                                           const std::function<void(int)>& progress = nullptr) {
    std::vector<LevelReport> reports;
    std::size_t hardest = pack.size();
    for (const PackLevel& level : pack) {
        LevelReport& report = reports.emplace_back(detail::report_on(level, limits));
        if (progress) progress(static_cast<int>(reports.size()));
        const double effort = report.difficulty.effort;
        if (report.verdict != Verdict::solvable || effort == 0) continue;
        if (hardest < pack.size() && effort < reports[hardest].difficulty.effort) {
            const double earlier = reports[hardest].difficulty.effort;
            const bool stated_lower = level.effort > 0 && level.effort < pack[hardest].effort;
            if (!stated_lower && 20 * effort >= 19 * earlier) continue;
            report.faults.push_back(detail::concat("out of order: its effort is ", std::llround(effort), ", after ",
                                                   std::llround(earlier), " in level ", hardest + 1));
        }
        // After a fault the comparison starts afresh, so that one hard level does not fail all that follow.
        hardest = reports.size() - 1;
    }
    return reports;
}

}  // namespace gridpuzzle::onet
