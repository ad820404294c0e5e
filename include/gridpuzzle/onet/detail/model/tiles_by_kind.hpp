// Where the tiles of each kind are.
#pragma once

#include <gridpuzzle/onet/detail/model/census.hpp>

namespace gridpuzzle::onet::detail {

/// The cells of all tiles in one array, a kind's side by side. Removing or moving a tile takes constant time.
class TilesByKind {
public:
    struct Group {
        std::uint16_t first;
        std::uint16_t count;
    };

    explicit TilesByKind(const Grid<Tile>& grid) : cols_(grid.cols()), entries_(grid.size()) {
        // Each kind's count gives way to its group: kinds that do not occur get none.
        Census census(grid);
        groups_ = Buffer<Group>(index(census.kinds));
        std::size_t next = 0;
        for (std::uint16_t& kind : census.counts) {
            if (kind == 0) continue;
            groups_[next] = {narrow(tiles_), 0};
            tiles_ += kind;
            kind = narrow(next++);
        }
        cells_ = Buffer<Cell>(index(tiles_));
        for (int row = 0; row < grid.rows(); ++row) {
            for (int col = 0; col < cols_; ++col) {
                if (!is_tile(grid[{row, col}])) continue;
                const std::uint16_t group = census.counts[index(grid[{row, col}] - 1)];
                put({row, col}, {group, narrow(groups_[group].first + groups_[group].count++)});
            }
        }
    }

    int tiles() const { return tiles_; }

    /// In order of kind. A group stays, with a count of 0, when its last tile has gone.
    const Buffer<Group>& groups() const { return groups_; }
    const Cell* cells(Group group) const { return cells_.data() + group.first; }

    void remove(Cell cell) {
        const Entry entry = entries_[number_of(cell)];
        Group& group = groups_[entry.group];
        put(cells_[group.first + std::size_t{--group.count}], entry);
        --tiles_;
    }

    void move(Cell from, Cell to) { put(to, entries_[number_of(from)]); }

private:
    /// Where the tile on a cell is listed.
    struct Entry {
        std::uint16_t group;
        std::uint16_t slot;
    };

    static std::uint16_t narrow(std::integral auto number) { return static_cast<std::uint16_t>(number); }

    std::size_t number_of(Cell cell) const { return index(cell.row * cols_ + cell.col); }

    void put(Cell cell, Entry entry) {
        cells_[entry.slot] = cell;
        entries_[number_of(cell)] = entry;
    }

    int cols_;
    int tiles_ = 0;
    Buffer<Entry> entries_;
    Buffer<Group> groups_;
    Buffer<Cell> cells_;
};

}  // namespace gridpuzzle::onet::detail
