// What a new memory game is made of, and its limits.
#pragma once

#include <gridpuzzle/error.hpp>

#include <climits>

namespace gridpuzzle::memory {

/// The most pieces that a game may have: 1024 x 1024.
inline constexpr int max_pieces = 1 << 20;

/// The most seats in a game.
inline constexpr int max_players = 8;

/// In place of a number of trials: a mismatch costs nothing, so the game cannot be lost.
inline constexpr int unlimited_trials = INT_MIN;

/// A `paired` deal can always be cleared. A `random` one draws each letter alone, and may leave single pieces over.
enum class Deal { paired, random };

/// Everything about a new game but its letters and holes.
struct Settings {
    int rows = 8;              ///< 1 or more
    int cols = 8;              ///< 1 or more, and at most `max_pieces` cells in all
    int trials = 5;            ///< of each piece: 1 or more, or `unlimited_trials`
    Deal deal = Deal::paired;  ///< a paired one needs an even number of pieces, 4 or more, and a random one 2 or more
    int players = 1;           ///< from 1 to `max_players`

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

/// The letters of a game that names none.
template <class Letter = char>
inline constexpr std::array<Letter, 6> default_letters{'A', 'B', 'C', 'D', 'E', 'F'};

namespace detail {

using namespace gridpuzzle::detail;

/// These stand in place of a piece's trials: once it has left the board, in a hole, and where there is no limit.
inline constexpr int removed_piece = -1;
inline constexpr int no_piece = -2;
inline constexpr int endless_trials = INT_MAX;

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
