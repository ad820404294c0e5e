// A small satisfiability solver that learns from conflicts. It knows nothing of Onet.
#pragma once

#include <gridpuzzle/onet/detail/solver/budget.hpp>

namespace gridpuzzle::onet::detail {

/// Variables and clauses may be added between calls of `satisfy`, which stays as close to its last answer as it can.
class Sat {
public:
    /// Twice a variable's number for "it is true", and one more for "it is false".
    using Literal = std::uint32_t;
    using Clause = std::vector<Literal>;

    static constexpr Literal negated(Literal literal) { return literal ^ 1; }

    /// Returns the literal that says the new variable is true.
    Literal add_variable() {
        variables_.push_back({});
        watchers_.resize(2 * variables_.size());
        return static_cast<Literal>(2 * (variables_.size() - 1));
    }

    /// Demands that at least one of the literals holds.
    void add(const Clause& literals) {
        undo_to(0);
        scratch_.clear();
        for (const Literal literal : literals) {
            if (holds(literal)) return;
            if (!holds(negated(literal))) scratch_.push_back(literal);
        }
        if (scratch_.empty()) contradiction_ = true;
        else if (scratch_.size() == 1) assign(scratch_[0], no_clause);
        else store(scratch_);
    }

    /// Looks for values that meet every clause. False means that there are none, unless the budget is spent.
    bool satisfy(Budget& budget) {
        while (!contradiction_ && budget.spend(1 + std::exchange(work_, 0) / 4)) {
            if (const std::uint32_t conflict = propagate(); conflict != no_clause) learn_from(conflict);
            else if (!decide()) return true;
        }
        return false;
    }

    bool holds(Literal literal) const { return variables_[literal / 2].value == literal % 2; }

    /// How many of the last answer's decisions it took to settle the variable: 0 if the clauses alone do.
    std::uint32_t depth_of(Literal literal) const { return variables_[literal / 2].level; }

    /// An upper estimate of the memory in use, the same on every platform.
    std::size_t bytes() const { return 16 * store_.size() + 128 * variables_.size(); }

private:
    static constexpr std::uint32_t no_clause = ~std::uint32_t{0};
    static constexpr std::uint8_t unassigned = 2;

    struct Variable {
        std::uint8_t value = unassigned;  ///< the low bit of the literal that holds
        std::uint8_t last_value = 1;
        bool seen = false;
        std::uint32_t level = 0;
        std::uint32_t reason = no_clause;
        std::uint64_t activity = 0;  ///< a whole number, so that every platform decides alike
    };

    Variable& variable(Literal literal) { return variables_[literal / 2]; }

    /// A stored clause is its length, then its literals. The first two are watched.
    std::uint32_t store(const Clause& literals) {
        const auto clause = static_cast<std::uint32_t>(store_.size());
        store_.push_back(static_cast<std::uint32_t>(literals.size()));
        for (const Literal literal : literals) store_.push_back(literal);
        watchers_[literals[0]].push_back(clause);
        watchers_[literals[1]].push_back(clause);
        return clause;
    }

    void assign(Literal literal, std::uint32_t reason) {
        Variable& assigned = variable(literal);
        assigned.value = assigned.last_value = literal % 2;
        assigned.level = static_cast<std::uint32_t>(decisions_.size());
        assigned.reason = reason;
        trail_.push_back(literal);
    }

    void undo_to(std::size_t level) {
        if (decisions_.size() <= level) return;
        for (; trail_.size() > decisions_[level]; trail_.pop_back()) variable(trail_.back()).value = unassigned;
        decisions_.resize(level);
        propagated_ = trail_.size();
    }

    bool decide() {
        const Variable* best = nullptr;
        for (const Variable& each : variables_)
            if (each.value == unassigned && (best == nullptr || each.activity > best->activity)) best = &each;
        work_ += variables_.size() / 2;
        if (best == nullptr) return false;
        decisions_.push_back(static_cast<std::uint32_t>(trail_.size()));
        assign(static_cast<Literal>(2 * (best - variables_.data()) + best->last_value), no_clause);
        return true;
    }

