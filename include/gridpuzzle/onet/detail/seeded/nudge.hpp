// Small changes to a deal that tend to make it harder or easier.
//
// Effort falls as moves on offer rise. So a nudge plays at random to a moment at which the player has to look hard, and
// there either breaks a move or makes one, by exchanging two tiles of the deal.
#pragma once

#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>

namespace gridpuzzle::onet::detail {

/// A tile is named by its home, the cell on which it was dealt, which its number gives.
class Nudger {
public:
    Nudger(const Board& deal, Rng& rng) : deal_(deal), grid_(deal.grid()), rng_(rng) {
        for (const Cell cell : grid_.cells())
            if (is_tile(grid_[cell])) homes_.push_back(cell);
    }

    /// From now on each tile takes its partner in this solution along. The solution then stays one, since where tiles
    /// link and fall does not depend on their kinds.
    void keep(const std::vector<Move>& solution) {
        partners_ = Grid<Cell>(grid_.rows(), grid_.cols());
        Board board(deal_);
        for (const Move move : solution) {
            const auto [a, b] = homes_of(move, board);
            partners_[a] = b, partners_[b] = a;
            board.play(move);
        }
    }

    void break_a_move() {
        const Board board = early_moment();
        if (player_.look_at(board) == 0) return;
        const Move move = homes_of(player_.choose(rng_), board);
        const Cell tile = rng_.below(2) == 0 ? move.a : move.b;
        exchange_best(tile, -1, [&](Cell other) { return !matches(grid_[other], grid_[tile]); });
    }

    void make_a_move() {
        const Board board = early_moment();
        // With all tiles alike, the position tells which cells link.
        Grid<Tile> alike = board.grid();
        std::vector<Cell> cells;
        for (const Cell cell : alike.cells())
            if (is_tile(alike[cell])) alike[cell] = 1, cells.push_back(cell);
        if (cells.empty()) return;
        const Board links(std::move(alike), board.rules(), board.mechanics());
        const Cell first = cells[rng_.below(cells.size())];
        std::erase_if(cells, [&](Cell cell) { return !links.connects(first, cell); });
        if (cells.empty()) return;
        const Move move = homes_of({first, cells[rng_.below(cells.size())]}, board);
        if (matches(grid_[move.a], grid_[move.b])) return;
        exchange_best(move.b, +1, [&](Cell other) { return other != move.a && matches(grid_[other], grid_[move.a]); });
    }

    Board result() const { return Board(grid_, deal_.rules(), deal_.mechanics()); }

private:
    static constexpr std::size_t exchanges_compared = 6;

    /// Most looking is done while the board is full, and a link that opens early stays open longest.
    Board early_moment() {
        Board board(deal_);
        std::size_t moves = homes_.size() / 3;
        for (int draws = 0; draws < 3; ++draws) moves = rng_.below(moves + 1);
        for (; moves > 0 && player_.look_at(board) > 0; --moves) board.play(player_.choose(rng_));
        return board;
    }

    Move homes_of(Move move, const Board& board) const {
        return {cell_at(board.number(move.a), grid_), cell_at(board.number(move.b), grid_)};
    }

    /// Exchanges `tile` with the one, of a few that `suit`, that leaves the most (+1) or fewest (-1) equal neighbours.
    template <class Suit>
    void exchange_best(Cell tile, int sign, Suit suit) {
        std::vector<Cell> others;
        for (const Cell home : homes_)
            if (suit(home)) others.push_back(home);
        Cell best = tile;
        int best_gain = 0;
        for (std::size_t tries = 0; tries < (std::min)(exchanges_compared, others.size()); ++tries) {
            const Cell other = others[rng_.below(others.size())];
            const int before = equal_neighbours(tile) + equal_neighbours(other);
            exchange(tile, other);
            const int gain = sign * (equal_neighbours(tile) + equal_neighbours(other) - before);
            exchange(tile, other);
            if (tries == 0 || gain > best_gain) best = other, best_gain = gain;
        }
        exchange(tile, best);
    }

    int equal_neighbours(Cell tile) const {
        const auto around = [&](Cell cell) {
            int count = 0;
            for (const Cell other : neighbours_of(cell))
                count += grid_.contains(other) && matches(grid_[other], grid_[cell]) ? 1 : 0;
            return count;
        };
        return around(tile) + (keeps_solution() ? around(partners_[tile]) : 0);
    }

    void exchange(Cell a, Cell b) {
        std::swap(grid_[a], grid_[b]);
        if (keeps_solution()) std::swap(grid_[partners_[a]], grid_[partners_[b]]);
    }

    bool keeps_solution() const { return partners_.size() > 0; }

    const Board& deal_;
    Grid<Tile> grid_;
    Rng& rng_;
    std::vector<Cell> homes_;
    Grid<Cell> partners_;
    RandomPlayer<Board> player_;
};

}  // namespace gridpuzzle::onet::detail
