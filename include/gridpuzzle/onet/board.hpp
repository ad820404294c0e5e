// An Onet position, and the moves that can be made in it.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/flood.hpp>
#include <gridpuzzle/onet/detail/kinds.hpp>
#include <gridpuzzle/onet/detail/link_table.hpp>
#include <gridpuzzle/onet/detail/move_list.hpp>
#include <gridpuzzle/onet/detail/move_search.hpp>
#include <gridpuzzle/onet/detail/position.hpp>
#include <gridpuzzle/onet/detail/short_path.hpp>
#include <gridpuzzle/onet/path.hpp>
#include <gridpuzzle/onet/rules.hpp>

#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// Tiles, walls and the rules that they are played by. A value type; threads may share a const Board.
/// Every member that takes a cell, but for `operator[]`, throws an Error if it is off the board.
class Board {
public:
    /// Keeps the tiles as given, in mid-air too. A side outside 1 to `max_side`, or a value below `wall`, is an Error.
    explicit Board(const Grid<Tile>& grid, Rules rules = {}) : Board(detail::Position(checked(grid, rules), rules)) {}
    explicit Board(std::initializer_list<std::initializer_list<Tile>> rows, Rules rules = {})
        : Board(Grid<Tile>(rows), rules) {}

    /// Reads any text that `read_grid` does. Defined in onet/text.hpp.
    static Board parse(std::string_view text, Rules rules = {});

    int rows() const { return grid().rows(); }
    int cols() const { return grid().cols(); }
    const Grid<Tile>& grid() const { return position_.grid(); }
    const Rules& rules() const { return position_.rules(); }
    Tile operator[](Cell cell) const { return grid()[cell]; }
    Tile at(Cell cell) const { return grid().at(cell); }

    int tiles_left() const { return kinds_.tiles(); }
    bool cleared() const { return tiles_left() == 0; }

    /// Whether tiles are left but no move is.
    bool stuck() const {
        return !cleared() && detail::MoveSearch(position_, [](Move) { return false; }).run(kinds_);
    }

    /// Whether two different cells hold the same kind and a link joins them. Allocates nothing.
    GRIDPUZZLE_ALWAYS_INLINE bool connects(Cell a, Cell b) const {
        detail::check_on_board(a, rows(), cols());
        detail::check_on_board(b, rows(), cols());
        const std::size_t first = number_of(a);
        const std::size_t second = number_of(b);
        const Tile* const tiles = grid().begin();
        if (tiles[first] != tiles[second] || tiles[first] <= empty || first == second) return false;
        if (!table_.in_use()) [[unlikely]]
            return links_without_table(a, b);
        const detail::LinkTable::View table = table_.view();
        return table.end_at(detail::index(a.row), detail::index(a.col), table.reach_of(first))
            .links(detail::index(b.row), detail::index(b.col), table.reach_of(second));
    }

    /// The best link between two cells that `connects`: fewest turns first, then shortest.
    std::optional<Path> path(Cell a, Cell b) const {
        if (!connects(a, b)) return std::nullopt;
        if (rules().max_turns <= 2 || position_.occupancy().links(a, b, 2))
            return detail::short_path(position_.occupancy(), a, b);
        const auto is_free = [](Tile tile) { return tile == empty; };
        return find_path(grid(), a, b, is_free, rules());
    }

    /// Replaces the vector's contents with each legal pair once, in no set order. Allocates only to grow the vector.
    void moves(std::vector<Move>& found) const {
        if (table_.in_use()) return detail::MoveList::fill(table_, kinds_, found);
        found.clear();
        const auto keep = [&](Move move) {
            found.push_back(move);
            return true;
        };
        detail::MoveSearch(position_, keep).run(kinds_);
    }

    std::vector<Move> moves() const {
        std::vector<Move> found;
        moves(found);
        return found;
    }

    /// Removes the pair and lets the other tiles fall. An IllegalMove says why, and changes nothing.
    void play(Move move) {
        if (!connects(move.a, move.b)) refuse(move.a, move.b);
        if (position_.settled()) position_.remove_settled(move, Caches{*this});
        else play_and_rebuild(move, nullptr);
    }

    /// Also replaces the vector's contents with the tiles that fell, each once, and each before any that lands on it.
    void play(Move move, std::vector<Shift>& shifts) {
        if (!connects(move.a, move.b)) refuse(move.a, move.b);
        shifts.clear();
        if (rules().gravity == Gravity::none) play(move);
        else play_and_rebuild(move, &shifts);
    }

    friend bool operator==(const Board& a, const Board& b) { return a.rules() == b.rules() && a.grid() == b.grid(); }

private:
    /// Keeps the list of kinds and the link table in step with the position.
    struct Caches {
        Board& board;

        void removed(Cell cell) { board.kinds_.remove(cell); }
        void shifted(Cell from, Cell to) { board.kinds_.move(from, to); }
        GRIDPUZZLE_ALWAYS_INLINE void vacated(Cell cell) {
            if (board.table_.in_use()) board.table_.vacate(board.position_.occupancy(), cell);
        }
    };

    explicit Board(detail::Position&& position)
        : position_(std::move(position)), kinds_(grid()), table_(position_.occupancy(), rules().max_turns) {}

    static const Grid<Tile>& checked(const Grid<Tile>& grid, Rules rules) {
        detail::check_rules(rules);
        detail::check_tiles(grid);
        return grid;
    }

    std::size_t number_of(Cell cell) const { return static_cast<unsigned>(cell.row * cols() + cell.col); }

    GRIDPUZZLE_PURE bool links_without_table(Cell a, Cell b) const {
        return detail::links(position_.occupancy(), a, b, rules().max_turns);
    }

    void play_and_rebuild(Move move, std::vector<Shift>* shifts) {
        detail::Position next = position_;
        next.remove_and_settle(move, [&](Cell from, Cell to) {
            if (shifts != nullptr) shifts->push_back({from, to});
        });
        *this = Board(std::move(next));
    }

    [[noreturn]] GRIDPUZZLE_COLD void refuse(Cell a, Cell b) const {
        for (const Cell cell : {a, b}) {
            if (at(cell) == empty) detail::fail<IllegalMove>(cell, " is an empty cell");
            if (at(cell) == wall) detail::fail<IllegalMove>(cell, " is a wall");
        }
        if (a == b) detail::fail<IllegalMove>("the tile at ", a, " cannot be paired with itself");
        if (at(a) != at(b)) detail::fail<IllegalMove>(a, " and ", b, " hold different kinds: ", at(a), " and ", at(b));
        detail::fail<IllegalMove>("no path joins ", a, " and ", b, " with at most ", rules().max_turns,
                                  rules().max_turns == 1 ? " turn" : " turns");
    }

    detail::Position position_;
    detail::Kinds kinds_;
    detail::LinkTable table_;
};

}  // namespace gridpuzzle::onet
