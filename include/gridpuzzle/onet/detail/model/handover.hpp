// Which tile went where, if all that is known is the grids before and after. Deals and saves rely on every choice here.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/detail/model/pieces.hpp>

namespace gridpuzzle::onet::detail {

/// Each tile's cell in reading order.
inline Grid<int> starting_ids(const Grid<Tile>& grid) {
    Grid<int> ids(grid.rows(), grid.cols(), no_number);
    for (const Cell cell : grid.cells())
        if (is_tile(grid[cell])) ids[cell] = place_of(cell, grid);
    return ids;
}

/// Hands the ids of one grid's tiles on to another's. Those that get none have `no_number`.
class Handover {
public:
    Handover(Grid<int> ids, const Grid<Tile>& before, const Grid<Tile>& after)
        : before_(before), after_(after), old_(std::move(ids)), new_(after.rows(), after.cols(), no_number) {}

    /// After a shuffle: a kind's tiles keep their reading order, so two shuffles give what the second alone would.
    Grid<int> in_order() && {
        // The old tiles of each kind form a list of places, in reading order.
        Buffer<int> first(index(highest_kind(before_)) + 1, no_number);
        Buffer<int> next(before_.size());
        for (auto place = static_cast<int>(before_.size()); place-- > 0;)
            if (const Tile kind = before_.begin()[place]; is_tile(kind) && old_.begin()[place] != no_number)
                next[index(place)] = std::exchange(first[index(kind)], place);
        for (const Cell cell : after_.cells()) {
            const std::size_t kind = index(after_[cell]);
            if (lacks_id(cell) && kind < first.size() && first[kind] != no_number)
                new_[cell] = old_.begin()[std::exchange(first[kind], next[index(first[kind])])];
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
    bool lacks_id(Cell cell) const { return is_tile(after_[cell]) && new_[cell] == no_number; }

    void hand_on(Cell from, Cell to) {
        if (lacks_id(to) && before_.contains(from) && matches(before_[from], after_[to]))
            new_[to] = std::exchange(old_[from], no_number);
    }

    const Grid<Tile>& before_;
    const Grid<Tile>& after_;
    Grid<int> old_;
    Grid<int> new_;
};

}  // namespace gridpuzzle::onet::detail
