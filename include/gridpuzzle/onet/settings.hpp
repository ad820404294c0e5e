// What a game is played with: one of three levels, or settings of your own.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

namespace gridpuzzle::onet {

/// The built-in levels.
enum class Level : std::uint8_t { easy, medium, hard };

/// Every level, easiest first.
inline constexpr std::array<Level, 3> levels = {Level::easy, Level::medium, Level::hard};

/// The most moves and shuffles that can be undone, which is more than the moves on the largest board.
inline constexpr int max_undo_steps = 2000;

/// The longest text that a saved game can be, 128 MiB.
inline constexpr std::size_t max_save_bytes = std::size_t{128} << 20;

/// The nth match of a combo earns `points` times n, and n counts up to `combo_cap`.
struct Scoring {
    int points = 10;          ///< from 0 to 1,000,000
    double combo_window = 3;  ///< the seconds within which a match extends a combo, from 0 to 86,400
    int combo_cap = 10;       ///< from 1 to 1,000
    int time_bonus = 10;      ///< for each whole second left at a win, from 0 to 1,000,000

    friend constexpr bool operator==(const Scoring&, const Scoring&) = default;
};

/// Everything about a game but its seed. The tiles come from `board`, else `layout`, else a full rectangle.
struct Settings {
    std::string name = {};                  ///< a level's name or your own: one line of UTF-8, up to 200 bytes
    int rows = 6;                           ///< unused with a layout or a board
    int cols = 8;                           ///< unused with a layout or a board
    int kinds = 6;                          ///< unused with a board
    std::optional<Grid<Tile>> layout = {};  ///< deals onto the cells above 0, as `fill` does
    std::optional<Grid<Tile>> board = {};   ///< played as given; each kind must occur an even number of times
    Rules rules = {};
    std::optional<double> time_limit = {};  ///< in seconds, from 0.001 to 86,400; none for a relaxed game
    int hints = 3;                          ///< 0 or more
    bool allow_shuffle = true;              ///< whether the player may shuffle
    bool reshuffle_when_stuck = true;       ///< whether a move that leaves no other is followed by a shuffle
    Mechanics mechanics = {};
    std::optional<int> shuffles = {};  ///< how often the player may shuffle; none for no limit
    Scoring scoring = {};
    std::vector<Move> solution = {};  ///< moves that clear `board`, if any are known, for hints to follow

    friend bool operator==(const Settings&, const Settings&) = default;
};

namespace detail {

inline constexpr double shortest_time_limit = 0.001;
inline constexpr double longest_time_limit = 86'400;

template <>
inline constexpr Names names_of<Level>{"Level", {"easy", "medium", "hard"}};

/// The one list of the settings, which the bindings read. It does not compile while a member is missing.
template <class AnySettings, class Visit>
void for_each_setting(AnySettings& settings, Visit visit) {
    auto& [name, rows, cols, kinds, layout, board, rules, time_limit, hints, allow_shuffle, reshuffle, mechanics,
           shuffles, scoring, solution] = settings;
    visit("name", name), visit("rows", rows), visit("cols", cols), visit("kinds", kinds), visit("layout", layout);
    visit("board", board), visit("rules", rules), visit("time_limit", time_limit), visit("hints", hints);
    visit("allow_shuffle", allow_shuffle), visit("reshuffle_when_stuck", reshuffle);
    visit("mechanics", mechanics), visit("shuffles", shuffles), visit("scoring", scoring), visit("solution", solution);
}

template <class AnyScoring, class Visit>
void for_each_scoring_field(AnyScoring& scoring, Visit visit) {
    auto& [points, combo_window, combo_cap, time_bonus] = scoring;
    visit("points", points), visit("combo_window", combo_window), visit("combo_cap", combo_cap),
        visit("time_bonus", time_bonus);
}

}  // namespace detail

/// `easy`, `medium` or `hard`.
constexpr std::string_view to_string(Level level) { return detail::names_of<Level>.of(level); }

/// The level with this name; any other text is an Error that lists the names.
inline Level level_named(std::string_view name) { return static_cast<Level>(detail::names_of<Level>.value_of(name)); }

/// The gravity with this name, such as `down`; any other text is an Error that lists the names.
inline Gravity gravity_named(std::string_view name) {
    return static_cast<Gravity>(detail::names_of<Gravity>.value_of(name));
}

/// The settings of a level, to be used as they are or changed first.
Settings settings_for(Level level);

#ifdef GRIDPUZZLE_DEFINITIONS
GRIDPUZZLE_INLINE Settings settings_for(Level level) {
    const std::string name(to_string(level));
    if (level == Level::easy) return {.name = name, .rows = 6, .cols = 8, .kinds = 6, .time_limit = 90};
    if (level == Level::medium) return {.name = name, .rows = 8, .cols = 10, .kinds = 8, .time_limit = 75};
    return {.name = name, .rows = 10, .cols = 12, .kinds = 10, .time_limit = 60};
}
#endif

}  // namespace gridpuzzle::onet
