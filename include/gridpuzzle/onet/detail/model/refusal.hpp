// Why a pair is refused: for a Board, a game and their messages.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>
#include <gridpuzzle/onet/events.hpp>

namespace gridpuzzle::onet::detail {

/// Why a cell cannot be picked, if it cannot. These are templates only because Board's own header needs them.
template <class AnyBoard>
std::optional<SelectOutcome> refusal_to_pick(const AnyBoard& board, Cell cell) {
    if (!is_tile(board.at(cell))) return SelectOutcome::no_tile;
    if (board.frozen(cell)) return SelectOutcome::frozen;
    return std::nullopt;
}

/// Why two cells are no equal pair. If they are one, all that can keep them on the board is `no_path`.
template <class AnyBoard>
std::optional<SelectOutcome> refusal_to_pair(const AnyBoard& board, Move pair) {
    for (const Cell cell : {pair.a, pair.b})
        if (const auto refusal = refusal_to_pick(board, cell)) return refusal;
    if (!matches(board[pair.a], board[pair.b])) return SelectOutcome::different_kinds;
    if (pair.a == pair.b) return SelectOutcome::no_path;
    return std::nullopt;
}

/// For a pair that is no legal move on a board.
template <class AnyBoard>
GRIDPUZZLE_COLD std::string refusal_in_words(const AnyBoard& board, Move pair) {
    const auto [a, b] = pair;
    const SelectOutcome why = refusal_to_pair(board, pair).value_or(SelectOutcome::no_path);
    const Cell unfit = refusal_to_pick(board, a) ? a : b;
    if (why == SelectOutcome::no_tile) return concat(unfit, is_wall(board[unfit]) ? " is a wall" : " is an empty cell");
    if (why == SelectOutcome::frozen) return concat("the tile at ", unfit, " is frozen");
    if (why == SelectOutcome::different_kinds)
        return concat(a, " and ", b, " hold different kinds: ", board[a], " and ", board[b]);
    if (a == b) return concat("the tile at ", a, " cannot be paired with itself");
    if (steps_between(a, b) == 1) return concat(a, " and ", b, " are neighbours, and no longer path joins them");
    const int turns = board.rules().max_turns;
    return concat("no path joins ", a, " and ", b, " with at most ", turns, turns == 1 ? " turn" : " turns");
}

inline bool has_room_for(const Grid<Tile>& grid, Move pair) {
    return !blocks(grid.at(pair.a)) && !blocks(grid.at(pair.b)) && pair.a != pair.b;
}

}  // namespace gridpuzzle::onet::detail
