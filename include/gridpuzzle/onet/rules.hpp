// The words of the game: tiles, moves and rules.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/names.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace gridpuzzle::onet {

/// What a cell holds: `empty`, `wall`, or a kind from 1 up.
using Tile = std::int16_t;
inline constexpr Tile empty = 0;
inline constexpr Tile wall = -1;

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
    int max_turns = 2;    ///< 0 or more
    bool outside = true;  ///< whether a link may use a ring one cell wide around the board
    Gravity gravity = Gravity::none;

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// The two cells whose tiles leave the board together.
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

}  // namespace detail

/// The name that a gravity has in the source, such as `inward_vertical`.
constexpr std::string_view to_string(Gravity gravity) { return detail::names_of<Gravity>.of(gravity); }

}  // namespace gridpuzzle::onet
