// Deciding a board whose tiles never fall. Two methods take turns: a walk that repairs a stuck attempt one pair at a
// time, which finds most solutions in a few steps, and Blockades, which is slower but ends in a solution or a proof.
#pragma once

#include <gridpuzzle/onet/detail/solver/pair_remover.hpp>
#include <gridpuzzle/onet/detail/solver/sat.hpp>

namespace gridpuzzle::onet::detail {

/// Blockades as a Diagnosis gives them.
using Proof = std::vector<std::vector<Move>>;

/// Where play gets stuck there is a blockade: a few pairs without which the board cannot be cleared even under the
/// relaxation. Every solution uses one of them. A satisfiability solver picks pairs that break all blockades so far,
/// and play starts again with those pairs required. It clears the board, or meets a new blockade. When no choice of
/// pairs breaks them all, there is no solution.
class Blockades {
public:
    /// Each blockade is written to `proof`, if there is one.
    Blockades(PairRemover& remover, Budget& budget, Proof* proof)
        : budget_(budget),
          remover_(remover),
          proof_(proof),
          stuck_(remover.start()),
          trial_(stuck_),
          choices_(remover.kind_count()) {}

    std::size_t bytes() const { return sat_.bytes() + proof_bytes_; }

    /// Learns the blockade that holds `stuck` in place. Nothing is learnt once the budget is spent.
    void learn(const TilesLeft& stuck) {
        stuck_ = stuck;
        find_blockade();
        if (budget_.spent()) return;
        Sat::Clause clause;
        for (const Pair pair : blockade_) clause.push_back(literal_of(pair));
        sat_.add(clause);
        if (proof_ != nullptr) write_down(proof_->emplace_back());
    }

    /// Makes the remover require pairs that break every blockade. False means that none do, unless the budget is spent.
    bool require_way_out() {
        if (!sat_.satisfy(budget_)) return false;
        remover_.allow_all();
        for (const Buffer<Choice>& of_kind : choices_)
            for (const Choice& choice : of_kind)
                if (sat_.holds(choice.literal)) remover_.insist_on(choice.pair);
        return true;
    }

private:
    /// A pair that some blockade names, and the literal that says it is required.
    struct Choice {
        Pair pair;
        Sat::Literal literal;
    };

    struct Suspect {
        Pair pair;
        std::uint32_t depth;
    };

    /// Few trials stall once they have got this far, and most of the time would go into seeing the others out.
    static constexpr int removals_that_clear = 6;
    static constexpr std::uint32_t unnamed = ~std::uint32_t{0};

    /// Forbids all that links where play got stuck, then allows each pair again unless that would clear the board.
    /// A pair that stays without need makes the blockade weaker, never wrong.
    void find_blockade() {
        remover_.forbid_only_links(stuck_, suspects_);
        blockade_.clear();
        // Those tried first are the likeliest to go. The pairs that were settled early rule out most, so they are last.
        order_.clear();
        for (const Pair suspect : suspects_) {
            const Choice* const known = choice_of(suspect);
            const Suspect next{suspect, known != nullptr ? sat_.depth_of(known->literal) : unnamed};
            std::size_t at = order_.size();
            for (order_.push_back(next); at > 0 && order_[at - 1].depth < next.depth; --at) order_[at] = order_[at - 1];
            order_[at] = next;
        }
        for (const Suspect suspect : order_)
            if (suspect.depth == 0 || !stalls_with(suspect.pair)) blockade_.push_back(suspect.pair);
    }

    /// If so, the pair stays allowed, and `stuck_` moves on to where play stalls.
    bool stalls_with(Pair pair) {
        remover_.toggle(pair);
        trial_ = stuck_;
        const TilesLeft::Kind* const freed = remover_.remove(trial_, pair);
        if (freed == nullptr) return true;
        // Once the tiles of a pair that is known to clear the board have gone, the rest follows.
        if (remover_.has_lost_any(*freed, blockade_) || !remover_.relax(trial_, blockade_, removals_that_clear) ||
            trial_.kinds.empty())
            return remover_.toggle(pair), false;
        std::swap(stuck_, trial_);
        return true;
    }

    GRIDPUZZLE_COLD void write_down(std::vector<Move>& pairs) {
        for (const Pair pair : blockade_) {
            pairs.push_back(in_reading_order(remover_.move_of(pair)));
            if (remover_.size_of(pair.kind) == 4) pairs.push_back(in_reading_order(remover_.move_of(other_two(pair))));
        }
        std::sort(pairs.begin(), pairs.end());
        proof_bytes_ += 64 + 32 * pairs.size();
    }

    static Pair other_two(Pair pair) {
        const TileSet rest = 0b1111 & ~(only(pair.i) | only(pair.j));
        return {pair.kind, static_cast<std::uint8_t>(first_tile(rest)),
                static_cast<std::uint8_t>(first_tile(without_first(rest)))};
    }

    const Choice* choice_of(Pair pair) const {
        const Buffer<Choice>& known = choices_[pair.kind];
        // Four tiles pair up in one of three ways, which the XOR of any pair's numbers tells apart.
        if (remover_.size_of(pair.kind) == 4 && !known.empty()) return &known[index(pair.i ^ pair.j) - 1];
        for (const Choice& choice : known)
            if (remover_.tiles_of(choice.pair) == remover_.tiles_of(pair)) return &choice;
        return nullptr;
    }

