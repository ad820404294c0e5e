// Saying why a board cannot be cleared, and how far it can be played.
#pragma once

#include <gridpuzzle/onet/detail/solver/reasons.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// What `diagnose` found.
struct Diagnosis {
    Verdict verdict = Verdict::unknown;
    std::string reason;       ///< a few sentences for people, in which rows and columns count from 1
    std::vector<Cell> cells;  ///< the tiles that the reason is about, where they start, in reading order
    std::vector<Move> moves;  ///< a solution, or else the longest line of play that was found

    friend bool operator==(const Diagnosis&, const Diagnosis&) = default;
};

namespace detail {

/// The searches behind a diagnosis, which share one budget.
class Inquiry {
public:
    Inquiry(const Variant& position, const Limits& limits)
        : position_(position), grid_(position.grid()), budget_(limits) {}

    Diagnosis run(const Reasons& reasons) {
        if (position_.cleared()) return {Verdict::solvable, Reasons::solvable(0), {}, {}};
        const std::vector<Tile> odd = Census(grid_).odd_kinds();
        Diagnosis found;
        found.verdict = odd.empty() ? search(position_, budget_, found.moves) : Verdict::unsolvable;
        if (found.verdict == Verdict::solvable) return found.reason = Reasons::solvable(found.moves.size()), found;

        if (odd.size() == 2) clear_all_but_one_of_each(odd[0], odd[1], found.moves);
        lengthen(found.moves, odd.empty() ? 2 : odd.size());
        if (found.verdict == Verdict::unknown) {
            found.reason = Reasons::undecided();
        } else if (!odd.empty()) {
            found.cells = cells_of(odd);
            found.reason = reasons.odd_kinds(odd);
        } else if (found.cells = shut_in(); !found.cells.empty()) {
            found.reason = reasons.odd_room(found.cells);
        } else {
            found.cells = left_after(found.moves);
            const bool narrowed = keep_only_blockers(found.cells);
            found.reason = reasons.dead_end(found.cells, narrowed);
        }
        found.reason += reasons.longest_line(found.moves.size());
        return found;
    }

private:
    /// An explanation is worth only so much: on a board of the usual size, about a tenth of a second for each part.
    std::uint64_t effort() const { return Budget::work_per_node * (300'000 + grid_.size() * grid_.size() / 8); }

    /// Where nothing falls, a tile that stays is as good as a wall, and the solver for such boards is the stronger one.
    void clear_all_but_one_of_each(Tile first, Tile second, std::vector<Move>& line) {
        if (!is_static()) return;
        budget_.within(effort(), [&] {
            for (const Cell a : cells_of({first})) {
                for (const Cell b : cells_of({second})) {
                    Grid<Tile> rest = grid_;
                    rest[a] = rest[b] = wall;
                    std::vector<Move> moves;
                    if (try_briefly(rest, moves) == Verdict::solvable) line = std::move(moves);
                    if (!line.empty() || budget_.spent()) return;
                }
            }
        });
    }

    void lengthen(std::vector<Move>& line, std::size_t fewest_left) {
        const std::size_t enough = (index(position_.tiles_left()) - fewest_left) / 2;
        if (line.size() >= enough) return;
        std::vector<Move> longest;
        budget_.within(effort(), [&] {
            if (position_.is_plain()) search_board(position_.board(), budget_, longest, enough);
            else search_move_by_move<AnyPosition<Variant>>(position_, budget_, longest, enough);
        });
        if (longest.size() > line.size()) line = std::move(longest);
    }

    /// Stones move, so they make no rooms.
    std::vector<Cell> shut_in() const {
        if (!position_.mechanics().stones.empty()) return {};
        return odd_tiles_in_a_room(grid_, Kinds(grid_), position_.rules().outside);
    }

    /// The cells on which the tiles that are left started.
    std::vector<Cell> left_after(const std::vector<Move>& line) const {
        Variant position = position_;
        Grid<Cell> starts(grid_.rows(), grid_.cols());
        for (const Cell cell : grid_.cells()) starts[cell] = cell;
        std::vector<Shift> shifts;
        for (const Move move : line) {
            position.play(move, shifts);
            for (const Shift shift : shifts) starts[shift.to] = starts[shift.from];
        }
        std::vector<Cell> left;
        for (const Cell cell : grid_.cells())
            if (is_tile(position[cell])) left.push_back(starts[cell]);
        std::sort(left.begin(), left.end());
        return left;
    }

    /// Where nothing falls, taking a kind off the board can only help. So each kind goes without which the rest are
    /// still unsolvable, and those that stay are the cause. Says whether any went.
    bool keep_only_blockers(std::vector<Cell>& left) {
        if (!is_static()) return false;
        Grid<Tile> blockers = grid_;
        const auto try_without = [&](auto goes) {
            Grid<Tile> rest = blockers;
            for (Tile& tile : rest) tile = is_tile(tile) && goes(tile) ? empty : tile;
            std::vector<Move> moves;
            if (rest != blockers && try_briefly(rest, moves) == Verdict::unsolvable) blockers = std::move(rest);
        };
        std::vector<bool> stuck(index(highest_kind(grid_)) + 1);
        for (const Cell cell : left) stuck[index(grid_[cell])] = true;
        budget_.within(effort(), [&] {
            try_without([&](Tile tile) { return !stuck[index(tile)]; });
            for (std::size_t kind = 1; kind < stuck.size(); ++kind)
                if (stuck[kind] && budget_.spend(grid_.size()))
                    try_without([&](Tile tile) { return index(tile) == kind; });
        });
        std::erase_if(left, [&](Cell cell) { return !is_tile(blockers[cell]); });
        const auto is_stuck = [&](Tile tile) { return !is_tile(tile) || stuck[index(tile)]; };
        return blockers != grid_ && std::all_of(blockers.begin(), blockers.end(), is_stuck);
    }

    Verdict try_briefly(const Grid<Tile>& tiles, std::vector<Move>& moves) {
        if (!budget_.spend(2 * tiles.size())) return Verdict::unknown;
        const Board board(tiles, position_.rules());
        Verdict verdict = Verdict::solvable;
        if (!board.cleared()) budget_.within(effort() / 8, [&] { verdict = search(board, budget_, moves); });
        return verdict;
    }

    bool is_static() const { return position_.is_plain() && !tiles_fall(position_.rules()); }

    /// For kinds in rising order.
    std::vector<Cell> cells_of(const std::vector<Tile>& kinds) const {
        std::vector<Cell> cells;
        for (const Cell cell : grid_.cells())
            if (std::binary_search(kinds.begin(), kinds.end(), grid_[cell])) cells.push_back(cell);
        return cells;
    }

    const Variant& position_;
    const Grid<Tile>& grid_;
    Budget budget_;
};

}  // namespace detail

/// Gives the verdict of `solve`, and says why. The limits hold for all of it. `labels` name kinds 1, 2 and so on in the
/// reason. The same board and limits give the same result on every platform.
inline Diagnosis diagnose(const Variant& position, const Limits& limits = {},
                          const std::vector<std::string>& labels = {}) {
    return detail::Inquiry(position, limits).run(detail::Reasons(position.grid(), labels));
}

inline Diagnosis diagnose(const Board& board, const Limits& limits = {}, const std::vector<std::string>& labels = {}) {
    return diagnose(Variant(board), limits, labels);
}

}  // namespace gridpuzzle::onet
