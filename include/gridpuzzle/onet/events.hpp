// What a game reports back to its front end.
#pragma once

#include <gridpuzzle/onet/rules.hpp>

namespace gridpuzzle::onet {

/// Clearing the board wins. Running out of time loses, as do giving up and a rule's own `lost()`. Only a restart
/// leaves either status, or added time a loss on time.
enum class Status : std::uint8_t { playing, paused, won, lost };

/// What a click did, or a call of `play`, `remove`, `place` or `set_gravity`.
enum class SelectOutcome : std::uint8_t {
    no_tile,          ///< the cell is empty or a wall; a selection stays
    not_playing,      ///< the game is paused or over
    selected,         ///< the first tile of a pair
    deselected,       ///< the selected tile again
    different_kinds,  ///< the pair is refused, and the selection is dropped
    no_path,          ///< the pair is refused, and the selection is dropped
    cleared,          ///< the pair has left the board
    frozen,           ///< the tile is under ice; a selection stays
    placed,           ///< the pair is on the board
    occupied,         ///< `place` needs two different empty cells
    turned,           ///< the gravity is set
    not_allowed,      ///< a rule of your own lacks this booster, or has refused it
};

/// What asking for a hint gave.
enum class HintOutcome : std::uint8_t {
    safe,           ///< the board can still be cleared after the move
    unproven,       ///< the search ran out of budget, so the move is only known to be legal
    position_lost,  ///< no order of moves clears this board; no hint is spent
    none_left,      ///< see `Game::add_hints`
    not_playing,    ///< the game is paused or over
};

/// What a shuffle did. Only the first two change anything, and both leave a board that can be cleared.
enum class ShuffleOutcome : std::uint8_t {
    shuffled,     ///< the same tiles on the same cells
    relocated,    ///< nothing was found on those cells, so the tiles took the shape that the deal's solution has there
    failed,       ///< nothing was found, or not before a `stop`
    not_allowed,  ///< the settings allow none, or a rule of your own lacks `with_grid`
    not_playing,  ///< the game is paused or over
    none_left,    ///< only with a limit on shuffles
};

/// The result of `Game::select`. The members from `path` on are set only when a pair was cleared.
struct Selection {
    SelectOutcome outcome = SelectOutcome::no_tile;
    std::optional<Move> move = {};                 ///< the pair that was cleared or refused, in the order of the clicks
    Path path = {};                                ///< from `move->a` to `move->b`
    Tile kind = empty;                             ///< of the two tiles that left
    int points = 0;                                ///< for the match, without the bonus
    int combo = 0;                                 ///< 1 for a match on its own, then 2, 3 and so on
    int bonus = 0;                                 ///< for the time left, if this match won the game
    std::vector<Shift> fell = {};                  ///< each tile once, and before any that lands on it
    std::optional<ShuffleOutcome> reshuffle = {};  ///< set if the fall left no move, and the game shuffled by itself

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// The result of `Game::hint`. It has a move when the outcome is `safe` or `unproven`.
template <class Action>
struct HintOf {
    HintOutcome outcome = HintOutcome::not_playing;
    std::optional<Action> move = {};

    friend bool operator==(const HintOf&, const HintOf&) = default;
};

using Hint = HintOf<Move>;  ///< that of a Game

/// The help that a player has asked for and got since the start. Undo takes none of it back.
struct AidsUsed {
    int hints = 0;
    int shuffles = 0;  ///< without those that the game made by itself
    int undos = 0;

    friend constexpr bool operator==(const AidsUsed&, const AidsUsed&) = default;
};

namespace detail {

template <>
inline constexpr Names names_of<Status>{"Status", {"playing", "paused", "won", "lost"}};
template <>
inline constexpr Names names_of<SelectOutcome>{
    "SelectOutcome",
    {"no_tile", "not_playing", "selected", "deselected", "different_kinds", "no_path", "cleared", "frozen", "placed",
     "occupied", "turned", "not_allowed"}};
template <>
inline constexpr Names names_of<HintOutcome>{"HintOutcome",
                                             {"safe", "unproven", "position_lost", "none_left", "not_playing"}};
template <>
inline constexpr Names names_of<ShuffleOutcome>{
    "ShuffleOutcome", {"shuffled", "relocated", "failed", "not_allowed", "not_playing", "none_left"}};

}  // namespace detail

/// The name that a value has in the source, such as `playing`.
constexpr std::string_view to_string(Status status) { return detail::names_of<Status>.of(status); }
constexpr std::string_view to_string(SelectOutcome outcome) { return detail::names_of<SelectOutcome>.of(outcome); }
constexpr std::string_view to_string(HintOutcome outcome) { return detail::names_of<HintOutcome>.of(outcome); }
constexpr std::string_view to_string(ShuffleOutcome outcome) { return detail::names_of<ShuffleOutcome>.of(outcome); }

}  // namespace gridpuzzle::onet
