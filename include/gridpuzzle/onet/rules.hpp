// The words of the game: tiles, moves and rules.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/names.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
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

inline std::string tile_text(Tile tile) { return tile == empty ? "." : tile == wall ? "#" : std::to_string(tile); }

/// The distance along rows and columns.
constexpr int steps_between(Cell a, Cell b) {
    return (a.row < b.row ? b.row - a.row : a.row - b.row) + (a.col < b.col ? b.col - a.col : a.col - b.col);
}

template <class Tiles>
Tile highest_kind(const Tiles& tiles) {
    Tile highest = empty;
    for (const Tile tile : tiles) highest = tile > highest ? tile : highest;
    return highest;
}

constexpr void check_rules(Rules rules) {
    if (rules.max_turns < 0) fail("max_turns is ", rules.max_turns, ", but must be 0 or more");
    if (static_cast<std::size_t>(rules.gravity) >= names_of<Gravity>.size())
        fail("gravity ", static_cast<int>(rules.gravity), " is none of the values of Gravity");
}

constexpr void check_board_size(int rows, int cols) {
    if (rows < 1 || cols < 1 || rows > max_side || cols > max_side)
        fail("a board of ", rows, " x ", cols, " is not possible: rows and columns run from 1 to ", max_side);
}

/// Returns the number of tiles.
inline int check_tiles(const Grid<Tile>& grid) {
    check_board_size(grid.rows(), grid.cols());
    auto tiles = static_cast<int>(grid.size());
    for (const Tile& tile : grid) {
        if (tile > empty) [[likely]]
            continue;
        --tiles;
        if (tile >= wall) continue;
        const auto number = static_cast<int>(&tile - grid.begin());
        fail("cell ", Cell{number / grid.cols(), number % grid.cols()}, " holds ", tile,
             ", but a cell holds -1 (a wall), 0 (empty) or a kind from 1 up");
    }
    return tiles;
}

inline void check_path(const Path& path, int rows, int cols) {
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Cell corner = path[i];
        if (corner.row < -1 || corner.row > rows || corner.col < -1 || corner.col > cols)
            fail("the path's corner ", corner, " is neither on the board nor on the ring around it");
        if (i > 0 && corner.row != path[i - 1].row && corner.col != path[i - 1].col)
            fail("the path's corners ", path[i - 1], " and ", corner, " share neither a row nor a column");
    }
}

}  // namespace detail

/// The name that a gravity has in the source, such as `inward_vertical`.
constexpr std::string_view to_string(Gravity gravity) { return detail::names_of<Gravity>.of(gravity); }

}  // namespace gridpuzzle::onet
