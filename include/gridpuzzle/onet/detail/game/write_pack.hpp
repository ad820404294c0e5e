// From a pack to JSON, laid out so that a board can be read and edited.
#pragma once

#include <gridpuzzle/onet/detail/game/pack_format.hpp>

namespace gridpuzzle::onet::detail {

inline std::string json_of(bool flag) { return flag ? "true" : "false"; }
inline std::string json_of(Tile tile) { return concat(tile); }
inline std::string json_of(Gravity gravity) { return concat('"', to_string(gravity), '"'); }
inline std::string json_of(Cell cell) { return concat('[', cell.row, ", ", cell.col, ']'); }
inline std::string json_of(Move move) { return concat('[', json_of(move.a), ", ", json_of(move.b), ']'); }
inline std::string json_of(Region region) {
    return concat('[', json_of(region.first), ", ", json_of(region.last), ", ", json_of(region.gravity), ']');
}

/// For 0 or more, to three places.
inline std::string json_of(double number) {
    const std::int64_t thousandths = rounded(number * 1000);
    std::string text = concat(thousandths / 1000, '.', concat(1000 + thousandths % 1000).substr(1));
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

template <class Item>
std::string json_of(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) text.append(text.empty() ? "" : ", ").append(json_of(item));
    return concat('[', text, ']');
}

inline std::string json_of(const Grid<Tile>& board) {
    std::string text;
    for (const Tile* row = board.begin(); row != board.end(); row += board.cols())
        text += concat(text.empty() ? "" : ",", "\n        ", json_of(std::vector<Tile>(row, row + board.cols())));
    return concat('[', text, "\n      ]");
}

inline std::string json_of(Rules rules) {
    return concat(R"({"max_turns": )", rules.max_turns, R"(, "outside": )", json_of(rules.outside), R"(, "gravity": )",
                  json_of(rules.gravity), '}');
}

/// Only those that are in use.
inline std::string json_of(const Mechanics& mechanics) {
    std::string text;
    for_each_mechanic(mechanics, [&](std::string_view name, const auto& member) {
        const std::string value = json_of(member);
        if (value != "[]" && value != "true") text += concat(text.empty() ? "\"" : ", \"", name, "\": ", value);
    });
    return concat('{', text, '}');
}

inline std::string json_of(const PackLevel& level) {
    std::string text;
    const auto add = [&](const std::string& key, std::string_view value) {
        text += concat(text.empty() ? "" : ",", "\n      ", json_of(key), ": ", value);
    };
    add("name", json_of(level.name));
    add("effort", json_of(level.effort));
    add("time_limit", level.time_limit ? json_of(*level.time_limit) : "null");
    if (level.layout) add("layout", concat(*level.layout));
    JsonReader extra(level.extra.empty() ? "{}" : std::string_view(level.extra), 1, 2);
    extra.object("extra", [&](const std::string& key) {
        if (level_keys.find(key) < level_keys.size()) extra.refuse_at(extra.place(), utf8::quoted(key), " is taken");
        add(key, extra.raw());
    });
    if (extra.end(); extra.failed()) fail("the extra keys of ", utf8::quoted(level.name), ", ", extra.fault());
    add("rules", json_of(level.rules));
    if (level.mechanics != Mechanics()) add("mechanics", json_of(level.mechanics));
    add("board", json_of(level.board));
    add("solution", json_of(level.solution));
    return concat("    {", text, "\n    }");
}

}  // namespace gridpuzzle::onet::detail
