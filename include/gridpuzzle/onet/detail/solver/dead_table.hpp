// Positions that are known to be lost.
#pragma once

#include <gridpuzzle/onet/detail/solver/fingerprint.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Grows as it fills, up to its cap; after that a new entry evicts an old one, which only costs time.
class DeadTable {
public:
    explicit DeadTable(std::size_t max_bytes) : max_entries_(max_bytes / sizeof(Fingerprint)) {}

    bool contains(Fingerprint position) const {
        if (position == Fingerprint{}) return false;  // it looks like an unused entry
        for (std::size_t i = 0; i < bucket && !entries_.empty(); ++i)
            if (entries_[slot(position, i)] == position) return true;
        return false;
    }

    /// A large table is slow to read, so it pays to say early what will be asked.
    void prefetch(Fingerprint position) const {
        if (!entries_.empty()) GRIDPUZZLE_PREFETCH(&entries_[slot(position, 0)]);
    }

    void insert(Fingerprint position) {
        if (2 * inserted_++ >= entries_.size()) grow();
        if (!entries_.empty()) place(position);
    }

private:
    static constexpr std::size_t bucket = 4;

    std::size_t slot(Fingerprint position, std::size_t i) const {
        return static_cast<std::size_t>((position.low ^ i) & (entries_.size() - 1));
    }

    void place(Fingerprint position) {
        std::size_t i = 0;
        while (i < bucket && entries_[slot(position, i)] != Fingerprint{}) ++i;
        entries_[slot(position, i % bucket)] = position;
    }

    void grow() {
        const std::size_t size = entries_.empty() ? 64 : 2 * entries_.size();
        // The old entries and the new live side by side for a moment, and the cap holds then too.
        if (size + entries_.size() > max_entries_) return;
        for (const Fingerprint position : std::exchange(entries_, std::vector<Fingerprint>(size)))
            if (position != Fingerprint{}) place(position);
    }

    std::size_t max_entries_;
    std::size_t inserted_ = 0;
    std::vector<Fingerprint> entries_;
};

}  // namespace gridpuzzle::onet::detail
