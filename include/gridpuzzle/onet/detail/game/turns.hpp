// What turns do to a position of any type.
#pragma once

#include <gridpuzzle/onet/detail/game/moves.hpp>
#include <gridpuzzle/onet/detail/game/rescue.hpp>
#include <gridpuzzle/onet/detail/solver/follow.hpp>

namespace gridpuzzle::onet::detail {

/// A booster that returns nothing cannot refuse.
template <class Booster>
bool accepts(Booster booster) {
    if constexpr (std::is_void_v<decltype(booster())>) return booster(), true;
    else return booster();
}

/// Has a rule of one's own do a turn's deed. Says whether it has that member, and agreed.
template <class P>
bool ask_rule(P& rule, const Turn& turn) {
    [[maybe_unused]] const Move pair = pair_of(turn.code);
    if (turn.deed == Deed::move) return rule.play(*decode(rule, turn.code)), true;
    if constexpr (TakesOtherTiles<P>) {
        if (turn.deed == Deed::removal_by_grid || turn.deed == Deed::placing_by_grid) {
            Grid<Tile> tiles = grid_in(rule);
            tiles[pair.a] = tiles[pair.b] = turn.kind;
            return rule = rule.with_grid(std::move(tiles)), true;
        }
    }
    if constexpr (TurnsGravity<P>)
        if (turn.deed == Deed::gravity) return accepts([&] { return rule.set_gravity(turn.gravity()); });
    if constexpr (Places<P>)
        if (turn.places()) return accepts([&] { return rule.place(turn.kind, pair); });
    if constexpr (Removes<P>)
        if (turn.has_action() && !turn.places()) return accepts([&] { return rule.remove(pair); });
    return false;
}

/// A position as a game has changed it. It checks nothing: each turn must be possible.
template <class P>
struct InPlay {
    P position;
    int tiles_gone = 0;
    std::vector<Shift> fell;  ///< in the last deed
    Grid<int> ids;            ///< as `GameOf::tile_ids` gives them

    explicit InPlay(P start)
        : position(std::move(start)), ids(starting_ids(grid_in(position))), next_id_(static_cast<int>(ids.size())) {
        if constexpr (!OwnRule<P>) {
            id_by_number_ = Buffer<int>(index(BoardParts::numbers_given(position)));
            for (const Cell cell : ids.cells())
                if (ids[cell] != no_number) id_by_number_[index(position.number(cell))] = ids[cell];
        }
    }

    /// The first part of a turn. False, with nothing changed, if a rule of one's own refuses it.
    bool do_deed(const Turn& turn) {
        if (turn.deed >= Deed::shuffle) return true;
        if constexpr (!OwnRule<P>) {
            change_board(turn);
        } else {
            P next = position;
            if (!ask_rule(next, turn)) return false;
            follow(turn, board_in(next));
            position = std::move(next);
        }
        return true;
    }

    /// The second part, in a game that began at `start`.
    void rearrange(const Turn& turn, [[maybe_unused]] const P& start) {
        if (!turn.rearranges()) return;
        if constexpr (!OwnRule<P>) {
            Board& board = position;
            tiles_gone += board.tiles_left();
            board = turn.rescues ? rescued(start, board, turn.tiles) : board.with_grid(turn.tiles);
            tiles_gone -= board.tiles_left();
            for (const Cell cell : ids.cells()) read_id(cell);
        } else if constexpr (TakesOtherTiles<P>) {
            P next = position.with_grid(turn.tiles);
            ids = Handover(std::move(ids), grid_in(position), grid_in(next)).in_order();
            position = std::move(next);
            name_new_tiles(board_in(position));
        }
    }

private:
    /// A Board says what fell, so only those cells are looked at.
    void change_board(const Turn& turn) {
        const Move pair = pair_of(turn.code);
        if (turn.deed == Deed::gravity) {
            position.set_gravity(turn.gravity(), fell);
        } else if (turn.places()) {
            position.place(turn.kind, pair, fell);
            for (int tile = 0; tile < 2; ++tile) id_by_number_.push_back(next_id_++);
        } else {
            position.remove(pair, fell);
            tiles_gone += 2;
        }
        if (turn.has_action()) read_id(pair.a), read_id(pair.b);
        for (const Shift shift : fell) read_id(shift.from), read_id(shift.to);
    }

    void read_id(Cell cell) {
        ids[cell] = is_tile(position.grid()[cell]) ? id_by_number_[index(position.number(cell))] : no_number;
    }

    /// A fall starts from the board with a booster's pair on it, or with its gravity.
    void follow(const Turn& turn, const Board& after) {
        Board before = board_in(position);
        std::optional<Move> played;
        if (turn.deed == Deed::gravity) BoardParts::aim(before, turn.gravity());
        else if (turn.deed != Deed::move || PlaysPairs<P>) played = pair_of(turn.code);
        if (turn.places()) {
            for (const Cell cell : {played->a, played->b}) ids[cell] = next_id_++;
            const auto [first, second] = as_numbered(*played, before, after);
            for (const Cell cell : {first, second}) before.put(cell, turn.kind);
            played.reset();
        }
        const Change change(before, after, played);
        ids = change.carried(ids);
        fell = change.shifts();
        tiles_gone += change.tiles_gone();
        name_new_tiles(after);
    }

    void name_new_tiles(const Board& board) {
        for (const Cell cell : ids.cells())
            if (is_tile(board[cell]) && ids[cell] == no_number) ids[cell] = next_id_++;
    }

    int next_id_;               ///< for a tile that joins later
    Buffer<int> id_by_number_;  ///< a Board may have been played or dealt before the game began
};

/// The position after the first `count` turns.
template <class P>
InPlay<P> replay(const P& start, const History& history, std::size_t count) {
    InPlay<P> now(start);
    for (std::size_t turn = 0; turn < count; ++turn) {
        GRIDPUZZLE_CHECKPOINT();
        if (!OwnRule<P> && history.is_shuffled_over(turn, count)) continue;
        now.do_deed(history.turns[turn]);
        now.rearrange(history.turns[turn], start);
    }
    return now;
}

}  // namespace gridpuzzle::onet::detail
