// Tiles and their occupancy, kept in step as moves are made. It checks nothing: Board does.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/gravity.hpp>
#include <gridpuzzle/onet/detail/occupancy.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <utility>

namespace gridpuzzle::onet::detail {

/// The observer of a Position for callers that keep no caches of their own.
struct Unobserved {
    void removed(Cell /*cell*/) {}
    void shifted(Cell /*from*/, Cell /*to*/) {}
    void vacated(Cell /*cell*/) {}
};

class Position {
public:
    Position(Grid<Tile> grid, Rules rules)
        : grid_(std::move(grid)),
          rules_(rules),
          settled_(is_settled(grid_, rules.gravity)),
          occupancy_(grid_, rules.outside) {}

    const Grid<Tile>& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    const Occupancy& occupancy() const { return occupancy_; }

    /// False only before the first move, on a board that was given with tiles in mid-air.
    bool settled() const { return settled_; }

    /// Removes two tiles and lets the others fall. On a settled board this frees two cells and blocks none.
    template <class Observer>
    GRIDPUZZLE_ALWAYS_INLINE void remove_settled(Move move, Observer observer) {
        observer.removed(move.a);
        observer.removed(move.b);
        if (rules_.gravity == Gravity::none) {
            grid_[move.a] = grid_[move.b] = empty;
        } else {
            move = sink(move, observer);
        }
        for (const Cell cell : {move.a, move.b}) {
            occupancy_.vacate(cell);
            observer.vacated(cell);
        }
    }

    /// The same on any board, at the cost of a look at every cell. Each tile that falls is reported once.
    template <class OnShift>
    void remove_and_settle(Move move, OnShift on_shift) {
        grid_[move.a] = grid_[move.b] = empty;
        settle(grid_, rules_.gravity, on_shift);
        occupancy_ = Occupancy(grid_, rules_.outside);
        settled_ = true;
    }

    void remove(Move move) {
        if (settled_) remove_settled(move, Unobserved{});
        else remove_and_settle(move, [](Cell, Cell) {});
    }

private:
    /// Returns the two cells that end up empty.
    template <class Observer>
    Move sink(Move move, Observer observer) {
        Chute chute_a = chute_through(move.a, grid_.rows(), grid_.cols(), rules_.gravity);
        Chute chute_b = chute_through(move.b, grid_.rows(), grid_.cols(), rules_.gravity);
        // In one chute the higher tile must go first, or it would sink with the rest.
        if (chute_a.floor == chute_b.floor && chute_a.height_of(move.a) < chute_b.height_of(move.b))
            std::swap(move.a, move.b);
        const auto shifted = [&](Cell from, Cell to) { observer.shifted(from, to); };
        const Cell first = sink_into(grid_, move.a, chute_a, shifted);
        return {first, sink_into(grid_, move.b, chute_b, shifted)};
    }

    Grid<Tile> grid_;
    Rules rules_;
    bool settled_;
    Occupancy occupancy_;
};

}  // namespace gridpuzzle::onet::detail
