// What a player of the memory game may know: the board as it looks, and what each flip showed.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/grid.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace gridpuzzle::memory {

namespace detail {

using namespace gridpuzzle::detail;

/// Stands in place of the trials of a piece that has left the board.
inline constexpr int removed_piece = -1;

}  // namespace detail

/// A game is won when no equal pair is left, and lost when a piece has no trials left.
enum class Status { playing, won, lost };

/// What a flip did. The last four are a player's mistakes, which change nothing.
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

template <class Letter>
class Game;

/// The board as a player sees it. It stores no hidden letter and no link to its game, so it cannot leak one.
template <class Letter = char>
class View {
public:
    int rows() const { return trials_.rows(); }
    int cols() const { return trials_.cols(); }
    bool contains(Cell cell) const { return trials_.contains(cell); }

    /// Every position, row by row, with those of removed pieces.
    detail::CellRange cells() const { return trials_.cells(); }

    /// Whether the piece was matched and has left the board. A cell off the board is an Error.
    bool removed(Cell cell) const { return trials_.at(cell) == detail::removed_piece; }

    /// The game is lost when this many more mismatches hit the piece; 0 once removed. Off the board is an Error.
    int trials_left(Cell cell) const { return removed(cell) ? 0 : trials_[cell]; }

    /// The first piece of the turn, while it waits for the second.
    const std::optional<Piece<Letter>>& face_up() const { return face_up_; }

    int pieces_left() const { return pieces_left_; }

    /// The turns completed; each is two flips.
    std::int64_t moves() const { return moves_; }

    Status status() const { return status_; }

    friend bool operator==(const View&, const View&) = default;

private:
    friend class Game<Letter>;

    explicit View(Grid<int> trials) : trials_(std::move(trials)), pieces_left_(static_cast<int>(trials_.size())) {}

    Grid<int> trials_;
    std::optional<Piece<Letter>> face_up_;
    int pieces_left_;
    std::int64_t moves_ = 0;
    Status status_ = Status::playing;
};

}  // namespace gridpuzzle::memory
