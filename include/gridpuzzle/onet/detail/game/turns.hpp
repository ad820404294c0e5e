// What turns do to a position of any type.
#pragma once

#include <gridpuzzle/onet/detail/game/moves.hpp>
#include <gridpuzzle/onet/detail/model/handover.hpp>

namespace gridpuzzle::onet::detail {

/// A position as a game has changed it. It checks nothing: each turn must be possible.
template <class P>
struct InPlay {
    P position;
    int tiles_gone = 0;
    std::vector<Shift> fell;  ///< in the last deed

    /// As `GameOf::tile_ids` gives them. A Board follows its own tiles, so these are read off it. An own rule shows
    /// only its grid, so its tiles are matched by nearness.
    Grid<int> ids;

    explicit InPlay(P start)
        : position(std::move(start)), ids(starting_ids(position.grid())), next_id_(static_cast<int>(ids.size())) {
        if constexpr (!OwnRule<P>) {
            id_by_number_ = Buffer<int>(index(BoardParts::numbers_given(position)));
            for (const Cell cell : ids.cells())
                if (ids[cell] != no_number) id_by_number_[index(position.number(cell))] = ids[cell];
        }
    }

    /// The first part of a turn.
    void do_deed(const Turn& turn) {
        if (turn.deed >= Deed::shuffle) return;
        const Move pair = pair_of(turn.code);
        if constexpr (!OwnRule<P>) {
            if (turn.deed != Deed::placing) position.remove(pair, fell), tiles_gone += 2;
            else
                position.place(turn.kind, pair, fell), id_by_number_.push_back(next_id_++),
                    id_by_number_.push_back(next_id_++);
            read_id(pair.a), read_id(pair.b);
            for (const Shift shift : fell) read_id(shift.from), read_id(shift.to);
        } else {
            Grid<Tile> before = position.grid();
            if (turn.deed == Deed::move) {
                position.play(*decode(position, turn.code));
            } else if constexpr (TakesOtherTiles<P>) {
                before[pair.a] = before[pair.b] = turn.kind;
                position = position.with_grid(before);
                for (const Cell cell : {pair.a, pair.b})
                    ids[cell] = turn.deed == Deed::placing ? next_id_++ : no_number;
                tiles_gone += turn.deed == Deed::removal ? 2 : 0;
            }
            match_by_nearness(before);
        }
    }

    /// The second part.
    void rearrange(const Turn& turn) {
        if constexpr (TakesOtherTiles<P>) {
            if (!turn.rearranges()) return;
            P next = with_tiles_of(turn);
            if constexpr (OwnRule<P>) ids = Handover(std::move(ids), position.grid(), next.grid()).in_order();
            else tiles_gone += position.tiles_left() - next.tiles_left();
            position = std::move(next);
            if constexpr (!OwnRule<P>)
                for (const Cell cell : ids.cells()) read_id(cell);
        }
    }

private:
    P with_tiles_of(const Turn& turn) const {
        if constexpr (std::same_as<P, Board>)
            if (turn.deed == Deed::jump) return BoardParts::with_nearest_tiles(position, turn.tiles);
        return position.with_grid(turn.tiles);
    }

    void read_id(Cell cell) {
        ids[cell] = is_tile(position.grid()[cell]) ? id_by_number_[index(position.number(cell))] : no_number;
    }

    void match_by_nearness(const Grid<Tile>& before) {
        std::vector<Cell> was_at(index(next_id_));
        for (const Cell cell : ids.cells())
            if (ids[cell] != no_number) was_at[index(ids[cell])] = cell, ++tiles_gone;
        ids = Handover(std::move(ids), before, position.grid()).by_nearness();
        fell.clear();
        for (const Cell cell : ids.cells()) {
            if (!is_tile(position.grid()[cell])) continue;
            tiles_gone -= ids[cell] == no_number ? 0 : 1;
            if (ids[cell] == no_number) ids[cell] = next_id_++;
            else if (was_at[index(ids[cell])] != cell) fell.push_back({was_at[index(ids[cell])], cell});
        }
    }

    int next_id_;               ///< for a tile that joins later
    Buffer<int> id_by_number_;  ///< a Board may have been played or dealt before the game began
};

/// The position after the first `count` turns.
template <class P>
InPlay<P> replay(const P& start, const History& history, std::size_t count) {
    InPlay<P> now(start);
    for (std::size_t turn = 0; turn < count; ++turn) {
        if (!OwnRule<P> && history.is_shuffled_over(turn, count)) continue;
        now.do_deed(history.turns[turn]);
        now.rearrange(history.turns[turn]);
    }
    return now;
}

}  // namespace gridpuzzle::onet::detail
