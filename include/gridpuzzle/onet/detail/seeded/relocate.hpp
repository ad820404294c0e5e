// Finding other cells for tiles that cannot be cleared where they are.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/links/flood.hpp>
#include <gridpuzzle/onet/detail/links/occupancy.hpp>
#include <gridpuzzle/onet/detail/model/gravity.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// Plays a game backwards: starting from bare walls, it puts each pair on two cells that link. Under gravity it
/// builds only on top of what is there, so taking the pairs away, last first, makes nothing fall.
class Relocation {
public:
    Relocation(Grid<Tile> grid, Rules rules, StopPoll<>& poll) : bare_(std::move(grid)), rules_(rules), poll_(poll) {
        for (const Cell cell : bare_.cells()) {
            if (is_wall(bare_[cell])) continue;
            bare_[cell] = empty;
            order_.push_back(cell);
        }
    }

    /// A grid with these tiles that can be cleared. Equal tiles come in pairs, side by side.
    GRIDPUZZLE_COLD std::optional<Grid<Tile>> place(const std::vector<Tile>& tiles, Rng& rng) {
        // Working from one end packs tightly. From the bottom comes first, since that is where most tiles fall.
        if (auto grid = attempt({order_.rbegin(), order_.rend()}, tiles)) return grid;
        for (int tries = 0; tries < most_tries && effort_ > 0; ++tries) {
            if (auto grid = attempt(order_, tiles)) return grid;
            rng.shuffle(order_);
        }
        return std::nullopt;
    }

    /// The moves that clear the grid that was placed.
    std::vector<Move> solution() const { return {pairs_.rbegin(), pairs_.rend()}; }

private:
    GRIDPUZZLE_COLD std::optional<Grid<Tile>> attempt(const std::vector<Cell>& order, const std::vector<Tile>& tiles) {
        Grid<Tile> grid = bare_;
        Occupancy occupancy(grid, rules_.outside);
        std::size_t placed = 0;
        pairs_.clear();
        for (bool progress = true; progress && effort_ > 0;) {
            progress = false;
            for (const Cell cell : order) {
                if (!can_rest(grid, cell)) continue;
                grid[cell] = tiles[placed];
                const std::optional<Cell> partner = partner_of(cell, order, grid, occupancy);
                if (!partner) {
                    grid[cell] = empty;
                    continue;
                }
                grid[*partner] = tiles[placed];
                occupancy.block(cell);
                occupancy.block(*partner);
                pairs_.push_back({cell, *partner});
                placed += 2;
                if (placed == tiles.size()) return grid;
                progress = true;
            }
        }
        return std::nullopt;
    }

    std::optional<Cell> partner_of(Cell cell, const std::vector<Cell>& order, const Grid<Tile>& grid,
                                   const Occupancy& occupancy) {
        if (poll_.stopped_after(order.size())) effort_ = 0;
        if (effort_ <= 0) return std::nullopt;
        Flood flood(occupancy, cell);
        flood.turn_up_to(rules_.max_turns);
        effort_ -= static_cast<std::int64_t>(order.size()) + std::int64_t{4} * grid.rows() * (flood.turns() + 1);
        for (const Cell other : order)
            if (flood.reaches(other) && can_rest(grid, other)) return other;
        return std::nullopt;
    }

    bool can_rest(const Grid<Tile>& grid, Cell cell) const {
        return !blocks(grid[cell]) && is_supported(grid, chute_through(cell, whole(grid, rules_.gravity)), cell);
    }

    static constexpr int most_tries = 64;

    Grid<Tile> bare_;
    Rules rules_;
    StopPoll<>& poll_;
    std::vector<Cell> order_;
    std::vector<Move> pairs_;
    std::int64_t effort_ = 40'000'000;  // in cells looked at: a few attempts on the largest board
};

}  // namespace gridpuzzle::onet::detail
