// Finding a hint: on the kept solution, by mending that, or by a search.
#pragma once

#include <gridpuzzle/onet/detail/game/repair.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>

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

/// Nothing if the position is lost. A new solution is kept in the history.
template <class P>
std::optional<StandingHint> find_hint(const P& start, const Numbered<P>& now, History& history, const Limits& limits) {
    std::size_t since = history.cursor;
    while (since > 0 && history.plan_after(since).empty()) --since;
    if (const std::optional<Code> next = next_on_plan<P>(history, since)) return {{*next, true}};
    if (is_stuck(now.position)) return std::nullopt;

    Plan plan;
    if constexpr (is_built_in<P>) {
        Budget budget(limits);
        if (const Plan& left = history.plan_after(since); !left.empty())
            plan = Repair(replay(start, history, since), left, now).run(budget);
    }
    if (plan.empty()) {
        const auto found = solve(now.position, limits);
        if (found.verdict == Verdict::unsolvable) return std::nullopt;
        if (found.verdict == Verdict::unknown) {
            const auto& moves = now.position.moves();
            return {{*encode(now.position, *std::begin(moves)), false}};
        }
        plan = plan_of(now.position, found.moves);
    }
    const Code first = plan.front();
    history.set_plan(std::move(plan));
    return {{first, true}};
}

}  // namespace gridpuzzle::onet::detail
