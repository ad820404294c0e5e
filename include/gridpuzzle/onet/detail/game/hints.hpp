// Finding a hint: on the kept solution, by mending that, or by a search.
#pragma once

#include <gridpuzzle/onet/detail/game/state.hpp>
#include <gridpuzzle/onet/detail/game/turns.hpp>
#include <gridpuzzle/onet/solve.hpp>

namespace gridpuzzle::onet::detail {

/// The next move of the plan that was made after `since` turns, if the player has followed it.
template <class P>
std::optional<Code> next_on_plan(const History& history, std::size_t since) {
    const Plan& plan = history.plan_after(since);
    if (history.cursor - since >= plan.size()) return std::nullopt;
    for (std::size_t made = since; made < history.cursor; ++made) {
        const Turn& turn = history.turns[made];
        if (turn.deed != Deed::move || turn.rearranges() || turn.code != canonical<P>(plan[made - since]))
            return std::nullopt;
    }
    return plan[history.cursor - since];
}

/// `plan` cleared the board `then`, from which play has gone on to `now`. Gives a plan for that, or none.
Plan repaired(const Plan& plan, const Board& then, const Board& now, const Limits& limits);

/// Nothing if the position is lost. A new solution is kept in the history.
template <class P>
std::optional<StandingHint> find_hint(const P& start, const P& now, History& history, const Limits& limits) {
    std::size_t since = history.cursor;
    while (since > 0 && history.plan_after(since).empty()) --since;
    if (const std::optional<Code> next = next_on_plan<P>(history, since)) return {{*next, true}};
    if (is_stuck(now)) return std::nullopt;

    Plan plan;
    if constexpr (!OwnRule<P>) {
        if (const Plan& left = history.plan_after(since); !left.empty())
            plan = repaired(left, replay(start, history, since).position, now, limits);
    }
    if (plan.empty()) {
        const auto found = solve(now, limits);
        if (found.verdict == Verdict::unsolvable) return std::nullopt;
        if (found.verdict == Verdict::unknown) {
            const auto& moves = now.moves();
            return {{*encode(now, *std::begin(moves)), false}};
        }
        plan = plan_of(now, found.moves);
    }
    const Code first = plan.front();
    history.set_plan(std::move(plan));
    return {{first, true}};
}

}  // namespace gridpuzzle::onet::detail

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/game/repair.hpp>

namespace gridpuzzle::onet::detail {

GRIDPUZZLE_INLINE Plan repaired(const Plan& plan, const Board& then, const Board& now, const Limits& limits) {
    Budget budget(limits);
    return Repair(then, plan, now).run(budget);
}

}  // namespace gridpuzzle::onet::detail
#endif
