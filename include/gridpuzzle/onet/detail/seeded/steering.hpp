// Bringing a deal's effort to a target.
//
// Each round nudges the deal, rates the result with a few playouts, and keeps it if it is nearer and known to be
// solvable. A few playouts can flatter a deal, so one that stays is rated further, and only a long rating ends the
// search.
#pragma once

#include <gridpuzzle/detail/stop.hpp>
#include <gridpuzzle/onet/detail/seeded/looking.hpp>
#include <gridpuzzle/onet/detail/seeded/nudge.hpp>
#include <gridpuzzle/onet/generate.hpp>

#include <algorithm>
#include <functional>

namespace gridpuzzle::onet::detail {

class Steering {
public:
    /// A deal and its playouts so far. Its solution is empty while none is known.
    struct Rated {
        Board board;
        std::vector<Move> solution;
        Looks looks;
    };

    /// `target` is in hundredths, and above 0.
    Steering(Puzzle start, std::int64_t target, Rng& rng, const std::function<bool()>& stop)
        : best_{std::move(start.board), std::move(start.solution), {}},
          target_(target),
          rng_(rng),
          poll_(stop, 0, 10'000) {}

    const Rated& run(int long_rating = 512) {
        rate(best_, quick_rating);
        for (int stalled = 0; stalled < patience && poll_.work() < most_work && !stopped();) {
            if (miss(best_) > aim) stalled = try_a_change(stalled < patience / 5) ? 0 : stalled + 1;
            else if (best_.looks.playouts < long_rating) rate(best_, quick_rating);
            else break;
        }
        // On a large board the long rating alone would cost more than the whole search may.
        while (best_.looks.playouts < long_rating && poll_.work() < most_work * 5 / 4 && !stopped()) rate(best_, 1);
        return best_;
    }

    bool arrived() const { return best_.looks.playouts > 0 && miss(best_) <= tolerance; }
    bool stopped() const { return poll_.stopped(); }

private:
    static constexpr int quick_rating = 16;
    static constexpr int patience = 150;
    static constexpr std::uint64_t most_work = 30'000'000;
    static constexpr std::int64_t aim = 15;  ///< in thousandths of the target, as is the tolerance
    static constexpr std::int64_t tolerance = 60;

    std::int64_t distance(const Rated& deal) const {
        return (std::max)(deal.looks.effort() - target_, target_ - deal.looks.effort());
    }
    std::int64_t miss(const Rated& deal) const { return 1000 * distance(deal) / target_; }

    /// Dead ends are the last way to raise effort: until then half of the playouts must clear, or about as many as did.
    static bool is_fair(const Looks& now, const Looks& before) {
        return 2 * now.cleared >= now.playouts || (now.cleared + 1) * before.playouts > before.cleared * now.playouts;
    }

    bool try_a_change(bool only_fair) {
        // Where random play seldom clears a deal, it would not find a solution of the changed one either.
        const bool keep_solution = 4 * best_.looks.cleared < best_.looks.playouts;
        Nudger nudger(best_.board, rng_);
        if (keep_solution) nudger.keep(best_.solution);
        const std::int64_t most_nudges = 1 + (std::min)(miss(best_), std::int64_t{400}) * best_.looks.tiles / 6000;
        for (std::int64_t nudges = 1 + rng_.below(most_nudges); nudges > 0 && go_on(4 * best_.looks.tiles); --nudges) {
            if (best_.looks.effort() < target_) nudger.break_a_move();
            else nudger.make_a_move();
        }
        Rated changed{nudger.result(), keep_solution ? best_.solution : std::vector<Move>(), {}};
        // Half a rating shows most changes for the worse.
        rate(changed, quick_rating / 2);
        if (distance(changed) < distance(best_)) rate(changed, quick_rating / 2);
        const bool better = !stopped() && !changed.solution.empty() && distance(changed) < distance(best_) &&
                            (!only_fair || is_fair(changed.looks, best_.looks));
        if (better) best_ = std::move(changed);
        else rate(best_, quick_rating / 4);
        return better;
    }

    void rate(Rated& deal, int playouts) {
        for (; playouts > 0; --playouts) {
            const int cleared = deal.looks.cleared;
            if (!player_.play_out(deal.board, rng_, deal.looks, poll_)) return;
            if (deal.looks.cleared > cleared) deal.solution = player_.line();
        }
    }

    bool go_on(std::int64_t work) { return !poll_.stopped_after(static_cast<std::uint64_t>(work)); }

    Rated best_;
    std::int64_t target_;
    Rng& rng_;
    StopPoll<> poll_;
    LookingPlayer<Board> player_;
};

}  // namespace gridpuzzle::onet::detail
