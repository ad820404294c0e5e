// What a computer player remembers. Every question and update takes constant time.
#pragma once

#include <gridpuzzle/memory/view.hpp>

namespace gridpuzzle::memory::detail {

inline constexpr int no_item = -1;

/// A set of the numbers below a limit, from which to draw at random.
class Bag {
public:
    explicit Bag(std::size_t limit) : places_(limit, no_item) { items_.reserve(limit); }

    int size() const { return static_cast<int>(items_.size()); }
    bool contains(int item) const { return places_[index(item)] != no_item; }

    void insert(int item) {
        places_[index(item)] = size();
        items_.push_back(item);
    }

    /// Does nothing if the item is not there.
    void erase(int item) {
        if (!contains(item)) return;
        const int place = places_[index(item)];
        items_[index(place)] = items_.back();
        places_[index(items_.back())] = place;
        places_[index(item)] = no_item;
        items_.pop_back();
    }

    /// Any item but `excluded`, each as likely as the others, or `no_item`. It stays in the bag.
    int draw(Rng& rng, int excluded) const {
        const int choices = excluded != no_item && contains(excluded) ? size() - 1 : size();
        if (choices == 0) return no_item;
        const int item = items_[index(rng.below(choices))];
        return item == excluded ? items_.back() : item;
    }

private:
    std::vector<int> items_;
    std::vector<int> places_;
};

/// The ends of a queue whose links are kept in a QueueLinks.
struct Queue {
    int oldest = no_item;
    int newest = no_item;
    int size = 0;
};

/// The links of any number of queues that share out the numbers below a limit. An item may leave from the middle.
class QueueLinks {
public:
    explicit QueueLinks(std::size_t limit) : links_(limit) {}

    void raise_limit(std::size_t limit) { links_.resize(limit); }

    void push(Queue& queue, int item) {
        links_[index(item)] = {queue.newest, no_item};
        (queue.size == 0 ? queue.oldest : links_[index(queue.newest)].newer) = item;
        queue.newest = item;
        ++queue.size;
    }

    void erase(Queue& queue, int item) {
        const auto [older, newer] = links_[index(item)];
        (older == no_item ? queue.oldest : links_[index(older)].newer) = newer;
        (newer == no_item ? queue.newest : links_[index(newer)].older) = older;
        --queue.size;
    }

    /// The oldest item but `excluded`, or `no_item`.
    int oldest(const Queue& queue, int excluded) const {
        return queue.size > 0 && queue.oldest == excluded ? links_[index(excluded)].newer : queue.oldest;
    }

private:
    struct Link {
        int older = no_item;
        int newer = no_item;
    };

    std::vector<Link> links_;
};

/// The pieces on the board, numbered row by row; each is known or unknown. Known pieces of one *kind* match.
template <class Letter>
class Recall {
public:
    Recall() = default;

    /// Knows no piece.
    explicit Recall(const View<Letter>& view) : rows_(view.rows()), cols_(view.cols()), deck_(view.deck()) {
        for (const Cell cell : view.cells())
            if (!view.removed(cell)) unknown_.insert(piece_at(cell));
    }

    int rows() const { return rows_; }
    int cols() const { return cols_; }
    int piece_at(Cell cell) const { return cell.row * cols_ + cell.col; }
    Cell cell_of(int piece) const { return {piece / cols_, piece % cols_}; }

    int known() const { return known_.size; }
    int unknown() const { return unknown_.size(); }

    /// Each of these four gives `no_item` if there is no such piece.
    int any_unknown(Rng& rng, int excluded) const { return unknown_.draw(rng, excluded); }
    int oldest_known(int excluded) const { return known_links_.oldest(known_, excluded); }
    int half_of_a_known_pair() const {
        return paired_kinds_.size > 0 ? known_by_kind_[index(paired_kinds_.oldest)].oldest : no_item;
    }
    int partner_of(const Piece<Letter>& piece) {
        const int kind = kind_of(piece.letter);
        return kind_links_.oldest(known_by_kind_[index(kind)], piece_at(piece.cell));
    }

    /// The piece becomes the newest of the known ones.
    void remember(const Piece<Letter>& seen) {
        const int piece = piece_at(seen.cell);
        const int kind = kind_of(seen.letter);
        remove(piece);
        kinds_[index(piece)] = kind;
        known_links_.push(known_, piece);
        Queue& alike = known_by_kind_[index(kind)];
        kind_links_.push(alike, piece);
        if (alike.size == 2) pair_links_.push(paired_kinds_, kind);
    }

    void forget_oldest() {
        const int piece = known_.oldest;
        remove(piece);
        unknown_.insert(piece);
    }

    /// The piece has left the board.
    GRIDPUZZLE_ALWAYS_INLINE void remove(int piece) {
        unknown_.erase(piece);
        const int kind = std::exchange(kinds_[index(piece)], no_item);
        if (kind == no_item) return;
        known_links_.erase(known_, piece);
        Queue& alike = known_by_kind_[index(kind)];
        kind_links_.erase(alike, piece);
        if (alike.size == 1) pair_links_.erase(paired_kinds_, kind);
    }

private:
    int kind_of(const Letter& letter) {
        const std::size_t kind = alphabet_.number_of(deck_.first_face(letter));
        if (kind >= known_by_kind_.size()) {
            known_by_kind_.resize(kind + 1);
            pair_links_.raise_limit(kind + 1);
        }
        return static_cast<int>(kind);
    }

    std::size_t cell_count() const { return index(rows_ * cols_); }

    int rows_ = 0;
    int cols_ = 0;
    Deck<Letter> deck_;
    Alphabet<Letter> alphabet_;

    std::vector<int> kinds_ = std::vector<int>(cell_count(), no_item);  // Of the known pieces.
    Bag unknown_{cell_count()};

    Queue known_;  // In the order seen.
    QueueLinks known_links_{cell_count()};

    std::vector<Queue> known_by_kind_;
    QueueLinks kind_links_{cell_count()};

    Queue paired_kinds_;  // Those with two or more known pieces.
    QueueLinks pair_links_{0};
};

}  // namespace gridpuzzle::memory::detail
