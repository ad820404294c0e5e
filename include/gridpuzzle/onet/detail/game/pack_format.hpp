// A pack as JSON, laid out so that a board can be read and edited, and back.
#pragma once

#include <gridpuzzle/detail/json_reader.hpp>
#include <gridpuzzle/onet/detail/game/check_settings.hpp>
#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/onet/pack_level.hpp>

namespace gridpuzzle::onet::detail {

inline constexpr const char* pack_format = "gridpuzzle.onet.pack";
inline constexpr int pack_version = 1;

inline constexpr Names level_keys{
    "key", {"name", "board", "rules", "mechanics", "solution", "effort", "time_limit", "layout"}};

/// What keeps a level out of a pack, or nothing. Whether it can be cleared is for `check_pack` to say.
inline std::string level_fault(const PackLevel& level) {
    if (level.board.size() == 0) return R"(the level has no "board" with cells)";
    if (!is_plain_line(level.name, max_name_bytes))
        return concat("the name ", utf8::quoted(level.name), " must be one line of at most ", max_name_bytes, " bytes");
    if (!(level.effort >= 0 && level.effort <= greatest_effort)) return "effort must be from 0 to 1e12";
    if (const auto limit = level.time_limit; limit && !(*limit >= shortest_time_limit && *limit <= longest_time_limit))
        return "time_limit must be from 0.001 to 86400 seconds, or null";
    if (level.layout.value_or(0) < 0) return "layout must be 0 or more";
    if (level.solution.size() > level.board.size()) return "the solution has more moves than the board has cells";
    for (const Move move : level.solution)
        for (const Cell cell : {move.a, move.b})
            if (!level.board.contains(cell)) return off_board_fault("the solution's move", cell, level.board);
    return mechanics_fault(level.board, level.rules, level.mechanics);
}

/// For UTF-8.
inline std::string json_of(const std::string& words) {
    std::string text = "\"";
    for (std::string_view rest = words; !rest.empty();) {
        const auto [code, size, valid] = utf8::decode(rest);
        if (utf8::is_control(code) || utf8::changes_layout(code)) text += "\\u" + utf8::hex(code, 4);
        else text.append(code == '"' || code == '\\' ? "\\" : "").append(rest.substr(0, size));
        rest.remove_prefix(size);
    }
    return text + '"';
}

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

/// A game can keep keys of its own in a pack, but not among the rules and mechanics.
class PackReader {
public:
    explicit PackReader(std::string_view text, int line = 1) : json_(text, line) {}

    Result<Pack> run() {
        // Keys come in any order, and a later version's levels must not be judged by this one's rules.
        if (const std::string fault = heading_fault(json_); !fault.empty()) return Failure{fault};
        Pack pack;
        json_.object("a pack", [&](const std::string& key) {
            if (key == "levels") read(key, pack, max_pack_levels);
            else json_.skip();
        });
        if (json_.failed()) return Failure{(in_level_ ? concat("level ", levels_, ", ") : "") + json_.fault()};
        if (pack.empty()) return Failure{"the pack has no levels"};
        return pack;
    }

    /// Reads the text as the value of one key of a level, and gives its fault or nothing.
    std::string read_key(const std::string& key, PackLevel& level) {
        if (level_keys.find(key) == level_keys.size()) {
            if (!level.extra.empty()) level.extra.pop_back();
            level.extra += concat(level.extra.empty() ? "{" : ", ", json_of(key), ": ", json_.raw(), '}');
            return json_.fault();
        }
        if (json_.null()) return {};
        if (key == "name") level.name = json_.string(key);
        else if (key == "board") read(key, level.board);
        else if (key == "rules") read(key, level.rules);
        else if (key == "mechanics") read(key, level.mechanics);
        else if (key == "solution") read(key, level.solution);
        else if (key == "effort") level.effort = json_.number(key);
        else if (key == "time_limit") level.time_limit = json_.number(key);
        else level.layout = json_.integer(key, 0, INT_MAX);
        return json_.fault();
    }

private:
    static std::string heading_fault(JsonReader json) {
        std::string format;
        int version = 0;
        std::size_t version_at = 0;
        json.object("a pack", [&](const std::string& key) {
            if (key == "format") format = json.string(key);
            else if (key == "version") version_at = json.place(), version = json.integer(key, 1, INT_MAX);
            else json.skip();
        });
        json.end();
        if (format != pack_format) json.refuse_at(0, R"(this is no pack: it lacks "format": ")", pack_format, '"');
        if (version == 0) json.refuse_at(0, R"(the pack lacks its "version")");
        if (version > pack_version)
            json.refuse_at(version_at, "the pack has version ", version, ", but this gridpuzzle reads up to version ",
                           pack_version);
        return json.fault();
    }

