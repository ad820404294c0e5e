// Solvable deals of your own tiles, and under your own rules.
#pragma once

#include <gridpuzzle/onet/detail/seeded/dealer.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/onet/variant.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// A position of any Playable type, and actions that clear it when played in order.
template <class Position>
struct PuzzleOf {
    Position board;
    std::vector<ActionOf<Position>> solution;

    friend bool operator==(const PuzzleOf&, const PuzzleOf&) = default;
};

namespace detail {

inline constexpr int usual_rounds = 5000;

/// What a deal is made of: a number of kinds, shared evenly, or the tiles themselves.
class KindsOrTiles {
public:
    KindsOrTiles(int kinds) : kinds_(kinds) {}
    KindsOrTiles(std::vector<Tile> tiles) : tiles_(std::move(tiles)) {}

    std::vector<Tile> tiles_for(const Grid<Tile>& layout) const {
        const int cells = check_tiles(layout);
        if (kinds_) return paired_tiles(cells, *kinds_);
        if (tiles_.size() != index(cells) || cells == 0)
            fail(tiles_.size(), " tiles cannot be dealt onto a layout with ", cells, " cells above 0");
        for (const Tile tile : tiles_) check_kind(tile);
        // The same set gives the same deal, in whatever order it is listed.
        return Census(tiles_).sorted_tiles();
    }

    /// The same, for rules that remove pairs.
    std::vector<Tile> pairs_for(const Grid<Tile>& layout) const {
        std::vector<Tile> tiles = tiles_for(layout);
        check_even(Census(tiles));
        return tiles;
    }

private:
    std::optional<int> kinds_;
    std::vector<Tile> tiles_;
};

template <class Make>
PuzzleOf<Made<Make>> deal_by_play(Grid<Tile> layout, const std::vector<Tile>& tiles, Rng& rng, Make make) {
    put_on_layout(tiles, layout);
    Rng ahead = rng;
    auto dealt = Dealer(layout, make, ahead).run(usual_rounds);
    if (!dealt)
        fail("no deal was found that can be cleared on this ", layout.rows(), " x ", layout.cols(),
             " layout under these rules");
    PuzzleOf<Made<Make>> puzzle{make(std::move(dealt->grid)), std::move(dealt->solution)};
    rng = ahead;
    return puzzle;
}

}  // namespace detail

/// Deals kinds 1 to `tiles` evenly, or a given `std::vector<Tile>`, onto the layout's cells above 0, so that the
/// position that `make(Grid<Tile>)` gives can be cleared. The effort is bounded: if no such deal is found, that is an
/// Error.
template <class Make>
auto deal(const Grid<Tile>& layout, const detail::KindsOrTiles& tiles, Rng& rng, Make make) {
    if constexpr (detail::check_playable<detail::Made<Make>>())
        return detail::deal_by_play(layout, tiles.tiles_for(layout), rng, make);
}

/// `fill` for a given set of tiles, in any order. Too many, too few or an odd number of a kind is an Error.
inline Puzzle fill(const Grid<Tile>& layout, const std::vector<Tile>& tiles, Rng& rng, Rules rules = {}) {
    return detail::puzzle_of(layout, detail::KindsOrTiles(tiles).pairs_for(layout), detail::highest_kind(tiles), rng,
                             rules);
}

/// `fill` with mechanics, for a number of kinds or a given set of tiles. Without any it deals the same board.
inline PuzzleOf<Variant> fill(const Grid<Tile>& layout, const detail::KindsOrTiles& tiles, Rng& rng, Rules rules,
                              const Mechanics& mechanics) {
    const std::vector<Tile> pairs = tiles.pairs_for(layout);
    const auto make = [&](Grid<Tile> grid) { return Variant(std::move(grid), rules, mechanics); };
    if (!make(layout).is_plain()) return detail::deal_by_play(layout, pairs, rng, make);
    Puzzle plain = detail::puzzle_of(layout, pairs, detail::highest_kind(pairs), rng, rules);
    return {Variant(std::move(plain.board)), std::move(plain.solution)};
}

}  // namespace gridpuzzle::onet
