// Tiles and their occupancy, for playing a board out where no list of moves is needed. It checks nothing.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/links/occupancy.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>
#include <gridpuzzle/onet/rules.hpp>

namespace gridpuzzle::onet::detail {

class Position {
public:
    Position(Grid<Tile> grid, Rules rules)
        : grid_(std::move(grid)),
          rules_(rules),
          chutes_(grid_, rules.gravity),
          settled_(Falling{grid_, chutes_}.is_settled()),
          occupancy_(grid_, rules.outside) {}

    const Grid<Tile>& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    const Occupancy& occupancy() const { return occupancy_; }

    GRIDPUZZLE_ALWAYS_INLINE void remove(Move move) {
        OccupancyOnly index{{}, occupancy_};
        if (settled_) Falling{grid_, chutes_}.remove_from_settled(move.a, move.b, index);
        else remove_first(move);
    }

    /// Takes one tile off, and lets nothing fall.
    void lift(Cell cell) {
        grid_[cell] = empty;
        occupancy_.vacate(cell);
    }

private:
    struct OccupancyOnly : NoIndex {
        Occupancy& occupancy;

        void vacate(Cell cell) { occupancy.vacate(cell); }
    };

    GRIDPUZZLE_COLD void remove_first(Move move) {
        NoIndex none;
        grid_[move.a] = grid_[move.b] = empty;
        Falling{grid_, chutes_}.settle(none);
        occupancy_ = Occupancy(grid_, rules_.outside);
        settled_ = true;
    }

    Grid<Tile> grid_;
    Rules rules_;
    Chutes chutes_;
    bool settled_;  ///< false only before the first move, if tiles were given in mid-air
    Occupancy occupancy_;
};

}  // namespace gridpuzzle::onet::detail
