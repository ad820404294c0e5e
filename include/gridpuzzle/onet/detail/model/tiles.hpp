// What blocks and what matches. No other file compares a cell with `empty` or `wall`.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

namespace gridpuzzle::onet::detail {

constexpr bool is_tile(Tile cell) { return cell > empty; }
constexpr bool is_wall(Tile cell) { return cell == wall; }
constexpr bool is_valid(Tile cell) { return cell >= wall; }
constexpr bool blocks(Tile cell) { return cell != empty; }
constexpr bool matches(Tile a, Tile b) { return a == b && is_tile(a); }

constexpr bool tiles_fall(Rules rules) { return rules.gravity != Gravity::none; }

constexpr void check_rules(Rules rules) {
    if (rules.max_turns < 0) fail("max_turns is ", rules.max_turns, ", but must be 0 or more");
    if (static_cast<std::size_t>(rules.gravity) >= names_of<Gravity>.size())
        fail("gravity ", static_cast<int>(rules.gravity), " is none of the values of Gravity");
}

inline bool is_plain(const Mechanics& mechanics) {
    const auto& [ice, stones, regions, gravity_cycle, neighbours_match] = mechanics;
    return ice.empty() && stones.empty() && regions.empty() && gravity_cycle.empty() && neighbours_match;
}

/// A cell's place in reading order.
inline int place_of(Cell cell, const Grid<Tile>& grid) { return cell.row * grid.cols() + cell.col; }
inline Cell cell_at(int place, const Grid<Tile>& grid) { return {place / grid.cols(), place % grid.cols()}; }

inline std::string tile_text(Tile cell) { return is_tile(cell) ? std::to_string(cell) : is_wall(cell) ? "#" : "."; }

constexpr Cell moved(Cell cell, Cell step, int times = 1) {
    return {cell.row + times * step.row, cell.col + times * step.col};
}

constexpr std::array<Cell, 4> neighbours_of(Cell cell) {
    const auto [row, col] = cell;
    return {{{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}}};
}

/// A position lists a pair either way round, depending on its index and its past.
constexpr Move in_reading_order(Move pair) { return pair.b < pair.a ? Move{pair.b, pair.a} : pair; }

/// A pair on a board as one number, the same either way round: a byte for each row and column. Keys rise in reading
/// order.
constexpr std::uint32_t key_of(Move pair) {
    const auto a = static_cast<std::uint32_t>(pair.a.row << 8 | pair.a.col);
    const auto b = static_cast<std::uint32_t>(pair.b.row << 8 | pair.b.col);
    return a < b ? a << 16 | b : b << 16 | a;
}

/// The whole number that is nearest to one from 0 up.
constexpr std::int64_t rounded(double exact) {
    const auto whole = static_cast<std::int64_t>(exact);
    return exact - static_cast<double>(whole) < 0.5 ? whole : whole + 1;
}

/// The distance along rows and columns.
constexpr int steps_between(Cell a, Cell b) {
    return (a.row < b.row ? b.row - a.row : a.row - b.row) + (a.col < b.col ? b.col - a.col : a.col - b.col);
}

}  // namespace gridpuzzle::onet::detail
