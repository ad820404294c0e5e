// A Board and the slow reference, changed in step and compared.
#pragma once

#include <gridpuzzle/onet/board.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "numbered_objects.hpp"
#include "random_mechanics.hpp"

namespace twins {

inline std::string described(const reference::Board& board) {
    return boards::described(board.tiles, board.rules, board.mechanics);
}

inline Cell random_cell(const Tiles& tiles, Rng& rng) { return {rng.below(tiles.rows()), rng.below(tiles.cols())}; }

inline onet::Gravity any_fall(Rng& rng) { return static_cast<onet::Gravity>(1 + rng.below(boards::gravities - 1)); }

inline onet::Rules rules_with_turns(int max_turns, Rng& rng) {
    return {max_turns, rng.below(2) == 0, rng.below(3) == 0 ? onet::Gravity::none : any_fall(rng)};
}

template <class Wanted>
std::vector<Cell> cells_where(const Tiles& tiles, Wanted wanted) {
    std::vector<Cell> cells;
    for (const Cell cell : tiles.cells())
        if (wanted(cell)) cells.push_back(cell);
    return cells;
}

inline std::vector<Cell> some_walls(const Tiles& tiles, Rng& rng) {
    return cells_where(tiles, [&](Cell cell) { return tiles[cell] == onet::wall && rng.below(4) != 0; });
}

/// Up to four, so that two may share a row or a column, and some cells may lie in none.
inline std::vector<onet::Region> random_regions(const Tiles& tiles, Rng& rng) {
    const Cell cut = random_cell(tiles, rng);
    std::vector<onet::Region> regions;
    for (const auto& [top, bottom] : {std::pair{0, cut.row}, {cut.row + 1, tiles.rows() - 1}})
        for (const auto& [left, right] : {std::pair{0, cut.col}, {cut.col + 1, tiles.cols() - 1}})
            if (top <= bottom && left <= right && rng.below(5) != 0)
                regions.push_back({{top, left}, {bottom, right}, any_fall(rng)});
    return regions;
}

inline bool is_best_path(const std::optional<onet::Path>& path, const Tiles& tiles, Cell a, Cell b, onet::Rules rules,
                         const std::map<Cell, reference::Cost>& costs) {
    if (!path || !costs.contains(b)) return !path && !costs.contains(b);
    return path->front() == a && path->back() == b && reference::cost_of(tiles, *path, rules) == costs.at(b);
}

/// Each change compares the cells at once; `compare` adds the links, which cost far more.
class Twins {
public:
    explicit Twins(reference::Board start)
        : slow_(std::move(start)), board_(slow_.tiles, slow_.rules, slow_.mechanics) {}

    bool has_moves() const { return !board_.moves().empty(); }

    void compare(Rng& rng) {
        INFO("now ", described(slow_));
        board_.moves(listed_);
        REQUIRE(boards::sorted(listed_) == slow_.moves());
        REQUIRE(board_.stuck() == (listed_.empty() && !board_.cleared()));
        const onet::Board fresh(slow_.tiles, slow_.rules, slow_.mechanics);
        REQUIRE((board_ == fresh && board_.is_plain() == fresh.is_plain()));
        compare_links_from(random_cell(slow_.tiles, rng), fresh);
        if (!listed_.empty()) compare_links_from(random_move(rng).a, fresh);
    }

    void play(Rng& rng) {
        board_.moves(listed_);
        if (listed_.empty()) return;
        const onet::Move move = random_move(rng);
        const bool reported = rng.below(2) == 0;
        if (reported) board_.play(move, shifts_);
        else board_.play(move);
        if (reported) compare_shifts(move, onet::empty);
        slow_.remove(move);
        compare_cells();
    }

    void remove(Rng& rng) {
        const auto loose = cells_where(slow_.tiles, [&](Cell cell) { return slow_.is_loose(cell); });
        if (loose.empty()) return;
        const Cell a = loose[rng.below(loose.size())];
        const auto equal = cells_where(
            slow_.tiles, [&](Cell b) { return b != a && slow_.tiles[b] == slow_.tiles[a] && slow_.is_loose(b); });
        if (equal.empty()) return;
        const onet::Move pair{a, equal[rng.below(equal.size())]};
        board_.remove(pair, shifts_);
        compare_shifts(pair, onet::empty);
        slow_.remove(pair);
        compare_cells();
    }

    void place(onet::Tile kind, Rng& rng) {
        auto free = cells_where(slow_.tiles, [&](Cell cell) { return slow_.tiles[cell] == onet::empty; });
        if (free.size() < 2) return;
        rng.shuffle(free);
        const onet::Move pair{free[0], free[1]};
        board_.place(kind, pair, shifts_);
        compare_shifts(pair, kind);
        slow_.place(kind, pair);
        compare_cells();
    }

    /// One shuffle in two also uses the empty cells, unless ice needs tiles under it.
    void shuffle(Rng& rng) {
        Tiles tiles = slow_.tiles;
        const int least = slow_.mechanics.ice.empty() ? rng.below(2) : 1;
        const auto cells = cells_where(tiles, [&](Cell cell) { return tiles[cell] >= least; });
        for (std::size_t count = cells.size(); count > 1; --count)
            std::swap(tiles[cells[count - 1]], tiles[cells[rng.below(count)]]);
        board_ = board_.with_grid(tiles);
        slow_.rearrange(tiles);
        compare_cells();
    }

