// What a new memory game is made of, and its limits.
#pragma once

#include <gridpuzzle/error.hpp>

#include <climits>

namespace gridpuzzle::memory {

/// The most pieces that a game may have: 1024 x 1024.
inline constexpr int max_pieces = 1 << 20;

inline constexpr int max_players = 8;

/// In place of a number of trials: a mismatch costs nothing, so the game cannot be lost.
inline constexpr int unlimited_trials = INT_MIN;

/// A `paired` deal can always be cleared. A `random` one draws each letter alone, and may leave single pieces over.
enum class Deal { paired, random };

/// Everything about a new game but its letters and holes.
struct Settings {
    int rows = 8;
    int cols = 8;
    int trials = 5;
    Deal deal = Deal::paired;
    int players = 1;

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

/// The letters of a game that names none.
template <class Letter = char>
inline constexpr std::array<Letter, 6> default_letters{'A', 'B', 'C', 'D', 'E', 'F'};

namespace detail {

using namespace gridpuzzle::detail;

inline void check_game(const Settings& settings) {
    const auto [rows, cols, trials, deal, players] = settings;
    if (rows < 1 || cols < 1) fail("a game of ", rows, " x ", cols, " has no pieces: rows and columns start at 1");
    if (std::int64_t{rows} * cols > max_pieces)
        fail("a game of ", rows, " x ", cols, " is too large: the limit is ", max_pieces, " pieces");
    if (trials < 1 && trials != unlimited_trials) fail("a piece needs at least 1 trial, but got ", trials);
    if (players < 1 || players > max_players) fail("a game has 1 to ", max_players, " players, but got ", players);
}

}  // namespace detail
}  // namespace gridpuzzle::memory
