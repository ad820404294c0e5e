// Moves as numbers, and the one replay of a line of them.
#pragma once

#include <gridpuzzle/onet/detail/game/history.hpp>
#include <gridpuzzle/onet/playable.hpp>

namespace gridpuzzle::onet::detail {

/// The legal action at this place in a position's list, if there is one.
template <class P>
std::optional<ActionOf<P>> listed_at(const P& position, Code place) {
    if (is_lost(position)) return std::nullopt;
    for (const auto& each : position.moves())
        if (place-- == 0) return each;
    return std::nullopt;
}

/// Nothing if the code is that of no legal action. A rule may list a pair either way round, and gets it as listed.
template <class P>
std::optional<ActionOf<P>> decode(const P& position, Code code) {
    std::optional<ActionOf<P>> found;
    if constexpr (!OwnRule<P>) {
        if (is_legal(position, pair_of(code))) found = pair_of(code);
    } else if constexpr (!PlaysPairs<P>) {
        found = listed_at(position, code);
    } else if (!is_lost(position)) {
        for (const Move each : position.moves()) {
            if (code_of(each) == code) return each;
            if (code_of({each.b, each.a}) == code) found = each;
        }
    }
    return found;
}

/// Nothing if the action is not legal.
template <class P>
std::optional<Code> encode(const P& position, const ActionOf<P>& action) {
    if constexpr (!OwnRule<P>) {
        if (is_legal(position, action)) return code_of(action);
    } else if constexpr (PlaysPairs<P>) {
        if (const std::optional<Move> listed = decode(position, code_of(action))) return code_of(*listed);
    } else if (!is_lost(position)) {
        Code place = 0;
        for (const auto& each : position.moves()) {
            if (each == action) return place;
            ++place;
        }
    }
    return std::nullopt;
}

/// One code for a move, in whichever order its cells were given.
template <class P>
Code canonical(Code code) {
    return !OwnRule<P> ? code_of(in_reading_order(pair_of(code))) : code;
}

/// Plays a line as far as it is legal, and returns how many actions that were. `plan` gets their codes.
template <class P>
std::size_t play_line(P& position, const std::vector<ActionOf<P>>& line, Plan* plan = nullptr) {
    std::size_t made = 0;
    for (; made < line.size(); ++made) {
        const std::optional<Code> code = encode(position, line[made]);
        if (!code) break;
        if (plan != nullptr) plan->push_back(*code);
        if constexpr (OwnRule<P>) position.play(*decode(position, *code));
        else position.play(line[made]);
    }
    return made;
}

/// Why the actions do not clear the position, or nothing.
template <class P>
std::string solution_fault(P position, const std::vector<ActionOf<P>>& solution, Plan* plan = nullptr) {
    const std::size_t made = play_line(position, solution, plan);
    if (made < solution.size()) return concat("move ", made + 1, " is illegal");
    if (is_lost(position)) return "it loses the game";
    return position.cleared() ? "" : concat("it leaves ", board_in(position).tiles_left(), " tiles");
}

/// An Error unless there are no actions, or they clear the board.
template <class P>
Plan plan_of(const P& position, const std::vector<ActionOf<P>>& solution) {
    Plan plan;
    const std::string fault = solution.empty() ? "" : solution_fault(position, solution, &plan);
    if (!fault.empty()) fail("the solution does not clear the board under the game's rules: ", fault);
    return plan;
}

template <class P>
bool is_stuck(const P& position) {
    if constexpr (!OwnRule<P>) return position.stuck();
    else return !is_over(position) && !listed_at(position, 0);
}

}  // namespace gridpuzzle::onet::detail
