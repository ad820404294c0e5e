// A position in 128 bits.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/random.hpp>

#include <cstdint>

namespace gridpuzzle::onet::detail {

/// The XOR of 128 pseudo-random bits for each tile, drawn by its kind and its cell.
///
/// A false proof would need a live position with the fingerprint of a dead one. All 128 bits are stored and compared,
/// so among even 2^40 positions the chance that any two agree is about 2^80 / 2^129, or 1 in 10^14.
struct Fingerprint {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Fingerprint of(const Grid<Tile>& grid) {
        Fingerprint position;
        for (const Cell cell : grid.cells())
            if (is_tile(grid[cell])) position.toggle(cell, grid[cell]);
        return position;
    }

    void toggle(Cell cell, Tile kind) {
        Rng bits(static_cast<std::uint64_t>(kind << 12 | cell.row << 6 | cell.col));
        low ^= bits();
        high ^= bits();
    }

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

/// Finds the fingerprint that a move leads to, for much less than playing it on a Board costs.
class Lookahead {
public:
    /// The board must be settled, and `before` its fingerprint.
    Fingerprint after(const Grid<Tile>& grid, Fingerprint before, Move move, Gravity gravity) {
        grid_ = grid;
        position_ = before;
        remove_from_settled(grid_, gravity, move, *this);
        return position_;
    }

    void remove(Cell cell) { position_.toggle(cell, grid_[cell]); }
    void move(Cell from, Cell to) {
        position_.toggle(from, grid_[to]);
        position_.toggle(to, grid_[to]);
    }
    static void vacate(Cell /*cell*/) {}

private:
    Grid<Tile> grid_;
    Fingerprint position_;
};

}  // namespace gridpuzzle::onet::detail
