// Onet with ice, stones, regions, a gravity cycle or the Four Rivers rule.
#pragma once

#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/detail/links/detour.hpp>
#include <gridpuzzle/onet/detail/model/mechanics_fault.hpp>
#include <gridpuzzle/onet/mechanics.hpp>
#include <gridpuzzle/onet/playable.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gridpuzzle::onet {

/// A Board with Mechanics. Its members mean what Board's do.
class Variant {
public:
    /// Mechanics that do not suit the grid are an Error that names the cell.
    explicit Variant(Grid<Tile> grid, Rules rules = {}, const Mechanics& mechanics = {})
        : Variant(Board(std::move(grid), rules), mechanics) {}
    explicit Variant(std::initializer_list<std::initializer_list<Tile>> rows, Rules rules = {},
                     const Mechanics& mechanics = {})
        : Variant(Grid<Tile>(rows), rules, mechanics) {}
    explicit Variant(Board board, const Mechanics& mechanics = {}) : board_(std::move(board)) {
        if (const std::string fault = detail::mechanics_fault(grid(), rules(), mechanics); !fault.empty())
            detail::fail(fault);
        for (const Gravity gravity : mechanics.gravity_cycle) detail::check_rules({.gravity = gravity});
        for (const Region region : mechanics.regions) {
            detail::check_rules({.gravity = region.gravity});
            extras_.regions.push_back(detail::upright(region));
        }
        extras_.cycle = mechanics.gravity_cycle;
        extras_.neighbours_match = mechanics.neighbours_match;
        if (mechanics.ice.empty() && mechanics.stones.empty()) return;
        extras_.marked = Grid<bool>(rows(), cols());
        for (const Cell cell : mechanics.ice) extras_.frozen += std::exchange(extras_.marked[cell], true) ? 0 : 1;
        for (const Cell cell : mechanics.stones) extras_.marked[cell] = extras_.has_stones = true;
    }

    /// The tiles and walls alone. Its own `moves` and `connects` know nothing of the mechanics.
    const Board& board() const { return board_; }
    const Grid<Tile>& grid() const { return board_.grid(); }
    const Rules& rules() const { return board_.rules(); }
    int rows() const { return board_.rows(); }
    int cols() const { return board_.cols(); }
    Tile operator[](Cell cell) const { return board_[cell]; }
    Tile at(Cell cell) const { return board_.at(cell); }
    int tiles_left() const { return board_.tiles_left(); }
    bool cleared() const { return board_.cleared(); }
    bool stuck() const { return bans_links() ? !cleared() && moves().empty() : board_.stuck(); }
    bool frozen(Cell cell) const { return detail::is_tile(at(cell)) && is_marked(cell); }
    bool is_stone(Cell cell) const { return detail::is_wall(at(cell)) && is_marked(cell); }

    /// As they are now: ice and stones where they lie, in reading order, and the next move's gravity first.
    Mechanics mechanics() const {
        Mechanics now{{}, {}, extras_.regions, extras_.cycle, extras_.neighbours_match};
        for (const Cell cell : extras_.marked.cells())
            if (extras_.marked[cell]) (frozen(cell) ? now.ice : now.stones).push_back(cell);
        return now;
    }

    /// Whether no mechanic is left, so that it plays as `board()` does.
    bool is_plain() const { return !bans_links() && falls_as_board(); }

    /// What a Playable must tell of its state outside the grid: the cycle, and the cells of ice and stones.
    std::vector<int> state() const {
        std::vector<int> numbers;
        for (const Gravity gravity : extras_.cycle) numbers.push_back(static_cast<int>(gravity));
        for (const bool& mark : extras_.marked)
            if (mark) numbers.push_back(static_cast<int>(&mark - extras_.marked.begin()));
        return numbers;
    }

    bool connects(Cell a, Cell b) const { return board_.connects(a, b) && !bans({a, b}); }

    std::optional<Path> path(Cell a, Cell b) const {
        if (!connects(a, b)) return std::nullopt;
        return needs_detour({a, b}) ? detail::detour(grid(), a, b, rules()) : board_.path(a, b);
    }

    bool path(Cell a, Cell b, Path& corners) const {
        if (!bans_links()) return board_.path(a, b, corners);
        corners = path(a, b).value_or(Path());
        return !corners.empty();
    }

    void moves(std::vector<Move>& found) const {
        board_.moves(found);
        if (bans_links()) std::erase_if(found, [this](Move move) { return bans(move); });
    }

    std::vector<Move> moves() const {
        std::vector<Move> found;
        moves(found);
        return found;
    }

    void play(Move move) { take(linked(move), detail::unreported); }

    /// Stones that fall are among the shifts.
    void play(Move move, std::vector<Shift>& shifts) {
        const Move pair = linked(move);
        take(pair, detail::ReportTo(shifts));
    }

    /// Plays an equal pair that needs no link, as a rocket does. A frozen tile is still an IllegalMove.
    void remove(Move pair, std::vector<Shift>& shifts) {
        if (!detail::matches(at(pair.a), at(pair.b)) || pair.a == pair.b) board_.refuse(pair.a, pair.b);
        check_thawed(pair);
        take(pair, detail::ReportTo(shifts));
    }

