// How a game starts from its settings, and how it changes once GameOf has checked that it may.
#pragma once

#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/onet/detail/game/check_settings.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>
#include <gridpuzzle/onet/detail/game/turns.hpp>
#include <gridpuzzle/onet/detail/model/refusal.hpp>
#include <gridpuzzle/onet/detail/seeded/shuffle.hpp>
#include <gridpuzzle/onet/generate.hpp>

namespace gridpuzzle::onet::detail {

/// A game's state, with the positions that follow from it.
template <class P>
struct Running {
    MoveSafe<GameState> state;
    P start;
    InPlay<P> now;
};

/// Shuffles the position, and notes the result and its solution in the turn. A failure changes nothing.
template <class P>
ShuffleOutcome shuffle_in(Running<P>& game, Turn& turn, const std::function<bool()>& stop) {
    Rng ahead = game.state.progress.rng;
    StopPoll poll = poll_for_dealing(stop);
    auto deal = shuffled(game.now.position, ahead, poll);
    const bool in_place = deal.has_value();
    if constexpr (!OwnRule<P>)
        if (!in_place && !poll.stopped())
            deal = rescue(game.start, game.state.solution, game.now.position, ahead, poll);
    if (!deal || poll.stopped()) return ShuffleOutcome::failed;
    game.state.progress.rng = ahead;
    turn.tiles = std::move(deal->grid);
    turn.rescues = !in_place;
    game.now.rearrange(turn, game.start);
    turn.plan = plan_of(game.now.position, deal->solution);
    return in_place ? ShuffleOutcome::shuffled : ShuffleOutcome::relocated;
}

template <class P>
void record(Running<P>& game, Turn turn) {
    game.state.progress.history.record(std::move(turn), !OwnRule<P>);
    game.state.progress.drop_marks();
}

/// Does a move or a booster, and completes the event.
template <class P>
Selection take_turn(Running<P>& game, Turn turn, Selection event, [[maybe_unused]] const std::function<bool()>& stop) {
    Progress& progress = game.state.progress;
    const Settings& settings = game.state.settings;
    const int gone_before = game.now.tiles_gone;
    if (!game.now.do_deed(turn)) return {SelectOutcome::not_allowed, event.move};
    event.fell = game.now.fell;
    if (game.now.tiles_gone > gone_before) {
        event.combo = progress.count_match(game.now.tiles_gone, settings.scoring);
        event.points = points_for(event.combo, settings.scoring);
    }
    turn.points = capped_sum(progress.history.points(), event.points);
    // The turn stands before any shuffle, so that a `stop` which throws leaves a whole game.
    record(game, std::move(turn));
    if constexpr (TakesOtherTiles<P>)
        if (settings.reshuffle_when_stuck && is_stuck(game.now.position))
            event.reshuffle = shuffle_in(game, progress.history.turns.back(), stop);
    if (is_won(game.now.position)) event.bonus = game.state.bonus_for_win();
    return event;
}

/// Plays two cells of the board, in either order, or says why not.
template <class P>
Selection take_pair(Running<P>& game, Move pair, const std::function<bool()>& stop) {
    const P& position = game.now.position;
    const Board& board = board_in(position);
    const std::optional<Code> code = encode(position, pair);
    if (!code) return {refusal_to_pair(board, pair).value_or(SelectOutcome::no_path), pair};
    Selection event{SelectOutcome::cleared, pair, {}, board[pair.a]};
    board.path(pair.a, pair.b, event.path);
    return take_turn(game, {Deed::move, canonical<P>(*code)}, std::move(event), stop);
}

template <class P>
ShuffleOutcome take_shuffle(Running<P>& game, const std::function<bool()>& stop) {
    Turn turn{.deed = Deed::shuffle, .points = game.state.progress.history.points()};
    const ShuffleOutcome outcome = shuffle_in(game, turn, stop);
    if (outcome != ShuffleOutcome::failed) record(game, std::move(turn));
    return outcome;
}

/// Goes to the position after so many turns.
template <class P>
void go_to(Running<P>& game, std::size_t turns) {
    Progress& progress = game.state.progress;
    game.now = replay(game.start, progress.history, turns);
    progress.history.cursor = turns;
    progress.combo = {};
    progress.drop_marks();
}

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

/// The board that the settings give, or a deal.
inline Puzzle deal_for(const Settings& settings, Rng& rng, const std::function<bool()>& stop) {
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
