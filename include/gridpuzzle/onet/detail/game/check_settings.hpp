// The limits of settings, for callers and for saves alike.
#pragma once

#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

inline constexpr std::size_t max_name_bytes = 200;
inline constexpr std::size_t max_note_bytes = 65'536;
inline constexpr int most_points = 1'000'000;
inline constexpr int highest_combo_cap = 1000;

inline bool is_plain_line(std::string_view text, std::size_t most_bytes) {
    if (text.size() > most_bytes) return false;
    while (!text.empty()) {
        const utf8::Decoded next = utf8::decode(text);
        if (!next.valid || utf8::is_control(next.code)) return false;
        text.remove_prefix(next.size);
    }
    return true;
}

inline void check_plain_line(const char* what, std::string_view text, std::size_t most_bytes) {
    if (!is_plain_line(text, most_bytes))
        fail("the ", what, ' ', utf8::quoted(text), " must be UTF-8 without control characters, of at most ",
             most_bytes, " bytes");
}

inline void check_count(const char* what, int count, int least = 0, int most = INT_MAX) {
    if (count < least || count > most)
        fail(what, " is ", count, ", but must be ",
             most == INT_MAX ? concat(least, " or more") : concat("from ", least, " to ", most));
}

inline void check_seconds(const char* what, double seconds, int least = 0) {
    // Written so that NaN fails too.
    if (!(seconds >= least && seconds <= longest_time_limit))
        fail(what, " is ", std::to_string(seconds), ", but must be from ", least, " to 86400 seconds");
}

/// Checks all but the tiles, their mechanics and their solution.
inline void check_settings(const Settings& settings) {
    check_rules(settings.rules);
    check_plain_line("name", settings.name, max_name_bytes);
    if (settings.layout && settings.board) fail("the settings have both a layout and a board: give one at most");
    if (!settings.board && !settings.solution.empty())
        fail("the settings have a solution, but no board for it to clear");
    if (const auto limit = settings.time_limit;
        limit && !(*limit >= shortest_time_limit && *limit <= longest_time_limit))
        fail("time_limit is ", std::to_string(*limit), ", but must be from 0.001 to 86400 seconds, or none");
    check_count("hints", settings.hints);
    check_count("shuffles", settings.shuffles.value_or(0));
    check_count("points", settings.scoring.points, 0, most_points);
    check_seconds("combo_window", settings.scoring.combo_window);
    check_count("combo_cap", settings.scoring.combo_cap, 1, highest_combo_cap);
    check_count("time_bonus", settings.scoring.time_bonus, 0, most_points);
}

}  // namespace gridpuzzle::onet::detail
