// What blocks, what matches and what falls. No other file compares a cell with `empty` or `wall`.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

#include <string>

namespace gridpuzzle::onet::detail {

constexpr bool is_tile(Tile cell) { return cell > empty; }
constexpr bool is_wall(Tile cell) { return cell == wall; }
constexpr bool is_valid(Tile cell) { return cell >= wall; }
constexpr bool blocks(Tile cell) { return cell != empty; }
constexpr bool falls(Tile cell) { return is_tile(cell); }
constexpr bool matches(Tile a, Tile b) { return a == b && is_tile(a); }

constexpr bool tiles_fall(Rules rules) { return rules.gravity != Gravity::none; }

/// Whether two tiles that link still do after any other move. Then the order of moves does not matter.
constexpr bool moves_never_close_links(Rules rules) { return !tiles_fall(rules); }

inline std::string tile_text(Tile cell) { return is_tile(cell) ? std::to_string(cell) : is_wall(cell) ? "#" : "."; }

/// The distance along rows and columns.
constexpr int steps_between(Cell a, Cell b) {
    return (a.row < b.row ? b.row - a.row : a.row - b.row) + (a.col < b.col ? b.col - a.col : a.col - b.col);
}

}  // namespace gridpuzzle::onet::detail
