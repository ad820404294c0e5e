// The turns of a save. Each is played as it is read, since a checksum can be forged.
#pragma once

#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>
#include <gridpuzzle/onet/detail/game/turns.hpp>
#include <gridpuzzle/onet/detail/model/refusal.hpp>

namespace gridpuzzle::onet::detail {

/// With `runs`, as in version 1, the grid comes in as the one before, and `=n` stands for n cells that are as in it.
inline void read_cells(SaveReader& in, Grid<Tile>& grid, bool runs = false) {
    for (std::size_t i = 0; i < grid.size() && in.ok();) {
        const std::string_view cell = in.word();
        if (runs && cell.starts_with('=')) i += in.number_in(cell.substr(1), std::size_t{1}, grid.size() - i);
        else if (cell == "." || cell == "#") grid.begin()[i++] = cell == "." ? empty : wall;
        else grid.begin()[i++] = in.number_in<Tile>(cell, 1, INT16_MAX);
    }
}

template <class Enum>
Enum read_name(SaveReader& in) {
    return static_cast<Enum>(in.choice(names_of<Enum>));
}

/// Version 2 has every move of an own rule as its place in the list.
template <class P>
Code read_move(SaveReader& in, [[maybe_unused]] int version, [[maybe_unused]] const P& position) {
    const Code code = in.between<Code>(0, UINT32_MAX);
    if constexpr (OwnRule<P> && PlaysPairs<P>) {
        if (version == 2) {
            const std::optional<Move> pair = listed_at(position, code);
            return pair ? code_of(*pair) : UINT32_MAX;
        }
    }
    return code;
}

template <class P>
class HistoryReader {
public:
    HistoryReader(SaveReader& in, int version, const P& start, const std::function<bool()>& stop)
        : in_(in), version_(version), start_(start), now_(start), poll_(poll_for_dealing(stop)) {}

    /// Returns the position at the cursor.
    InPlay<P> run(GameState& game) {
        game.solution = read_plan("solution");
        History& history = game.progress.history;
        const int count = in_.line("history").count();
        const int cursor = in_.count(count);
        history.cursor = index(cursor);
        history.floor = index(in_.between(count > max_undo_steps ? count - max_undo_steps : 0, cursor));
        history.opening_plan = read_plan("plan");
        if (!game.solution.empty()) history.opening_plan = game.solution;
        InPlay<P> at_cursor = now_;
        while (history.turns.size() < index(count) && go_on()) {
            history.turns.push_back(read_turn());
            if (history.turns.size() == history.cursor) at_cursor = now_;
        }
        in_.demand(cursor == count || !is_over(now_.position), "the end of a game cannot have been undone");
        return at_cursor;
    }

private:
    /// A stop is no ParseError, which a caller may answer by deleting the save.
    bool go_on() {
        if (poll_.stopped_after(now_.ids.size())) fail("stopped before the saved game was read");
        return in_.ok();
    }

    Plan read_plan(std::string_view key) {
        Plan plan;
        if (!in_.line(key).more()) return plan;
        P played = now_.position;
        while (in_.more() && go_on()) {
            const auto action = decode(played, plan.emplace_back(read_move(in_, version_, played)));
            if (in_.demand(action.has_value(), "these moves do not clear the board")) played.play(*action);
        }
        in_.demand(is_won(played), "these moves do not clear the board");
        return plan;
    }

    bool is_possible_deed(const Turn& turn) const {
        const P& position = now_.position;
        const Board& board = board_in(position);
        if (is_over(position)) return false;
        if (turn.deed == Deed::move) return turn.code == canonical<P>(turn.code) && decode(position, turn.code);
        if (!turn.has_action()) return version_ > 2 || turn.deed != Deed::gravity;
        const Move pair = pair_of(turn.code);
        if (!board.grid().contains(pair.a) || !board.grid().contains(pair.b)) return false;
        if (!OwnRule<P> && turn.deed > Deed::placing) return false;
        if (!turn.places()) return !refusal_to_pair(board, pair);
        if constexpr (requires { position.has_kind(turn.kind); })
            if (!position.has_kind(turn.kind)) return false;
        return has_room_for(board.grid(), pair);
    }

    bool is_possible_arrangement(const Turn& turn) const {
        const Board& board = board_in(now_.position);
        if (turn.rescues)
            return !OwnRule<P> && turn.deed != Deed::jump && is_possible_rescue(board_in(start_), board, turn.tiles);
        if (turn.deed == Deed::jump)
            return std::same_as<P, Board> && board.is_plain() && has_same_walls(board.grid(), turn.tiles) &&
                   Census(turn.tiles).pairs_out_of(Census(board.grid()));
        return TakesOtherTiles<P> && is_shuffle(board.grid(), turn.tiles) &&
               mechanics_fault(turn.tiles, board.rules(), board.mechanics()).empty();
    }

    Turn read_turn() {
        Turn turn;
        turn.points = in_.line("turn").count();
        turn.deed = read_name<Deed>(in_);
        if (OwnRule<P> && version_ == 2 && turn.deed == Deed::removal) turn.deed = Deed::removal_by_grid;
        if (OwnRule<P> && version_ == 2 && turn.deed == Deed::placing) turn.deed = Deed::placing_by_grid;
        if (turn.has_action())
            turn.code =
                turn.deed == Deed::move ? read_move(in_, version_, now_.position) : in_.between<Code>(0, UINT32_MAX);
        if (turn.places()) turn.kind = in_.between<Tile>(1, INT16_MAX);
        if (turn.deed == Deed::gravity) turn.code = static_cast<Code>(read_name<Gravity>(in_));
        if (!in_.demand(is_possible_deed(turn) && now_.do_deed(turn), "this turn is not possible")) return turn;
        if (turn.deed >= Deed::shuffle || in_.more()) {
            turn.rescues = version_ > 2 && in_.takes("rescue");
            turn.tiles = grid_in(now_.position);
            read_cells(in_, turn.tiles);
            if (in_.demand(is_possible_arrangement(turn), "no shuffle leads to these tiles"))
                now_.rearrange(turn, start_);
        }
        turn.plan = read_plan("plan");
        in_.demand(!turn.rescues || !turn.plan.empty(), "a rescue has moves that clear the board");
        return turn;
    }

    SaveReader& in_;
    int version_;
    const P& start_;
    InPlay<P> now_;
    StopPoll<> poll_;
};

/// Version 1 has a whole board for each step, and the first of them is the start unless older steps were dropped.
GRIDPUZZLE_COLD inline void read_history_of_version_1(SaveReader& in, GameState& game) {
    History& history = game.progress.history;
    const int count = in.line("history").between(1, max_undo_steps + 1);
    const int current = in.count(count - 1);
    Turn turn{.tiles = game.start};
    Census before(game.start);
    const int tiles_at_start = before.tiles;
    for (int step = 0; step < count && in.ok(); ++step) {
        turn.points = in.line("step").count();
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
