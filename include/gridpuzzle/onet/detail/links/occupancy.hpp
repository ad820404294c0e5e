// Which cells are blocked, as one mask for each row and each column, and the link tests on those masks.
#pragma once

#include <gridpuzzle/onet/detail/links/bits.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>

namespace gridpuzzle::onet::detail {

class Occupancy {
public:
    Occupancy(const Grid<Tile>& grid, bool outside)
        : rows_(grid.rows()),
          cols_(grid.cols()),
          by_row_(full_lines(rows_, cols_, outside)),
          by_col_(full_lines(cols_, rows_, outside)) {
        if (std::all_of(grid.begin(), grid.end(), [](Tile cell) { return blocks(cell); })) return;
        for (const Cell cell : grid.cells())
            if (!blocks(grid[cell])) vacate(cell);
    }

    int rows() const { return rows_; }
    int cols() const { return cols_; }
    Mask blocked_in_row(int r) const { return by_row_[index(r + 1)]; }
    Mask blocked_in_col(int c) const { return by_col_[index(c + 1)]; }

    // What Falling needs of an index. Which tile blocks a cell does not matter here.
    static void remove(Cell /*cell*/) {}
    static void move(Cell /*from*/, Cell /*to*/) {}

    void vacate(Cell cell) {
        by_row_[index(cell.row + 1)] &= ~bit_at(cell.col);
        by_col_[index(cell.col + 1)] &= ~bit_at(cell.row);
    }

    void block(Cell cell) {
        by_row_[index(cell.row + 1)] |= bit_at(cell.col);
        by_col_[index(cell.col + 1)] |= bit_at(cell.row);
    }

    /// Whether a free cell lies under a blocked one.
    bool has_gap(Chute chute) const {
        const bool vertical = chute.up.col == 0;
        const auto along = [=](Cell cell) { return vertical ? cell.row : cell.col; };
        const Mask line = vertical ? blocked_in_col(chute.floor.col) : blocked_in_row(chute.floor.row);
        const Mask above_floor = span_between(along(chute.floor), along(chute.at(chute.length)));
        return (line & above_floor & ~(along(chute.up) > 0 ? line << 1 : line >> 1)) != 0;
    }

    Reach reach_of(Cell cell) const {
        return {reach(blocked_in_row(cell.row), cell.col), reach(blocked_in_col(cell.col), cell.row)};
    }

    /// Moves on to the next blocked cell in reading order, and says whether there is one. Start from (0, -1).
    bool step_to_blocked(Cell& cell) const {
        const Mask inside = bit_at(cols_) - 2;
        Mask ahead = blocked_in_row(cell.row) & inside & (0 - bit_at(cell.col + 1));
        while (ahead == 0) {
            if (++cell.row == rows_) return false;
            ahead = blocked_in_row(cell.row) & inside;
        }
        cell.col = first_position(ahead);
        return true;
    }

    /// Whether all four neighbours are blocked, so that the cell can link only to one of them.
    bool enclosed(Cell cell) const {
        return ((blocked_in_row(cell.row) >> cell.col) & (blocked_in_col(cell.col) >> cell.row) & 0b101) == 0b101;
    }

    /// A link of up to two turns has a middle leg, on a line that both ends reach, that is free between them.
    /// With fewer turns that line passes through one end, or both. More than two turns count as two here.
    GRIDPUZZLE_ALWAYS_INLINE bool links(Cell a, Reach from_a, Cell b, Reach from_b, int max_turns) const {
        Mask cols = from_a.cols & from_b.cols;
        Mask rows = from_a.rows & from_b.rows;
        if (max_turns < 2) {
            cols &= lines_through_ends(a.col, b.col, max_turns);
            rows &= lines_through_ends(a.row, b.row, max_turns);
        }
        if ((cols | rows) == 0) return false;
        return any_free_line(by_col_, cols, span_between(a.row, b.row)) ||
               any_free_line(by_row_, rows, span_between(a.col, b.col));
    }

    bool links(Cell a, Cell b, int max_turns) const { return links(a, reach_of(a), b, reach_of(b), max_turns); }

    /// All the lines that can carry that middle leg.
    Reach middle_lines(Cell a, Cell b) const {
        const Reach from_a = reach_of(a);
        const Reach from_b = reach_of(b);
        return {free_lines(by_col_, from_a.cols & from_b.cols, span_between(a.row, b.row)),
                free_lines(by_row_, from_a.rows & from_b.rows, span_between(a.col, b.col))};
    }

private:
    using Lines = std::array<Mask, max_side + 2>;

    /// The lines of a board without an empty cell. No link may enter the ring unless it is `outside`, nor go past it.
    static Lines full_lines(int count, int length, bool outside) {
        const Mask full = outside ? ~(bit_at(-1) | bit_at(length)) : ~Mask{0};
        Lines lines;  // NOLINT(*-member-init)
        lines.fill(full);
        if (outside) lines[0] = lines[index(count + 1)] = full & ~span_between(-1, length);
        return lines;
    }

    static Mask lines_through_ends(int a, int b, int max_turns) {
        return max_turns == 0 ? bit_at(a) & bit_at(b) : bit_at(a) | bit_at(b);
    }

    static bool any_free_line(const Lines& blocked, Mask lines, Mask span) {
        for (; lines != 0; lines = without_first(lines))
            if ((blocked[index(first_position(lines) + 1)] & span) == 0) return true;
        return false;
    }

    static Mask free_lines(const Lines& blocked, Mask lines, Mask span) {
        for (Mask rest = lines; rest != 0; rest = without_first(rest))
            if ((blocked[index(first_position(rest) + 1)] & span) != 0) lines &= ~bit_at(first_position(rest));
        return lines;
    }

    int rows_;
    int cols_;
    Lines by_row_;
    Lines by_col_;
};

/// Starts with what a cell reaches in a straight line, and grows by one turn at a time, a whole row at once.
/// The blocked cells at which it stops count as reached: they are the tiles that the start links to.
class Flood {
public:
    Flood(const Occupancy& occupancy, Cell start, int max_turns) : occupancy_(occupancy), start_(start) {
        reached_[index(start.row + 1)] = bit_at(start.col);
        add_leg();
        while (turn(max_turns)) continue;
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
    for (Flood flood(occupancy, a, 0); flood.turn(max_turns);)
        if (flood.reaches(b)) return true;
    return false;
}

}  // namespace gridpuzzle::onet::detail
