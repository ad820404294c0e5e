// All that a game remembers, with its time and its score. It is all that a save holds, and the same for every type of
// position.
#pragma once

#include <gridpuzzle/onet/detail/game/history.hpp>
#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/random.hpp>

#include <climits>

namespace gridpuzzle::onet::detail {

/// Time is a whole number, so that saves are exact and many small steps do not drift.
using Ticks = std::int64_t;

/// Ninths of a nanosecond: a frame at 30, 60, 90, 120, 144 or 240 Hz is a whole number of them.
inline constexpr Ticks ticks_per_second = 9'000'000'000;

/// Where the clock of a game without a time limit stops: after more than three years.
inline constexpr Ticks longest_game = 100'000'000 * ticks_per_second;

constexpr double to_seconds(Ticks ticks) { return static_cast<double>(ticks) / static_cast<double>(ticks_per_second); }

/// The nearest number of ticks to a time from 0 up, and at most `longest_game`.
constexpr Ticks to_ticks(double seconds) {
    return seconds >= to_seconds(longest_game) ? longest_game
                                               : rounded(seconds * static_cast<double>(ticks_per_second));
}

/// A score or a count stops at 0, and at the largest int.
constexpr int capped(std::int64_t number) {
    return number < 0 ? 0 : number < INT_MAX ? static_cast<int>(number) : INT_MAX;
}
constexpr int capped_sum(int a, int b) { return capped(std::int64_t{a} + b); }

constexpr int points_for(int combo, const Scoring& scoring) {
    return scoring.points * (combo < scoring.combo_cap ? combo : scoring.combo_cap);
}

/// A run of matches, each within the combo window of the one before.
struct Combo {
    int length = 0;
    Ticks time_left = 0;

    constexpr void wait(Ticks time) { *this = time > time_left ? Combo{} : Combo{length, time_left - time}; }

    friend constexpr bool operator==(const Combo&, const Combo&) = default;
};

/// The part of a game that a restart forgets.
struct Progress {
    History history;
    Rng rng{0};
    Ticks elapsed = 0;
    Ticks time_added = 0;  ///< with penalties, as are the points
    std::int64_t points_added = 0;
    bool paused = false;
    bool given_up = false;
    int hints_left = 0;
    std::optional<int> shuffles_left = {};
    AidsUsed aids_used = {};
    Combo combo = {};
    int most_tiles_gone = 0;  ///< so far: undo does not lower it
    std::optional<Cell> selected = {};
    HintOf<Code> hint = {};  ///< the one that stands, if it has a move

    /// Returns the match's place in its combo. One that only wins back what was undone is part of none.
    int count_match(int tiles_gone, const Scoring& scoring) {
        if (tiles_gone <= most_tiles_gone) return 1;
        most_tiles_gone = tiles_gone;
        combo = {combo.length + 1, to_ticks(scoring.combo_window)};
        return combo.length;
    }

    void drop_marks() { selected.reset(), hint = {}; }

    friend bool operator==(const Progress&, const Progress&) = default;
};

struct GameState {
    Settings settings;
    std::uint64_t seed = 0;
    Grid<Tile> start;
    Plan solution;  ///< of the start
    std::string note;
    Progress progress;
    bool own_rule = false;

    Ticks time_limit() const {
        return settings.time_limit ? to_ticks(*settings.time_limit) + progress.time_added : longest_game;
    }

    Ticks time_left() const { return time_limit() - progress.elapsed; }

    /// For a game whose position is neither won nor lost.
    bool has_lost() const { return progress.given_up || (settings.time_limit && time_left() == 0); }

    int bonus_for_win() const {
        if (!settings.time_limit || progress.history.cursor == 0) return 0;
        return capped(time_left() / ticks_per_second * settings.scoring.time_bonus);
    }

    /// Gives the settings the one form that a save can hold: sizes as dealt, a layout of ones, and whole ticks.
    void tidy_settings() {
        settings.rows = start.rows();
        settings.cols = start.cols();
        settings.kinds = Census(start).kinds;
        if (settings.time_limit) settings.time_limit = to_seconds(to_ticks(*settings.time_limit));
        settings.scoring.combo_window = to_seconds(to_ticks(settings.scoring.combo_window));
        if (settings.layout)
            for (Tile& cell : *settings.layout) cell = is_tile(cell) ? Tile{1} : cell;
    }

    void restart() {
        progress = {};
        progress.history.opening_plan = solution;
        // Shuffles draw from a distant part of the seed's stream, so they repeat nothing of the deal.
        progress.rng = Rng(seed);
        progress.rng.discard(std::uint64_t{1} << 62);
        progress.hints_left = settings.hints;
        progress.shuffles_left = settings.shuffles;
    }

    bool operator==(const GameState& other) const;
};

#ifdef GRIDPUZZLE_DEFINITIONS
GRIDPUZZLE_INLINE bool GameState::operator==(const GameState& other) const = default;
#endif

}  // namespace gridpuzzle::onet::detail
