// One level of a pack.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/settings.hpp>

namespace gridpuzzle::onet {

/// The most levels in a pack.
inline constexpr int max_pack_levels = 10'000;

/// The longest text of a pack, 32 MiB.
inline constexpr std::size_t max_pack_bytes = std::size_t{32} << 20;

/// A dealt board, and all that a game needs to offer it.
struct PackLevel {
    std::string name = {};  ///< as that of Settings
    Grid<Tile> board = {};
    Rules rules = {};
    Mechanics mechanics = {};
    std::vector<Move> solution = {};        ///< empty if none is known
    double effort = 0;                      ///< as `rate` gives it; 0 if it is not known
    std::optional<double> time_limit = {};  ///< in seconds
    std::optional<int> layout = {};         ///< which of your layouts it was dealt onto, from 0
    std::string extra = {};                 ///< all other keys, yours and `kind_labels`, as a JSON object; or empty

    /// Builds the Board anew. Tiles, rules or mechanics that allow none are an Error.
    Board position() const { return Board(board, rules, mechanics); }

    /// What a Game of this level starts from. Its hints follow the solution.
    Settings settings() const {
        return {.name = name,
                .board = board,
                .rules = rules,
                .time_limit = time_limit,
                .mechanics = mechanics,
                .solution = solution};
    }

    friend bool operator==(const PackLevel&, const PackLevel&) = default;
};

/// Levels, in the order in which they are played.
using Pack = std::vector<PackLevel>;

/// The seconds that a pack allows for an effort: 12 times its square root, rounded up to a multiple of 5, and at least
/// 30. The root leaves time for the moves themselves, which is most of what an easy level takes.
inline double time_limit_for(double effort) {
    if (!(effort >= 0)) detail::fail("the effort is ", std::to_string(effort), ", but must be 0 or more");
    double seconds = 30;
    while (seconds * seconds < 144 * effort && seconds < detail::longest_time_limit) seconds += 5;
    return seconds;
}

}  // namespace gridpuzzle::onet
