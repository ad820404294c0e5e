// A board of your own objects.
#pragma once

#include <gridpuzzle/onet/deal.hpp>
#include <gridpuzzle/onet/detail/seeded/tile_ids.hpp>
#include <gridpuzzle/onet/variant.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// A Variant, with or without mechanics, whose tiles carry objects of any copyable type. The objects fall and are
/// shuffled with their tiles, and cannot be changed, since that could change their kind.
template <class T>
class BoardOf : public Variant {
public:
    /// `kind_of(const T&)` gives `empty`, `wall` or a kind, once for each cell. Objects of one kind match.
    template <std::invocable<const T&> KindOf>
    BoardOf(Grid<T> objects, KindOf kind_of, Rules rules = {}, const Mechanics& mechanics = {})
        : Variant(kinds_of(objects, kind_of), rules, mechanics),
          objects_(std::move(objects)),
          kinds_(grid()),
          homes_(rows(), cols()) {
        for (const Cell cell : homes_.cells())
            homes_[cell] = detail::blocks(kinds_[cell]) ? cell.row * cols() + cell.col : detail::no_id;
    }

    /// From any range of rows, such as a vector of vectors.
    template <detail::RowsOf<T> Nested, std::invocable<const T&> KindOf>
    BoardOf(const Nested& nested, KindOf kind_of, Rules rules = {}, const Mechanics& mechanics = {})
        : BoardOf(Grid<T>(nested), kind_of, rules, mechanics) {}

    /// The object of a tile or a wall, or null for an empty cell. `at` checks that the cell is on the board.
    const T* operator[](Cell cell) const {
        return homes_[cell] == detail::no_id ? nullptr : objects_.begin() + homes_[cell];
    }
    const T* at(Cell cell) const { return Variant::at(cell), (*this)[cell]; }

    /// Whether any of the objects that were given has this kind.
    bool has_kind(Tile kind) const { return std::find(kinds_.begin(), kinds_.end(), kind) != kinds_.end(); }

    void play(Move move) {
        linked(move);
        homes_[move.a] = homes_[move.b] = detail::no_id;
        take(move, [this](Cell from, Cell to) { std::swap(homes_[from], homes_[to]); });
    }

    void play(Move move, std::vector<Shift>& shifts) {
        Variant::play(move, shifts);
        follow(move, detail::no_id, shifts);
    }

    void remove(Move pair, std::vector<Shift>& shifts) {
        Variant::remove(pair, shifts);
        follow(pair, detail::no_id, shifts);
    }

    /// Both tiles carry the first object that had this kind. A kind that none had is an Error.
    void place(Tile kind, Move pair, std::vector<Shift>& shifts) {
        if (!has_kind(kind)) detail::fail("no object of this board has kind ", kind);
        Variant::place(kind, pair, shifts);
        follow(pair, static_cast<int>(std::find(kinds_.begin(), kinds_.end(), kind) - kinds_.begin()), shifts);
    }

    /// The same objects in other places. Tiles other than those on this board are an Error.
    BoardOf with_grid(Grid<Tile> tiles) const {
        if (!detail::is_shuffle(grid(), tiles))
            detail::fail("a BoardOf can only take its own tiles, with its walls where they are");
        BoardOf shuffled = *this;
        shuffled.homes_ = detail::Handover(homes_, grid(), tiles).in_order();
        for (const Cell cell : tiles.cells())
            if (detail::is_wall(tiles[cell])) shuffled.homes_[cell] = homes_[cell];
        static_cast<Variant&>(shuffled) = Variant::with_grid(std::move(tiles));
        return shuffled;
    }

private:
    template <class KindOf>
    static Grid<Tile> kinds_of(const Grid<T>& objects, KindOf& kind_of) {
        Grid<Tile> tiles(objects.rows(), objects.cols());
        for (const Cell cell : objects.cells()) {
            const auto kind = static_cast<std::int64_t>(std::invoke(kind_of, objects[cell]));
            if (kind != static_cast<Tile>(kind) || !detail::is_valid(static_cast<Tile>(kind)))
                detail::fail("kind_of gives ", kind, " for ", cell,
                             ", but must give -1 (a wall), 0 (empty) or a kind from 1 to ", INT16_MAX);
            tiles[cell] = static_cast<Tile>(kind);
        }
        return tiles;
    }

    void follow(Move pair, int home, const std::vector<Shift>& shifts) {
        homes_[pair.a] = homes_[pair.b] = home;
        detail::follow_falls(homes_, shifts);
    }

    Grid<T> objects_;   ///< as given
    Grid<Tile> kinds_;  ///< of those
    Grid<int> homes_;   ///< for each cell, where its object was given
};

template <class T, int Rows, int Cols, class KindOf>
BoardOf(Grid<T, Rows, Cols>, KindOf, Rules = {}, const Mechanics& = {}) -> BoardOf<T>;

namespace detail {

template <class T>
inline constexpr bool is_built_in<BoardOf<T>> = true;

}  // namespace detail

/// Deals a board's own objects anew on their cells, so that it can be cleared. The errors are those of `fill`.
template <class T>
PuzzleOf<BoardOf<T>> deal(const BoardOf<T>& board, Rng& rng) {
    auto [dealt, solution] =
        fill(board.grid(), detail::Census(board.grid()).sorted_tiles(), rng, board.rules(), board.mechanics());
    return {board.with_grid(dealt.grid()), std::move(solution)};
}

}  // namespace gridpuzzle::onet
