// Positions that are known to be lost.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/random.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridpuzzle::onet::detail {

/// A false proof would need a live position with the fingerprint of a dead one. All 128 bits are stored and compared,
/// so among even 2^40 positions the chance that any two agree is about 2^80 / 2^129, or 1 in 10^14.
struct Fingerprint {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

/// Each half sums a scrambling of every four cells, salted by their place. The two halves use unrelated salts.
inline Fingerprint fingerprint_of(const Grid<Tile>& grid) {
    Fingerprint sum;
    std::uint64_t salt = 0;
    for (std::size_t first = 0; first < grid.size(); first += 4) {
        std::uint64_t four = 0;
        for (std::size_t i = first; i < first + 4 && i < grid.size(); ++i)
            four = four << 16 | static_cast<std::uint16_t>(grid.begin()[i]);
        salt += 0xd1342543de82ef95;
        sum.low += Rng(four + salt)();
        sum.high += Rng(four ^ salt * 0xaf251af3b0f025b5)();
    }
    return sum;
}

/// Grows as it fills, up to its cap; after that a new entry evicts an old one, which only costs time.
class DeadTable {
public:
    explicit DeadTable(std::size_t max_bytes) : max_entries_(max_bytes / sizeof(Fingerprint)) {}

    bool contains(Fingerprint position) const {
        for (std::size_t i = 0; i < bucket && !entries_.empty(); ++i)
            if (entries_[slot(position, i)] == position) return true;
        return false;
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
