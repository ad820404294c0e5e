// A game taken apart into plain values and put together again.
#pragma once

#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/memory/deck.hpp>
#include <gridpuzzle/memory/detail/dealing.hpp>
#include <gridpuzzle/memory/settings.hpp>
#include <gridpuzzle/memory/view.hpp>
#include <gridpuzzle/result.hpp>

#include <algorithm>

namespace gridpuzzle::memory::detail {

/// The trials of each piece, with `removed_piece` and `no_piece` where there is none.
template <class Letter>
Grid<int> trials_of(const View<Letter>& view) {
    Grid<int> trials(view.rows(), view.cols());
    for (const Cell cell : view.cells())
        trials[cell] = view.hole(cell) ? no_piece : view.removed(cell) ? removed_piece : view.trials_left(cell);
    return trials;
}

/// All of a game, at any point of a turn: `State<Letter>::of(game).restore() == game`.
template <class Letter>
struct State {
    Grid<Letter> letters;
    Grid<int> trials;  // As `trials_of` gives them.
    std::optional<Cell> face_up;
    std::int64_t moves = 0;
    bool limits_trials = true;
    int players = 1;
    int turn = 0;
    std::array<int, max_players> pairs{};
    Deck<Letter> deck = {};

    /// A game before its first flip. Arguments that allow none are an Error.
    static State fresh(Grid<Letter> dealt, int each, int seats, const std::vector<Cell>& holes,
                       const Deck<Letter>& cards) {
        check_game({dealt.rows(), dealt.cols(), each, Deal::paired, seats});
        const bool limited = each != unlimited_trials;
        Grid<int> all(dealt.rows(), dealt.cols(), limited ? each : endless_trials);
        for (const Cell hole : holes) all.at(hole) = no_piece;
        State state{std::move(dealt), std::move(all), std::nullopt, 0, limited, seats};
        if (cards.two_faced()) state.deck = cards;
        return state;
    }

    static State of(const Game<Letter>& game) {
        const View<Letter>& view = game.view();
        State state{game.letters(),       trials_of(view), std::nullopt, view.moves(),
                    view.limits_trials(), view.players(),  view.turn()};
        if (view.face_up()) state.face_up = view.face_up()->cell;
        const std::vector<int> taken = view.pairs();
        std::copy(taken.begin(), taken.end(), state.pairs.begin());
        state.deck = view.deck();
        return state;
    }

    /// False if the deck has one of the faces already.
    bool add_to_deck(const std::pair<Letter, Letter>& pair) { return !deck.add(pair); }

    /// Values that contradict each other or the rules are a Failure.
    Result<Game<Letter>> try_restore() const {
        for (const auto find_fault : {&State::fault_of_size, &State::fault_of_pieces, &State::fault_of_progress})
            if (const std::string fault = (this->*find_fault)(); !fault.empty()) return refusal(fault);
        Game<Letter> game(typename Game<Letter>::Unchecked{}, *this);
        if (game.status() == Status::lost && game.pairs_left_ == 0) return refusal("it is both won and lost");
        if (face_up && game.flip(*face_up).outcome != Outcome::turned)
            return refusal(concat("the piece at ", *face_up, " cannot be face up"));
        return game;
    }

    Game<Letter> restore() const { return *try_restore(); }

private:
    static Failure refusal(const std::string& fault) { return {"this is not a memory game: " + fault}; }

    int count(int mark) const { return static_cast<int>(std::count(trials.begin(), trials.end(), mark)); }

    std::string fault_of_size() const {
        if (letters.size() < 1 || letters.size() > index(max_pieces))
            return concat("it has ", letters.size(), " pieces, not 1 to ", max_pieces);
        if (trials.rows() != letters.rows() || trials.cols() != letters.cols())
            return concat("it has ", letters.rows(), " x ", letters.cols(), " letters, but ", trials.rows(), " x ",
                          trials.cols(), " trials");
        if (players < 1 || players > max_players) return concat("it has ", players, " players, not 1 to ", max_players);
        if (turn < 0 || turn >= players) return concat("it is the turn of seat ", turn, ", which has no player");
        return {};
    }

    std::string fault_of_pieces() const {
        for (const Cell cell : trials.cells()) {
            const int left = trials[cell];
            if (left == removed_piece || left == no_piece) continue;
            if (limits_trials ? left < 0 : left != endless_trials)
                return concat("the piece at ", cell, " has ", left, " trials");
        }
        if (count(0) > 2) return concat(count(0), " pieces have no trials left, but one move spends at most 2");
        const auto is_removed = [this](Cell cell) { return trials[cell] == removed_piece; };
        if (2 * count_pairs(letters, deck, is_removed) != count(removed_piece))
            return "its removed pieces are not pairs";
        return {};
    }

    std::string fault_of_progress() const {
        const int taken = count(removed_piece) / 2;
        // More than any game can last, and far from overflow.
        constexpr std::int64_t most_moves = std::int64_t{max_pieces} << 31;
        const int fewest_moves = taken + (count(0) > 0 ? 1 : 0);
        if (moves < fewest_moves || moves > most_moves)
            return concat("it has ", moves, " moves, not ", fewest_moves, " to ", most_moves);
        std::int64_t scored = 0;
        for (const int each : pairs) {
            if (each < 0) return concat("a player has ", each, " pairs");
            scored += each;
        }
        if (scored != taken) return concat("its players have ", scored, " pairs, but ", taken, " have left the board");
        return {};
    }
};

}  // namespace gridpuzzle::memory::detail
