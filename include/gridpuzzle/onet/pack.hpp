// Packs of levels: dealing, checking, reading and writing them. docs/onet-levels.md describes the format.
#pragma once

#include <gridpuzzle/onet/limits.hpp>
#include <gridpuzzle/onet/pack_level.hpp>
#include <gridpuzzle/onet/rating.hpp>

#include <algorithm>

namespace gridpuzzle::onet {

/// What `make_pack` deals onto, and how it is watched.
struct PackOptions {
    /// Each with its rules and mechanics; tiles go on the cells above 0. With fewer levels only the first are used.
    /// Without any, the pack varies size and shape, and brings in walls, gravity, ice and stones one at a time.
    std::vector<Board> layouts = {};
    std::optional<int> kinds = {};                ///< on every level; otherwise they rise, to 36 at most
    std::function<void(int)> progress = nullptr;  ///< is told how many levels have been dealt, after each
    std::function<bool()> stop = nullptr;         ///< true ends the work with an Error
};

/// Solvable levels in the order of their effort, named "Level 1" and so on: from 1 to `max_pack_levels` of them.
Pack make_pack(int count, Rng& rng, const PackOptions& options = {});

/// What `check_pack` found for one level.
struct LevelReport {
    Verdict verdict = Verdict::unknown;  ///< `unknown` if the solver reached its limit
    Rating rating;                       ///< as measured, whatever effort the level states
    std::vector<std::string> faults;     ///< for people; none if the level passes

    friend bool operator==(const LevelReport&, const LevelReport&) = default;
};

/// Replays, rates and if need be solves each level, within `limits` for each. A level fails if it is empty, unsolvable
/// or undecided, if its solution is wrong, or if it is out of order: easier than an earlier one by more than 5%, or at
/// all if the stated efforts say so too. `progress` is told how many levels are done, before `limits` apply to the
/// next.
std::vector<LevelReport> check_pack(const Pack& pack, const Limits& limits = {},
                                    const std::function<void(int)>& progress = nullptr);

/// The levels of a pack's text, or what is wrong with it and on which line. It never throws.
Result<Pack> try_read_pack(std::string_view text);

/// The same, with a ParseError.
inline Pack read_pack(std::string_view text) { return try_read_pack(text).value(); }

/// Efforts and time limits are written to three places. A pack that could not be read again is an Error.
std::string write_pack(const Pack& pack);

}  // namespace gridpuzzle::onet

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/game/moves.hpp>
#include <gridpuzzle/onet/detail/game/pack_format.hpp>
#include <gridpuzzle/onet/detail/seeded/pack_maker.hpp>
#include <gridpuzzle/onet/solve.hpp>

namespace gridpuzzle::onet {
namespace detail {

inline void check_level_count(std::int64_t count) {
    if (count < 1 || count > max_pack_levels)
        fail("a pack of ", count, " levels is not possible: it has from 1 to ", max_pack_levels);
}

inline LevelReport report_on(const PackLevel& level, const Limits& limits) {
    const Board position = level.position();
    LevelReport report{Verdict::solvable, stated_rating(position, limits.stop), {}};
    if (position.cleared()) report.faults.emplace_back("empty: it has no tiles");
    const std::string wrong = solution_fault(position, level.solution);
    if (wrong.empty()) return report;
    // A playout that cleared the board is proof enough.
    const bool played_out = report.rating.effort > 0 && report.rating.risk < 1;
    if (!played_out) report.verdict = solve(position, limits).verdict;
    if (report.verdict == Verdict::unsolvable) report.faults.emplace_back("unsolvable: no order of moves clears it");
    if (report.verdict == Verdict::unknown) report.faults.emplace_back("undecided: the solver reached its limit");
    if (!level.solution.empty()) report.faults.push_back("wrong solution: " + wrong);
    return report;
}

}  // namespace detail

GRIDPUZZLE_INLINE Pack make_pack(int count, Rng& rng, const PackOptions& options) {
    detail::check_level_count(count);
    detail::check_count("kinds", options.kinds.value_or(1), 1);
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

GRIDPUZZLE_INLINE std::vector<LevelReport> check_pack(const Pack& pack, const Limits& limits,
                                                      const std::function<void(int)>& progress) {
    std::vector<LevelReport> reports;
    std::size_t hardest = pack.size();
    for (const PackLevel& level : pack) {
        LevelReport& report = reports.emplace_back(detail::report_on(level, limits));
        if (progress) progress(static_cast<int>(reports.size()));
        const double effort = report.rating.effort;
        if (report.verdict != Verdict::solvable || effort == 0) continue;
        if (hardest < pack.size() && effort < reports[hardest].rating.effort) {
            const double earlier = reports[hardest].rating.effort;
            const bool stated_lower = level.effort > 0 && level.effort < pack[hardest].effort;
            if (!stated_lower && 20 * effort >= 19 * earlier) continue;
            report.faults.push_back(detail::concat("out of order: its effort is ", detail::rounded(effort), ", after ",
                                                   detail::rounded(earlier), " in level ", hardest + 1));
        }
        // After a fault the comparison starts afresh, so that one hard level does not fail all that follow.
        hardest = reports.size() - 1;
    }
    return reports;
}

GRIDPUZZLE_INLINE Result<Pack> try_read_pack(std::string_view text) {
    if (text.size() > max_pack_bytes)
        return detail::Failure{
            detail::concat("the text has ", text.size(), " bytes, but a pack has at most ", max_pack_bytes)};
    return detail::PackReader(text).run();
}

GRIDPUZZLE_INLINE std::string write_pack(const Pack& pack) {
    detail::check_level_count(std::ssize(pack));
    std::string text = detail::concat("{\n  \"format\": \"", detail::pack_format,
                                      "\",\n  \"version\": ", detail::pack_version, ",\n  \"levels\": [\n");
    for (const PackLevel& level : pack) {
        if (const std::string fault = detail::level_fault(level); !fault.empty())
            detail::fail("level ", &level - pack.data() + 1, ": ", fault);
        detail::check_tiles(level.board);
        detail::check_rules(level.rules);
        text += detail::json_of(level) + (&level == &pack.back() ? "\n  ]\n}\n" : ",\n");
        if (text.size() > max_pack_bytes) detail::fail("the pack would take more than ", max_pack_bytes, " bytes");
    }
    return text;
}

}  // namespace gridpuzzle::onet
#endif
