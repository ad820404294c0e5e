// Deciding whether a position can be cleared, and saying why not.
#pragma once

#include <gridpuzzle/onet/detail/solver/follow.hpp>
#include <gridpuzzle/onet/detail/solver/move_by_move.hpp>
#include <gridpuzzle/onet/limits.hpp>
#include <gridpuzzle/onet/playable.hpp>

namespace gridpuzzle::onet {

/// What `solve` found.
template <class Action>
struct SolutionOf {
    Verdict verdict = Verdict::unknown;
    std::vector<Action> moves;         ///< clear the board when played in order; empty unless it is solvable
    std::uint64_t nodes = 0;           ///< what the search cost, never more than `Limits::max_nodes`
    std::vector<Tile> odd_kinds = {};  ///< with an odd number of tiles, lowest first; any makes a Board unsolvable

    friend bool operator==(const SolutionOf&, const SolutionOf&) = default;
};

using Solution = SolutionOf<Move>;  ///< for a Board, and any rule whose actions are pairs

/// Decides a board under its own rules and mechanics. The same board and limits give the same result on every platform.
Solution solve(const Board& board, const Limits& limits = {});

/// Decides any Playable. The kinds of a type of your own need not pair up, so its `odd_kinds` stay empty.
template <detail::HasOwnPlay P>
auto solve(const P& position, const Limits& limits = {}) {
    if constexpr (detail::check_playable<P>()) {
        detail::Budget budget(limits);
        std::vector<ActionOf<P>> line;
        const Verdict verdict = detail::search_move_by_move(position, budget, line);
        if (verdict != Verdict::solvable) line.clear();
        return SolutionOf<ActionOf<P>>{verdict, std::move(line), budget.nodes()};
    } else {
        return Solution{};
    }
}

/// What `diagnose` found.
template <class Action>
struct DiagnosisOf {
    Verdict verdict = Verdict::unknown;
    std::string reason;         ///< a few sentences for people, in which rows and columns count from 1
    std::vector<Cell> cells;    ///< the tiles that the reason is about, where they start, in reading order
    std::vector<Action> moves;  ///< a solution, or else the longest line of play that was found
    /// A proof of `unsolvable` that needs no trust in the solver, for a Board without gravity or mechanics. Each
    /// blockade lists pairs of which a solution would need one, and no pairing of all tiles has one of each.
    std::optional<std::vector<std::vector<Move>>> blockades = {};

    friend bool operator==(const DiagnosisOf&, const DiagnosisOf&) = default;
};

using Diagnosis = DiagnosisOf<Move>;  ///< for a Board, and any rule whose actions are pairs

/// Gives the verdict of `solve`, and says why. The limits hold for all of it. `labels` name kinds 1, 2 and so on in the
/// reason. The same board and limits give the same result on every platform.
Diagnosis diagnose(const Board& position, const Limits& limits = {}, const std::vector<std::string>& labels = {});

namespace detail {

/// The reason under a rule of one's own, whose best line ends in this board.
std::string explain_line(Verdict verdict, std::size_t moves, const Board& end, bool lost, const std::vector<Cell>& left,
                         const std::vector<std::string>& labels);

}  // namespace detail

/// The same for any Playable. Its cells are those of the tiles that the best line leaves.
template <detail::HasOwnPlay P>
auto diagnose(const P& position, const Limits& limits = {}, const std::vector<std::string>& labels = {}) {
    if constexpr (detail::check_playable<P>()) {
        using detail::board_in;
        DiagnosisOf<ActionOf<P>> found;
        detail::Budget budget(limits);
        found.verdict = detail::search_move_by_move(position, budget, found.moves);
        P end = position;
        Grid<int> homes = detail::starting_ids(detail::grid_in(position));
        for (const auto& action : found.moves) {
            const Board before = board_in(end);
            end.play(action);
            homes = detail::Change(before, board_in(end), detail::as_pair(action)).carried(homes);
        }
        for (const int home : homes)
            if (home != detail::no_number && found.verdict == Verdict::unsolvable)
                found.cells.push_back(detail::cell_at(home, detail::grid_in(position)));
        std::sort(found.cells.begin(), found.cells.end());
        found.reason = detail::explain_line(found.verdict, found.moves.size(), board_in(end), detail::is_lost(end),
                                            found.cells, labels);
        return found;
    } else {
        return Diagnosis{};
    }
}

}  // namespace gridpuzzle::onet

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/onet/detail/solver/inquiry.hpp>

namespace gridpuzzle::onet {

GRIDPUZZLE_INLINE Solution solve(const Board& board, const Limits& limits) {
    const std::vector<Tile> odd = detail::Census(board.grid()).odd_kinds();
    if (!odd.empty()) return {Verdict::unsolvable, {}, 0, odd};
    detail::Budget budget(limits);
    std::vector<Move> line;
    const Verdict verdict = detail::search(board, budget, line);
    return {verdict, verdict == Verdict::solvable ? std::move(line) : std::vector<Move>(), budget.nodes()};
}

GRIDPUZZLE_INLINE std::string detail::explain_line(Verdict verdict, std::size_t moves, const Board& end, bool lost,
                                                   const std::vector<Cell>& left,
                                                   const std::vector<std::string>& labels) {
    if (verdict == Verdict::solvable) return "The game can be won in " + counted(moves, "move") + ".";
    return (verdict == Verdict::unknown ? Reasons::undecided() : "No order of moves wins under this rule.") +
           Reasons(end.grid(), labels).under_own_rule(moves, end, lost, left);
}

GRIDPUZZLE_INLINE Diagnosis diagnose(const Board& position, const Limits& limits,
                                     const std::vector<std::string>& labels) {
    const detail::Reasons reasons(position.grid(), labels);
    const std::vector<Tile> odd = detail::Census(position.grid()).odd_kinds();
    detail::Inquiry inquiry(position, limits);
    Diagnosis found;
    found.verdict = odd.empty() ? inquiry.decide(found.moves, found.blockades) : Verdict::unsolvable;
    if (found.verdict == Verdict::solvable) {
        found.reason = detail::Reasons::solvable(found.moves.size());
        return found;
    }

    if (odd.size() == 2) inquiry.clear_all_but_one_of_each(odd[0], odd[1], found.moves);
    inquiry.lengthen(found.moves, odd.empty() ? 2 : odd.size());
    if (found.verdict == Verdict::unknown) {
        found.reason = detail::Reasons::undecided();
    } else if (!odd.empty()) {
        if (inquiry.is_static()) found.blockades.emplace();  // there is no pairing that could escape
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

}  // namespace gridpuzzle::onet
#endif