    /// Makes variables only for the pairs that matter: a kind of many tiles has too many for all.
    Sat::Literal literal_of(Pair pair) {
        if (remover_.size_of(pair.kind) == 4 && choices_[pair.kind].empty())
            sat_.add({add_choice({pair.kind, 0, 1}), add_choice({pair.kind, 0, 2}), add_choice({pair.kind, 0, 3})});
        const Choice* const known = choice_of(pair);
        return known != nullptr ? known->literal : add_choice(pair);
    }

    Sat::Literal add_choice(Pair pair) {
        const Sat::Literal literal = sat_.add_variable();
        for (const Choice& rival : choices_[pair.kind])
            if ((remover_.tiles_of(rival.pair) & remover_.tiles_of(pair)) != 0)
                sat_.add({Sat::negated(literal), Sat::negated(rival.literal)});
        choices_[pair.kind].push_back({pair, literal});
        return literal;
    }

    Budget& budget_;
    PairRemover& remover_;
    Proof* proof_;
    std::size_t proof_bytes_ = 0;
    TilesLeft stuck_;
    TilesLeft trial_;
    Buffer<Pair> suspects_;
    Buffer<Suspect> order_;
    Buffer<Pair> blockade_;
    Sat sat_;
    std::vector<Buffer<Choice>> choices_;  ///< by kind
};

class PairingSearch {
public:
    static bool suits(Rules rules, const TilesByKind& kinds) {
        for (const TilesByKind::Group group : kinds.groups())
            if (group.count > max_tiles_of_a_kind) return false;
        return !tiles_fall(rules);
    }

    PairingSearch(const Board& board, const TilesByKind& kinds, Budget& budget)
        : steps_per_blockade_((std::max)(4, board.tiles_left() / tiles_per_step)),
          budget_(budget),
          remover_(board, kinds, budget),
          walk_{remover_.start(), {}},
          next_(walk_) {}

    /// `unknown` with budget to spare means that the blockades outgrew their memory. `proof` may be null.
    Verdict run(std::vector<Move>& moves, Proof* proof) {
        const Verdict verdict = search(proof);
        moves.reserve(walk_.played.size());
        for (const Pair pair : walk_.played) moves.push_back(remover_.move_of(pair));
        // A sweep that was cut short proves nothing.
        return budget_.spent() ? Verdict::unknown : verdict;
    }

private:
    static constexpr int steps_before_relaxation = 2;
    static constexpr int steps_before_blockades = 60;
    static constexpr int tiles_per_step = 36;      // on a larger board a blockade costs more, and rules out less
    static constexpr int blockades_per_leap = 10;  // then the walk leaves its hill, even for a worse attempt

    Verdict search(Proof* proof) {
        remover_.allow_all();
        remover_.play({}, walk_, rng_);
        if (walk_.cleared() || walk(steps_before_relaxation)) return Verdict::solvable;
        if (!relaxation_clears()) {
            if (proof != nullptr) proof->emplace_back();
            return Verdict::unsolvable;
        }
        if (walk(steps_before_blockades)) return Verdict::solvable;

        Blockades blockades(remover_, budget_, proof);
        blockades.learn(walk_.left);
        for (std::uint64_t round = 1; blockades.require_way_out(); ++round) {
            if (blockades.bytes() > budget_.table_bytes()) return Verdict::unknown;
            remover_.play(walk_.played, next_, rng_);
            if (!next_.cleared()) blockades.learn(next_.left);
            if (round % blockades_per_leap == 0) take_next();
            else consider_next();
            if (walk_.cleared() || walk(steps_per_blockade_)) return Verdict::solvable;
        }
        return Verdict::unsolvable;
    }

    /// Most unsolvable boards fail this test.
    bool relaxation_clears() {
        remover_.allow_all();
        next_.left = walk_.left;
        remover_.relax(next_.left);
        return next_.cleared();
    }

    /// A tile that is stuck may link to the place of one that left with another. Each step pairs two such tiles
    /// instead, and keeps as many of the other moves as it can. Says whether the board was cleared.
    bool walk(int steps) {
        for (; steps > 0 && !budget_.spent(); --steps) {
            if (repairs_.empty()) remover_.forbid_only_links(walk_.left, repairs_);
            if (repairs_.empty()) return false;
            remover_.allow_all();
            std::swap(repairs_[pick_repair()], repairs_.back());
            remover_.insist_on(repairs_.back());
            repairs_.pop_back();
            remover_.play(walk_.played, next_, rng_);
            consider_next();
            if (walk_.cleared()) return true;
        }
        return false;
    }

    /// Of two at random, the one that changes the earlier move: that frees its tile in time to be of use.
    std::size_t pick_repair() {
        const std::size_t first = rng_.below(repairs_.size());
        const std::size_t second = rng_.below(repairs_.size());
        for (const Pair played : walk_.played) {
            if (played.kind == repairs_[first].kind) break;
            if (played.kind == repairs_[second].kind) return second;
        }
        return first;
    }

    /// Moves on to an attempt that got as far. A worse one is taken too, but each move that it lost makes that a third
    /// less likely: a walk that only climbs ends on the nearest hill.
    void consider_next() {
        for (std::size_t played = next_.played.size(); played < walk_.played.size(); ++played)
            if (rng_.below(3) == 0) return;
        take_next();
    }

    void take_next() {
        std::swap(walk_, next_);
        repairs_.clear();
    }

    int steps_per_blockade_;
    Budget& budget_;
    PairRemover remover_;
    Rng rng_{0};
    Attempt walk_;
    Attempt next_;
    Buffer<Pair> repairs_;  ///< those of `walk_` that have not been tried
};

}  // namespace gridpuzzle::onet::detail
