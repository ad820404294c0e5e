// The search behind find_path for up to two turns. It tries the lines for the middle leg best first, so it reads few
// cells, and it keeps nothing.
#pragma once

#include <gridpuzzle/onet/detail/links/short_path.hpp>

namespace gridpuzzle::onet::detail {

enum class Lines : bool { cols, rows };

/// Two cells send out parallel rays, and a middle leg joins those as a rung joins the rails of a ladder. `Rungs` says
/// whether that leg lies on a column or on a row.
template <Lines Rungs, class IsFree>
class Ladder {
public:
    /// Follows each cell's ray towards the other, and no further.
    GRIDPUZZLE_ALWAYS_INLINE Ladder(IsFree& is_free, Cell a, Cell b) : is_free_(is_free) {
        const bool a_is_low = line_of(a) < line_of(b);
        low_ = a_is_low ? line_of(a) : line_of(b);
        high_ = a_is_low ? line_of(b) : line_of(a);
        low_rail_ = a_is_low ? rail_of(a) : rail_of(b);
        high_rail_ = a_is_low ? rail_of(b) : rail_of(a);
        if (low_rail_ == high_rail_) return;
        for (last_ = low_; last_ < high_ && free_at(low_rail_, last_ + 1);) ++last_;
        for (first_ = high_; first_ > low_ && free_at(high_rail_, first_ - 1);) --first_;
    }

    /// Whether the rays have a line in common. If not, there is no rung at all.
    bool stands() const { return first_ <= last_; }

    /// For a line through one of the cells, or between them.
    bool has_rung(int line) const { return first_ <= line && line <= last_ && free_between_rails(line); }

    /// Finds the first rung that lies between the cells.
    bool find_inner_rung(int& line) const {
        for (line = first_; line <= last_; ++line)
            if (line != low_ && line != high_ && free_between_rails(line)) return true;
        return false;
    }

    /// The part of the ladder that lies past both cells on one side.
    struct Overhang {
        int line;  ///< as far as it has been followed
        int step;
        int edge;  ///< the last line of the grid on that side
        bool goes_on;
    };

    Overhang overhang_before() const { return {low_, -1, 0, stands() && first_ == low_}; }
    Overhang overhang_after(int lines) const { return {high_, 1, lines - 1, stands() && last_ == high_}; }

    /// Follows both rails one line further, and says whether a rung lies there. The ring is one, if links may use it.
    GRIDPUZZLE_ALWAYS_INLINE bool next_is_rung(Overhang& overhang, bool outside) const {
        if (!overhang.goes_on) return false;
        const bool leaves_grid = overhang.line == overhang.edge;
        const int line = overhang.line += overhang.step;
        overhang.goes_on = !leaves_grid && free_at(low_rail_, line) && free_at(high_rail_, line);
        return overhang.goes_on ? free_between_rails(line) : leaves_grid && outside;
    }

private:
    static int line_of(Cell cell) { return Rungs == Lines::cols ? cell.col : cell.row; }
    static int rail_of(Cell cell) { return Rungs == Lines::cols ? cell.row : cell.col; }

    bool free_at(int rail, int line) const {
        const Cell cell = Rungs == Lines::cols ? Cell{rail, line} : Cell{line, rail};
        return static_cast<bool>(is_free_(cell));
    }

    GRIDPUZZLE_ALWAYS_INLINE bool free_between_rails(int line) const {
        const int end = low_rail_ < high_rail_ ? high_rail_ : low_rail_;
        int at = (low_rail_ < high_rail_ ? low_rail_ : high_rail_) + 1;
        while (at < end && free_at(at, line)) ++at;
        return at == end;
    }

    IsFree& is_free_;
    int low_;        ///< the lesser of the two cells' lines
    int high_;       ///< the greater
    int low_rail_;   ///< that of the cell on line `low_`
    int high_rail_;  ///< that of the other
    int first_ = 0;  ///< of the lines from `low_` to `high_` that both rays reach
    int last_ = -1;
};

/// Sets the best link of up to two turns, if there is one. Of two links with one turn it takes that which starts along
/// the row. Of equally short ones with two, a column beats a row, and the first beats the others.
template <class IsFree>
bool find_link_by_rays(int rows, int cols, Cell a, Cell b, IsFree& is_free, Rules rules, Path& corners) {
    const auto link = [&](auto... turns) { return set_corners(corners, a, turns..., b), true; };
    const auto by_col = [&](int col) { return link(Cell{a.row, col}, Cell{b.row, col}); };
    const auto by_row = [&](int row) { return link(Cell{row, a.col}, Cell{row, b.col}); };
    const bool in_line = a.row == b.row || a.col == b.col;
    if (rules.max_turns == 0 && !in_line) return false;

    const Ladder<Lines::cols, IsFree> across(is_free, a, b);
    if (across.has_rung(b.col)) return in_line ? link() : link(Cell{a.row, b.col});
    if (!in_line && across.has_rung(a.col)) return link(Cell{b.row, a.col});
    if (rules.max_turns < 2 && a.row != b.row) return false;
    int line = 0;
    if (across.find_inner_rung(line)) return by_col(line);

    const Ladder<Lines::rows, IsFree> down(is_free, a, b);
    if (a.row == b.row && down.has_rung(a.row)) return link();
    if (rules.max_turns < 2 || (!across.stands() && !down.stands())) return false;
    if (down.find_inner_rung(line)) return by_row(line);

    // What is left is a detour, so the four sides take turns to look one line further.
    auto left = across.overhang_before();
    auto right = across.overhang_after(cols);
    auto above = down.overhang_before();
    auto below = down.overhang_after(rows);
    while (left.goes_on || right.goes_on || above.goes_on || below.goes_on) {
        if (across.next_is_rung(left, rules.outside)) return by_col(left.line);
        if (across.next_is_rung(right, rules.outside)) return by_col(right.line);
        if (down.next_is_rung(above, rules.outside)) return by_row(above.line);
        if (down.next_is_rung(below, rules.outside)) return by_row(below.line);
    }
    return false;
}

}  // namespace gridpuzzle::onet::detail
