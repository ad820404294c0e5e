// How settings and a position become a game.
#pragma once

#include <gridpuzzle/onet/detail/game/check_settings.hpp>
#include <gridpuzzle/onet/detail/game/running.hpp>
#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/generate.hpp>

#include <functional>

namespace gridpuzzle::onet::detail {

/// What the settings say of the tiles comes from the position itself.
template <class P>
void describe_start(GameState& game, const P& start) {
    game.settings.solution.clear();
    game.own_rule = OwnRule<P>;
    if constexpr (!OwnRule<P>) {
        game.settings.rules = start.rules();
        game.settings.mechanics = start.mechanics();
        if (game.settings.board)
            for (const Code code : game.solution) game.settings.solution.push_back(pair_of(code));
    }
}

/// The board takes the rules and the mechanics that the settings give, unless it has others of its own. Returns that
/// conflict, or nothing.
std::string adopt_rules(Board& board, const Settings& settings);

/// An Error if the settings name other tiles than these. Afterwards they name these.
void adopt_tiles(Settings& settings, const Grid<Tile>& tiles);

/// The board that the settings give, or a deal.
Puzzle deal_for(const Settings& settings, Rng& rng, const std::function<bool()>& stop);

Running<Board> start_dealt(Settings settings, std::uint64_t seed, const std::function<bool()>& stop);

template <class P>
Running<P> start(PuzzleOf<P> deal, Settings settings, std::uint64_t seed) {
    check_tiles(grid_in(deal.board));
    if (!OwnRule<P>) check_even(Census(grid_in(deal.board)));
    GameState state{std::move(settings), seed, grid_in(deal.board), plan_of(deal.board, deal.solution), "", {}};
    describe_start(state, deal.board);
    state.tidy_settings();
    state.restart();
    return {std::move(state), deal.board, InPlay<P>(std::move(deal.board))};
}

/// Whatever the settings give is used or refused.
template <class P>
Running<P> start_given(PuzzleOf<P> deal, Settings settings, std::uint64_t seed) {
    adopt_tiles(settings, grid_in(deal.board));
    check_settings(settings);
    if constexpr (!OwnRule<P>) {
        if (const std::string conflict = adopt_rules(deal.board, settings); !conflict.empty()) fail(conflict);
    } else if (settings.rules != Rules() || !is_plain(settings.mechanics)) {
        fail("the settings have rules or mechanics, but a position of your own type plays by its own: leave them out");
    }
    if (!settings.solution.empty()) {
        if constexpr (PlaysPairs<P>) deal.solution = settings.solution;
        else fail("the settings' solution is made of pairs, but this position's moves are not: give it in a PuzzleOf");
    }
    return start(std::move(deal), std::move(settings), seed);
}

#ifdef GRIDPUZZLE_DEFINITIONS

GRIDPUZZLE_INLINE std::string adopt_rules(Board& board, const Settings& settings) {
    if (settings.rules == Rules() && is_plain(settings.mechanics)) return "";
    const Rules rules = settings.rules == Rules() ? board.rules() : settings.rules;
    if (board.rules() != Rules() && board.rules() != rules)
        return "the settings have other rules than the board: leave them out, or call set_rules on the board";
    const Mechanics own = board.mechanics();
    const Mechanics& mechanics = is_plain(settings.mechanics) ? own : settings.mechanics;
    if (std::string fault = mechanics_fault(board.grid(), rules, mechanics); !fault.empty()) return fault;
    board.set_rules(rules, mechanics);
    if (is_plain(own) || own == board.mechanics()) return "";
    return "the settings have other mechanics than the board: leave them out, or call set_rules on the board";
}

GRIDPUZZLE_INLINE void adopt_tiles(Settings& settings, const Grid<Tile>& tiles) {
    if (settings.board && *settings.board != tiles)
        fail("the settings have another board than the position: leave it out");
    if (settings.layout && !(has_same_walls(*settings.layout, tiles) && has_same_holes(*settings.layout, tiles)))
        fail("the settings have another layout than the position: leave it out");
    settings.board = tiles;
    settings.layout.reset();
}

GRIDPUZZLE_INLINE Puzzle deal_for(const Settings& settings, Rng& rng, const std::function<bool()>& stop) {
    if (settings.board) return {Board(*settings.board, settings.rules, settings.mechanics), settings.solution};
    return fill(settings.layout ? *settings.layout : full_layout(settings.rows, settings.cols), settings.kinds, rng,
                settings.rules, settings.mechanics, stop);
}

GRIDPUZZLE_INLINE Running<Board> start_dealt(Settings settings, std::uint64_t seed, const std::function<bool()>& stop) {
    check_settings(settings);
    Rng rng(seed);
    Puzzle deal = deal_for(settings, rng, stop);
    return start(std::move(deal), std::move(settings), seed);
}

#endif

}  // namespace gridpuzzle::onet::detail
