// Solvable deals.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/construct.hpp>
#include <gridpuzzle/onet/detail/playout.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// A board, and moves that clear it when played in order.
struct Puzzle {
    Board board;
    std::vector<Move> solution;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

namespace detail {

inline constexpr std::int64_t usual_effort = 8'000'000;

inline void put_on_layout(const std::vector<Tile>& tiles, Grid<Tile>& layout) {
    if (tiles.size() == layout.size()) {
        std::copy(tiles.begin(), tiles.end(), layout.begin());
        return;
    }
    const Tile* next = tiles.data();
    for (Tile& cell : layout)
        if (cell > empty) cell = *next++;
}

/// Shuffles until a playout clears the board. Large boards get few tries: each costs more, and is less likely to work.
/// On success the grid is moved into the puzzle. Otherwise it is left with other tiles on the same cells.
inline std::optional<Puzzle> shuffle_until_solvable(Grid<Tile>& grid, std::vector<Tile> tiles, Tile highest_kind,
                                                    Rng& rng, Rules rules) {
    Playout playout(grid.size(), highest_kind);
    std::vector<Move> solution;
    solution.reserve(tiles.size() / 2);
    for (std::size_t tries = 8192 / (tiles.size() + 32); tries > 0; --tries) {
        rng.shuffle(tiles);
        put_on_layout(tiles, grid);
        Position position(grid, rules);
        if (playout.clears(position, tiles.size(), solution, [](std::uint64_t) { return true; }))
            return Puzzle{Board(std::move(grid), rules), std::move(solution)};
    }
    return std::nullopt;
}

/// Puts `tiles` on the layout's cells above 0 so that they can be cleared. Equal tiles come in pairs, side by side.
inline std::optional<Puzzle> arrange(Grid<Tile> layout, const std::vector<Tile>& tiles, Tile highest_kind, Rng& rng,
                                     Rules rules, std::int64_t effort) {
    if (auto puzzle = shuffle_until_solvable(layout, tiles, highest_kind, rng, rules)) return puzzle;
    Construction construction(layout, rules, effort);
    if (!construction.run(rng)) return std::nullopt;
    std::vector<Move> pairs = construction.pairs();
    rng.shuffle(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i) layout[pairs[i].a] = layout[pairs[i].b] = tiles[2 * i];
    return Puzzle{Board(std::move(layout), rules), construction.moves()};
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

/// The layout has `count` cells above 0.
inline Puzzle deal(Grid<Tile> layout, int count, int kinds, Rng& rng, Rules rules) {
    check_rules(rules);
    const int rows = layout.rows();
    const int cols = layout.cols();
    const std::vector<Tile> tiles = paired_tiles(count, kinds);
    Rng ahead = rng;  // an Error leaves the caller's generator as it was
    std::optional<Puzzle> puzzle =
        arrange(std::move(layout), tiles, static_cast<Tile>(kinds), ahead, rules, usual_effort);
    if (!puzzle)
        fail("no deal was found that can be cleared on this ", rows, " x ", cols,
             " layout: walls may keep tiles apart, or the rules allow too few turns");
    rng = ahead;
    return *std::move(puzzle);
}

}  // namespace detail

/// Deals kinds 1 to `kinds`, as evenly as pairs allow, onto the layout's cells above 0; holes and walls stay.
/// The effort is bounded: if no solvable deal is found, that is an Error.
inline Puzzle fill(const Grid<Tile>& layout, int kinds, Rng& rng, Rules rules = {}) {
    return detail::deal(layout, detail::check_tiles(layout), kinds, rng, rules);
}

/// Deals a full rectangle. With one or more turns allowed, it always finds a deal.
inline Puzzle generate(int rows, int cols, int kinds, Rng& rng, Rules rules = {}) {
    Grid<Tile> layout = detail::full_layout(rows, cols);
    return detail::deal(std::move(layout), rows * cols, kinds, rng, rules);
}

}  // namespace gridpuzzle::onet
