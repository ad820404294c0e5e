// The tiles of a small board, laid out so that vectors can test many pairs at once.
#pragma once

#include <gridpuzzle/onet/detail/fast/middle_legs.hpp>
#include <gridpuzzle/onet/detail/fast/strip.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace gridpuzzle::onet::detail {

/// For each byte, the positions of its zero bits, and how many they are.
struct ZeroBits {
    std::array<std::uint64_t, 256> positions{};  ///< a byte each, in the order of memory
    std::array<std::uint8_t, 256> count{};
};

inline constexpr ZeroBits zero_bits = [] {
    constexpr bool first_is_lowest = std::endian::native == std::endian::little;
    ZeroBits bits;
    for (std::size_t byte = 255; byte-- > 0;) {
        const std::size_t rest = byte | (byte + 1);
        const auto position = static_cast<std::uint64_t>(std::countr_one(byte));
        bits.positions[byte] =
            first_is_lowest ? bits.positions[rest] << 8 | position : bits.positions[rest] >> 8 | position << 56;
        bits.count[byte] = static_cast<std::uint8_t>(bits.count[rest] + 1);
    }
    return bits;
}();

/// The first tile of every kind, then the second of every kind, and so on: equal tiles are a multiple of `kinds` apart.
/// A slot without a tile reaches nothing.
///
/// Whether two tiles link is too random to predict, so nothing here branches on it. Each stage writes every pair to a
/// buffer, and advances the buffer's end only past those that pass.
class Roster {
public:
    static constexpr std::size_t max_slots = 256;

    Roster() = default;
    Roster(std::size_t kinds, std::size_t slots)
        : kinds_(kinds), reaches_(slots + Strip::width + 1), cells_(slots), starts_(slots) {}

    /// Takes any reach, and is never listed.
    std::uint16_t spare_slot() const { return static_cast<std::uint16_t>(reaches_.size() - 1); }

    void set_reach(std::size_t slot, LineSet reach) { reaches_[slot] = reach; }
    void set_cell(std::size_t slot, Cell cell, const MiddleLegs& legs) {
        cells_[slot] = cell;
        starts_[slot] = legs.starts_of(cell);
    }

    bool any_move(const MiddleLegs& legs) const {
        bool any = false;
        for_each_batch(legs, [&](const Pairs& /*pairs*/, std::size_t count) { any = any || count != 0; });
        return any;
    }

    void list_moves(const MiddleLegs& legs, std::vector<Move>& moves) const {
        moves.clear();
        for_each_batch(legs, [&](const Pairs& pairs, std::size_t count) {
            const Cell* const cells = cells_.data();
            for (std::size_t i = 0; i < count; ++i) moves.push_back({cells[pairs.a[i]], cells[pairs.b[i]]});
        });
    }

private:
    struct Pairs {
        static constexpr std::size_t room = 1024;
        std::array<std::uint8_t, room + Strip::width> a;
        std::array<std::uint8_t, room + Strip::width> b;
    };

    /// Calls `visit(pairs, count)` with the pairs that link: once, unless they might overflow the buffer.
    template <class Visit>
    GRIDPUZZLE_ALWAYS_INLINE void for_each_batch(const MiddleLegs& legs, Visit visit) const {
        Pairs pairs;  // NOLINT(*-member-init): zeroing it would cost more than the listing
        std::size_t apart = kinds_;
        do {
            std::size_t count = 0;
            for (; apart < cells_.size() && count <= Pairs::room - max_slots; apart += kinds_)
                count = add_overlapping(apart, pairs, count);
            visit(pairs, keep_linked(legs, pairs, count));
        } while (apart < cells_.size());
    }

    /// Adds the pairs of slots this far apart whose tiles reach a common line. Returns the new count.
    GRIDPUZZLE_ALWAYS_INLINE std::size_t add_overlapping(std::size_t apart, Pairs& pairs, std::size_t count) const {
        constexpr std::uint64_t in_each_byte = 0x0101010101010101;
        const LineSet* reaches = reaches_.data();
        const LineSet* const end = reaches + (cells_.size() - apart);
        for (std::uint64_t first = 0; reaches < end; reaches += Strip::width, first += Strip::width * in_each_byte) {
            const unsigned disjoint = Strip(reaches).disjoint_from(Strip(reaches + apart));
            const std::uint64_t slots = zero_bits.positions[disjoint] + first;
            const std::uint64_t partners = slots + apart * in_each_byte;
            std::memcpy(&pairs.a[count], &slots, sizeof slots);
            std::memcpy(&pairs.b[count], &partners, sizeof partners);
            count += zero_bits.count[disjoint];
        }
        return count;
    }

    GRIDPUZZLE_ALWAYS_INLINE std::size_t keep_linked(const MiddleLegs& legs, Pairs& pairs, std::size_t count) const {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint8_t a = pairs.a[kept] = pairs.a[i];
            const std::uint8_t b = pairs.b[kept] = pairs.b[i];
            kept += (reaches_[a] & reaches_[b] & legs.between(starts_[a], cells_[b])) != 0 ? 1U : 0U;
        }
        return kept;
    }

    std::size_t kinds_ = 0;
    std::vector<LineSet> reaches_;  ///< followed by a strip of zeros, and the spare slot
    std::vector<Cell> cells_;
    std::vector<MiddleLegs::Starts> starts_;
};

}  // namespace gridpuzzle::onet::detail
