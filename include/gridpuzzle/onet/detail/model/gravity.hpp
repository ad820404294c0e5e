// How tiles and stones fall. Every gravity cuts the board into chutes, so one routine serves them all.
#pragma once

#include <gridpuzzle/onet/detail/model/pieces.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail {

/// A line, or half of one, whose tiles fall towards `floor`.
struct Chute {
    Cell floor;
    Cell up;  ///< one step away from the floor
    int length;

    constexpr Cell at(int height) const { return moved(floor, up, height); }
    constexpr int height_of(Cell cell) const {
        return (cell.row - floor.row) * up.row + (cell.col - floor.col) * up.col;
    }
};

/// Without gravity, each cell is a chute of its own.
constexpr Chute chute_through(Cell cell, Region region) {
    const Gravity gravity = region.gravity;
    if (gravity == Gravity::none) return {cell, {1, 0}, 1};
    const bool vertical = gravity == Gravity::down || gravity == Gravity::up || gravity == Gravity::inward_vertical ||
                          gravity == Gravity::outward_vertical;
    const bool inward = gravity == Gravity::inward_vertical || gravity == Gravity::inward_horizontal;
    const bool outward = gravity == Gravity::outward_vertical || gravity == Gravity::outward_horizontal;

    int first = vertical ? region.first.row : region.first.col;
    int end = 1 + (vertical ? region.last.row : region.last.col);
    bool falls_to_end = gravity == Gravity::down || gravity == Gravity::right;
    if (inward || outward) {
        const int middle = (first + end) / 2;
        const bool in_first_half = (vertical ? cell.row : cell.col) < middle;
        (in_first_half ? end : first) = middle;
        falls_to_end = in_first_half == inward;
    }
    const int floor = falls_to_end ? end - 1 : first;
    const int up = falls_to_end ? -1 : 1;
    return vertical ? Chute{{floor, cell.col}, {up, 0}, end - first} : Chute{{cell.row, floor}, {0, up}, end - first};
}

inline Region whole(const Grid<Tile>& grid, Gravity gravity) {
    return {{0, 0}, {grid.rows() - 1, grid.cols() - 1}, gravity};
}

/// The same region, with its top left corner first.
constexpr Region upright(Region region) {
    const auto [a, b, gravity] = region;
    return {{(std::min)(a.row, b.row), (std::min)(a.col, b.col)},
            {(std::max)(a.row, b.row), (std::max)(a.col, b.col)},
            gravity};
}

/// The chutes of the next fall: those of the rules' own gravity, of each region, or of a cycle's next gravity.
class Chutes {
public:
    Chutes() = default;
    Chutes(const Grid<Tile>& grid, Gravity gravity) : whole_(whole(grid, gravity)), any_(gravity != Gravity::none) {}

    /// For a board without gravity, and mechanics that suit it.
    GRIDPUZZLE_COLD void add(const Mechanics& mechanics, const Grid<Tile>& grid) {
        cycle_ = mechanics.gravity_cycle;
        if (!cycle_.empty()) whole_.gravity = cycle_.front(), any_ = true;
        if (!mechanics.regions.empty()) region_at_ = Grid<std::uint16_t>(grid.rows(), grid.cols()), any_ = true;
        for (const Region given : mechanics.regions) {
            const auto [first, last, gravity] = regions_.emplace_back(upright(given));
            for (int row = first.row; row <= last.row; ++row)
                for (int col = first.col; col <= last.col; ++col)
                    region_at_[{row, col}] = static_cast<std::uint16_t>(regions_.size());
        }
    }

    /// Whether anything can ever fall.
    bool any() const { return any_; }
    const std::vector<Region>& regions() const { return regions_; }
    /// The next gravity first.
    const std::vector<Gravity>& cycle() const { return cycle_; }

    Chute through(Cell cell) const {
        const std::size_t region = regions_.empty() ? 0 : region_at_[cell];
        return chute_through(cell, region == 0 ? whole_ : regions_[region - 1]);
    }

    /// Region by region, and within each in reading order.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t number = 0; number <= regions_.size(); ++number) {
            const Region region = number == 0 ? whole_ : regions_[number - 1];
            if (region.gravity == Gravity::none) continue;
            for (Cell cell = region.first; cell.row <= region.last.row;) {
                const Chute chute = chute_through(cell, region);
                visit(chute);
                const bool vertical = chute.up.col == 0;
                cell.col += vertical ? 1 : chute.length;
                if (cell.col > region.last.col) cell = {cell.row + (vertical ? chute.length : 1), region.first.col};
            }
        }
    }

    void turn_to_next_gravity() {
        if (cycle_.empty()) return;
        for (std::size_t i = 1; i < cycle_.size(); ++i) std::swap(cycle_[i - 1], cycle_[i]);
        whole_.gravity = cycle_.front();
    }

private:
    Region whole_;
    bool any_ = false;
    std::vector<Region> regions_;
    Grid<std::uint16_t> region_at_;  ///< from 1, or 0 for none; 0 x 0 without regions
    std::vector<Gravity> cycle_;
};

/// Lets the contents of a grid fall. It tells an index to `move` each tile; a stone is nothing to it but a blocked
/// cell.
class Falling {
public:
    /// `shifts` gains each fall, lowest first. It may be null, and so may `pieces`.
    Falling(Grid<Tile>& grid, const Chutes& chutes, Piece* pieces = nullptr, std::vector<Shift>* shifts = nullptr)
        : grid_(grid), chutes_(chutes), tiles_(grid.begin()), cols_(grid.cols()), pieces_(pieces), shifts_(shifts) {}

    bool is_settled() const {
        if (!chutes_.any()) return true;
        for (const Cell cell : grid_.cells()) {
            if (!falls(cell)) continue;
            const Chute chute = chutes_.through(cell);
            if (cell != chute.floor && !blocks(grid_[chute.at(chute.height_of(cell) - 1)])) return false;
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
                if (!blocks(grid_[from])) continue;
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
        grid_[a] = grid_[b] = empty;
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

    Grid<Tile>& grid_;
    const Chutes& chutes_;
    Tile* tiles_;  ///< the grid's own, and its columns: copies can stay in registers
    int cols_;
    Piece* pieces_;
    std::vector<Shift>* shifts_;
};

}  // namespace gridpuzzle::onet::detail
