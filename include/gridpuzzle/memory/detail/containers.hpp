// Two containers of small numbers in which every operation takes constant time.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::memory::detail {

using namespace gridpuzzle::detail;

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

}  // namespace gridpuzzle::memory::detail
