// Saying why a board cannot be cleared, and how far it can be played.
#pragma once

#include <gridpuzzle/onet/detail/solver/inquiry.hpp>
#include <gridpuzzle/onet/detail/solver/reasons.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <string>
#include <vector>

namespace gridpuzzle::onet {

/// What `diagnose` found.
struct Diagnosis {
    Verdict verdict = Verdict::unknown;
    std::string reason;       ///< a few sentences for people, in which rows and columns count from 1
    std::vector<Cell> cells;  ///< the tiles that the reason is about, where they start, in reading order
    std::vector<Move> moves;  ///< a solution, or else the longest line of play that was found

    friend bool operator==(const Diagnosis&, const Diagnosis&) = default;
};

/// Gives the verdict of `solve`, and says why. The limits hold for all of it. `labels` name kinds 1, 2 and so on in the
/// reason. The same board and limits give the same result on every platform.
inline Diagnosis diagnose(const Variant& position, const Limits& limits = {},
                          const std::vector<std::string>& labels = {}) {
    const detail::Reasons reasons(position.grid(), labels);
    const std::vector<Tile> odd = detail::Census(position.grid()).odd_kinds();
    detail::Inquiry inquiry(position, limits);
    Diagnosis found;
    if (position.cleared()) found.verdict = Verdict::solvable;
    else found.verdict = odd.empty() ? inquiry.decide(found.moves) : Verdict::unsolvable;
    if (found.verdict == Verdict::solvable) {
        found.reason = detail::Reasons::solvable(found.moves.size());
        return found;
    }

    if (odd.size() == 2) inquiry.clear_all_but_one_of_each(odd[0], odd[1], found.moves);
    inquiry.lengthen(found.moves, odd.empty() ? 2 : odd.size());
    if (found.verdict == Verdict::unknown) {
        found.reason = detail::Reasons::undecided();
    } else if (!odd.empty()) {
        found.cells = inquiry.cells_of(odd);
        found.reason = reasons.odd_kinds(odd);
    } else if (found.cells = inquiry.shut_in(); !found.cells.empty()) {
        found.reason = reasons.odd_room(found.cells);
    } else {
        found.cells = inquiry.left_after(found.moves);
        const bool by_themselves = inquiry.keep_only_blockers(found.cells);
        found.reason = reasons.dead_end(found.cells, by_themselves);
    }
    found.reason += reasons.longest_line(found.moves.size());
    return found;
}

inline Diagnosis diagnose(const Board& board, const Limits& limits = {}, const std::vector<std::string>& labels = {}) {
    return diagnose(Variant(board), limits, labels);
}

}  // namespace gridpuzzle::onet