    /// Assigns every literal that is the last hope of a clause. Returns a clause that has none left, if it meets one.
    std::uint32_t propagate() {
        while (propagated_ < trail_.size()) {
            const Literal failed = negated(trail_[propagated_++]);
            std::vector<std::uint32_t>& watching = watchers_[failed];
            work_ += 4 * watching.size();
            for (std::size_t i = watching.size(); i-- > 0;) {
                const std::uint32_t clause = watching[i];
                Literal* const literals = &store_[clause + 1];
                if (literals[0] == failed) std::swap(literals[0], literals[1]);
                if (holds(literals[0])) continue;
                if (find_new_watch(literals, store_[clause])) {
                    watchers_[literals[1]].push_back(clause);
                    watching[i] = watching.back();
                    watching.pop_back();
                } else if (holds(negated(literals[0]))) {
                    return clause;
                } else {
                    assign(literals[0], clause);
                }
            }
        }
        return no_clause;
    }

    bool find_new_watch(Literal* literals, std::size_t length) const {
        for (std::size_t i = 2; i < length; ++i) {
            if (holds(negated(literals[i]))) continue;
            std::swap(literals[1], literals[i]);
            return true;
        }
        return false;
    }

    /// Traces the conflict back until one literal of the latest decision explains it, and stores that as a clause.
    void learn_from(std::uint32_t conflict) {
        if (decisions_.empty()) {
            contradiction_ = true;
            return;
        }
        Clause& learnt = scratch_;
        learnt.assign(1, 0);
        int open = mark_causes(conflict, 0, learnt);
        for (std::size_t at = trail_.size(); open > 0;) {
            Variable& cause = variable(trail_[--at]);
            if (!std::exchange(cause.seen, false)) continue;
            if (--open == 0) learnt[0] = negated(trail_[at]);
            else open += mark_causes(cause.reason, 1, learnt);
        }
        for (std::size_t i = 1; i < learnt.size(); ++i) {
            variable(learnt[i]).seen = false;
            if (variable(learnt[i]).level > variable(learnt[1]).level) std::swap(learnt[1], learnt[i]);
        }
        undo_to(learnt.size() == 1 ? 0 : variable(learnt[1]).level);
        assign(learnt[0], learnt.size() == 1 ? no_clause : store(learnt));
        age_activities();
    }

    /// Literals of earlier decisions join `learnt`. Returns how many of the latest decision are newly marked.
    int mark_causes(std::uint32_t clause, std::uint32_t from, Clause& learnt) {
        int latest = 0;
        for (std::uint32_t i = from; i < store_[clause]; ++i) {
            const Literal literal = store_[clause + 1 + i];
            Variable& cause = variable(literal);
            if (cause.level == 0 || std::exchange(cause.seen, true)) continue;
            cause.activity += bump_;
            if (cause.level == decisions_.size()) ++latest;
            else learnt.push_back(literal);
        }
        return latest;
    }

    void age_activities() {
        bump_ += bump_ / 16;
        if (bump_ >> 32 == 0) return;
        bump_ >>= 20;
        for (Variable& each : variables_) each.activity >>= 20;
    }

    Buffer<Variable> variables_;
    std::vector<std::uint32_t> store_;
    std::vector<std::vector<std::uint32_t>> watchers_;  ///< for each literal, the clauses that watch it
    std::vector<Literal> trail_;
    std::vector<std::uint32_t> decisions_;  ///< where in the trail each decision starts
    Clause scratch_;
    std::size_t propagated_ = 0;
    std::uint64_t bump_ = 1 << 12;
    std::uint64_t work_ = 0;
    bool contradiction_ = false;
};

}  // namespace gridpuzzle::onet::detail
