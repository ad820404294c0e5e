// Solvable deals.
#pragma once

#include <gridpuzzle/onet/detail/seeded/dealer.hpp>
#include <gridpuzzle/onet/playable.hpp>

namespace gridpuzzle::onet {

/// A position, and actions that clear it when played in order.
template <class Position>
struct PuzzleOf {
    Position board;
    std::vector<ActionOf<Position>> solution;

    friend bool operator==(const PuzzleOf&, const PuzzleOf&) = default;
};

using Puzzle = PuzzleOf<Board>;  ///< what `generate` and `fill` give

/// What a deal is made of: kinds 1 to some number, shared as evenly as pairs allow, or the tiles themselves, in any
/// order.
class Kinds {
public:
    Kinds(int count) : count_(count) {}                           ///< from 1 to half the number of tiles
    Kinds(std::vector<Tile> tiles) : tiles_(std::move(tiles)) {}  ///< one for each cell to fill
    /// One number in braces is a count too.
    Kinds(std::initializer_list<Tile> tiles)
        : Kinds(tiles.size() == 1 ? Kinds(*tiles.begin()) : Kinds(std::vector(tiles))) {}

    /// One tile for each of the layout's cells above 0. Too many or too few are an Error.
    std::vector<Tile> tiles_for(const Grid<Tile>& layout) const;

    /// The same, where an odd number of a kind is an Error too.
    std::vector<Tile> pairs_for(const Grid<Tile>& layout) const;

private:
    std::optional<int> count_;
    std::vector<Tile> tiles_;
};

/// Deals onto the layout's cells above 0; holes and walls stay. The effort is bounded: if no solvable deal is found, or
/// none before `stop` returns true, that is an Error. `stop` is asked about every millisecond.
Puzzle fill(Grid<Tile> layout, const Kinds& kinds, Rng& rng, Rules rules = {}, const Mechanics& mechanics = {},
            const std::function<bool()>& stop = nullptr);

/// Deals a full rectangle. With one or more turns allowed, it always finds a deal, unless ice or the ban on
/// neighbours keeps tiles apart.
inline Puzzle generate(int rows, int cols, const Kinds& kinds, Rng& rng, Rules rules = {},
                       const Mechanics& mechanics = {}, const std::function<bool()>& stop = nullptr) {
    return fill(detail::full_layout(rows, cols), kinds, rng, rules, mechanics, stop);
}

/// Deals the tiles of a Board, or the objects of a BoardOf, anew on their cells, as `fill` does.
template <std::derived_from<Board> AnyBoard>
requires(!detail::HasOwnPlay<AnyBoard>) auto deal(const AnyBoard& board, Rng& rng,
                                                  const std::function<bool()>& stop = nullptr)
    -> PuzzleOf<decltype(board.with_grid({}))> {
    auto [dealt, solution] =
        fill(board.grid(), detail::Census(board.grid()).sorted_tiles(), rng, board.rules(), board.mechanics(), stop);
    return {board.with_grid(dealt.grid()), std::move(solution)};
}

/// Deals as `fill` does, so that the position that `make(Grid<Tile>)` gives can be cleared. Tiles need not pair up.
template <class Make>
auto deal(Grid<Tile> layout, const Kinds& kinds, Rng& rng, Make make, const std::function<bool()>& stop = nullptr) {
    if constexpr (detail::check_playable<detail::Made<Make>>()) {
        detail::put_on_layout(kinds.tiles_for(layout), layout);
        Rng ahead = rng;
        detail::StopPoll poll = detail::poll_for_dealing(stop);
        auto dealt = detail::Dealer(layout, make, ahead, poll).run(detail::effort_for_deal.rounds);
        if (!dealt) detail::fail_to_deal(layout.rows(), layout.cols(), false, poll);
        PuzzleOf<detail::Made<Make>> puzzle{make(std::move(dealt->grid)), std::move(dealt->solution)};
        rng = ahead;
        return puzzle;
    }
}

}  // namespace gridpuzzle::onet

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/seeded/arrange.hpp>

namespace gridpuzzle::onet {

GRIDPUZZLE_INLINE std::vector<Tile> Kinds::tiles_for(const Grid<Tile>& layout) const {
    const int cells = detail::check_tiles(layout);
    if (count_) return detail::paired_tiles(cells, *count_);
    if (tiles_.size() != detail::index(cells) || cells == 0)
        detail::fail(tiles_.size(), " tiles cannot be dealt onto a layout with ", cells, " cells above 0");
    for (const Tile tile : tiles_) detail::check_kind(tile);
    // The same set gives the same deal, in whatever order it is listed.
    return detail::Census(tiles_).sorted_tiles();
}

GRIDPUZZLE_INLINE std::vector<Tile> Kinds::pairs_for(const Grid<Tile>& layout) const {
    std::vector<Tile> tiles = tiles_for(layout);
    if (!count_) detail::check_even(detail::Census(tiles));
    return tiles;
}

GRIDPUZZLE_INLINE Puzzle fill(Grid<Tile> layout, const Kinds& kinds, Rng& rng, Rules rules, const Mechanics& mechanics,
                              const std::function<bool()>& stop) {
    const std::vector<Tile> tiles = kinds.pairs_for(layout);
    detail::check_rules(rules);
    if (!detail::is_plain(mechanics)) detail::put_on_layout(tiles, layout);
    const int rows = layout.rows();
    const int cols = layout.cols();
    Rng ahead = rng;  // an Error leaves the caller's generator as it was
    detail::StopPoll poll = detail::poll_for_dealing(stop);
    auto dealt = detail::arrange(std::move(layout), tiles, ahead, rules, mechanics, detail::effort_for_deal, poll);
    if (!dealt) detail::fail_to_deal(rows, cols, detail::is_plain(mechanics), poll);
    rng = ahead;
    return {Board(std::move(dealt->grid), rules, mechanics), std::move(dealt->solution)};
}

}  // namespace gridpuzzle::onet
#endif
