// Turns on a position of any type: which are possible, and what they do.
#pragma once

#include <gridpuzzle/onet/detail/game/history.hpp>
#include <gridpuzzle/onet/detail/seeded/numbered.hpp>
#include <gridpuzzle/onet/events.hpp>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Nothing if the action is not legal.
template <class P>
std::optional<Code> encode(const P& position, const ActionOf<P>& action) {
    if constexpr (is_built_in<P>) {
        const bool on_grid = position.grid().contains(action.a) && position.grid().contains(action.b);
        if (on_grid && position.connects(action.a, action.b)) return code_of(action);
    } else {
        Code place = 0;
        for (const auto& each : position.moves()) {
            if (each == action) return place;
            ++place;
        }
    }
    return std::nullopt;
}

/// Nothing if the code is that of no legal action.
template <class P>
std::optional<ActionOf<P>> decode(const P& position, Code code) {
    if constexpr (is_built_in<P>) {
        if (encode(position, pair_of(code))) return pair_of(code);
    } else {
        for (const auto& each : position.moves())
            if (code-- == 0) return each;
    }
    return std::nullopt;
}

/// One code for a move, in whichever order its cells were given.
template <class P>
Code canonical(Code code) {
    return is_built_in<P> ? code_of(in_reading_order(pair_of(code))) : code;
}

/// An Error unless the actions clear the board.
template <class P>
Plan plan_of(P position, const std::vector<ActionOf<P>>& solution) {
    Plan plan;
    for (const ActionOf<P>& action : solution) {
        const std::optional<Code> code = encode(position, action);
        if (!code) fail("move ", plan.size(), " of the solution is not legal");
        plan.push_back(*code);
        position.play(action);
    }
    if (!plan.empty() && !position.cleared()) fail("the solution does not clear the board");
    return plan;
}

template <class P>
bool clears(P position, const Plan& plan) {
    for (const Code code : plan) {
        const auto action = decode(position, code);
        if (!action) return false;
        position.play(*action);
    }
    return position.cleared();
}

/// Why a cell cannot be picked, if it cannot.
template <class P>
std::optional<SelectOutcome> refusal_to_pick(const P& position, Cell cell) {
    if (!is_tile(position.grid().at(cell))) return SelectOutcome::no_tile;
    if constexpr (HasMechanics<P>)
        if (position.frozen(cell)) return SelectOutcome::frozen;
    return std::nullopt;
}

/// Why two cells are no equal pair, if they are none.
template <class P>
std::optional<SelectOutcome> refusal_to_remove(const P& position, Move pair) {
    for (const Cell cell : {pair.a, pair.b})
        if (const auto refusal = refusal_to_pick(position, cell)) return refusal;
    if (!matches(position.grid()[pair.a], position.grid()[pair.b])) return SelectOutcome::different_kinds;
    if (pair.a == pair.b) return SelectOutcome::no_path;
    return std::nullopt;
}

inline bool has_room_for(const Grid<Tile>& grid, Move pair) {
    return !blocks(grid.at(pair.a)) && !blocks(grid.at(pair.b)) && pair.a != pair.b;
}

template <class P>
bool is_stuck(const P& position) {
    if constexpr (is_built_in<P>) return position.stuck();
    else return !position.cleared() && !decode(position, 0);
}

/// The first part of a turn, which must be possible.
template <class P>
void do_deed(Numbered<P>& board, const Turn& turn) {
    if (turn.deed == Deed::move) board.play(*decode(board.position, turn.code));
    if constexpr (TakesOtherTiles<P>) {
        if (turn.deed == Deed::removal) board.remove(pair_of(turn.code));
        if (turn.deed == Deed::placing) board.place(turn.kind, pair_of(turn.code));
    }
}

/// The second part.
template <class P>
void rearrange(Numbered<P>& board, const Turn& turn) {
    if constexpr (TakesOtherTiles<P>) {
        if (turn.deed == Deed::jump) board.jump_to(turn.tiles);
        else if (turn.rearranges()) board.shuffle_to(turn.tiles);
    }
}

/// The position after the first `count` turns.
template <class P>
Numbered<P> replay(const P& start, const History& history, std::size_t count) {
    Numbered<P> board(start);
    for (std::size_t turn = 0; turn < count; ++turn) {
        if (is_built_in<P> && history.is_shuffled_over(turn, count)) continue;
        do_deed(board, history.turns[turn]);
        rearrange(board, history.turns[turn]);
    }
    return board;
}

}  // namespace gridpuzzle::onet::detail
