// Computer players of the memory game. They never see a Game, only its View and its Flips.
#pragma once

#include <gridpuzzle/error.hpp>
#include <gridpuzzle/memory/detail/alphabet.hpp>
#include <gridpuzzle/memory/detail/containers.hpp>
#include <gridpuzzle/memory/view.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace gridpuzzle::memory {

/// The capacity of a player who forgets nothing.
inline constexpr int perfect_memory = (std::numeric_limits<int>::max)();

namespace detail {

inline void check_capacity(int capacity) {
    if (capacity < 0) fail("a player remembers 0 or more pieces, but got a capacity of ", capacity);
}

}  // namespace detail

/// Remembers the last `capacity` pieces that it saw and that are still on the board; 0 is random play.
/// Choosing and observing take constant time.
template <class Letter = char>
class Player {
public:
    /// Joins a game at any point, knowing no hidden piece. A negative capacity is an Error.
    explicit Player(const View<Letter>& view, int capacity = perfect_memory)
        : rows_(view.rows()), cols_(view.cols()), capacity_(capacity) {
        detail::check_capacity(capacity);
        for (const Cell cell : view.cells())
            if (!view.removed(cell)) unknown_.insert(piece_at(cell));
    }

    /// The piece to turn next. A game that is over, or whose matches were not all observed, is an Error.
    Cell choose(const View<Letter>& view, Rng& rng) {
        if (view.status() != Status::playing) detail::fail("a player cannot choose a piece: the game is over");
        if (view.rows() != rows_ || view.cols() != cols_ || view.pieces_left() != unknown_.size() + known_.size)
            detail::fail("the player has lost track of this game: pass every flip to observe()");
        const int piece = view.face_up() ? second_piece(*view.face_up(), rng) : first_piece(rng);
        return {piece / cols_, piece % cols_};
    }

    /// Learns from a flip, whoever made it. A piece that is off this player's board is an Error.
    void observe(const Flip<Letter>& flip) {
        // A first piece stays in sight, so it takes no room in memory until the turn ends.
        if (!flip.first || !flip.second) return;
        detail::check_on_board(flip.first->cell, rows_, cols_);
        detail::check_on_board(flip.second->cell, rows_, cols_);
        for (const Piece<Letter>* seen : {&*flip.first, &*flip.second}) {
            const int piece = piece_at(seen->cell);
            unknown_.erase(piece);
            forget(piece);
            if (flip.outcome == Outcome::mismatch) remember(piece, kind_of(seen->letter));
        }
        while (known_.size > capacity_) {
            unknown_.insert(known_.oldest);
            forget(known_.oldest);
        }
    }

private:
    /// A known pair is worth keeping: either piece of it matches any new piece of its letter at once. So it is
    /// taken only when a mismatch could push it out of memory, or when there are no two unknown pieces to try.
    int first_piece(Rng& rng) const {
        const bool can_wait = unknown_.size() >= 2 && known_.size <= capacity_ - 2;
        if (!can_wait && paired_kinds_.size > 0) return known_by_kind_[detail::index(paired_kinds_.oldest)].oldest;
        return guess(rng, detail::no_item);
    }

    int second_piece(const Piece<Letter>& face_up, Rng& rng) {
        const int first = piece_at(face_up.cell);
        const int kind = kind_of(face_up.letter);
        const int partner = kind_links_.oldest(known_by_kind_[detail::index(kind)], first);
        return partner != detail::no_item ? partner : guess(rng, first);
    }

    int guess(Rng& rng, int excluded) const {
        const int piece = unknown_.draw(rng, excluded);
        return piece != detail::no_item ? piece : known_links_.oldest(known_, excluded);
    }

    void remember(int piece, int kind) {
        kinds_[detail::index(piece)] = kind;
        known_links_.push(known_, piece);
        detail::Queue& alike = known_by_kind_[detail::index(kind)];
        kind_links_.push(alike, piece);
        if (alike.size == 2) pair_links_.push(paired_kinds_, kind);
    }

    void forget(int piece) {
        const int kind = std::exchange(kinds_[detail::index(piece)], detail::no_item);
        if (kind == detail::no_item) return;
        known_links_.erase(known_, piece);
        detail::Queue& alike = known_by_kind_[detail::index(kind)];
        kind_links_.erase(alike, piece);
        if (alike.size == 1) pair_links_.erase(paired_kinds_, kind);
    }

    int kind_of(const Letter& letter) {
        const std::size_t kind = alphabet_.number_of(letter);
        if (kind >= known_by_kind_.size()) {
            known_by_kind_.resize(kind + 1);
            pair_links_.raise_limit(kind + 1);
        }
        return static_cast<int>(kind);
    }

    int piece_at(Cell cell) const { return cell.row * cols_ + cell.col; }
    std::size_t cell_count() const { return detail::index(rows_ * cols_); }

    int rows_;
    int cols_;
    int capacity_;

    // Pieces are numbered row by row, and a kind is the number of a letter.
    detail::Alphabet<Letter> alphabet_;
    std::vector<int> kinds_ = std::vector<int>(cell_count(), detail::no_item);  // Of the known pieces.
    detail::Bag unknown_{cell_count()};

    detail::Queue known_;  // In the order seen.
    detail::QueueLinks known_links_{cell_count()};

    std::vector<detail::Queue> known_by_kind_;
    detail::QueueLinks kind_links_{cell_count()};

    detail::Queue paired_kinds_;  // Those with two or more known pieces.
    detail::QueueLinks pair_links_{0};
};

}  // namespace gridpuzzle::memory
