// An Onet position, and the moves that can be made in it.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/fast/link_table.hpp>
#include <gridpuzzle/onet/detail/flood.hpp>
#include <gridpuzzle/onet/detail/general_index.hpp>
#include <gridpuzzle/onet/detail/gravity.hpp>
#include <gridpuzzle/onet/detail/move_search.hpp>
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
    explicit Board(Grid<Tile> grid, Rules rules = {})
        : grid_(std::move(grid)),
          rules_(checked(rules)),
          tiles_left_(detail::check_tiles(grid_)),
          settled_(detail::is_settled(grid_, rules.gravity)),
          table_(grid_, rules) {
        if (!table_.in_use()) general_.emplace(grid_, rules);
    }
    explicit Board(std::initializer_list<std::initializer_list<Tile>> rows, Rules rules = {})
        : Board(Grid<Tile>(rows), rules) {}

    /// Reads any text that `read_grid` does. Defined in onet/text.hpp.
    static Board parse(std::string_view text, Rules rules = {});

    int rows() const { return grid().rows(); }
    int cols() const { return grid().cols(); }
    const Grid<Tile>& grid() const { return grid_; }
    const Rules& rules() const { return rules_; }
    Tile operator[](Cell cell) const { return grid()[cell]; }
    Tile at(Cell cell) const { return grid().at(cell); }

    int tiles_left() const { return tiles_left_; }
    bool cleared() const { return tiles_left() == 0; }

    /// Whether tiles are left but no move is.
    bool stuck() const {
        if (cleared()) return false;
        return general_ ? search_moves([](Move) { return false; }) : !table_.any_move();
    }

    /// Whether two different cells hold the same kind and a link joins them. Allocates nothing.
    GRIDPUZZLE_ALWAYS_INLINE bool connects(Cell a, Cell b) const {
        if (!table_.covers(a) || !table_.covers(b)) [[unlikely]] {
            detail::check_on_board(a, rows(), cols());
            detail::check_on_board(b, rows(), cols());
            return connects_in_general(a.row, a.col, b.row, b.col);
        }
        return table_.connects(a, b);
    }

    /// The best link between two cells that `connects`: fewest turns first, then shortest.
    std::optional<Path> path(Cell a, Cell b) const {
        if (!connects(a, b)) return std::nullopt;
        const detail::Reach middle = general_ ? general_->occupancy.middle_lines(a, b) : table_.middle_lines(a, b);
        if ((middle.cols | middle.rows) != 0) return detail::short_path(a, b, middle);
        const auto is_free = [](Tile tile) { return tile == empty; };
        return find_path(grid(), a, b, is_free, rules());
    }

    /// Replaces the vector's contents with each legal pair once, in no set order. Allocates only to grow the vector.
    void moves(std::vector<Move>& found) const {
        if (!general_) return table_.list_moves(found);
        found.clear();
        search_moves([&](Move move) {
            found.push_back(move);
            return true;
        });
    }

    std::vector<Move> moves() const {
        std::vector<Move> found;
        moves(found);
        return found;
    }

    /// Removes the pair and lets the other tiles fall. An IllegalMove says why, and changes nothing.
    void play(Move move) {
        if (!connects(move.a, move.b)) refuse(move.a, move.b);
        if (!settled_) return play_and_rebuild(move, nullptr);
        tiles_left_ -= 2;
        if (general_) detail::remove_from_settled(grid_, rules_.gravity, move, *general_);
        else detail::remove_from_settled(grid_, rules_.gravity, move, table_);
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
    static Rules checked(Rules rules) {
        detail::check_rules(rules);
        return rules;
    }

    /// Takes plain numbers: two Cells would make a caller's loop pack them, even where it never comes here.
    GRIDPUZZLE_PURE bool connects_in_general(int a_row, int a_col, int b_row, int b_col) const {
        const Cell a{a_row, a_col};
        const Cell b{b_row, b_col};
        return grid_[a] == grid_[b] && grid_[a] > empty && a != b &&
               detail::links(general_->occupancy, a, b, rules_.max_turns);
    }

    template <class Visit>
    bool search_moves(Visit visit) const {
        return detail::MoveSearch(grid_, *general_, rules_.max_turns, visit).run();
    }

    GRIDPUZZLE_NOINLINE void play_and_rebuild(Move move, std::vector<Shift>* shifts) {
        Grid<Tile> next = grid_;
        detail::remove_and_settle(next, rules_.gravity, move, [&](Cell from, Cell to) {
            if (shifts != nullptr) shifts->push_back({from, to});
        });
        *this = Board(std::move(next), rules_);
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

    Grid<Tile> grid_;
    Rules rules_;
    int tiles_left_;
    bool settled_;  ///< false only before the first move, if tiles were given in mid-air
    detail::LinkTable table_;
    std::optional<detail::GeneralIndex> general_;  ///< wherever the table is not in use
};

}  // namespace gridpuzzle::onet
