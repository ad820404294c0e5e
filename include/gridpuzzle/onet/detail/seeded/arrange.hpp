// Arranging tiles on a layout so that they can be cleared, under the library's own rules.
#pragma once

#include <gridpuzzle/onet/detail/seeded/dealer.hpp>
#include <gridpuzzle/onet/detail/seeded/playout.hpp>

namespace gridpuzzle::onet::detail {

using Deal = DealOf<Move>;

/// Builds a deal where shuffling finds none: it clears the layout as if all tiles were alike, and each pair that left
/// together then gets one kind.
/// Without walls, and with a turn allowed, every tile links to some other, so the first attempt always succeeds.
class Construction {
public:
    /// Attempts go on until they have cost `effort`, counted in rows flooded.
    GRIDPUZZLE_COLD Construction(const Grid<Tile>& layout, Rules rules, std::int64_t effort, StopPoll<>& poll)
        : numbered_(layout), rules_(rules), effort_(effort), poll_(poll), rank_(layout.rows(), layout.cols()) {
        for (const Cell cell : layout.cells())
            if (is_tile(layout[cell])) numbered_[cell] = static_cast<Tile>(place_of(cell, layout) + 1);
    }

    /// Call it once. Equal tiles come in pairs, side by side.
    GRIDPUZZLE_COLD std::optional<Deal> deal(const std::vector<Tile>& tiles, Rng& rng) {
        if (!find_moves(tiles.size(), rng)) return std::nullopt;
        rng.shuffle(pairs_);
        for (std::size_t i = 0; i < pairs_.size(); ++i) numbered_[pairs_[i].a] = numbered_[pairs_[i].b] = tiles[2 * i];
        return Deal{std::move(numbered_), std::move(moves_)};
    }

private:
    Cell home_of(Tile number) const { return cell_at(number - 1, numbered_); }

    GRIDPUZZLE_COLD bool find_moves(std::size_t tiles, Rng& rng) {
        // A random order looks like a shuffle. Reading order leaves fewer tiles stranded behind walls.
        std::vector<Cell> reading_order(numbered_.cells().begin(), numbered_.cells().end());
        std::vector<Cell> random_order = reading_order;
        for (const std::int64_t half = effort_ / 2; effort_ > half && !poll_.stopped();) {
            rng.shuffle(random_order);
            if (attempt(tiles, random_order, false)) return true;
        }
        do {
            if (attempt(tiles, reading_order, true)) return true;
            hurry_stranded(reading_order, rng);
        } while (effort_ > 0 && !poll_.stopped());
        return false;
    }

    /// Goes round the cells in order. Each tile leaves with the earliest in that order that it links to.
    GRIDPUZZLE_COLD bool attempt(std::size_t tiles, const std::vector<Cell>& order, bool neighbours_welcome) {
        for (std::size_t i = 0; i < order.size(); ++i) rank_[order[i]] = i;
        Position position(numbered_, rules_);
        moves_.clear();
        pairs_.clear();
        // Neighbours pair up only when nothing else can, or the deal would be full of them.
        for (bool last_resort = false; moves_.size() * 2 != tiles;) {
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
        Flood flood(position.occupancy(), cell, (std::min)(rules_.max_turns, 2));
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
    Grid<std::size_t> rank_;
    Grid<Tile> stranded_;
    std::vector<Move> moves_;  ///< as they are played, after the falls that earlier moves caused
    std::vector<Move> pairs_;  ///< for each move, where its two tiles start the game
};

/// Shuffles until a playout clears the board. Large boards get few tries: each costs more, and is less likely to work.
/// On success the grid is moved into the deal. Otherwise it is left with other tiles on the same cells.
inline std::optional<Deal> shuffle_until_solvable(Grid<Tile>& grid, std::vector<Tile> tiles, Rng& rng, Rules rules,
                                                  StopPoll<>& poll) {
    Playout playout(grid.size(), highest_kind(tiles));
    std::vector<Move> solution;
    solution.reserve(tiles.size() / 2);
    for (std::size_t tries = 8192 / (tiles.size() + 32); tries > 0 && !poll.stopped(); --tries) {
        rng.shuffle(tiles);
        put_on_layout(tiles, grid);
        Position position(grid, rules);
        if (playout.clears(
                position, tiles.size(), solution, [](std::uint64_t) { return true; }, &poll))
            return Deal{std::move(grid), std::move(solution)};
    }
    return std::nullopt;
}

/// Where tiles link and fall does not depend on their kinds. So a solution of a new Board also clears any other pairs
/// that take the places of its own. Equal tiles come side by side.
inline Grid<Tile> paired_along(Board board, const std::vector<Move>& solution, const std::vector<Tile>& tiles,
                               Rng& rng) {
    std::vector<Tile> kinds;
    for (std::size_t i = 0; i < tiles.size(); i += 2) kinds.push_back(tiles[i]);
    rng.shuffle(kinds);
    Grid<Tile> dealt = board.grid();
    for (std::size_t i = 0; i < solution.size(); ++i) {
        dealt.begin()[board.number(solution[i].a)] = dealt.begin()[board.number(solution[i].b)] = kinds[i];
        board.play(solution[i]);
    }
    return dealt;
}

/// Puts `tiles`, in which equal ones come in pairs side by side, on the grid's cells above 0 so that they can be
/// cleared. Seeds rely on the choice between the two dealers. The Dealer starts from the tiles as they lie on the grid.
/// Where it gives up, it tries again with all tiles alike, which always succeeds unless walls, ice or bans keep them
/// apart.
inline std::optional<Deal> arrange(Grid<Tile> grid, const std::vector<Tile>& tiles, Rng& rng, Rules rules,
                                   const Mechanics& mechanics, Effort effort, StopPoll<>& poll) {
    if (is_plain(mechanics)) {
        if (auto deal = shuffle_until_solvable(grid, tiles, rng, rules, poll)) return deal;
        return Construction(grid, rules, effort.rows_flooded, poll).deal(tiles, rng);
    }
    const auto make = [&](Grid<Tile> dealt) { return Board(std::move(dealt), rules, mechanics); };
    std::optional<Deal> deal = Dealer(grid, make, rng, poll).run(effort.rounds);
    if (deal) return deal;
    for (Tile& cell : grid) cell = is_tile(cell) ? Tile{1} : cell;
    deal = Dealer(grid, make, rng, poll).run(effort.rounds_with_tiles_alike);
    if (deal) deal->grid = paired_along(make(grid), deal->solution, tiles, rng);
    return deal;
}

}  // namespace gridpuzzle::onet::detail
