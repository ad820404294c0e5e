// An Onet position, and the moves that can be made in it.
#pragma once

#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/links/link_index.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/text.hpp>

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

namespace detail {
class NumberedBoard;
}

/// Tiles, walls and the rules that they are played by. A value type; threads may share a const Board.
/// Every member that takes a cell, but for `operator[]`, throws an Error if it is off the board.
/// A Board that was moved from has no cells.
class Board {
public:
    /// Keeps the tiles as given, in mid-air too. A side outside 1 to `max_side`, or a value below `wall`, is an Error.
    explicit Board(Grid<Tile> grid, Rules rules = {})
        : grid_(std::move(grid)),
          rules_(detail::checked(rules)),
          index_(grid_, rules),
          settled_(detail::is_settled(grid_, rules)) {}
    explicit Board(std::initializer_list<std::initializer_list<Tile>> rows, Rules rules = {})
        : Board(Grid<Tile>(rows), rules) {}

    /// Reads any text that `read_grid` does.
    static Board parse(std::string_view text, Rules rules = {}) { return try_parse(text, rules).value(); }

    /// `parse`, with a refusal of the text as a value.
    static Result<Board> try_parse(std::string_view text, Rules rules = {}) {
        const Result<LabeledGrid> read = try_read_grid(text);
        if (!read) return detail::Failure{read.error()};
        const Grid<Tile>& cells = read->cells;
        if (cells.rows() > max_side || cells.cols() > max_side)
            return detail::Failure{detail::concat("the text has ", cells.rows(), " x ", cells.cols(),
                                                  " cells, but a board's rows and columns run from 1 to ", max_side)};
        return Board(cells, rules);
    }

    int rows() const { return grid().rows(); }
    int cols() const { return grid().cols(); }
    const Grid<Tile>& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    Tile operator[](Cell cell) const { return grid()[cell]; }
    Tile at(Cell cell) const { return grid().at(cell); }

    int tiles_left() const { return index_.tiles(); }
    bool cleared() const { return tiles_left() == 0; }

    /// Whether tiles are left but no move is.
    bool stuck() const { return !cleared() && !index_.any_move(grid_); }

    /// Whether two different cells hold the same kind and a link joins them. Allocates nothing.
    GRIDPUZZLE_ALWAYS_INLINE bool connects(Cell a, Cell b) const { return index_.connects(grid_, a, b); }

    /// The best link between two cells that `connects`: fewest turns first, then shortest.
    std::optional<Path> path(Cell a, Cell b) const {
        Path corners;
        if (!index_.path(grid_, a, b, corners)) return std::nullopt;
        return corners;
    }

    /// Replaces the contents of `corners` with that link, or with nothing, and says whether there is one.
    /// For a link of up to two turns it allocates only to grow the vector.
    GRIDPUZZLE_ALWAYS_INLINE bool path(Cell a, Cell b, Path& corners) const {
        const bool linked = index_.path(grid_, a, b, corners);
        if (!linked) corners.clear();
        return linked;
    }

    /// Replaces the vector's contents with each legal pair once, in no set order. Allocates only to grow the vector.
    void moves(std::vector<Move>& found) const { index_.list_moves(grid_, found); }

    std::vector<Move> moves() const {
        std::vector<Move> found;
        moves(found);
        return found;
    }

    /// Removes the pair and lets the other tiles fall. An IllegalMove says why, and changes nothing.
    void play(Move move) { play_pair(move.a, move.b); }

    /// Also replaces the vector's contents with the tiles that fell, each once, and each before any that lands on it.
    void play(Move move, std::vector<Shift>& shifts) {
        if (!connects(move.a, move.b)) refuse(move.a, move.b);
        remove(move, detail::ReportTo(shifts));
    }

    friend bool operator==(const Board& a, const Board& b) { return a.rules() == b.rules() && a.grid() == b.grid(); }

private:
    friend class Variant;
    friend class detail::NumberedBoard;

    /// Given a Move, GCC stores its two halves and loads them as one vector, which stalls the processor.
    GRIDPUZZLE_NOINLINE void play_pair(Cell a, Cell b) {
        if (!connects(a, b)) refuse(a, b);
        remove({a, b}, detail::unreported);
    }

    template <class Fell>
    GRIDPUZZLE_ALWAYS_INLINE void remove(Move move, Fell fell) {
        if (settled_) index_.remove(grid_, rules_.gravity, move, fell);
        else remove_and_rebuild(move.a, move.b, fell);
    }

    template <class Fell>
    GRIDPUZZLE_NOINLINE void remove_and_rebuild(Cell a, Cell b, Fell fell) {
        Grid<Tile> next = grid_;
        detail::remove_and_settle(next, rules_.gravity, {a, b}, fell);
        *this = Board(std::move(next), rules_);
    }

    [[noreturn]] GRIDPUZZLE_COLD void refuse(Cell a, Cell b) const {
        for (const Cell cell : {a, b})
            if (!detail::is_tile(at(cell)))
                detail::fail<IllegalMove>(cell, detail::is_wall(at(cell)) ? " is a wall" : " is an empty cell");
        if (a == b) detail::fail<IllegalMove>("the tile at ", a, " cannot be paired with itself");
        if (!detail::matches(at(a), at(b)))
            detail::fail<IllegalMove>(a, " and ", b, " hold different kinds: ", at(a), " and ", at(b));
        detail::fail<IllegalMove>("no path joins ", a, " and ", b, " with at most ", rules().max_turns,
                                  rules().max_turns == 1 ? " turn" : " turns");
    }

    Grid<Tile> grid_;
    Rules rules_;
    detail::MoveSafe<detail::LinkIndex> index_;
    bool settled_;  ///< false only before the first move, if tiles were given in mid-air
};

}  // namespace gridpuzzle::onet

/// Lets positions be kept in an unordered_set. It is partial so that a program's own specialisation still wins.
template <std::same_as<gridpuzzle::onet::Board> Board>
struct std::hash<Board> {
    std::size_t operator()(const Board& board) const noexcept {
        const auto* const bytes = reinterpret_cast<const char*>(board.grid().begin());
        return hash<string_view>{}({bytes, board.grid().size() * sizeof(gridpuzzle::onet::Tile)});
    }
};
