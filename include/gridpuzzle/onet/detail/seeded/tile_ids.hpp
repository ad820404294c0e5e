// Which tile went where. Deals and saves rely on every choice that is made here.
#pragma once

#include <gridpuzzle/onet/detail/model/tiles.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

inline constexpr int no_id = -1;

/// Each tile's cell in reading order.
inline Grid<int> starting_ids(const Grid<Tile>& grid) {
    Grid<int> ids(grid.rows(), grid.cols(), no_id);
    for (const Cell cell : grid.cells())
        if (is_tile(grid[cell])) ids[cell] = cell.row * grid.cols() + cell.col;
    return ids;
}

inline void follow_falls(Grid<int>& ids, const std::vector<Shift>& shifts) {
    for (const Shift shift : shifts) std::swap(ids[shift.from], ids[shift.to]);
}

/// Hands the ids of one grid's tiles on to another's, where nothing says which tile went where.
class Handover {
public:
    Handover(Grid<int> ids, const Grid<Tile>& before, const Grid<Tile>& after)
        : before_(before), after_(after), old_(std::move(ids)), new_(after.rows(), after.cols(), no_id) {}

    /// After a shuffle: a kind's tiles keep their reading order, so two shuffles give what the second alone would.
    Grid<int> in_order() && {
        const Listed from = by_kind(before_, old_, true);
        auto next = from.begin();
        for (const auto& [kind, cell] : by_kind(after_, new_, false)) {
            while (next != from.end() && next->first < kind) ++next;
            if (next != from.end() && next->first == kind) new_[cell] = old_[(next++)->second];
        }
        return std::move(new_);
    }

    /// After a move: most tiles stay, and others have slid along a row or a column. Equal ones may be mixed up.
    Grid<int> by_nearness() && {
        for (const Cell cell : after_.cells()) hand_on(cell, cell);
        const int longest = before_.rows() < before_.cols() ? before_.cols() : before_.rows();
        for (const auto [row, col] : after_.cells())
            for (int steps = 1; steps < longest && lacks_id({row, col}); ++steps)
                for (const Cell from :
                     {Cell{row - steps, col}, {row + steps, col}, {row, col - steps}, {row, col + steps}})
                    hand_on(from, {row, col});
        return std::move(*this).in_order();
    }

private:
    using Listed = std::vector<std::pair<Tile, Cell>>;

    bool lacks_id(Cell cell) const { return is_tile(after_[cell]) && new_[cell] == no_id; }

    void hand_on(Cell from, Cell to) {
        if (lacks_id(to) && before_.contains(from) && matches(before_[from], after_[to]))
            new_[to] = std::exchange(old_[from], no_id);
    }

    static Listed by_kind(const Grid<Tile>& grid, const Grid<int>& ids, bool with_id) {
        Listed tiles;
        for (const Cell cell : grid.cells())
            if (is_tile(grid[cell]) && (ids[cell] != no_id) == with_id) tiles.emplace_back(grid[cell], cell);
        std::sort(tiles.begin(), tiles.end());
        return tiles;
    }

    const Grid<Tile>& before_;
    const Grid<Tile>& after_;
    Grid<int> old_;
    Grid<int> new_;
};

}  // namespace gridpuzzle::onet::detail
