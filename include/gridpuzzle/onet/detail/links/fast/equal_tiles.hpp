// The tiles of a small board, laid out so that vectors can test many pairs at once.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/middle_legs.hpp>
#include <gridpuzzle/onet/detail/links/fast/strip.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Two slots of EqualTiles, a byte each.
using SlotPair = std::uint16_t;
using StripOfPairs = std::array<SlotPair, Strip::width>;
inline constexpr SlotPair in_both_slots = 0x0101;

/// For each byte, the positions of its zero bits, and how many they are.
struct ZeroBits {
    alignas(16) std::array<StripOfPairs, 256> positions{};  ///< each in both slots of a pair
    std::array<std::uint8_t, 256> count{};
};

inline constexpr ZeroBits zero_bits = [] {
    ZeroBits bits;
    for (std::size_t byte = 0; byte < 256; ++byte)
        for (std::size_t rest = byte; rest != 255; rest |= rest + 1)
            bits.positions[byte][bits.count[byte]++] = static_cast<SlotPair>(std::countr_one(rest) * in_both_slots);
    return bits;
}();

/// The first tile of every kind, then the second of every kind, and so on: equal tiles are a multiple of `kinds` apart.
/// A slot without a tile reaches nothing.
///
/// Whether two tiles link is too random to predict, so nothing here branches on it. A first stage writes a strip of
/// pairs to a buffer, and advances its end only past those that may link. A second sets a bit for each of them that
/// does.
class EqualTiles {
public:
    static constexpr std::size_t max_slots = 256;

    EqualTiles() = default;
    EqualTiles(std::size_t kinds, std::size_t slot_count)
        : kinds_(kinds), reaches_(slot_count + Strip::width + 1), cells_(slot_count), starts_(slot_count) {}

    /// Takes any reach, and is never listed.
    std::uint16_t spare_slot() const { return static_cast<std::uint16_t>(reaches_.size() - 1); }

    void set_reach(std::size_t slot, LineSet reach) { reaches_[slot] = reach; }
    void set_cell(std::size_t slot, Cell cell, MiddleLegs::Starts starts) {
        cells_[slot] = cell;
        starts_[slot] = starts;
    }

    bool any_move(const MiddleLegs& legs) const {
        bool any = false;
        for_each_batch(legs, [&](const SlotPair* /*pairs*/, std::uint64_t linked) { any = any || linked != 0; });
        return any;
    }

    void list_moves(const MiddleLegs& legs, std::vector<Move>& moves) const {
        moves.clear();
        for_each_batch(legs, [&](const SlotPair* pairs, std::uint64_t linked) {
            const Cell* const cells = cells_.data();
            for (; linked != 0; linked &= linked - 1) {
                const std::size_t pair = pairs[static_cast<unsigned>(std::countr_zero(linked))];
                moves.push_back({cells[pair % max_slots], cells[pair / max_slots]});
            }
        });
    }

private:
    /// Calls `visit(pairs, linked)` for up to 64 pairs at a time, with a bit for each that links.
    template <class Visit>
    GRIDPUZZLE_ALWAYS_INLINE void for_each_batch(const MiddleLegs& legs, Visit visit) const {
        constexpr std::size_t room = 1024;
        constexpr std::size_t batch = 64;
        std::array<SlotPair, room + Strip::width> pairs;  // NOLINT(*-member-init): zeroing costs more than listing
        for (std::size_t apart = kinds_; apart < cells_.size();) {
            std::size_t count = 0;
            for (; apart < cells_.size() && count <= room - max_slots; apart += kinds_)
                count = add_overlapping(apart, pairs.data(), count);
            for (std::size_t i = 0; i < count; i += batch)
                visit(&pairs[i], linked_among(legs, &pairs[i], count - i < batch ? count - i : batch));
        }
    }

    /// Adds the pairs of slots this far apart whose tiles reach a common line. Returns the new count.
    GRIDPUZZLE_ALWAYS_INLINE std::size_t add_overlapping(std::size_t apart, SlotPair* pairs, std::size_t count) const {
        const LineSet* reaches = reaches_.data();
        const LineSet* const end = reaches + (cells_.size() - apart);
        auto first = static_cast<SlotPair>(apart * max_slots);
        for (; reaches < end; reaches += Strip::width, first += Strip::width * in_both_slots) {
            const unsigned disjoint = Strip(reaches).disjoint_from(Strip(reaches + apart));
            StripOfPairs found = zero_bits.positions[disjoint];
            for (SlotPair& pair : found) pair += first;
            std::memcpy(pairs + count, found.data(), sizeof found);
            count += zero_bits.count[disjoint];
        }
        return count;
    }

    /// Stores nothing: some processors hold every later load back until they know where such a store goes.
    GRIDPUZZLE_ALWAYS_INLINE std::uint64_t linked_among(const MiddleLegs& legs, const SlotPair* pairs,
                                                        std::size_t count) const {
        std::uint64_t linked = 0;
        for (const SlotPair* next = pairs + count; next != pairs;) {
            const std::size_t pair = *--next;
            const std::size_t a = pair % max_slots;
            const std::size_t b = pair / max_slots;
            linked = 2 * linked + ((reaches_[a] & reaches_[b] & legs.between(starts_[a], cells_[b])) != 0 ? 1U : 0U);
        }
        return linked;
    }

    std::size_t kinds_ = 0;
    std::vector<LineSet> reaches_;  ///< followed by a strip of zeros, and the spare slot
    std::vector<Cell> cells_;
    std::vector<MiddleLegs::Starts> starts_;
};

}  // namespace gridpuzzle::onet::detail
