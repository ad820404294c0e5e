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

/// It has no move if the position is lost. A new solution is kept in the history.
template <class P>
HintOf<Code> find_hint(const P& start, const P& now, History& history, const Limits& limits) {
    std::size_t since = history.cursor;
    while (since > 0 && history.plan_after(since).empty()) --since;
    if (const std::optional<Code> next = next_on_plan<P>(history, since)) return {HintOutcome::safe, next};
    if (is_stuck(now)) return {};

    Plan plan;
    if constexpr (!OwnRule<P>) {
        if (const Plan& left = history.plan_after(since); !left.empty())
            plan = repaired(left, replay(start, history, since).position, now, limits);
    }
    if (plan.empty()) {
        const auto found = solve(now, limits);
        if (found.verdict == Verdict::unsolvable) return {};
        if (found.verdict == Verdict::unknown) {
            const auto& moves = now.moves();
            return {HintOutcome::unproven, encode(now, *std::begin(moves))};
        }
        plan = plan_of(now, found.moves);
    }
    const Code first = plan.front();
    history.set_plan(std::move(plan));
    return {HintOutcome::safe, first};
}

}  // namespace gridpuzzle::onet::detail

#ifdef GRIDPUZZLE_DEFINITIONS
#include <algorithm>
#include <tuple>

namespace gridpuzzle::onet::detail {

/// Mends a solution that the player has left. Most of it usually still works: it names tiles, which may have fallen
/// since, and a tile whose partner has left with another can pair up with the one that was left over.
class Repair {
public:
    GRIDPUZZLE_COLD Repair(Board then, const Plan& plan, Board now)
        : board_(std::move(now)), tiles_(index(BoardParts::numbers_given(board_))) {
        for (const Code code : plan) {
            const Move move = pair_of(code);
            const int a = then.number(move.a);
            const int b = then.number(move.b);
            tile(a) = {b, planned_.size()};
            tile(b) = {a, planned_.size()};
            planned_.push_back(a);
            then.play(move);
        }
        for (const Cell cell : board_.grid().cells()) note_tile_at(cell);
    }

    /// A new plan, or none.
    GRIDPUZZLE_COLD Plan run(Budget budget) {
        Plan plan;
        std::vector<Shift> fell;
        for (std::size_t next = 0; !board_.cleared();) {
            while (next < planned_.size() && !is_paired(planned_[next])) ++next;
            std::optional<Move> move;
            if (next < planned_.size()) move = {*tile(planned_[next]).cell, *tile(tile(planned_[next]).partner).cell};
            if (!move || !board_.connects(move->a, move->b)) move = nearest_to_plan(budget);
            if (!move || !budget.spend(1)) return {};
            plan.push_back(code_of(*move));
            tile(board_.number(move->a)).cell = tile(board_.number(move->b)).cell = std::nullopt;
            board_.play(*move, fell);
            for (const Shift shift : fell) note_tile_at(shift.to);
        }
        return plan;
    }

private:
    struct Planned {
        int partner = no_number;
        std::size_t move = 0;
        std::optional<Cell> cell = {};  ///< while it is on the board
    };

    Planned& tile(int number) { return tiles_[index(number)]; }
    bool is_paired(int number) {
        return tile(number).cell && tile(number).partner != no_number && tile(tile(number).partner).cell;
    }

    void note_tile_at(Cell cell) {
        if (is_tile(board_[cell])) tile(board_.number(cell)).cell = cell;
    }

    /// Two tiles that are left over come first, then a pair of the plan, and then whatever breaks the fewest pairs.
    std::optional<Move> nearest_to_plan(Budget& budget) {
        board_.moves(moves_);
        budget.spend(moves_.size() + board_.grid().size() / 16);
        if (moves_.empty()) return std::nullopt;
        const auto distance = [this](Move move) {
            const int a = board_.number(move.a);
            const int b = board_.number(move.b);
            const int broken = tile(a).partner == b ? 1 : 2 * (int{is_paired(a)} + int{is_paired(b)});
            return std::tuple(broken, (std::max)(tile(a).move, tile(b).move), in_reading_order(move));
        };
        return in_reading_order(
            *std::min_element(moves_.begin(), moves_.end(), [&](Move a, Move b) { return distance(a) < distance(b); }));
    }

    Board board_;
    Buffer<Planned> tiles_;  ///< by number
    Buffer<int> planned_;    ///< one tile of each pair, in the plan's order
    std::vector<Move> moves_;
};

GRIDPUZZLE_INLINE Plan repaired(const Plan& plan, const Board& then, const Board& now, const Limits& limits) {
    return Repair(then, plan, now).run(Budget(limits));
}

}  // namespace gridpuzzle::onet::detail
#endif
