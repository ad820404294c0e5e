// Finding the legal moves of any board, from its occupancy alone.
#pragma once

#include <gridpuzzle/onet/detail/links/flood.hpp>
#include <gridpuzzle/onet/detail/model/tiles_by_kind.hpp>

#include <array>
#include <cstddef>
#include <initializer_list>

namespace gridpuzzle::onet::detail {

/// On a large board most tiles are enclosed. They link only to their neighbours, so they are left out of the pairs.
template <class Visit>
class MoveSearch {
public:
    MoveSearch(const Grid<Tile>& grid, const Occupancy& occupancy, const TilesByKind& kinds, int max_turns, Visit visit)
        : grid_(grid), occupancy_(occupancy), kinds_(kinds), max_turns_(max_turns), visit_(visit) {}

    /// Calls `visit(move)` for each legal move, until it returns false. Says whether it went through all of them.
    bool run() {
        for (const TilesByKind::Group group : kinds_.groups()) {
            const Cell* const end = kinds_.cells(group) + group.count;
            for (const Cell* rest = kinds_.cells(group); rest != end;) {
                // A batch fills up with open tiles, each tested as it joins; those that find no room are tested too.
                const Cell* next = rest;
                for (batch_size_ = 0; rest != end; ++rest) {
                    const Cell cell = *rest;
                    const bool has_room = batch_size_ < batch_.size();
                    if (has_room) next = rest + 1;
                    if (occupancy_.enclosed(cell)) {
                        if (has_room && !visit_neighbours(cell)) return false;
                        continue;
                    }
                    const Open open{cell, occupancy_.reach_of(cell)};
                    if (!visit_links_to_batch(open)) return false;
                    if (has_room) batch_[batch_size_++] = open;
                }
                rest = next;
            }
        }
        return true;
    }

private:
    struct Open {
        Cell cell;
        Reach reach;
    };

    bool visit_neighbours(Cell cell) {
        const auto [row, col] = cell;
        for (const Cell other : {Cell{row - 1, col}, Cell{row, col - 1}, Cell{row, col + 1}, Cell{row + 1, col}}) {
            if (!grid_.contains(other) || !matches(grid_[other], grid_[cell])) continue;
            const bool left_to_other = occupancy_.enclosed(other) && other < cell;
            if (!left_to_other && !visit_(Move{cell, other})) return false;
        }
        return true;
    }

    bool visit_links_to_batch(const Open& from) {
        if (batch_size_ == 0) return true;
        if (max_turns_ > 2) {
            Flood flood(occupancy_, from.cell);
            flood.turn_up_to(max_turns_);
            return visit_batch(from.cell, [&](const Open& to) { return flood.reaches(to.cell); });
        }
        return visit_batch(from.cell, [&](const Open& to) {
            return occupancy_.links(from.cell, from.reach, to.cell, to.reach, max_turns_);
        });
    }

    template <class Links>
    bool visit_batch(Cell from, Links links_to) {
        for (std::size_t i = 0; i < batch_size_; ++i)
            if (links_to(batch_[i]) && !visit_(Move{batch_[i].cell, from})) return false;
        return true;
    }

    const Grid<Tile>& grid_;
    const Occupancy& occupancy_;
    const TilesByKind& kinds_;
    int max_turns_;
    Visit visit_;
    std::array<Open, 64> batch_{};  ///< of fixed size, so that a search allocates nothing
    std::size_t batch_size_ = 0;
};

}  // namespace gridpuzzle::onet::detail
