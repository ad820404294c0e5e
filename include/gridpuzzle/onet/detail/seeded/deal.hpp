// Arranging tiles on a layout so that they can be cleared.
#pragma once

#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/detail/seeded/construct.hpp>
#include <gridpuzzle/onet/detail/seeded/playout.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Tiles, and moves that clear them.
template <class Action>
struct DealOf {
    Grid<Tile> grid;
    std::vector<Action> solution;
};

using Deal = DealOf<Move>;

inline constexpr std::int64_t usual_effort = 8'000'000;

inline void put_on_layout(const std::vector<Tile>& tiles, Grid<Tile>& layout) {
    if (tiles.size() == layout.size()) {
        std::copy(tiles.begin(), tiles.end(), layout.begin());
        return;
    }
    const Tile* next = tiles.data();
    for (Tile& cell : layout)
        if (is_tile(cell)) cell = *next++;
}

/// Shuffles until a playout clears the board. Large boards get few tries: each costs more, and is less likely to work.
/// On success the grid is moved into the deal. Otherwise it is left with other tiles on the same cells.
inline std::optional<Deal> shuffle_until_solvable(Grid<Tile>& grid, std::vector<Tile> tiles, Tile highest_kind,
                                                  Rng& rng, Rules rules) {
    Playout playout(grid.size(), highest_kind);
    std::vector<Move> solution;
    solution.reserve(tiles.size() / 2);
    for (std::size_t tries = 8192 / (tiles.size() + 32); tries > 0; --tries) {
        rng.shuffle(tiles);
        put_on_layout(tiles, grid);
        Position position(grid, rules);
        if (playout.clears(position, tiles.size(), solution, [](std::uint64_t) { return true; }))
            return Deal{std::move(grid), std::move(solution)};
    }
    return std::nullopt;
}

/// Puts `tiles` on the layout's cells above 0 so that they can be cleared. Equal tiles come in pairs, side by side.
inline std::optional<Deal> arrange(Grid<Tile> layout, const std::vector<Tile>& tiles, Tile highest_kind, Rng& rng,
                                   Rules rules, std::int64_t effort) {
    if (auto dealt = shuffle_until_solvable(layout, tiles, highest_kind, rng, rules)) return dealt;
    Construction construction(layout, rules, effort);
    if (!construction.run(rng)) return std::nullopt;
    std::vector<Move> pairs = construction.pairs();
    rng.shuffle(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i) layout[pairs[i].a] = layout[pairs[i].b] = tiles[2 * i];
    return Deal{std::move(layout), construction.moves()};
}

/// The tiles of a deal, in pairs: the first kinds take any extra pairs.
inline std::vector<Tile> paired_tiles(int count, int kinds) {
    if (count == 0) fail("the layout has no cell for a tile: those are the cells above 0");
    if (count % 2 != 0) fail("an odd number of tiles, ", count, ", cannot be dealt in pairs");
    if (kinds < 1 || kinds > count / 2)
        fail(kinds, " kinds are not possible with ", count, " tiles: kinds run from 1 to ", count / 2);
    std::vector<Tile> tiles(index(count));
    int kind = 0;
    for (std::size_t i = 0; i < tiles.size(); i += 2) {
        kind = kind == kinds ? 1 : kind + 1;
        tiles[i] = tiles[i + 1] = static_cast<Tile>(kind);
    }
    return tiles;
}

inline Grid<Tile> full_layout(int rows, int cols) {
    check_board_size(rows, cols);
    return Grid<Tile>(rows, cols, 1);
}

/// `arrange`, or an Error.
inline Deal deal_tiles(Grid<Tile> layout, const std::vector<Tile>& tiles, Tile highest_kind, Rng& rng, Rules rules) {
    check_rules(rules);
    const int rows = layout.rows();
    const int cols = layout.cols();
    Rng ahead = rng;  // an Error leaves the caller's generator as it was
    std::optional<Deal> dealt = arrange(std::move(layout), tiles, highest_kind, ahead, rules, usual_effort);
    if (!dealt)
        fail("no deal was found that can be cleared on this ", rows, " x ", cols,
             " layout: walls may keep tiles apart, or the rules allow too few turns");
    rng = ahead;
    return *std::move(dealt);
}

}  // namespace gridpuzzle::onet::detail
