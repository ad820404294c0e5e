// The turns of a save. Each is played as it is read, since a checksum can be forged.
#pragma once

#include <gridpuzzle/onet/detail/game/read_setup.hpp>
#include <gridpuzzle/onet/detail/game/turns.hpp>
#include <gridpuzzle/onet/detail/model/refusal.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

template <class P>
Plan read_plan(SaveReader& in, std::string_view key, const P& position) {
    Plan plan;
    for (in.line(key); in.more();) plan.push_back(in.between<Code>(0, UINT32_MAX));
    if (plan.empty()) return plan;
    P played = position;
    in.demand(play_line(played, plan, decode<P>) == plan.size() && played.cleared(),
              "these moves do not clear the board");
    return plan;
}

template <class P>
bool is_possible_deed(const P& position, const Turn& turn) {
    if (position.cleared()) return false;
    if (turn.deed == Deed::move) return turn.code == canonical<P>(turn.code) && decode(position, turn.code);
    if (!TakesOtherTiles<P> || turn.deed >= Deed::shuffle) return TakesOtherTiles<P>;
    const Move pair = pair_of(turn.code);
    if (!position.grid().contains(pair.a) || !position.grid().contains(pair.b)) return false;
    if (turn.deed == Deed::removal) return !refusal_to_pair(position, pair);
    if constexpr (requires { position.has_kind(turn.kind); })
        if (!position.has_kind(turn.kind)) return false;
    return has_room_for(position.grid(), pair);
}

template <class P>
bool is_possible_arrangement(const P& position, const Turn& turn) {
    if (turn.deed == Deed::jump) {
        if constexpr (std::same_as<P, Board>)
            return position.is_plain() && has_same_walls(position.grid(), turn.tiles) &&
                   Census(turn.tiles).pairs_out_of(Census(position.grid()));
        else return false;
    }
    if constexpr (!OwnRule<P>)
        if (!mechanics_fault(turn.tiles, position.rules(), position.mechanics()).empty()) return false;
    return TakesOtherTiles<P> && is_shuffle(position.grid(), turn.tiles);
}

template <class P>
Turn read_turn(SaveReader& in, InPlay<P>& board) {
    Turn turn;
    turn.points = read_count(in, "turn");
    turn.deed = read_name<Deed>(in);
    if (turn.deed < Deed::shuffle) turn.code = in.between<Code>(0, UINT32_MAX);
    if (turn.deed == Deed::placing) turn.kind = in.between<Tile>(1, INT16_MAX);
    if (!in.demand(is_possible_deed(board.position, turn), "this turn is not possible")) return turn;
    board.do_deed(turn);
    if (turn.deed >= Deed::shuffle || in.more()) {
        turn.tiles = board.position.grid();
        read_cells(in, turn.tiles);
        if (in.demand(is_possible_arrangement(board.position, turn), "no shuffle leads to these tiles"))
            board.rearrange(turn);
    }
    turn.plan = read_plan(in, "plan", board.position);
    return turn;
}

template <class P>
void read_history(SaveReader& in, GameState& game, const P& start) {
    game.solution = read_plan(in, "solution", start);
    History& history = game.progress.history;
    const int count = read_count(in, "history");
    const int cursor = in.between(0, count);
    history.cursor = index(cursor);
    history.floor = index(in.between(count > max_undo_steps ? count - max_undo_steps : 0, cursor));
    history.opening_plan = read_plan(in, "plan", start);
    if (!game.solution.empty()) history.opening_plan = game.solution;
    InPlay<P> board(start);
    while (history.turns.size() < index(count) && in.ok()) history.turns.push_back(read_turn(in, board));
    in.demand(cursor == count || !board.position.cleared(), "a win cannot have been undone");
}

/// Version 1 has a whole board for each step, and the first of them is the start unless older steps were dropped.
GRIDPUZZLE_COLD inline void read_history_of_version_1(SaveReader& in, GameState& game) {
    History& history = game.progress.history;
    in.line("history");
    const int count = in.between(1, max_undo_steps + 1);
    const int current = in.between(0, count - 1);
    Turn turn{.tiles = game.start};
    Census before(game.start);
    const int tiles_at_start = before.tiles;
    for (int step = 0; step < count && in.ok(); ++step) {
        turn.points = read_count(in, "step");
        read_cells(in, turn.tiles, true);
        in.demand(has_same_walls(turn.tiles, game.start), "the walls differ from the start's");
        Census after(turn.tiles);
        in.demand(after.pairs_out_of(before) && (step == 0 || (before.tiles > 0 && before.tiles - after.tiles <= 2)),
                  "no move or shuffle leads to these tiles");
        in.demand(turn.points <= (tiles_at_start - after.tiles) / 2 * points_for(INT_MAX, {}),
                  "the points are more than the matches so far can give");
        in.demand(after.tiles > 0 || current == step, "a win cannot have been undone");
        turn.deed = after.tiles == before.tiles ? Deed::shuffle : Deed::jump;
        if (step > 0 || turn.tiles != game.start) history.turns.push_back(turn);
        if (step == 0) history.floor = history.turns.size();
        before = std::move(after);
    }
    history.cursor = history.floor + index(current);
}

}  // namespace gridpuzzle::onet::detail