    /// Puts a new pair on two empty cells. It falls at once, except under a cycle, whose gravities follow only moves.
    void place(Tile kind, Move pair, std::vector<Shift>& shifts) {
        detail::check_kind(kind);
        for (const Cell cell : {pair.a, pair.b})
            if (detail::blocks(at(cell))) detail::fail<IllegalMove>(cell, " is not an empty cell");
        if (pair.a == pair.b) detail::fail<IllegalMove>("both tiles of a pair cannot go on ", pair.a);
        Grid<Tile> next = grid();
        next[pair.a] = next[pair.b] = kind;
        settle(std::move(next), rules().gravity, detail::ReportTo(shifts));
    }

    /// The same position with other tiles. Ice stays on its cells, so those must still hold tiles, and stones walls.
    Variant with_grid(Grid<Tile> tiles) const { return Variant(std::move(tiles), rules(), mechanics()); }

    friend bool operator==(const Variant& a, const Variant& b) {
        return a.board_ == b.board_ && a.mechanics() == b.mechanics();
    }

protected:
    /// The same move, if it is legal.
    Move linked(Move move) const {
        if (!board_.connects(move.a, move.b)) board_.refuse(move.a, move.b);
        if (!bans(move)) return move;
        check_thawed(move);
        detail::fail<IllegalMove>(move.a, " and ", move.b, " are neighbours, and no longer path joins them");
    }

    template <class Fell>
    void take(Move pair, Fell fell) {
        if (extras_.frozen > 0) thaw_around(pair.a), thaw_around(pair.b);
        if (falls_as_board())
            return board_.remove(pair, [&](Cell from, Cell to) { carry_mark(from, to), fell(from, to); });
        Grid<Tile> next = grid();
        next[pair.a] = next[pair.b] = empty;
        std::vector<Gravity>& cycle = extras_.cycle;
        settle(std::move(next), cycle.empty() ? rules().gravity : cycle.front(), fell, pair);
        if (!cycle.empty()) std::rotate(cycle.begin(), cycle.begin() + 1, cycle.end());
    }

private:
    struct Extras {
        Grid<bool> marked;  ///< a marked tile is frozen, and a marked wall is a stone; 0 x 0 without either
        int frozen = 0;
        bool has_stones = false;
        bool neighbours_match = true;
        std::vector<Region> regions;
        std::vector<Gravity> cycle;
    };

    bool is_marked(Cell cell) const { return extras_.marked.contains(cell) && extras_.marked[cell]; }
    bool falls_as_board() const { return !extras_.has_stones && extras_.regions.empty() && extras_.cycle.empty(); }
    bool bans_links() const { return extras_.frozen > 0 || !extras_.neighbours_match; }
    bool needs_detour(Move move) const {
        return !extras_.neighbours_match && detail::steps_between(move.a, move.b) == 1;
    }

    /// For a pair that links on the board.
    bool bans(Move move) const {
        if (extras_.frozen > 0 && (extras_.marked[move.a] || extras_.marked[move.b])) return true;
        return needs_detour(move) && !detail::detour(grid(), move.a, move.b, rules());
    }

    void check_thawed(Move pair) const {
        for (const Cell cell : {pair.a, pair.b})
            if (frozen(cell)) detail::fail<IllegalMove>("the tile at ", cell, " is frozen");
    }

    void thaw_around(Cell cell) {
        for (const Cell other : detail::neighbours_of(cell))
            if (is_marked(other) && frozen(other)) extras_.marked[other] = false, --extras_.frozen;
    }

    void carry_mark(Cell from, Cell to) {
        if (is_marked(from)) std::swap(extras_.marked[from], extras_.marked[to]);
    }

    template <class Fell>
    void settle(Grid<Tile> next, Gravity gravity, Fell fell, std::optional<Move> taken = {}) {
        // A copy falls, in which each stone is a tile, and the real cells follow it.
        Grid<Tile> falling = next;
        for (const Cell cell : extras_.marked.cells())
            if (extras_.marked[cell]) falling[cell] = 1;
        // The index can follow as long as no stone moves, and no free cell is filled.
        std::vector<Shift> shifts;
        const auto follow = [&](Cell from, Cell to) {
            if (!detail::is_tile(next[from]) || !detail::blocks(grid()[to])) taken.reset();
            if (taken) shifts.push_back({from, to});
            std::swap(next[from], next[to]), carry_mark(from, to), fell(from, to);
        };
        detail::settle(falling, detail::whole(falling, gravity), follow);
        for (const Region region : extras_.regions) detail::settle(falling, region, follow);
        if (taken) board_.index_.follow(next, *taken, shifts), board_.grid_ = std::move(next);
        else board_ = Board(std::move(next), rules());
    }

    Board board_;
    detail::MoveSafe<Extras> extras_;
};

namespace detail {

template <>
inline constexpr bool is_built_in<Variant> = true;

}  // namespace detail

}  // namespace gridpuzzle::onet
