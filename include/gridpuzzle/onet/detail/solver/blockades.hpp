// Proving that a board whose tiles never fall is unsolvable, by learning which pairs a solution would need.
//
// Where play gets stuck there is a blockade: a few pairs without which the board cannot be cleared even under the
// relaxation. Every solution uses one of them. A satisfiability solver picks pairs that break all blockades so far, and
// play starts again with those pairs required. It clears the board, or meets a new blockade. When no choice of pairs
// breaks them all, there is no solution.
#pragma once

#include <gridpuzzle/onet/detail/solver/budget.hpp>
#include <gridpuzzle/onet/detail/solver/pair_remover.hpp>
#include <gridpuzzle/onet/detail/solver/sat.hpp>

namespace gridpuzzle::onet::detail {

class Blockades {
public:
    Blockades(PairRemover& remover, Budget& budget)
        : budget_(budget), remover_(remover), stuck_(remover.start()), trial_(stuck_), choices_(remover.kind_count()) {}

    std::size_t bytes() const { return sat_.bytes(); }

    /// Learns the blockade that holds `stuck` in place. Nothing is learnt once the budget is spent.
    void learn(const TilesLeft& stuck) {
        stuck_ = stuck;
        find_blockade();
        if (budget_.spent()) return;
        Sat::Clause clause;
        for (const Pair pair : blockade_) clause.push_back(literal_of(pair));
        for (const Sat::Literal literal : clause) sat_.favour(literal);
        sat_.add(clause);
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

    /// Forbids all that links where play got stuck, then allows each pair again unless that would clear the board.
    void find_blockade() {
        remover_.forbid_only_links(stuck_, suspects_);
        blockade_.clear();
        for (const Pair suspect : suspects_) {
            remover_.toggle(suspect);
            trial_ = stuck_;
            const TilesLeft::Kind* const freed = remover_.remove(trial_, suspect);
            if (freed == nullptr) continue;
            // Once the tiles of a pair that is known to clear the board have gone, the rest follows.
            const bool stalled = !remover_.has_lost_any(*freed, blockade_) && remover_.relax(trial_, blockade_);
            if (stalled && !trial_.kinds.empty()) {
                std::swap(stuck_, trial_);
            } else {
                remover_.toggle(suspect);
                blockade_.push_back(suspect);
            }
        }
    }

    /// Makes variables only for the pairs that matter: a kind of many tiles has too many for all.
    Sat::Literal literal_of(Pair pair) {
        Buffer<Choice>& known = choices_[pair.kind];
        if (remover_.size_of(pair.kind) == 4) {
            // Four tiles pair up in one of three ways, which the XOR of any pair's numbers tells apart.
            if (known.empty())
                sat_.add({add_choice({pair.kind, 0, 1}), add_choice({pair.kind, 0, 2}), add_choice({pair.kind, 0, 3})});
            return known[index(pair.i ^ pair.j) - 1].literal;
        }
        for (const Choice& choice : known)
            if (remover_.tiles_of(choice.pair) == remover_.tiles_of(pair)) return choice.literal;
        return add_choice(pair);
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
    TilesLeft stuck_;
    TilesLeft trial_;
    Buffer<Pair> suspects_;
    Buffer<Pair> blockade_;
    Sat sat_;
    std::vector<Buffer<Choice>> choices_;  ///< by kind
};

}  // namespace gridpuzzle::onet::detail
