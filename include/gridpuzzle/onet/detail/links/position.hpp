// Tiles and their occupancy, for playing a board out where no list of moves is needed. It checks nothing.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/links/occupancy.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <utility>

namespace gridpuzzle::onet::detail {

class Position {
public:
    Position(Grid<Tile> grid, Rules rules)
        : grid_(std::move(grid)), rules_(rules), settled_(is_settled(grid_, rules)), occupancy_(grid_, rules.outside) {}

    const Grid<Tile>& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    const Occupancy& occupancy() const { return occupancy_; }

    GRIDPUZZLE_ALWAYS_INLINE void remove(Move move) {
        OccupancyOnly index{occupancy_};
        if (settled_) remove_from_settled(grid_, rules_.gravity, move, index);
        else remove_first(move);
    }

    /// Takes one tile off a board whose tiles do not fall.
    void lift(Cell cell) {
        grid_[cell] = empty;
        occupancy_.vacate(cell);
    }

private:
    struct OccupancyOnly {
        Occupancy& occupancy;

        static void remove(Cell /*cell*/) {}
        static void move(Cell /*from*/, Cell /*to*/) {}
        void vacate(Cell cell) { occupancy.vacate(cell); }
    };

    void remove_first(Move move) {
        remove_and_settle(grid_, rules_.gravity, move);
        occupancy_ = Occupancy(grid_, rules_.outside);
        settled_ = true;
    }

    Grid<Tile> grid_;
    Rules rules_;
    bool settled_;  ///< false only before the first move, if tiles were given in mid-air
    Occupancy occupancy_;
};

}  // namespace gridpuzzle::onet::detail
