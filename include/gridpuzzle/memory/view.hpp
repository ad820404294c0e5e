// What a player of the memory game may know: the board as it looks, and what each flip showed.
#pragma once

#include <gridpuzzle/memory/deck.hpp>
#include <gridpuzzle/memory/settings.hpp>

#include <algorithm>

namespace gridpuzzle::memory {

/// A game is won when no equal pair is left, and lost when a piece has no trials left.
enum class Status { playing, won, lost };

/// What a flip did. The last four are a player's mistakes, which change nothing. A hole is `already_removed`.
enum class Outcome { turned, match, mismatch, off_board, already_removed, already_face_up, game_over };

/// A piece that was seen face up.
template <class Letter = char>
struct Piece {
    Cell cell;
    Letter letter;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The result of a flip at `cell`: `turned` shows `first`, a match or a mismatch both pieces, a mistake neither.
template <class Letter = char>
struct Flip {
    Outcome outcome = Outcome::turned;
    Cell cell;
    std::optional<Piece<Letter>> first = std::nullopt;
    std::optional<Piece<Letter>> second = std::nullopt;

    friend bool operator==(const Flip&, const Flip&) = default;
};

template <detail::LetterWithEquality Letter>
class Game;

/// The board as a player sees it. It stores no hidden letter and no link to its game, so it cannot leak one.
template <detail::LetterWithEquality Letter = char>
class View {
public:
    /// The shape of the board, holes included.
    int rows() const { return seen_.trials.rows(); }
    int cols() const { return seen_.trials.cols(); }
    bool contains(Cell cell) const { return seen_.trials.contains(cell); }

    /// Every position, row by row, with holes and those of removed pieces.
    detail::CellRange cells() const { return seen_.trials.cells(); }

    /// Whether no piece lies here: it was matched, or this is a hole. A cell off the board is an Error.
    bool removed(Cell cell) const { return seen_.trials.at(cell) < 0; }

    /// Whether no piece was ever dealt here. A cell off the board is an Error.
    bool hole(Cell cell) const { return seen_.trials.at(cell) == detail::no_piece; }

    /// False in a game of `unlimited_trials`.
    bool limits_trials() const { return seen_.limits_trials; }

    /// The game is lost when this many more mismatches hit the piece: 0 once it is removed, and the largest int where
    /// there is no limit. A cell off the board is an Error.
    int trials_left(Cell cell) const { return removed(cell) ? 0 : seen_.trials[cell]; }

    /// The first piece of the turn, while it waits for the second.
    const std::optional<Piece<Letter>>& face_up() const { return seen_.face_up; }

    int pieces_left() const { return seen_.pieces_left; }  ///< with one that is face up
    std::int64_t moves() const { return seen_.moves; }     ///< the turns completed; each is two flips
    Status status() const { return seen_.status; }         ///< `won` for a view that was moved from
    int players() const { return seen_.players; }          ///< from 1 to `max_players`
    int turn() const { return seen_.turn; }                ///< the seat of the player to move, from 0

    /// The pairs that each seat has taken.
    std::vector<int> pairs() const { return {seen_.pairs.begin(), seen_.pairs.begin() + players()}; }

    /// The seats with the most pairs: the winners, once the game is over.
    std::vector<int> leaders() const {
        const int most = *std::max_element(seen_.pairs.begin(), seen_.pairs.end());
        std::vector<int> seats;
        for (int seat = 0; seat < players(); ++seat)
            if (seen_.pairs[detail::index(seat)] == most) seats.push_back(seat);
        return seats;
    }

    /// Which faces belong together, if any pair has two different ones; otherwise empty.
    const Deck<Letter>& deck() const { return seen_.deck; }

    /// Whether two letters make a pair.
    bool matches(const Letter& a, const Letter& b) const {
        return a == b || (!deck().pairs().empty() && deck().first_face(a) == deck().first_face(b));
    }

    friend bool operator==(const View&, const View&) = default;

private:
    friend class Game<Letter>;

    /// As they start, these are a finished game without a board.
    struct Seen {
        Grid<int> trials;
        std::int64_t moves = 0;
        bool limits_trials = true;
        int players = 1;
        int turn = 0;
        std::array<int, max_players> pairs{};
        Deck<Letter> deck = {};
        std::optional<Piece<Letter>> face_up = {};
        int pieces_left = 0;
        Status status = Status::won;

        friend bool operator==(const Seen&, const Seen&) = default;
    };

    View() = default;

    detail::MoveSafe<Seen> seen_;
};

}  // namespace gridpuzzle::memory
