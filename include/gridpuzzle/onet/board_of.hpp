// A board of your own objects.
#pragma once

#include <gridpuzzle/onet/board.hpp>

#include <functional>

namespace gridpuzzle::onet {

/// A Board, and a lookup from each tile's number to an object of any copyable type. So the objects fall and are
/// shuffled with their tiles. They cannot be changed, since that could change their kind.
template <class T>
class BoardOf : public Board {
public:
    /// `kind_of(const T&)` gives `empty`, `wall` or a kind, once for each cell. Objects of one kind match.
    /// Any other value is an Error.
    template <std::invocable<const T&> KindOf>
    BoardOf(Grid<T> objects, KindOf kind_of, Rules rules = {}, const Mechanics& mechanics = {})
        : Board(kinds_of(objects, kind_of), rules, mechanics), objects_(std::move(objects)), kinds_(grid()) {}

    /// From any range of rows, such as a vector of vectors.
    template <detail::RowsOf<T> Nested, std::invocable<const T&> KindOf>
    BoardOf(const Nested& nested, KindOf kind_of, Rules rules = {}, const Mechanics& mechanics = {})
        : BoardOf(Grid<T>(nested), kind_of, rules, mechanics) {}

    /// The object of a tile or a wall, or null for an empty cell. A tile that was placed has the first object of its
    /// kind. Both check the cell.
    const T* operator[](Cell cell) const { return at(cell); }
    const T* at(Cell cell) const {
        const int given = place_among_objects(cell);
        return given == detail::no_number ? nullptr : objects_.begin() + given;
    }

    /// Whether any of the objects that were given has this kind.
    bool has_kind(Tile kind) const { return first_of(kind) != detail::no_number; }

    /// A kind that no object has is an Error.
    void place(Tile kind, Move pair) { Board::place(known(kind), pair); }
    void place(Tile kind, Move pair, std::vector<Shift>& shifts) { Board::place(known(kind), pair, shifts); }

    /// The same objects in other places. Tiles other than those on this board are an Error.
    BoardOf with_grid(Grid<Tile> tiles) const {
        if (!detail::is_shuffle(grid(), tiles))
            detail::fail("a BoardOf can only take its own tiles, with its walls where they are");
        BoardOf shuffled = *this;
        static_cast<Board&>(shuffled) = Board::with_grid(std::move(tiles));
        return shuffled;
    }

    /// Objects without `==` count as equal if they were given on the same cell.
    friend bool operator==(const BoardOf& a, const BoardOf& b) {
        if (static_cast<const Board&>(a) != static_cast<const Board&>(b)) return false;
        return std::all_of(a.grid().cells().begin(), a.grid().cells().end(), [&](Cell cell) {
            if constexpr (!std::equality_comparable<T>)
                return a.place_among_objects(cell) == b.place_among_objects(cell);
            else return a[cell] && b[cell] ? *a[cell] == *b[cell] : a[cell] == b[cell];
        });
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

    Tile known(Tile kind) const {
        if (!has_kind(kind)) detail::fail("no object of this board has kind ", kind);
        return kind;
    }

    int first_of(Tile kind) const {
        const Tile* const found = std::find(kinds_.begin(), kinds_.end(), kind);
        return found == kinds_.end() ? detail::no_number : static_cast<int>(found - kinds_.begin());
    }

    int place_among_objects(Cell cell) const {
        const int own = number(cell);
        return own < static_cast<int>(objects_.size()) ? own : first_of(grid()[cell]);
    }

    Grid<T> objects_;   ///< as given, so by number
    Grid<Tile> kinds_;  ///< of those
};

template <class T, int Rows, int Cols, class KindOf>
BoardOf(Grid<T, Rows, Cols>, KindOf, Rules = {}, const Mechanics& = {}) -> BoardOf<T>;

}  // namespace gridpuzzle::onet
