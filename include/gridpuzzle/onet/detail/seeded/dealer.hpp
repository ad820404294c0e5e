// Dealing under rules of which nothing is known but how they play.
//
// Tiles are shuffled and played at random until play is stuck. The moves so far stay legal however the tiles that are
// left change places at the start, so only those are shuffled again, and play goes on from there. Where that stops
// helping, some moves are taken back. Each round replays the deal from its start, so what comes out is known to work.
#pragma once

#include <gridpuzzle/onet/detail/model/handover.hpp>
#include <gridpuzzle/onet/detail/seeded/layout.hpp>
#include <gridpuzzle/onet/detail/seeded/random_play.hpp>

#include <bit>

namespace gridpuzzle::onet::detail {

template <class Make>
using Made = std::remove_cvref_t<std::invoke_result_t<Make&, Grid<Tile>>>;

template <class Make>
class Dealer {
public:
    using P = Made<Make>;

    /// Rearranges the tiles of `grid` on their cells.
    Dealer(Grid<Tile> grid, Make& make, Rng& rng, StopPoll<>& poll)
        : grid_(std::move(grid)), make_(make), rng_(rng), poll_(poll), gone_at_(grid_.size(), never) {}

    /// Call it once. A large board gets fewer than `rounds`, since each costs far more.
    std::optional<DealOf<ActionOf<P>>> run(int rounds) {
        const auto cells = static_cast<std::int64_t>(grid_.size());
        std::int64_t effort = rounds * std::int64_t{200'000};
        for (int stalled = 0; rounds-- > 0 && effort > 0 && !poll_.stopped(); effort -= cells * cells) {
            shuffle_tiles_left();
            const std::size_t kept = line_.size();
            if (play_out()) return {{std::move(grid_), std::move(line_)}};
            stalled = line_.size() > kept ? 0 : stalled + 1;
            if (stalled == rounds_before_setback) take_back(), stalled = 0;
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t never = ~std::size_t{0};
    static constexpr int rounds_before_setback = 4;

    void shuffle_tiles_left() {
        std::vector<std::uint32_t> left;
        Tile* const tiles = grid_.begin();
        for (std::uint32_t home = 0; home < grid_.size(); ++home)
            if (is_tile(tiles[home]) && gone_at_[home] >= line_.size()) left.push_back(home);
        for (std::size_t count = left.size(); count > 1; --count)
            std::swap(tiles[left[count - 1]], tiles[left[rng_.below(count)]]);
    }

    /// Replays the line as far as it is legal, and extends it. Says whether that cleared the board.
    GRIDPUZZLE_NOINLINE bool play_out() {
        P position = make_(Grid<Tile>(grid_));
        // The rule may have let the tiles fall already, or have put a margin around them.
        homes_ = Handover(starting_ids(grid_), grid_, grid_in(position)).by_nearness();
        if constexpr (!OwnRule<P>) {
            home_by_number_ = Buffer<int>(index(BoardParts::numbers_given(position)), no_number);
            for (const Cell cell : homes_.cells())
                if (homes_[cell] != no_number) home_by_number_[index(position.number(cell))] = homes_[cell];
        }
        for (std::size_t& move : gone_at_) move = never;
        for (std::size_t made = 0; !is_over(position); ++made) {
            if (made < line_.size() && !is_legal(position, line_[made])) shorten_to(made);
            if (made == line_.size()) {
                if (made == player_.most_moves(position) || player_.look_at(position) == 0) break;
                line_.push_back(player_.choose(rng_));
            }
            if (poll_.stopped_after(grid_.size() * (OwnRule<P> || board_in(position).rules().max_turns > 2 ? 64 : 1)))
                return false;
            play(position, made);
            if (is_over(position)) shorten_to(made + 1);
        }
        if (is_won(position)) return true;
        // Moves after the last removal have achieved nothing.
        std::size_t useful = 0;
        for (const std::size_t move : gone_at_) useful = move != never && move >= useful ? move + 1 : useful;
        shorten_to(useful);
        return false;
    }

    void play(P& position, std::size_t move) {
        const auto mark = [&](int home, std::size_t when) {
            if (home != no_number && index(home) < gone_at_.size()) gone_at_[index(home)] = when;
        };
        if constexpr (OwnRule<P>) {
            for (const int home : homes_) mark(home, move);
            const Grid<Tile> before = grid_in(position);
            position.play(line_[move]);
            homes_ = Handover(std::move(homes_), before, grid_in(position)).by_nearness();
            for (const Cell cell : homes_.cells()) {
                // A tile that has joined needs some number, or it would take that of another.
                if (homes_[cell] == no_number && is_tile(grid_in(position)[cell]))
                    homes_[cell] = static_cast<int>(gone_at_.size());
                mark(homes_[cell], never);
            }
        } else {
            for (const Cell cell : {line_[move].a, line_[move].b})
                mark(home_by_number_[index(position.number(cell))], move);
            position.play(line_[move]);
        }
    }

    /// Setbacks of up to 2, 4, 2, 8, 2, 4, 2, 16 ... moves spend about as much on each depth as on any other.
    void take_back() {
        const std::size_t moves = 1 + rng_.below(std::size_t{2} << std::countr_zero(++setbacks_));
        shorten_to(moves < line_.size() ? line_.size() - moves : 0);
    }

    void shorten_to(std::size_t moves) {
        while (line_.size() > moves) line_.pop_back();
    }

    Grid<Tile> grid_;
    Make& make_;
    Rng& rng_;
    StopPoll<>& poll_;
    RandomPlayer<P> player_;
    Grid<int> homes_;             ///< of each tile, its starting cell
    Buffer<int> home_by_number_;  ///< the same for a Board, which follows its tiles itself
    std::vector<ActionOf<P>> line_;
    Buffer<std::size_t> gone_at_;  ///< for each starting cell, the move of the line that removes its tile
    unsigned setbacks_ = 0;
};

}  // namespace gridpuzzle::onet::detail
