// Deciding any position move by move. Playouts that learn find most solutions, the depth-first search proves that there
// is none, and the two take turns.
#pragma once

#include <gridpuzzle/onet/detail/solver/any_position.hpp>
#include <gridpuzzle/onet/detail/solver/playout_search.hpp>
#include <gridpuzzle/onet/detail/solver/position_search.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Luby's sequence 1 1 2 1 1 2 4 ... One bad early move can hide a huge dead subtree, so a search must restart, and
/// these lengths are within a logarithm of the best fixed length, whichever that is.
class TurnLengths {
public:
    std::uint64_t next() {
        const std::uint64_t length = length_;
        if ((run_ & (0 - run_)) == length_) ++run_, length_ = 1;
        else length_ *= 2;
        return length;
    }

private:
    std::uint64_t run_ = 1;
    std::uint64_t length_ = 1;
};

/// Of every eight parts of work, those that go to the playouts. Where they get far there is probably a solution, and
/// surely too much to search through.
constexpr std::uint64_t eighths_for_playouts(std::size_t longest_line, std::size_t tiles) {
    const std::size_t percent_cleared = 200 * longest_line / (tiles + 1);
    return percent_cleared < 42 ? 1 : percent_cleared < 50 ? 3 : percent_cleared < 66 ? 5 : 7;
}

inline constexpr std::size_t no_line_is_enough = ~std::size_t{0};

/// `moves` gets the line that wins, or else the longest found. A line of `enough` moves ends the search undecided.
template <class Searched, class P>
Verdict search_move_by_move(const P& position, Budget& budget, std::vector<ActionOf<P>>& moves,
                            std::size_t enough = no_line_is_enough) {
    const MoveCosts costs(position);
    const std::size_t tiles = index(Census(position.grid()).tiles);
    const std::uint64_t one_line = (8 + tiles / 2) * (costs.list(8) + costs.play());
    PositionSearch search(Searched(position), costs, budget);
    TurnLengths turns;
    Verdict verdict = Verdict::unknown;
    if constexpr (PlaysPairs<P>) {
        PlayoutSearch playouts(position, costs, budget);
        const auto longest = [&]() -> const std::vector<Move>& {
            return search.longest().size() > playouts.longest().size() ? search.longest() : playouts.longest();
        };
        const auto goes_on = [&] { return !budget.spent() && longest().size() < enough; };
        while (verdict == Verdict::unknown && goes_on()) {
            const std::uint64_t eighth = turns.next() * one_line;
            const std::uint64_t began = budget.work();
            const auto share = [&] { return eighth * eighths_for_playouts(longest().size(), tiles); };
            while (goes_on() && budget.work() - began < share())
                if (playouts.try_once()) return moves = playouts.longest(), Verdict::solvable;
            if (goes_on()) verdict = search.descend(8 * eighth - share(), playouts.promising());
        }
        moves = verdict == Verdict::solvable ? search.longest() : longest();
    } else {
        while (verdict == Verdict::unknown && !budget.spent())
            verdict = search.descend(turns.next() * one_line * 8, {});
        moves = std::vector<ActionOf<P>>(search.longest());
    }
    return verdict;
}

}  // namespace gridpuzzle::onet::detail
