// How a game changes. GameOf has checked that it may.
#pragma once

#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/onet/detail/game/state.hpp>
#include <gridpuzzle/onet/detail/game/turns.hpp>
#include <gridpuzzle/onet/detail/model/refusal.hpp>
#include <gridpuzzle/onet/detail/seeded/shuffle.hpp>

#include <functional>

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

}  // namespace gridpuzzle::onet::detail
