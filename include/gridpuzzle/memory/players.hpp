// Computer players of the memory game. They never see a Game, only its View and its Flips.
#pragma once

#include <gridpuzzle/memory/detail/recall.hpp>

#include <limits>

namespace gridpuzzle::memory {

/// The capacity of a player who forgets nothing.
inline constexpr int perfect_memory = (std::numeric_limits<int>::max)();

namespace detail {

inline void check_capacity(int capacity) {
    if (capacity < 0) fail("a player remembers 0 or more pieces, but got a capacity of ", capacity);
}

/// How many unknown pieces a turn should show (0, 1 or 2) when `pairs` distinct pairs are left and one piece each of
/// `known` of them is known. This is the best play of two perfect memories: Zwick and Paterson, "The memory game".
constexpr int best_looks(int pairs, int known) {
    if ((pairs + known) % 2 == 0) return known >= 1 ? 1 : 2;
    if (3 * known >= 2 * (pairs + 1)) return 0;
    return pairs == 6 && known == 1 ? 1 : 2;
}

}  // namespace detail

/// Remembers the last `capacity` pieces that it saw and that are still on the board; 0 is random play.
/// Alone it plays for few moves, and against others for the most pairs. Choosing and observing take constant time.
template <detail::LetterWithEquality Letter = char>
class Player {
public:
    /// Joins a game at any point, knowing no hidden piece. A negative capacity is an Error.
    explicit Player(const View<Letter>& view, int capacity = perfect_memory)
        : recall_(detail::Recall<Letter>(view)), capacity_(capacity) {
        detail::check_capacity(capacity);
    }

    /// The piece to turn next. A game that is over, or whose matches were not all observed, is an Error.
    Cell choose(const View<Letter>& view, Rng& rng) {
        if (view.status() != Status::playing) detail::fail("a player cannot choose a piece: the game is over");
        if (view.rows() != recall_.rows() || view.cols() != recall_.cols() ||
            view.pieces_left() != recall_.unknown() + recall_.known())
            detail::fail("the player has lost track of this game: pass every flip to observe()");
        return recall_.cell_of(view.face_up() ? second_piece(view, *view.face_up(), rng) : first_piece(view, rng));
    }

    /// Learns from a flip, whoever made it. A piece that is off this player's board is an Error.
    void observe(const Flip<Letter>& flip) {
        // A first piece stays in sight, so it takes no room in memory until the turn ends.
        if (!flip.first || !flip.second) return;
        detail::check_on_board(flip.first->cell, recall_.rows(), recall_.cols());
        detail::check_on_board(flip.second->cell, recall_.rows(), recall_.cols());
        const bool mismatch = flip.outcome == Outcome::mismatch;
        const int unknown_before = recall_.unknown();
        for (const Piece<Letter>* seen : {&*flip.first, &*flip.second}) {
            if (mismatch) recall_.remember(*seen);
            else recall_.remove(recall_.piece_at(seen->cell));
        }
        stalled_ = mismatch && recall_.unknown() == unknown_before;
        while (recall_.known() > capacity_) recall_.forget_oldest();
    }

private:
    int first_piece(const View<Letter>& view, Rng& rng) const {
        // Alone, a known pair is worth keeping: either piece of it matches any new piece of its letter at once. So it
        // is taken only when a mismatch could push it out of memory, or when there are no two unknown pieces to try.
        const bool can_wait = view.players() == 1 && recall_.unknown() >= 2 && has_room();
        if (!can_wait && recall_.half_of_a_known_pair() != detail::no_item) return recall_.half_of_a_known_pair();
        if (looks(view) == 0 && !stalled_) {
            // Passing is done with two known pieces, and never twice in a row, so that every game ends.
            const int idle = idle_piece(view, detail::no_item);
            if (idle != detail::no_item && idle_piece(view, idle) != detail::no_item) return idle;
        }
        return guess(rng, detail::no_item);
    }

    int second_piece(const View<Letter>& view, const Piece<Letter>& face_up, Rng& rng) {
        const int partner = recall_.partner_of(face_up);
        if (partner != detail::no_item) return partner;
        const int first = recall_.piece_at(face_up.cell);
        const int idle = looks(view) < 2 ? idle_piece(view, first) : detail::no_item;
        return idle != detail::no_item ? idle : guess(rng, first);
    }

    /// How many unknown pieces to show in a turn that finds no pair: each one may hand a pair to the next player.
    int looks(const View<Letter>& view) const {
        // Holding back pays against one rival. Against more, or with a full memory, it only gives up chances.
        if (view.players() != 2 || !has_room()) return 2;
        return detail::best_looks(view.pieces_left() / 2, recall_.known());
    }

    /// A known piece that can be turned to show nothing new, without spending its last trial.
    int idle_piece(const View<Letter>& view, int excluded) const {
        const int piece = recall_.oldest_known(excluded);
        return piece != detail::no_item && view.trials_left(recall_.cell_of(piece)) > 1 ? piece : detail::no_item;
    }

    int guess(Rng& rng, int excluded) const {
        const int piece = recall_.any_unknown(rng, excluded);
        return piece != detail::no_item ? piece : recall_.oldest_known(excluded);
    }

    bool has_room() const { return recall_.known() <= capacity_ - 2; }

    detail::MoveSafe<detail::Recall<Letter>> recall_;
    int capacity_;
    bool stalled_ = false;  // The last turn showed nothing new.
};

}  // namespace gridpuzzle::memory