    void read(std::string_view /*what*/, PackLevel& level) {
        in_level_ = true;
        level.name = concat("Level ", ++levels_);
        const std::size_t start = json_.place();
        json_.object("a level", [&](const std::string& key) { read_key(key, level); });
        if (const std::string fault = level_fault(level); !fault.empty()) json_.refuse_at(start, fault);
        in_level_ = json_.failed();
    }

    void read(std::string_view what, Grid<Tile>& board) {
        std::vector<std::vector<Tile>> rows;
        json_.list(what, [&] {
            const std::size_t start = json_.place();
            read("a row of the board", rows.emplace_back(), max_side);
            if (rows.back().size() != rows.front().size())
                json_.refuse_at(start, "row ", rows.size(), " of the board has ", rows.back().size(),
                                " cells, but the first has ", rows.front().size());
            if (rows.size() > index(max_side)) json_.refuse_at(start, "the board has more than ", max_side, " rows");
        });
        if (!json_.failed()) board = Grid<Tile>(rows);
    }

    void read(std::string_view what, Rules& rules) {
        json_.object(what, [&](const std::string& key) {
            if (key == "max_turns") rules.max_turns = json_.integer(key, 0, INT_MAX);
            else if (key == "outside") read(key, rules.outside);
            else if (key == "gravity") read(key, rules.gravity);
            else refuse_key(what, key, {"max_turns", "outside", "gravity"});
        });
    }

    void read(std::string_view what, Mechanics& mechanics) {
        json_.object(what, [&](const std::string& key) {
            std::vector<std::string_view> names;
            for_each_mechanic(mechanics, [&](std::string_view name, auto& member) {
                if (names.emplace_back(name) == key) this->read(name, member);
            });
            if (std::find(names.begin(), names.end(), key) == names.end()) refuse_key(what, key, names);
        });
    }

    /// The nearest name is the one that shares the most pairs of letters with the key, for its length.
    void refuse_key(std::string_view what, const std::string& key, const std::vector<std::string_view>& names) {
        std::string lower = key.substr(0, 40);
        for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
        const auto likeness = [&](std::string_view name) {
            std::size_t shared = 0;
            for (std::size_t i = 0; i < name.size(); ++i)
                shared += lower.find(name.substr(i, 2)) != lower.npos ? 100 : 0U;
            return shared / (name.size() + lower.size());
        };
        std::string_view nearest = names[0];
        for (const std::string_view name : names) nearest = likeness(name) > likeness(nearest) ? name : nearest;
        json_.refuse_at(json_.place(), utf8::quoted(key), " is no key of ", what, ": the nearest is '", nearest, '\'');
    }

    void read(std::string_view /*what*/, Tile& tile) {
        tile = static_cast<Tile>(json_.integer("a cell of the board", wall, INT16_MAX));
    }
    void read(std::string_view what, int& line) {
        line = json_.integer(concat("a row or column in ", what), 0, max_side - 1);
    }
    void read(std::string_view what, bool& flag) { flag = json_.boolean(what); }
    void read(std::string_view what, Cell& cell) { read_parts(what, "[row, col]", cell.row, cell.col); }
    void read(std::string_view what, Move& move) { read_parts(what, "[[row, col], [row, col]]", move.a, move.b); }
    void read(std::string_view what, Region& region) {
        read_parts(what, "[[row, col], [row, col], gravity]", region.first, region.last, region.gravity);
    }

    void read(std::string_view what, Gravity& gravity) {
        const std::size_t start = json_.place();
        const std::string name = json_.string(what);
        const Names& names = names_of<Gravity>;
        if (names.find(name) < names.size()) gravity = static_cast<Gravity>(names.find(name));
        else json_.refuse_at(start, utf8::quoted(name), " is not a gravity: choose ", names.listed());
    }

    template <class Item>
    void read(std::string_view what, std::vector<Item>& items, int most = max_side * max_side) {
        items.clear();
        json_.list(what, [&] {
            if (items.size() < index(most)) read(what, items.emplace_back());
            else json_.refuse_at(json_.place(), what, " has more than ", most, " entries");
        });
    }

    /// A list with one entry for each part.
    template <class... Parts>
    void read_parts(std::string_view what, const char* form, Parts&... parts) {
        const std::size_t start = json_.place();
        std::size_t count = 0;
        json_.list(concat(form, " in ", what), [&] {
            std::size_t part = 0;
            ((part++ == count ? read(what, parts) : void()), ...);
            if (count++ >= sizeof...(parts)) json_.skip();
        });
        if (count != sizeof...(parts))
            json_.refuse_at(start, "expected ", form, " in ", what, ", but found a list of ", count);
    }

    JsonReader json_;
    int levels_ = 0;
    bool in_level_ = false;
};

}  // namespace gridpuzzle::onet::detail
