// From JSON to a pack. A game can keep keys of its own in it, but not among the rules and mechanics.
#pragma once

#include <gridpuzzle/onet/detail/game/pack_format.hpp>
#include <gridpuzzle/result.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

class PackReader {
public:
    explicit PackReader(std::string_view text, int line = 1) : json_(text, line), heading_(text) {}

    Result<Pack> run() {
        // Keys come in any order, and a later version's levels must not be judged by this one's rules.
        read_heading();
        if (heading_.failed()) return Failure{heading_.fault()};
        Pack pack;
        json_.object("a pack", [&](const std::string& key) {
            if (key == "levels") read_list(key, pack, max_pack_levels);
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
    static constexpr int most_cells = max_side * max_side;

    void read_heading() {
        JsonReader& json = heading_;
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
            read_list("a row of the board", rows.emplace_back(), max_side);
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
    void read(std::string_view what, std::vector<Item>& items) {
        read_list(what, items, most_cells);
    }

    template <class Item>
    void read_list(std::string_view what, std::vector<Item>& items, int most) {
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
    JsonReader heading_;
    int levels_ = 0;
    bool in_level_ = false;
};

}  // namespace gridpuzzle::onet::detail
