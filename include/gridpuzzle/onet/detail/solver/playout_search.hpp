// Looking for a long line of play by nested rollout policy adaptation (Rosin 2011). It finds solutions far sooner than
// a depth-first search, but proves nothing.
//
// Random playouts follow a policy, which learns from the best line so far and soon settles on it. So the levels nest:
// each starts the level below from its own policy, many times over, and learns from the best line that comes back.
#pragma once

#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/policy.hpp>

namespace gridpuzzle::onet::detail {

/// For any Playable whose action is Move.
template <class P>
class PlayoutSearch {
public:
    GRIDPUZZLE_COLD PlayoutSearch(const P& start, const MoveCosts& costs, Budget& budget)
        : start_(start),
          costs_(costs),
          budget_(budget),
          position_(start),
          traits_(grid_in(start), board_in(start).rules().gravity) {
        for (Level& level : levels_) level.policy = Policy(traits_.codes());
    }

    /// Plays one playout, and says whether it won. Then `longest` is that line.
    GRIDPUZZLE_NOINLINE bool try_once() {
        play_out(levels_[0].policy);
        const bool won = is_won(position_);
        if (won || latest_.moves.size() > longest_.size()) longest_ = latest_.moves;
        if (!won) report_to(0, latest_);
        return won;
    }

    const std::vector<Move>& longest() const { return longest_; }

private:
    static constexpr std::size_t level_count = 4;
    static constexpr int patience = 5;  // a level ends after so many rounds without a longer line
    static constexpr std::size_t score_per_move = 20;

    struct Line {
        std::vector<Move> moves;
        Choices choices;
        std::uint64_t score = 0;
    };

    struct Level {
        Policy policy{0};
        Line best;
        int idle_rounds = 0;
    };

    /// The level may take the line, and leave another in its place.
    void report_to(std::size_t level, Line& line) {
        Level& own = levels_[level];
        if (line.moves.size() > own.best.moves.size()) own.idle_rounds = 0;
        if (line.score >= own.best.score) std::swap(own.best, line);
        own.policy.learn(own.best.choices);
        budget_.spend(own.best.choices.options.size() / 2);
        if (++own.idle_rounds < patience) return;

        Line best = std::exchange(own.best, {});
        own.idle_rounds = 0;
        if (level + 1 == level_count) {
            own.policy = Policy(traits_.codes());
            return;
        }
        report_to(level + 1, best);
        own.policy = levels_[level + 1].policy;
    }

    void play_out(const Policy& policy) {
        position_ = start_;
        budget_.spend(costs_.copy());
        traits_.start_playout();
        latest_.moves.clear();
        latest_.choices.options.clear();
        latest_.choices.steps.clear();
        latest_.score = 0;
        // Under rules of one's own, play need not end.
        while (latest_.moves.size() < grid_in(start_).size() && !position_.cleared()) {
            list_moves(position_, listed_);
            if constexpr (OwnRule<P>)
                std::erase_if(listed_, [&](Move move) { return !is_on_grid(move.a) || !is_on_grid(move.b); });
            if (!budget_.spend(costs_.list(listed_.size()) + costs_.play()) || listed_.empty()) return;
            const Move move = choose(policy);
            position_.play(move);
            traits_.played(move);
            latest_.moves.push_back(move);
            // Of two lines that are about as long, the one that left more choice is easier to improve.
            latest_.score += score_per_move + (std::min)(listed_.size(), score_per_move);
        }
    }

    /// Rules of one's own may name any cell, and change the grid's size. The depth-first search tries such moves.
    bool is_on_grid(Cell cell) const { return grid_in(start_).contains(cell) && grid_in(position_).contains(cell); }

    Move choose(const Policy& policy) {
        const std::uint64_t dice = rng_() | 1;
        Buffer<Option>& options = latest_.choices.options;
        const std::size_t first = options.size();
        options.resize(first + listed_.size());
        std::int64_t highest = INT64_MIN;
        std::size_t chosen = 0;
        for (std::size_t i = 0; i < listed_.size(); ++i) {
            const Move move = listed_[i];
            const Option option = options[first + i] = traits_.option_for(move, grid_in(position_)[move.a]);
            // The pair's key breaks ties, so that nothing depends on the order of the list.
            const std::uint32_t pair = key_of(move);
            const Liking lucky = policy.liking(option) + luck[static_cast<std::size_t>(scrambled(pair * dice) >> 56)];
            const std::int64_t rank = std::int64_t{lucky} * (std::int64_t{1} << 32) + pair;
            chosen = rank > highest ? i : chosen;
            highest = rank > highest ? rank : highest;
        }
        if (listed_.size() == 1 || listed_.size() > Policy::most_options) options.resize(first);
        else
            latest_.choices.steps.push_back({static_cast<std::uint32_t>(options.size()), options[first + chosen].code});
        return !OwnRule<P> ? in_reading_order(listed_[chosen]) : listed_[chosen];
    }

    static std::uint64_t scrambled(std::uint64_t bits) { return (bits ^ bits >> 32) * 0x9e3779b97f4a7c15; }

    const P& start_;
    const MoveCosts& costs_;
    Budget& budget_;
    P position_;
    MoveTraits traits_;
    Rng rng_{0};
    std::array<Level, level_count> levels_;  ///< the innermost first
    Line latest_;
    std::vector<Move> longest_;
    std::vector<Move> listed_;
};

}  // namespace gridpuzzle::onet::detail
