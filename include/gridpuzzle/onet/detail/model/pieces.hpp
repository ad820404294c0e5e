// Which tile lies where, and whether it is frozen or a stone.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>

namespace gridpuzzle::onet::detail {

inline constexpr int no_number = -1;

/// Twice the number of a tile or a wall, plus a mark. A marked tile is frozen, and a marked wall is a stone.
using Piece = int;

constexpr bool has_mark(Piece piece) { return (piece & 1) != 0; }

/// The piece on each cell. Until this plane is laid out, each number is its cell's place in reading order, and nothing
/// is marked.
class Pieces {
public:
    /// Every change below needs the plane.
    void lay_out(const Grid<Tile>& grid) {
        if (is_laid_out()) return;
        plane_ = Grid<Piece>(grid.rows(), grid.cols());
        for (Piece& piece : plane_) piece = 2 * numbers_given_++;
    }

    bool is_laid_out() const { return plane_.rows() != 0; }
    int number(Cell cell, const Grid<Tile>& grid) const {
        return is_laid_out() ? plane_[cell] / 2 : place_of(cell, grid);
    }
    int numbers_given(const Grid<Tile>& grid) const {
        return is_laid_out() ? numbers_given_ : static_cast<int>(grid.size());
    }
    bool is_marked(Cell cell) const { return is_laid_out() && has_mark(plane_[cell]); }
    int frozen_tiles() const { return frozen_tiles_; }
    bool has_stones() const { return stones_ > 0; }

    /// For Falling. Null unless the pieces are laid out.
    Piece* plane() { return is_laid_out() ? plane_.begin() : nullptr; }

    void swap(Cell a, Cell b) { std::swap(plane_[a], plane_[b]); }

    /// Without a number, the piece gets one that no other has had.
    void set_number(Cell cell, int number = no_number) {
        plane_[cell] = 2 * (number == no_number ? numbers_given_++ : number) + (plane_[cell] & 1);
    }

    void continue_after(int numbers_given) { numbers_given_ = numbers_given; }

    void mark(const Mechanics& mechanics) {
        for (const Cell cell : mechanics.ice) frozen_tiles_ += is_marked(cell) ? 0 : 1, plane_[cell] |= 1;
        for (const Cell cell : mechanics.stones) stones_ += is_marked(cell) ? 0 : 1, plane_[cell] |= 1;
    }

    void unmark(Cell cell, const Grid<Tile>& grid) {
        if (is_marked(cell)) --plane_[cell], --(is_tile(grid[cell]) ? frozen_tiles_ : stones_);
    }

    void thaw_around(Cell cell, const Grid<Tile>& grid) {
        for (const Cell other : neighbours_of(cell))
            if (grid.contains(other) && is_tile(grid[other])) unmark(other, grid);
    }

private:
    Grid<Piece> plane_;
    int numbers_given_ = 0;
    int frozen_tiles_ = 0;
    int stones_ = 0;
};

}  // namespace gridpuzzle::onet::detail
