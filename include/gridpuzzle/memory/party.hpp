// A game with computers in some of its seats.
#pragma once

#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/players.hpp>

namespace gridpuzzle::memory {

/// A Player of the given capacity in a seat, counted from 0.
struct Computer {
    int seat = 0;
    int capacity = perfect_memory;
};

/// A game and its computers, which see every flip. People take the other seats.
template <detail::LetterWithEquality Letter = char>
class Party {
public:
    /// `rng` makes the computers' guesses. A seat that the game lacks, or that is given twice, is an Error.
    Party(Game<Letter> game, const std::vector<Computer>& computers, Rng rng) : game_(std::move(game)), rng_(rng) {
        for (const auto [seat, capacity] : computers) {
            if (seat < 0 || seat >= view().players())
                detail::fail("there is no seat ", seat, ": seats run from 0 to ", view().players() - 1);
            if (is_computer(seat)) detail::fail("seat ", seat, " is given to two computers");
            computers_[detail::index(seat)].emplace(view(), capacity);
        }
    }

    /// The game as it stands, and what every seat may see of it.
    const Game<Letter>& game() const { return game_; }
    const View<Letter>& view() const { return game_.view(); }

    /// False for a seat that the game lacks.
    bool is_computer(int seat) const { return seat >= 0 && seat < max_players && computers_[detail::index(seat)]; }

    /// False once the game is over.
    bool computer_to_move() const { return game_.status() == Status::playing && is_computer(view().turn()); }

    /// Turns a piece for the seat whose turn it is.
    Flip<Letter> flip(Cell cell) {
        Flip<Letter> result = game_.flip(cell);
        for (auto& computer : computers_)
            if (computer) computer->observe(result);
        return result;
    }

    /// Lets the computer turn one piece. Unless `computer_to_move()`, that is an Error.
    Flip<Letter> play_computer() {
        auto& computer = computers_[detail::index(view().turn())];
        if (!computer) detail::fail("it is the turn of seat ", view().turn(), ", which is not a computer");
        return flip(computer->choose(view(), rng_));
    }

private:
    Game<Letter> game_;
    std::array<std::optional<Player<Letter>>, max_players> computers_;
    Rng rng_;
};

}  // namespace gridpuzzle::memory
