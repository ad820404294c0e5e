// The simulated player behind `rate`.
//
// Before each move it inspects the pairs of equal tiles in random order, and plays the first that links. With m moves
// among p pairs that takes (p + 1) / (m + 1) looks on average, and finds each move as often as any other. So a playout
// picks a random move and adds that average, which is faster than inspecting pairs, and varies less.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/seeded/random_play.hpp>

namespace gridpuzzle::onet::detail {

/// Looks and efforts are whole numbers of hundredths.
inline constexpr std::int64_t one_look = 100;
inline constexpr double greatest_effort = 1e12;

inline std::int64_t to_hundredths(double effort) { return rounded(effort * one_look); }
inline double from_hundredths(std::int64_t hundredths) { return static_cast<double>(hundredths) / one_look; }

constexpr std::int64_t looks_to_find(std::int64_t moves, std::int64_t pairs) {
    return (std::max)(one_look, one_look * (pairs + 1) / (moves + 1));
}

/// The tiles of a position, and the pairs of equal ones among them.
class EqualPairs {
public:
    explicit EqualPairs(const Grid<Tile>& grid) : census_(grid) {
        for (const std::int64_t count : census_.counts) pairs_ += count * (count - 1) / 2;
    }

    int tiles() const { return census_.tiles; }
    std::int64_t pairs() const { return pairs_; }

    void remove_two(Tile kind) {
        std::uint16_t& count = census_.counts[index(kind) - 1];
        pairs_ -= --count;
        pairs_ -= --count;
        census_.tiles -= 2;
    }

private:
    Census census_;
    std::int64_t pairs_ = 0;
};

/// What the playouts of one position have met.
struct Looks {
    std::int64_t total = 0;
    std::int64_t tiles = 0;  ///< at the start
    std::int64_t tiles_removed = 0;
    std::int64_t positions = 0;  ///< with tiles
    std::int64_t moves_offered = 0;
    int playouts = 0;
    int cleared = 0;

    /// Looks for each tile removed, times the tiles: a dead end must not make a board seem easy by ending play early.
    std::int64_t effort() const {
        const std::int64_t removed = (std::max)(tiles_removed, std::int64_t{2} * playouts);
        return removed == 0 ? 0 : total / removed * tiles + total % removed * tiles / removed;
    }
};

template <class P>
class LookingPlayer {
public:
    /// Adds one playout to `looks`. A stop drops the playout, and gives false.
    bool play_out(const P& start, Rng& rng, Looks& looks, StopPoll<>& poll) {
        P& position = *(position_ = start);
        EqualPairs left(grid_in(position));
        const int tiles = left.tiles();
        const std::size_t most_moves = player_.most_moves(position);
        Looks sum = looks;
        for (line_.clear(); line_.size() < most_moves && !is_over(position);) {
            const auto moves = static_cast<std::int64_t>(player_.look_at(position));
            if (poll.stopped_after(static_cast<std::uint64_t>(16 + moves + left.pairs() / 16))) return false;
            sum.total += looks_to_find(moves, left.pairs());
            sum.moves_offered += moves;
            ++sum.positions;
            if (moves == 0) break;
            line_.push_back(player_.choose(rng));
            if constexpr (!OwnRule<P>) left.remove_two(grid_in(position)[line_.back().a]);
            position.play(line_.back());
            if constexpr (OwnRule<P>) left = EqualPairs(grid_in(position));
        }
        looks = sum;
        looks.tiles = tiles;
        looks.tiles_removed += is_won(position) ? tiles : (std::max)(0, tiles - left.tiles());
        looks.cleared += is_won(position) ? 1 : 0;
        ++looks.playouts;
        return true;
    }

    /// The moves of the last playout.
    const std::vector<ActionOf<P>>& line() const { return line_; }

private:
    std::optional<P> position_;  ///< kept for its memory
    RandomPlayer<P> player_;
    std::vector<ActionOf<P>> line_;
};

inline void check_playouts(int playouts) {
    if (playouts < 1) fail("a rating needs at least 1 playout, but got ", playouts);
}

/// `stop` is asked before every move.
template <class P>
Looks look_through(const P& position, Rng& rng, int playouts, const std::function<bool()>& stop) {
    check_playouts(playouts);
    StopPoll poll(stop, 0, 1);
    LookingPlayer<P> player;
    Looks looks;
    while (looks.playouts < playouts && player.play_out(position, rng, looks, poll)) continue;
    return looks;
}

}  // namespace gridpuzzle::onet::detail
