// How tiles and stones fall.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/model/chutes.hpp>
#include <gridpuzzle/onet/detail/model/pieces.hpp>

namespace gridpuzzle::onet::detail {

/// Lets the contents of a grid fall. It tells an index to `move` each tile; a stone is nothing to it but a blocked
/// cell.
class Falling {
public:
    /// `shifts` gains each fall, lowest first. It may be null, and so may `pieces`.
    Falling(Grid<Tile>& tiles, const Chutes& chutes, Piece* pieces = nullptr, std::vector<Shift>* shifts = nullptr)
        : grid(tiles), chutes_(chutes), tiles_(tiles.begin()), cols_(tiles.cols()), pieces_(pieces), shifts_(shifts) {}

    Grid<Tile>& grid;

    bool is_settled() const {
        if (!chutes_.any()) return true;
        for (const Cell cell : grid.cells()) {
            if (!falls(cell)) continue;
            const Chute chute = chutes_.through(cell);
            if (cell != chute.floor && !blocks(grid[chute.at(chute.height_of(cell) - 1)])) return false;
        }
        return true;
    }

    /// Settles any board. The index is asked whether a chute `has_gap`, and is also told to `vacate` and `block` cells.
    template <class Index>
    GRIDPUZZLE_NOINLINE void settle(Index& index) const {
        chutes_.for_each([&](Chute chute) {
            if (!index.has_gap(chute)) return;
            for (int height = 0, landing = 0; height < chute.length; ++height) {
                const Cell from = chute.at(height);
                if (!blocks(grid[from])) continue;
                if (!falls(from)) landing = height;
                const Cell to = chute.at(landing);
                if (landing++ != height) drop(from, to, index), index.vacate(from), index.block(to);
            }
        });
    }

    /// Takes a pair off a settled board. That frees two cells and blocks none, so an index can follow in a few steps:
    /// it is told to `remove` the two tiles, to `move` those that fall, and to `vacate` the two cells that end up
    /// empty.
    template <class Index>
    GRIDPUZZLE_ALWAYS_INLINE void remove_from_settled(Cell a, Cell b, Index& index) const {
        index.remove(a);
        index.remove(b);
        grid[a] = grid[b] = empty;
        if (chutes_.any()) {
            const Move holes = fill_holes(Falling(*this), a, b, index);
            a = holes.a;
            b = holes.b;
        }
        index.vacate(a);
        index.vacate(b);
    }

private:
    int place(Cell cell) const { return cell.row * cols_ + cell.col; }

    bool falls(Cell cell) const {
        const Tile tile = tiles_[place(cell)];
        return is_tile(tile) || (is_wall(tile) && pieces_ != nullptr && has_mark(pieces_[place(cell)]));
    }

    /// The one place where anything falls.
    template <class Index>
    GRIDPUZZLE_ALWAYS_INLINE void drop(Cell from, Cell to, Index& index) const {
        if (is_tile(tiles_[place(to)] = std::exchange(tiles_[place(from)], empty))) index.move(from, to);
        if (pieces_ != nullptr) std::swap(pieces_[place(from)], pieces_[place(to)]);
        if (shifts_ != nullptr) [[unlikely]]
            report(*shifts_, from, to);
    }

    GRIDPUZZLE_NOINLINE static void report(std::vector<Shift>& shifts, Cell from, Cell to) {
        shifts.push_back({from, to});
    }

    /// Lets the stack that starts at height `from` sink to `landing`. Returns how many pieces that were.
    template <class Index>
    GRIDPUZZLE_ALWAYS_INLINE int sink(Chute chute, int from, int landing, Index& index) const {
        int sunk = 0;
        for (; from + sunk < chute.length && falls(chute.at(from + sunk)); ++sunk)
            drop(chute.at(from + sunk), chute.at(landing + sunk), index);
        return sunk;
    }

    /// Returns the two cells that end up empty. It works on a copy, which no store can change.
    template <class Index>
    GRIDPUZZLE_NOINLINE static Move fill_holes(const Falling& original, Cell a, Cell b, Index& index) {
        const Falling falling = original;
        Chute first = falling.chutes_.through(a);
        Chute second = falling.chutes_.through(b);
        int first_hole = first.height_of(a);
        int second_hole = second.height_of(b);
        const bool one_chute = first.floor == second.floor;
        if (one_chute ? second_hole < first_hole : second.floor < first.floor)
            std::swap(first, second), std::swap(first_hole, second_hole);

        first_hole += falling.sink(first, first_hole + 1, first_hole, index);
        const bool one_gap = one_chute && first_hole + 1 == second_hole;
        const int sunk = falling.sink(second, second_hole + 1, one_gap ? first_hole : second_hole, index);
        return {first.at(one_gap ? first_hole + sunk : first_hole), second.at(second_hole + sunk)};
    }

    const Chutes& chutes_;
    Tile* tiles_;  ///< the grid's own, and its columns: copies can stay in registers
    int cols_;
    Piece* pieces_;
    std::vector<Shift>* shifts_;
};

/// For a fall that no index follows.
struct NoIndex {
    static void remove(Cell /*cell*/) {}
    static void move(Cell /*from*/, Cell /*to*/) {}
    static void vacate(Cell /*cell*/) {}
    static void block(Cell /*cell*/) {}
    static bool has_gap(Chute /*chute*/) { return true; }
};

}  // namespace gridpuzzle::onet::detail
