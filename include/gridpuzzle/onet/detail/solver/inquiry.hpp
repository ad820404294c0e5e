// The searches behind a diagnosis, which share one budget.
#pragma once

#include <gridpuzzle/onet/detail/solver/search.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail {

class Inquiry {
public:
    Inquiry(const Board& position, const Limits& limits)
        : position_(position), grid_(position.grid()), budget_(limits) {}

    /// For a position whose kinds all pair up.
    Verdict decide(std::vector<Move>& line, std::optional<Proof>& blockades) {
        Proof proof;
        const Verdict verdict = search(position_, budget_, line, is_static() ? &proof : nullptr);
        if (!proof.empty()) blockades = std::move(proof);
        return verdict;
    }

    bool is_static() const { return position_.is_plain() && !tiles_fall(position_.rules()); }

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

    /// Replaces the line if it finds a longer one. It looks no further than one that leaves `fewest_left` tiles.
    void lengthen(std::vector<Move>& line, std::size_t fewest_left) {
        const std::size_t enough = (index(position_.tiles_left()) - fewest_left) / 2;
        if (line.size() >= enough) return;
        std::vector<Move> longest;
        budget_.within(effort(), [&] { search_board(position_, budget_, longest, enough); });
        if (longest.size() > line.size()) line = std::move(longest);
    }

    /// Equal tiles that walls shut in, if their number is odd. Stones move, so they make no rooms.
    std::vector<Cell> shut_in() const {
        if (!position_.mechanics().stones.empty()) return {};
        return odd_tiles_in_a_room(grid_, TilesByKind(grid_), position_.rules().outside);
    }

    /// The cells on which the tiles that are left started.
    std::vector<Cell> left_after(const std::vector<Move>& line) const {
        Board position(grid_, position_.rules(), position_.mechanics());
        for (const Move move : line) position.play(move);
        std::vector<Cell> left;
        for (const Cell cell : grid_.cells())
            if (is_tile(position[cell])) left.push_back(cell_at(position.number(cell), grid_));
        std::sort(left.begin(), left.end());
        return left;
    }

    /// Where nothing falls, taking a kind off the board can only help. So each kind goes without which the rest are
    /// still unsolvable, and those that stay are the cause. Says whether the kinds in `left` are then unsolvable by
    /// themselves.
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

    /// For kinds in rising order.
    std::vector<Cell> cells_of(const std::vector<Tile>& kinds) const {
        std::vector<Cell> cells;
        for (const Cell cell : grid_.cells())
            if (std::binary_search(kinds.begin(), kinds.end(), grid_[cell])) cells.push_back(cell);
        return cells;
    }

private:
    /// An explanation is worth only so much: on a board of the usual size, about a tenth of a second for each part.
    std::uint64_t effort() const { return Budget::work_per_node * (300'000 + grid_.size() * grid_.size() / 8); }

    Verdict try_briefly(const Grid<Tile>& tiles, std::vector<Move>& moves) {
        if (!budget_.spend(2 * tiles.size())) return Verdict::unknown;
        const Board board(tiles, position_.rules());
        Verdict verdict = Verdict::solvable;
        if (!board.cleared()) budget_.within(effort() / 8, [&] { verdict = search(board, budget_, moves); });
        return verdict;
    }

    const Board& position_;
    const Grid<Tile>& grid_;
    Budget budget_;
};

}  // namespace gridpuzzle::onet::detail
