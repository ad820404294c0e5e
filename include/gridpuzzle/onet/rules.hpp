// The words of the game: tiles, moves, rules and mechanics.
#pragma once

#include <gridpuzzle/detail/names.hpp>
#include <gridpuzzle/grid.hpp>

namespace gridpuzzle::onet {

/// What a cell holds: `empty`, `wall`, or a kind from 1 to 32,767.
using Tile = std::int16_t;
inline constexpr Tile empty = 0;  ///< links pass through it
inline constexpr Tile wall = -1;  ///< blocks links, matches nothing, and stays unless it is a stone

/// The most rows, and the most columns, of a Board: a line and its two ring cells fill 64 bits.
inline constexpr int max_side = 62;

/// Where tiles fall after a move. The last four split each line after its first `n / 2` cells.
enum class Gravity : std::uint8_t {
    none,
    down,
    up,
    left,
    right,
    inward_vertical,
    outward_vertical,
    inward_horizontal,
    outward_horizontal,
};

/// How tiles may be linked, and how they fall.
struct Rules {
    int max_turns = 2;                ///< 0 or more
    bool outside = true;              ///< whether a link may use a ring one cell wide around the board
    Gravity gravity = Gravity::none;  ///< acts after each move, not before the first

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// A rectangle, both corners included, whose tiles settle as if it were the whole board.
struct Region {
    Cell first;
    Cell last;
    Gravity gravity = Gravity::none;

    friend constexpr bool operator==(const Region&, const Region&) = default;
};

/// The rules that real games add. They combine freely, except that `regions`, `gravity_cycle` and the rules' own
/// gravity exclude each other.
struct Mechanics {
    /// Tiles that cannot be matched, and fall with their ice, until a move removes one of their four neighbours.
    std::vector<Cell> ice = {};
    /// Walls that fall as tiles do.
    std::vector<Cell> stones = {};
    /// They must not overlap. Nothing outside them moves.
    std::vector<Region> regions = {};
    /// Move n, counted from 0, is followed by gravity n modulo their number.
    std::vector<Gravity> gravity_cycle = {};
    /// False bans the link of one step, as Four Rivers does. Neighbours may still match by a longer path.
    bool neighbours_match = true;

    friend bool operator==(const Mechanics&, const Mechanics&) = default;
};

/// The two cells whose tiles leave the board together. Either order plays alike, but `==` tells them apart.
struct Move {
    Cell a;
    Cell b;

    friend constexpr bool operator==(const Move&, const Move&) = default;
    friend constexpr auto operator<=>(const Move&, const Move&) = default;
};

/// One tile's fall.
struct Shift {
    Cell from;
    Cell to;

    friend constexpr bool operator==(const Shift&, const Shift&) = default;
};

/// The corners of a link, both ends included. A corner on the ring has row or column -1, or one past the last.
using Path = std::vector<Cell>;

namespace detail {

using namespace gridpuzzle::detail;

/// The one list of each enum's names, which `to_string`, saves and the bindings read.
template <class Enum>
inline constexpr Names names_of = Enum::has_no_names;

template <>
inline constexpr Names names_of<Gravity>{"Gravity",
                                         {"none", "down", "up", "left", "right", "inward_vertical", "outward_vertical",
                                          "inward_horizontal", "outward_horizontal"}};

/// The one list of the mechanics, which saves and the bindings read. It does not compile while a member is missing.
template <class AnyMechanics, class Visit>
void for_each_mechanic(AnyMechanics& mechanics, Visit visit) {
    auto& [ice, stones, regions, gravity_cycle, neighbours_match] = mechanics;
    visit("ice", ice), visit("stones", stones), visit("regions", regions), visit("gravity_cycle", gravity_cycle);
    visit("neighbours_match", neighbours_match);
}

}  // namespace detail

/// The name that a gravity has in the source, such as `inward_vertical`.
constexpr std::string_view to_string(Gravity gravity) { return detail::names_of<Gravity>.of(gravity); }

}  // namespace gridpuzzle::onet
