// What the reader and the writer of packs agree on.
#pragma once

#include <gridpuzzle/detail/json_reader.hpp>
#include <gridpuzzle/onet/detail/game/check_settings.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/onet/pack_level.hpp>

namespace gridpuzzle::onet::detail {

inline constexpr const char* pack_format = "gridpuzzle.onet.pack";
inline constexpr int pack_version = 1;

inline constexpr Names level_keys{
    "key", {"name", "board", "rules", "mechanics", "solution", "effort", "time_limit", "layout"}};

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

}  // namespace gridpuzzle::onet::detail
