// All that a game remembers, which is also all that a save holds.
#pragma once

#include <gridpuzzle/onet/detail/game/scoring.hpp>
#include <gridpuzzle/onet/detail/game/ticks.hpp>
#include <gridpuzzle/onet/detail/model/census.hpp>
#include <gridpuzzle/onet/events.hpp>
#include <gridpuzzle/onet/settings.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

/// The board and the points after a move or a shuffle.
struct Snapshot {
    Grid<Tile> grid;
    int points = 0;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// A list and a cursor: undo and redo only move the cursor.
struct History {
    std::vector<Snapshot> steps;
    std::size_t cursor = 0;

    const Snapshot& now() const { return steps[cursor]; }

    /// Drops what could be redone, and the oldest step if there are too many.
    void record(Snapshot step) {
        steps.resize(cursor + 1);
        if (cursor == index(max_undo_steps)) steps.erase(steps.begin());
        steps.push_back(std::move(step));
        cursor = steps.size() - 1;
    }

    friend bool operator==(const History&, const History&) = default;
};

/// The part of a game that a restart forgets.
struct Progress {
    History history;
    Rng rng{0};
    Ticks elapsed = 0;
    bool paused = false;
    int hints_left = 0;
    Combo combo = {};
    int fewest_tiles = 0;  ///< the lowest count so far, which undo does not raise
    std::optional<Cell> selected = {};
    std::optional<Hint> hint = {};

    friend bool operator==(const Progress&, const Progress&) = default;
};

struct GameState {
    Settings settings;
    std::uint64_t seed = 0;
    Grid<Tile> start;
    Progress progress;

    Ticks time_limit() const { return settings.time_limit ? to_ticks(*settings.time_limit) : longest_game; }

    /// Gives the settings the one form that a save can hold: sizes as dealt, a layout of ones, and whole ticks.
    void tidy_settings() {
        settings.rows = start.rows();
        settings.cols = start.cols();
        settings.kinds = Census(start).kinds;
        if (settings.time_limit) settings.time_limit = to_seconds(time_limit());
        if (settings.layout)
            for (Tile& cell : *settings.layout) cell = is_tile(cell) ? Tile{1} : cell;
    }

    Progress at_start() const {
        Progress fresh;
        fresh.history.steps.push_back({start, 0});
        // Shuffles draw from a distant part of the seed's stream, so they repeat nothing of the deal.
        fresh.rng = Rng(seed);
        fresh.rng.discard(std::uint64_t{1} << 62);
        fresh.hints_left = settings.hints;
        fresh.fewest_tiles = Census(start).tiles;
        return fresh;
    }

    friend bool operator==(const GameState&, const GameState&) = default;
};

}  // namespace gridpuzzle::onet::detail
