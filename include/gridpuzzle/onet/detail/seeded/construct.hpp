// Building a solvable deal where shuffling finds none: clear the layout as if all tiles were alike, then give each pair
// that left together one kind.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/links/flood.hpp>
#include <gridpuzzle/onet/detail/links/position.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// Without walls, and with a turn allowed, every tile links to some other, so the first attempt always succeeds.
class Construction {
public:
    /// Attempts go on until they have cost `effort`, counted in rows flooded.
    GRIDPUZZLE_COLD Construction(const Grid<Tile>& layout, Rules rules, std::int64_t effort, StopPoll<>& poll)
        : numbered_(layout), rules_(rules), effort_(effort), poll_(poll), rank_(layout.rows(), layout.cols()) {
        for (const Cell cell : layout.cells()) {
            if (!is_tile(layout[cell])) continue;
            homes_.push_back(cell);
            numbered_[cell] = static_cast<Tile>(homes_.size());
        }
    }

    /// Finds moves that clear the layout, and says whether it did.
    GRIDPUZZLE_COLD bool run(Rng& rng) {
        // A random order looks like a shuffle. Reading order leaves fewer tiles stranded behind walls.
        std::vector<Cell> reading_order(numbered_.cells().begin(), numbered_.cells().end());
        std::vector<Cell> random_order = reading_order;
        for (const std::int64_t half = effort_ / 2; effort_ > half && !poll_.stopped();) {
            rng.shuffle(random_order);
            if (attempt(random_order, false)) return true;
        }
        do {
            if (attempt(reading_order, true)) return true;
            hurry_stranded(reading_order, rng);
        } while (effort_ > 0 && !poll_.stopped());
        return false;
    }

    /// The moves as they are played, after the falls that earlier moves caused.
    const std::vector<Move>& moves() const { return moves_; }

    /// For each move, where its two tiles start the game.
    const std::vector<Move>& pairs() const { return pairs_; }

private:
    Cell home_of(Tile number) const { return homes_[index(number - 1)]; }

    /// Goes round the cells in order. Each tile leaves with the earliest in that order that it links to.
    GRIDPUZZLE_COLD bool attempt(const std::vector<Cell>& order, bool neighbours_welcome) {
        for (std::size_t i = 0; i < order.size(); ++i) rank_[order[i]] = i;
        Position position(numbered_, rules_);
        moves_.clear();
        pairs_.clear();
        // Neighbours pair up only when nothing else can, or the deal would be full of them.
        for (bool last_resort = false; moves_.size() * 2 != homes_.size();) {
            const std::size_t moves_before = moves_.size();
            effort_ -= static_cast<std::int64_t>(order.size());
            for (const Cell cell : order) {
                if (!is_tile(position.grid()[cell])) continue;
                if (poll_.stopped_after(16 * index(numbered_.rows()))) return false;
                const std::optional<Cell> partner = partner_of(position, cell, neighbours_welcome || last_resort);
                if (!partner) continue;
                pairs_.push_back({home_of(position.grid()[cell]), home_of(position.grid()[*partner])});
                position.remove(moves_.emplace_back(Move{cell, *partner}));
                last_resort = false;
            }
            if (moves_.size() != moves_before) continue;
            if (last_resort || neighbours_welcome || effort_ < -overdraft) {
                stranded_ = position.grid();
                return false;
            }
            last_resort = true;
        }
        return true;
    }

    GRIDPUZZLE_NOINLINE std::optional<Cell> partner_of(const Position& position, Cell cell, bool neighbours_too) {
        if (!neighbours_too && position.occupancy().enclosed(cell)) return std::nullopt;
        Flood flood(position.occupancy(), cell);
        flood.turn_up_to(rules_.max_turns < 2 ? rules_.max_turns : 2);
        effort_ -= std::int64_t{3} * numbered_.rows();
        std::optional<Cell> best;
        do {
            effort_ -= numbered_.rows();
            for (int row = 0; row < numbered_.rows(); ++row) {
                Mask hit = flood.reached_in_row(row) & position.occupancy().blocked_in_row(row);
                for (hit &= span_between(-1, numbered_.cols()); hit != 0; hit = without_first(hit)) {
                    const Cell other{row, first_position(hit)};
                    if (is_wall(position.grid()[other]) || steps_between(cell, other) < (neighbours_too ? 1 : 2))
                        continue;
                    if (!best || rank_[other] < rank_[*best]) best = other;
                }
            }
        } while (!best && effort_ > -overdraft && flood.turn(rules_.max_turns));
        return best;
    }

    /// Moves the tiles that the last attempt left over some way forward, so that they choose before their partners go.
    void hurry_stranded(std::vector<Cell>& order, Rng& rng) const {
        for (const Tile number : stranded_) {
            if (!is_tile(number)) continue;
            std::size_t at = rank_[home_of(number)];
            for (const std::size_t to = rng.below(at + 1); at > to; --at) std::swap(order[at], order[at - 1]);
        }
    }

    /// How far an attempt that is under way may overrun the effort: enough for the largest board without walls.
    static constexpr std::int64_t overdraft = 20'000'000;

    Grid<Tile> numbered_;
    Rules rules_;
    std::int64_t effort_;
    StopPoll<>& poll_;
    Buffer<Cell> homes_;
    Grid<std::size_t> rank_;
    Grid<Tile> stranded_;
    std::vector<Move> moves_;
    std::vector<Move> pairs_;
};

}  // namespace gridpuzzle::onet::detail
