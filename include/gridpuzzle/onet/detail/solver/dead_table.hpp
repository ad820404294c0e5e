// Positions that are known to be lost, each in 128 bits.
#pragma once

#include <gridpuzzle/onet/playable.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::onet::detail {

/// A false proof would need a live position with the fingerprint of a dead one. All 128 bits are stored and compared,
/// so among even 2^40 positions the chance that any two agree is about 2^80 / 2^129, or 1 in 10^14.
struct Fingerprint {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    /// The result depends on every word so far, and on their order.
    void add(std::uint64_t word) {
        high = Rng(high ^ word)();
        low = Rng(low + high)();
    }

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
    friend auto operator<=>(const Fingerprint&, const Fingerprint&) = default;
};

template <class State>
void add_state(Fingerprint& fingerprint, const State& state) {
    if constexpr (AnyRange<const State>) {
        std::uint64_t length = 0;
        for (const auto& part : state) add_state<ValueOf<const State>>(fingerprint, part), ++length;
        fingerprint.add(length);
    } else {
        fingerprint.add(static_cast<std::uint64_t>(state));
    }
}

/// A rule of one's own may change a board's rules, and may tell equal tiles apart by their numbers.
inline void add_rules_and_numbers(Fingerprint& fingerprint, const Board& board) {
    const auto [max_turns, outside, gravity] = board.rules();
    const Mechanics mechanics = board.mechanics();
    add_state(fingerprint,
              std::array{max_turns, int{outside}, static_cast<int>(gravity), int{mechanics.neighbours_match},
                         static_cast<int>(mechanics.gravity_cycle.size()), static_cast<int>(mechanics.regions.size())});
    for (const auto [first, last, own] : mechanics.regions)
        add_state(fingerprint, std::array{first.row, first.col, last.row, last.col, static_cast<int>(own)});
    for (const Cell cell : board.grid().cells())
        if (const int place = place_of(cell, board.grid());
            (is_tile(board[cell]) || board.is_stone(cell)) && board.number(cell) != place)
            fingerprint.add(std::uint64_t{index(board.number(cell))} << 32 | index(place));
    fingerprint.add(0);
}

template <class P>
Fingerprint fingerprint_of(const P& position) {
    const Grid<Tile>& grid = grid_in(position);
    Fingerprint fingerprint;
    fingerprint.add(std::uint64_t{index(grid.rows())} << 32 | index(grid.cols()));
    std::uint64_t four_tiles = 0;
    std::size_t count = 0;
    for (const Tile tile : grid) {
        four_tiles = four_tiles << 16 | static_cast<std::uint16_t>(tile);
        if (++count % 4 == 0) fingerprint.add(four_tiles);
    }
    fingerprint.add(four_tiles);
    add_state(fingerprint, BoardParts::state(board_in(position)));
    if constexpr (OwnRule<P>) add_rules_and_numbers(fingerprint, board_in(position));
    if constexpr (HasState<P>) add_state(fingerprint, position.state());
    return fingerprint;
}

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
        for (const Fingerprint position : std::exchange(entries_, Buffer<Fingerprint>(size)))
            if (position != Fingerprint{}) place(position);
    }

    std::size_t max_entries_;
    std::size_t inserted_ = 0;
    Buffer<Fingerprint> entries_;
};

}  // namespace gridpuzzle::onet::detail
