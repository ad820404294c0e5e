// The rules of the memory game.
#pragma once

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/memory/detail/alphabet.hpp>
#include <gridpuzzle/memory/view.hpp>
#include <gridpuzzle/random.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <utility>

namespace gridpuzzle::memory {

/// The most pieces that a game may have: 1024 x 1024.
inline constexpr int max_pieces = 1 << 20;

/// A `paired` deal can always be cleared. A `random` one draws each letter alone, and may leave single pieces over.
enum class Deal { paired, random };

/// Everything about a new game but its letters.
struct Settings {
    int rows = 8;
    int cols = 8;
    int trials = 5;
    Deal deal = Deal::paired;

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

/// The letters of a game that names none.
template <class Letter = char>
inline constexpr std::array<Letter, 6> default_letters{'A', 'B', 'C', 'D', 'E', 'F'};

namespace detail {

inline void check_game(int rows, int cols, int trials) {
    if (rows < 1 || cols < 1) fail("a game of ", rows, " x ", cols, " has no pieces: rows and columns start at 1");
    if (std::int64_t{rows} * cols > max_pieces)
        fail("a game of ", rows, " x ", cols, " is too large: the limit is ", max_pieces, " pieces");
    if (trials < 1) fail("a piece needs at least 1 trial, but got ", trials);
}

template <class Letters>
auto deal_letters(const Settings& settings, Letters&& letters, Rng& rng) {
    check_game(settings.rows, settings.cols, settings.trials);
    return settings.deal == Deal::paired ? paired_grid(settings.rows, settings.cols, letters, rng)
                                         : random_grid(settings.rows, settings.cols, letters, rng);
}

template <class Letter>
struct State;

}  // namespace detail

/// One game, as a value. `Letter` is any copyable type with `==`.
template <class Letter = char>
class Game {
public:
    /// Deals 8 x 8 paired pieces with the letters A to F and 5 trials each.
    explicit Game(Rng& rng) : Game(Settings{}, rng) {}

    /// Deals the letters A to F.
    Game(const Settings& settings, Rng& rng) : Game(settings, default_letters<Letter>, rng) {}

    /// Deals any range of letters, by `paired_grid` or `random_grid`; settings that allow no game are an Error.
    template <detail::AnyRange Letters>
    Game(const Settings& settings, Letters&& letters, Rng& rng)
        : Game(detail::deal_letters(settings, letters, rng), settings.trials) {}

    Game(const Settings& settings, std::initializer_list<Letter> letters, Rng& rng)
        : Game(detail::deal_letters(settings, letters, rng), settings.trials) {}

    /// Lays the letters out as given. If no two are equal, the game is already won.
    explicit Game(Grid<Letter> letters, int trials = Settings{}.trials)
        : letters_(std::move(letters)), view_(starting_trials(letters_, trials)) {
        take_stock();
    }

    /// Turns a piece, in constant time. The second flip of a turn settles it, and leaves no piece face up.
    Flip<Letter> flip(Cell cell) {
        if (status() != Status::playing) return {Outcome::game_over, cell};
        if (!view_.contains(cell)) return {Outcome::off_board, cell};
        if (view_.removed(cell)) return {Outcome::already_removed, cell};
        if (view_.face_up_ && view_.face_up_->cell == cell) return {Outcome::already_face_up, cell};

        Piece<Letter> piece{cell, letters_[cell]};
        if (!view_.face_up_) {
            view_.face_up_ = piece;
            return {Outcome::turned, cell, std::move(piece)};
        }
        Piece<Letter> first = std::move(*view_.face_up_);
        view_.face_up_.reset();
        ++view_.moves_;
        const bool equal = first.letter == piece.letter;
        if (equal) remove_pair(first.cell, cell);
        else spend_trials(first.cell, cell);
        return {equal ? Outcome::match : Outcome::mismatch, cell, std::move(first), std::move(piece)};
    }

    /// What a player may see. The reference follows the game; a copy is a snapshot.
    const View<Letter>& view() const { return view_; }

    /// Every letter as dealt, hidden or not: for the program that runs the game, not for a player.
    const Grid<Letter>& letters() const { return letters_; }

    Status status() const { return view_.status(); }

    /// The same as `view().trials_left(cell)`.
    int trials_left(Cell cell) const { return view_.trials_left(cell); }

    friend bool operator==(const Game&, const Game&) = default;

private:
    friend struct detail::State<Letter>;

    /// A game under way, from parts that detail::State checks.
    Game(Grid<Letter> letters, Grid<int> trials, std::int64_t moves)
        : letters_(std::move(letters)), view_(std::move(trials)) {
        view_.moves_ = moves;
        take_stock();
        for (const int left : view_.trials_) {
            if (left == detail::removed_piece) --view_.pieces_left_;
            if (left == 0) view_.status_ = Status::lost;
        }
    }

    static Grid<int> starting_trials(const Grid<Letter>& letters, int trials) {
        detail::check_game(letters.rows(), letters.cols(), trials);
        return Grid<int>(letters.rows(), letters.cols(), trials);
    }

    /// Counts the pairs once, so that no flip has to search the board to see a win.
    void take_stock() {
        pairs_left_ = detail::count_pairs(letters_, [this](Cell cell) { return !view_.removed(cell); });
        if (pairs_left_ == 0) view_.status_ = Status::won;
    }

    void remove_pair(Cell a, Cell b) {
        view_.trials_[a] = view_.trials_[b] = detail::removed_piece;
        view_.pieces_left_ -= 2;
        if (--pairs_left_ == 0) view_.status_ = Status::won;
    }

    void spend_trials(Cell a, Cell b) {
        for (const Cell cell : {a, b})
            if (--view_.trials_[cell] == 0) view_.status_ = Status::lost;
    }

    Grid<Letter> letters_;
    View<Letter> view_;
    int pairs_left_ = 0;
};

template <detail::AnyRange Letters>
Game(const Settings&, Letters&&, Rng&) -> Game<detail::ValueOf<Letters>>;

template <class Letter, int Rows, int Cols>
Game(Grid<Letter, Rows, Cols>, int = 0) -> Game<Letter>;

}  // namespace gridpuzzle::memory
