// Where tiles fall. Every gravity cuts the board into chutes, so one routine serves them all.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/model/tiles.hpp>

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
    return {{a.row < b.row ? a.row : b.row, a.col < b.col ? a.col : b.col},
            {a.row < b.row ? b.row : a.row, a.col < b.col ? b.col : a.col},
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

}  // namespace gridpuzzle::onet::detail
