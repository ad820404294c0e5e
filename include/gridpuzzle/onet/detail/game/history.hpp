// What has happened to a game's tiles, as plain numbers. Any position is found again by replaying it.
#pragma once

#include <gridpuzzle/onet/settings.hpp>

namespace gridpuzzle::onet::detail {

/// An action as a number. A pair is the decimal digits of its cells, two for each row and column; an action of a
/// caller's own type is its place in `moves()`.
using Code = std::uint32_t;

/// Actions that clear a board, or none if none are known.
using Plan = std::vector<Code>;

constexpr Code code_of(Move pair) {
    const auto digits_of = [](Cell cell) { return static_cast<Code>(cell.row) * 100 + static_cast<Code>(cell.col); };
    return digits_of(pair.a) * 10'000 + digits_of(pair.b);
}

constexpr Move pair_of(Code code) {
    const auto cell_of = [](Code digits) {
        return Cell{static_cast<int>(digits / 100), static_cast<int>(digits % 100)};
    };
    return {cell_of(code / 10'000), cell_of(code % 10'000)};
}

/// Three come only from older saves. In version 2, a rule of one's own got its boosters by way of `with_grid`. A jump
/// is a step of version 1, which says where tiles are but not how they got there.
enum class Deed : std::uint8_t { move, removal, placing, removal_by_grid, placing_by_grid, gravity, shuffle, jump };

template <>
inline constexpr Names names_of<Deed>{
    "Deed", {"move", "remove", "place", "remove_by_grid", "place_by_grid", "gravity", "shuffle", "jump"}};

/// What one undo takes back.
struct Turn {
    Deed deed = Deed::move;
    Code code = 0;          ///< the action, the pair or the gravity
    Tile kind = empty;      ///< of a pair that was placed
    Grid<Tile> tiles = {};  ///< after a jump, a shuffle or the deed's automatic reshuffle; otherwise 0 x 0
    int points = 0;         ///< so far
    Plan plan = {};         ///< from the position after this turn
    bool rescues = false;   ///< whether `tiles` are those of a rescue

    bool has_action() const { return deed < Deed::gravity; }
    bool places() const { return deed == Deed::placing || deed == Deed::placing_by_grid; }
    Gravity gravity() const { return static_cast<Gravity>(code); }
    bool rearranges() const { return tiles.size() != 0; }

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// A list and a cursor: undo and redo only move the cursor.
struct History {
    std::vector<Turn> turns;
    std::size_t cursor = 0;  ///< how many of them stand
    std::size_t floor = 0;   ///< how many can no longer be undone
    Plan opening_plan;

    int points() const { return cursor == 0 ? 0 : turns[cursor - 1].points; }
    const Plan& plan_after(std::size_t count) const { return count == 0 ? opening_plan : turns[count - 1].plan; }
    void set_plan(Plan plan) { (cursor == 0 ? opening_plan : turns[cursor - 1].plan) = std::move(plan); }

    /// Whether this turn is a shuffle that leaves no trace in the position after the first `count` turns.
    bool is_shuffled_over(std::size_t turn, std::size_t count) const {
        return turn + 1 < count && turns[turn].deed == Deed::shuffle && turns[turn + 1].deed == Deed::shuffle &&
               (!turns[turn].rescues || turns[turn + 1].rescues);
    }

    /// Drops what could be redone. With `forget_shuffles`, a long run of shuffles takes no more than a bounded memory.
    void record(Turn turn, bool forget_shuffles) {
        turns.resize(cursor++);
        turns.push_back(std::move(turn));
        if (cursor - floor <= index(max_undo_steps)) return;
        ++floor;
        if (!forget_shuffles || floor < 2 || !is_shuffled_over(floor - 2, floor)) return;
        turns.erase(turns.begin() + static_cast<std::ptrdiff_t>(floor - 2));
        --floor, --cursor;
    }

    friend bool operator==(const History&, const History&) = default;
};

}  // namespace gridpuzzle::onet::detail
