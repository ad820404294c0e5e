// Everything that one cell links to, for any number of turns.
#pragma once

#include <gridpuzzle/onet/detail/links/bits.hpp>
#include <gridpuzzle/onet/detail/links/occupancy.hpp>

namespace gridpuzzle::onet::detail {

/// Starts with what a cell reaches in a straight line, and grows by one turn at a time, a whole row at once.
/// The blocked cells at which it stops count as reached: they are the tiles that the start links to.
class Flood {
public:
    Flood(const Occupancy& occupancy, Cell start) : occupancy_(occupancy), start_(start) {
        reached_[index(start.row + 1)] = bit_at(start.col);
        add_leg();
    }

    int turns() const { return turns_; }
    Mask reached_in_row(int row) const { return reached_[index(row + 1)]; }
    bool reaches(Cell cell) const { return (reached_in_row(cell.row) & bit_at(cell.col)) != 0; }

    /// Allows one more turn, unless that would pass `max_turns` or reach nothing new.
    bool turn(int max_turns) {
        if (turns_ >= max_turns || !add_leg()) return false;
        ++turns_;
        return true;
    }

    void turn_up_to(int max_turns) {
        while (turn(max_turns)) {
        }
    }

private:
    Mask open_in_row(int row) const {
        return ~occupancy_.blocked_in_row(row) | (row == start_.row ? bit_at(start_.col) : 0);
    }

    bool add_leg() {
        const int last = occupancy_.rows();
        std::array<Mask, max_side + 2> next;  // NOLINT(*-member-init): the first loop fills what the second reads
        Mask moving = 0;
        for (int row = -1; row <= last; ++row) {
            const Mask open = open_in_row(row);
            const Mask corners = reached_in_row(row) & open;
            next[index(row + 1)] = moving | (corners != 0 ? spread(corners, open) : 0);
            moving = (moving & open) | corners;
        }
        Mask gained = 0;
        moving = 0;
        for (int row = last; row >= -1; --row) {
            const Mask before = reached_in_row(row);
            const Mask after = before | moving | next[index(row + 1)];
            moving = (moving | before) & open_in_row(row);
            gained |= after ^ before;
            reached_[index(row + 1)] = after;
        }
        return gained != 0;
    }

    const Occupancy& occupancy_;
    Cell start_;
    int turns_ = 0;
    std::array<Mask, max_side + 2> reached_{};
};

/// The link test for any number of turns.
inline bool links(const Occupancy& occupancy, Cell a, Cell b, int max_turns) {
    if (occupancy.links(a, b, max_turns)) return true;
    if (max_turns <= 2 || occupancy.enclosed(a) || occupancy.enclosed(b)) return false;
    Flood flood(occupancy, a);
    while (flood.turn(max_turns))
        if (flood.reaches(b)) return true;
    return false;
}

}  // namespace gridpuzzle::onet::detail
