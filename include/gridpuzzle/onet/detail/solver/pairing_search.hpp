// Deciding a board whose tiles never fall. Two methods take turns: a walk that repairs a stuck attempt one pair at a
// time, which finds most solutions in a few steps, and Blockades, which is slower but ends in a solution or a proof.
#pragma once

#include <gridpuzzle/onet/detail/solver/blockades.hpp>
#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/pair_remover.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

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
