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

    /// As `GameOf::tile_ids` gives them. A Board follows its own tiles, and `read_ids` then reads them off it. An own
    /// rule shows only its grid, so its tiles are matched by nearness.
    Grid<int> ids;
    int next_id;

    explicit InPlay(P start)
        : position(std::move(start)), ids(starting_ids(position.grid())), next_id(static_cast<int>(ids.size())) {}

    /// The first part of a turn.
    void do_deed(const Turn& turn) {
        if (turn.deed >= Deed::shuffle) return;
        const Move pair = pair_of(turn.code);
        if constexpr (!OwnRule<P>) {
            if (turn.deed != Deed::placing) position.remove(pair, fell), tiles_gone += 2;
            else position.place(turn.kind, pair, fell);
        } else {
            Grid<Tile> before = position.grid();
            if (turn.deed == Deed::move) {
                position.play(*decode(position, turn.code));
            } else if constexpr (TakesOtherTiles<P>) {
                before[pair.a] = before[pair.b] = turn.kind;
                position = position.with_grid(before);
                for (const Cell cell : {pair.a, pair.b}) ids[cell] = turn.deed == Deed::placing ? next_id++ : no_number;
                tiles_gone += turn.deed == Deed::removal ? 2 : 0;
            }
            match_by_nearness(before);
        }
    }

    /// The second part.
    void rearrange(const Turn& turn) {
        if constexpr (std::same_as<P, Board>) {
            if (turn.deed == Deed::jump) {
                const int tiles_before = position.tiles_left();
                position = BoardParts::with_nearest_tiles(position, turn.tiles);
                tiles_gone += tiles_before - position.tiles_left();
                return;
            }
        }
        if constexpr (TakesOtherTiles<P>) {
            if (!turn.rearranges()) return;
            P next = position.with_grid(turn.tiles);
            if constexpr (OwnRule<P>) ids = Handover(std::move(ids), position.grid(), next.grid()).in_order();
            position = std::move(next);
        }
    }

    /// A Board may have been played or dealt before the game began, so its numbers are counted from that start.
    void read_ids([[maybe_unused]] const P& start) {
        if constexpr (!OwnRule<P>) {
            const int known = BoardParts::numbers_given(start);
            Buffer<int> homes(index(known));
            for (const Cell cell : ids.cells())
                if (is_tile(start.grid()[cell])) homes[index(start.number(cell))] = place_of(cell, start.grid());
            for (const Cell cell : ids.cells()) {
                const int number = position.number(cell);
                ids[cell] = !is_tile(position.grid()[cell]) ? no_number
                            : number < known                ? homes[index(number)]
                                                            : next_id + number - known;
            }
        }
    }

private:
    void match_by_nearness(const Grid<Tile>& before) {
        std::vector<Cell> was_at(index(next_id));
        for (const Cell cell : ids.cells())
            if (ids[cell] != no_number) was_at[index(ids[cell])] = cell, ++tiles_gone;
        ids = Handover(std::move(ids), before, position.grid()).by_nearness();
        fell.clear();
        for (const Cell cell : ids.cells()) {
            if (!is_tile(position.grid()[cell])) continue;
            tiles_gone -= ids[cell] == no_number ? 0 : 1;
            if (ids[cell] == no_number) ids[cell] = next_id++;
            else if (was_at[index(ids[cell])] != cell) fell.push_back({was_at[index(ids[cell])], cell});
        }
    }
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
    now.read_ids(start);
    return now;
}

}  // namespace gridpuzzle::onet::detail
