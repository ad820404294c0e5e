// The library's values as plain JavaScript objects, in the shapes that src/types.ts declares.
#pragma once

#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace gridpuzzle::js {

using emscripten::val;

// Declared first, since the containers and `object` call them, and they call those.
inline val to_js(Cell cell);
inline val to_js(onet::Move move);
inline val to_js(onet::Shift shift);
inline val to_js(const onet::Hint& hint);
inline val to_js(const onet::Selection& event);

inline val to_js(const val& value) { return value; }
inline val to_js(std::string_view text) { return val(std::string(text)); }
inline val to_js(const std::string& text) { return val(text); }
inline val to_js(const char* text) { return val(std::string(text)); }

template <class Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

/// A number or a flag as itself, and an enumerator as its name.
template <Scalar Value>
val to_js(Value value) {
    if constexpr (std::is_enum_v<Value>) return to_js(to_string(value));
    else return val(value);
}

template <class Range>
val array_of(const Range& range) {
    val array = val::array();
    for (const auto& item : range) array.call<void>("push", to_js(item));
    return array;
}

template <class Item>
val to_js(const std::vector<Item>& items) {
    return array_of(items);
}

template <class Value>
val to_js(const std::optional<Value>& value) {
    return value ? to_js(*value) : val::null();
}

inline void set_members(val&) {}

template <class Value, class... Rest>
void set_members(val& target, const char* name, const Value& value, const Rest&... rest) {
    target.set(name, to_js(value));
    set_members(target, rest...);
}

/// An object from names and values in turn.
template <class... Members>
val object(const Members&... members) {
    val result = val::object();
    set_members(result, members...);
    return result;
}

inline val to_js(Cell cell) { return object("row", cell.row, "col", cell.col); }
inline val to_js(onet::Move move) { return object("a", move.a, "b", move.b); }
inline val to_js(onet::Shift shift) { return object("from", shift.from, "to", shift.to); }
inline val to_js(const onet::Hint& hint) { return object("outcome", hint.outcome, "move", hint.move); }

inline val to_js(const onet::Selection& event) {
    return object("outcome", event.outcome, "move", event.move, "path", event.path, "kind", event.kind, "points",
                  event.points, "combo", event.combo, "bonus", event.bonus, "fell", event.fell, "reshuffle",
                  event.reshuffle);
}

inline val to_js(const onet::Settings& settings) {
    return object("name", settings.name, "rows", settings.rows, "cols", settings.cols, "kinds", settings.kinds,
                  "timeLimit", settings.time_limit, "hints", settings.hints, "maxTurns", settings.rules.max_turns,
                  "outside", settings.rules.outside, "gravity", settings.rules.gravity);
}

inline val to_js(const Grid<onet::Tile>& grid) {
    val rows = val::array();
    for (int row = 0; row < grid.rows(); ++row) {
        val tiles = val::array();
        for (int col = 0; col < grid.cols(); ++col) tiles.set(col, grid[Cell{row, col}]);
        rows.set(row, tiles);
    }
    return rows;
}

/// From an array of rows, all as long as the first.
inline Grid<onet::Tile> grid_from(const val& rows) {
    Grid<onet::Tile> grid(rows["length"].as<int>(), rows[0]["length"].as<int>());
    for (const Cell cell : grid.cells()) grid[cell] = rows[cell.row][cell.col].as<onet::Tile>();
    return grid;
}

}  // namespace gridpuzzle::js
