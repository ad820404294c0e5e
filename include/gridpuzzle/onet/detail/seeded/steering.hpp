// Bringing a deal's effort to a target.
//
// Each round nudges the deal, rates the result with a few playouts, and keeps it if it is nearer and known to be
// solvable. A few playouts can flatter a deal, so one that stays is rated further, and only a long rating ends the
// search.
#pragma once

#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/onet/generate.hpp>

#include <cstdlib>

namespace gridpuzzle::onet::detail {

/// Effort falls as moves on offer rise. So a nudge plays at random to a moment at which the player has to look hard,
/// and there either breaks a move or makes one, by exchanging two tiles of the deal.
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

class Steering {
public:
    /// A deal and its playouts so far. Its solution is empty while none is known.
    struct Rated {
        Board board;
        std::vector<Move> solution;
        Looks looks;
    };

    /// `target` is in hundredths, and above 0.
    Steering(Puzzle start, std::int64_t target, Rng& rng, const std::function<bool()>& stop)
        : best_{std::move(start.board), std::move(start.solution), {}},
          target_(target),
          rng_(rng),
          poll_(stop, 0, 10'000) {}

    const Rated& run(int long_rating = 512) {
        rate(best_, quick_rating);
        for (int stalled = 0; stalled < patience && poll_.work() < most_work && !stopped();) {
            if (miss(best_) > aim) stalled = try_a_change(stalled < patience / 5) ? 0 : stalled + 1;
            else if (best_.looks.playouts < long_rating) rate(best_, quick_rating);
            else break;
        }
        // On a large board the long rating alone would cost more than the whole search may.
        while (best_.looks.playouts < long_rating && poll_.work() < most_work * 5 / 4 && !stopped()) rate(best_, 1);
        return best_;
    }

    bool arrived() const { return best_.looks.playouts > 0 && miss(best_) <= tolerance; }
    bool stopped() const { return poll_.stopped(); }

private:
    static constexpr int quick_rating = 16;
    static constexpr int patience = 150;
    static constexpr std::uint64_t most_work = 30'000'000;
    static constexpr std::int64_t aim = 15;  ///< in thousandths of the target, as is the tolerance
    static constexpr std::int64_t tolerance = 60;

    std::int64_t distance(const Rated& deal) const { return std::abs(deal.looks.effort() - target_); }
    std::int64_t miss(const Rated& deal) const { return 1000 * distance(deal) / target_; }

    /// Dead ends are the last way to raise effort: until then half of the playouts must clear, or about as many as did.
    static bool is_fair(const Looks& now, const Looks& before) {
        return 2 * now.cleared >= now.playouts || (now.cleared + 1) * before.playouts > before.cleared * now.playouts;
    }

    bool try_a_change(bool only_fair) {
        // Where random play seldom clears a deal, it would not find a solution of the changed one either.
        const bool keep_solution = 4 * best_.looks.cleared < best_.looks.playouts;
        Nudger nudger(best_.board, rng_);
        if (keep_solution) nudger.keep(best_.solution);
        const std::int64_t most_nudges = 1 + (std::min)(miss(best_), std::int64_t{400}) * best_.looks.tiles / 6000;
        for (std::int64_t nudges = 1 + rng_.below(most_nudges); nudges > 0 && go_on(4 * best_.looks.tiles); --nudges) {
            if (best_.looks.effort() < target_) nudger.break_a_move();
            else nudger.make_a_move();
        }
        Rated changed{nudger.result(), keep_solution ? best_.solution : std::vector<Move>(), {}};
        // Half a rating shows most changes for the worse.
        rate(changed, quick_rating / 2);
        if (distance(changed) < distance(best_)) rate(changed, quick_rating / 2);
        const bool better = !stopped() && !changed.solution.empty() && distance(changed) < distance(best_) &&
                            (!only_fair || is_fair(changed.looks, best_.looks));
        if (better) best_ = std::move(changed);
        else rate(best_, quick_rating / 4);
        return better;
    }

    void rate(Rated& deal, int playouts) {
        for (; playouts > 0; --playouts) {
            const int cleared = deal.looks.cleared;
            if (!player_.play_out(deal.board, rng_, deal.looks, poll_)) return;
            if (deal.looks.cleared > cleared) deal.solution = player_.line();
        }
    }

    bool go_on(std::int64_t work) { return !poll_.stopped_after(static_cast<std::uint64_t>(work)); }

    Rated best_;
    std::int64_t target_;
    Rng& rng_;
    StopPoll<> poll_;
    LookingPlayer<Board> player_;
};

}  // namespace gridpuzzle::onet::detail
