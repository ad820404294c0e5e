// A game taken apart into plain values and put together again, for bindings that save one.
#pragma once

#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/memory/game.hpp>

#include <cstdint>
#include <optional>

namespace gridpuzzle::memory::detail {

/// All of a game, at any point of a turn: `State<Letter>::of(game).restore() == game`.
template <class Letter>
struct State {
    Grid<Letter> letters;
    Grid<int> trials;  // `removed_piece` where a piece has left the board.
    std::optional<Cell> face_up;
    std::int64_t moves = 0;

    static State of(const Game<Letter>& game) {
        const View<Letter>& view = game.view();
        State state{game.letters(), Grid<int>(view.rows(), view.cols()), std::nullopt, view.moves()};
        for (const Cell cell : view.cells())
            state.trials[cell] = view.removed(cell) ? removed_piece : view.trials_left(cell);
        if (view.face_up()) state.face_up = view.face_up()->cell;
        return state;
    }

    /// Values that contradict each other or the rules are a ParseError.
    Game<Letter> restore() const {
        check_size();
        check_pieces();
        Game<Letter> game(letters, trials, moves);
        if (game.status() == Status::lost && game.pairs_left_ == 0) refuse("it is both won and lost");
        if (face_up && game.flip(*face_up).outcome != Outcome::turned)
            refuse("the piece at ", *face_up, " cannot be face up");
        return game;
    }

private:
    template <class... Parts>
    [[noreturn]] static void refuse(Parts... parts) {
        fail<ParseError>("this is not a memory game: ", parts...);
    }

    void check_size() const {
        if (letters.size() < 1 || letters.size() > index(max_pieces))
            refuse("it has ", letters.size(), " pieces, not 1 to ", max_pieces);
        if (trials.rows() != letters.rows() || trials.cols() != letters.cols())
            refuse("it has ", letters.rows(), " x ", letters.cols(), " letters, but ", trials.rows(), " x ",
                   trials.cols(), " trials");
    }

    void check_pieces() const {
        int removed = 0;
        int spent = 0;
        for (const Cell cell : trials.cells()) {
            if (trials[cell] < removed_piece) refuse("the piece at ", cell, " has ", trials[cell], " trials");
            if (trials[cell] == removed_piece) ++removed;
            if (trials[cell] == 0) ++spent;
        }
        if (spent > 2) refuse(spent, " pieces have no trials left, but one move spends at most 2");
        if (2 * count_pairs(letters, [this](Cell cell) { return trials[cell] == removed_piece; }) != removed)
            refuse("its removed pieces are not pairs");
        // More than the largest game can last, and far from overflow.
        constexpr std::int64_t most_moves = std::int64_t{max_pieces} << 31;
        const int fewest_moves = removed / 2 + (spent > 0 ? 1 : 0);
        if (moves < fewest_moves || moves > most_moves)
            refuse("it has ", moves, " moves, not ", fewest_moves, " to ", most_moves);
    }
};

}  // namespace gridpuzzle::memory::detail