    void set_rules(Rng& rng) {
        slow_.rules = rules_with_turns(rng.below(4), rng);
        slow_.mechanics = {};
        if (rng.below(3) != 0) slow_.mechanics = support::random_mechanics(slow_.tiles, slow_.rules, rng);
        board_.set_rules(slow_.rules, slow_.mechanics);
        compare_cells();
    }

    /// Takes what lies on a cell, or puts something there, or exchanges it with another cell's.
    void edit(onet::Tile tile, Rng& rng) {
        const Cell cell = random_cell(slow_.tiles, rng);
        const Cell other = random_cell(slow_.tiles, rng);
        if (rng.below(3) == 0) board_.move(cell, other), slow_.exchange(cell, other);
        else if (slow_.tiles[cell] == onet::empty) board_.put(cell, tile), slow_.put(cell, tile);
        else board_.take(cell), slow_.take(cell);
        compare_cells();
    }

    void settle() {
        board_.settle();
        slow_.settle();
        compare_cells();
    }

    void set_gravity(Rng& rng) {
        const auto gravity = static_cast<onet::Gravity>(rng.below(boards::gravities));
        board_.set_gravity(gravity, shifts_);
        compare_shifts(std::nullopt, onet::empty);
        slow_.set_gravity(gravity);
        compare_cells();
    }

    /// Goes on with a copy, which has replaced a board of other rules.
    void copy() {
        onet::Board other({{1, 1, -1}}, {.max_turns = 3}, {.ice = {{0, 0}}, .stones = {{0, 2}}});
        other = board_;
        board_ = std::move(other);
        compare_cells();
    }

private:
    onet::Move random_move(Rng& rng) const {
        const onet::Move move = boards::sorted(listed_)[rng.below(listed_.size())];
        return rng.below(2) == 0 ? move : onet::Move{move.b, move.a};
    }

    void compare_cells() const {
        REQUIRE(board_.grid() == slow_.tiles);
        REQUIRE(board_.rules() == slow_.rules);
        REQUIRE(board_.mechanics() == slow_.mechanics);
        REQUIRE(support::numbers_on(board_) == slow_.numbers);
        REQUIRE(board_.tiles_left() == reference::tiles_on(slow_.tiles));
    }

    /// Of equally good links, a board draws the one that a board set up afresh does.
    void compare_links_from(Cell a, const onet::Board& fresh) const {
        const auto partners = slow_.partners_of(a);
        for (const Cell b : slow_.tiles.cells()) {
            const bool links = partners.contains(b);
            const std::optional<onet::Path> path = board_.path(a, b);
            if (board_.connects(a, b) != links || board_.connects(b, a) != links || path != fresh.path(a, b) ||
                !is_best_path(path, slow_.tiles, a, b, slow_.rules, partners))
                FAIL(to_string(a), " to ", to_string(b));
        }
    }

    /// Before the reference has changed: each piece falls once, onto a free cell, and lands where the board has it.
    void compare_shifts(std::optional<onet::Move> pair, onet::Tile put) const {
        Tiles shown = slow_.tiles;
        if (pair) shown[pair->a] = shown[pair->b] = put;
        for (const auto& [from, to] : shifts_) {
            REQUIRE((shown[from] != onet::empty && shown[to] == onet::empty && shown[from] == board_[to]));
            REQUIRE(((pair && (from == pair->a || from == pair->b)) || board_.number(to) == slow_.numbers[from]));
            std::swap(shown[from], shown[to]);
        }
        REQUIRE(shown == board_.grid());
    }

    reference::Board slow_;
    onet::Board board_;
    std::vector<onet::Move> listed_;
    std::vector<onet::Shift> shifts_;
};

/// Plays at random to the end, and compares the links there and before every `stride`th move.
inline void check_game(const reference::Board& start, int stride, Rng& rng) {
    INFO("from ", described(start));
    Twins both(start);
    for (int played = 0; both.has_moves(); ++played) {
        if (played % stride == 0) both.compare(rng);
        both.play(rng);
    }
    both.compare(rng);
}

/// Makes changes of every kind, and compares the links after each.
inline void check_changes(const reference::Board& start, int changes, Rng& rng) {
    INFO("from ", described(start));
    constexpr onet::Tile kinds[] = {1, 1, 2, 3, 40, 300, 32767};
    Twins both(start);
    for (int made = 0; made < changes; ++made) {
        const int change = rng.below(18);
        CAPTURE(change);
        if (change < 4) both.play(rng);
        else if (change < 7) both.remove(rng);
        else if (change < 9) both.place(kinds[rng.below(7)], rng);
        else if (change == 9) both.shuffle(rng);
        else if (change == 10) both.set_rules(rng);
        else if (change == 11) both.copy();
        else if (change == 12) both.settle();
        else if (change == 13) both.set_gravity(rng);
        else both.edit(rng.below(4) == 0 ? onet::wall : kinds[rng.below(7)], rng);
        both.compare(rng);
    }
}

}  // namespace twins
