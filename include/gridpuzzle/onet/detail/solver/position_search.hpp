// Deciding any position by depth-first search over moves. When a move can close links, nothing less is sound.
//
// One bad early move can hide a huge dead subtree, so the search restarts in a new random order, with growing
// allowances. What it has searched through stays in a table, so a restart loses little.
//
// A move back to a position on the current line is skipped. The table may then hold a position that could be won by way
// of that one. That does no harm: the start enters the table only after every position that was ever on a line has.
#pragma once

#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/dead_table.hpp>
#include <gridpuzzle/onet/detail/solver/fingerprint.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

namespace gridpuzzle::onet::detail {

/// `Searched` has the members of AnyPosition.
template <class Searched>
class PositionSearch {
public:
    using Action = typename Searched::Action;

    PositionSearch(const Searched& start, Budget& budget)
        : budget_(budget),
          dead_(budget.table_bytes() / (Searched::may_repeat ? 2 : 1)),
          checkpoint_gap_(1 + start.cells() / 512),
          checkpoints_(1, start),
          position_(start) {}

    Verdict run(std::vector<Action>& moves) {
        Verdict verdict = Verdict::unknown;
        // Luby's sequence 1 1 2 1 1 2 4 ... is within a logarithm of the best fixed allowance, whichever that is.
        for (std::uint64_t run = 1, length = 1; verdict == Verdict::unknown && !budget_.spent();) {
            verdict = descend(length * (1 + position_.cells()) * 4);
            if ((run & (0 - run)) == length) ++run, length = 1;
            else length *= 2;
        }
        moves.clear();
        for (const Ply& ply : line_) moves.push_back(kept_[ply.current]);
        return verdict;
    }

private:
    /// On a large board the moves of a whole line are too many to keep, so a ply keeps a few and lists them anew.
    static constexpr std::size_t most_kept = Searched::lists_in_order ? 32 : ~std::size_t{0};

    /// A position on the current line.
    struct Ply {
        Fingerprint position;
        std::size_t first_kept;  ///< in `kept_`
        std::size_t current;     ///< in `kept_`: the move being tried
        std::size_t next;        ///< in its list of moves, which is gone through from a random place
        std::size_t not_yet_kept;
    };

    Verdict descend(std::uint64_t allowance) {
        line_.clear();
        on_line_.clear();
        kept_.clear();
        position_ = checkpoints_[0];
        for (bool has_move = enter(position_.fingerprint()); allowance-- > 0 && !budget_.spent() && !too_deep();) {
            if (!has_move) {
                leave();
                if (line_.empty()) return Verdict::unsolvable;
                has_move = turn_to_next_move();
                continue;
            }
            position_.play(kept_[line_.back().current], budget_);
            if (position_.cleared()) return Verdict::solvable;
            const Fingerprint reached = position_.fingerprint();
            has_move = dead_.contains(reached) || on_line_.contains(reached) ? turn_to_next_move() : enter(reached);
        }
        return Verdict::unknown;
    }

    /// Where moves need not remove tiles, a line may have no end. It gets the half of the memory that the table leaves.
    bool too_deep() const {
        if (!Searched::may_repeat || line_.size() <= 1024 + position_.cells()) return false;
        const std::uint64_t per_checkpoint = 256 + 4 * std::uint64_t{position_.cells()};
        return line_.size() * (128 + per_checkpoint / checkpoint_gap_) + 32 * std::uint64_t{kept_.size()} >
               budget_.table_bytes() / 2;
    }

    /// Says whether the position has a move.
    bool enter(Fingerprint position) {
        if (line_.size() % checkpoint_gap_ == 0) {
            const std::size_t checkpoint = line_.size() / checkpoint_gap_;
            if (checkpoint == checkpoints_.size()) checkpoints_.push_back(position_);
            else checkpoints_[checkpoint] = position_;
        }
        if constexpr (Searched::may_repeat) on_line_.insert(position);
        position_.list_choices(listed_, budget_);
        line_.push_back({position, kept_.size(), 0, listed_.empty() ? 0 : rng_.below(listed_.size()), listed_.size()});
        keep_more_moves();
        return !listed_.empty();
    }

    void leave() {
        dead_.insert(line_.back().position);
        on_line_.erase(line_.back().position);
        drop_kept_moves();
        line_.pop_back();
    }

    /// Goes back to the last position of the line, unless it has no move left to try.
    bool turn_to_next_move() {
        Ply& ply = line_.back();
        const bool all_kept_were_tried = ++ply.current == kept_.size();
        if (all_kept_were_tried && ply.not_yet_kept == 0) return false;
        const std::size_t depth = line_.size() - 1;
        position_ = checkpoints_[depth / checkpoint_gap_];
        for (std::size_t i = depth - depth % checkpoint_gap_; i < depth; ++i)
            position_.play(kept_[line_[i].current], budget_);
        if (all_kept_were_tried) {
            position_.list_choices(listed_, budget_);
            drop_kept_moves();
            keep_more_moves();
        }
        return true;
    }

    void keep_more_moves() {
        Ply& ply = line_.back();
        ply.current = ply.first_kept;
        for (std::size_t i = 0; i < most_kept && ply.not_yet_kept > 0; ++i, --ply.not_yet_kept) {
            kept_.push_back(listed_[ply.next]);
            if (++ply.next == listed_.size()) ply.next = 0;
        }
    }

    void drop_kept_moves() {
        while (kept_.size() > line_.back().first_kept) kept_.pop_back();
    }

    Budget& budget_;
    DeadTable dead_;
    Rng rng_{0};
    std::size_t checkpoint_gap_;  ///< large boards are copied only every few moves, to bound the memory
    std::vector<Searched> checkpoints_;
    Searched position_;
    std::vector<Ply> line_;
    std::set<Fingerprint> on_line_;
    std::vector<Action> listed_;
    std::vector<Action> kept_;  ///< of each ply in turn
};

}  // namespace gridpuzzle::onet::detail
