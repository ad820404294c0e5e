// The tiles of a board, laid out so that vectors can test many pairs at once.
#pragma once

#include <gridpuzzle/onet/detail/links/fast/middle_legs.hpp>
#include <gridpuzzle/onet/detail/model/census.hpp>

namespace gridpuzzle::onet::detail {

/// Two slots of EqualTiles in few enough bits that a strip of them fills one small vector.
using SlotPair = std::uint16_t;
using StripOfPairs = std::array<SlotPair, strip_width>;

/// Each slot has a byte.
struct SmallPairs {
    static constexpr std::size_t max_slots = 256;
    static constexpr std::size_t max_layers = 256;
    static constexpr std::size_t to_next_pair = 0x0101;

    static std::size_t first_pair(std::size_t layers_apart, std::size_t kinds) { return layers_apart * kinds << 8; }
    static std::size_t first(std::size_t pair) { return pair & 255; }
    static std::size_t second(std::size_t pair, std::size_t /*kinds*/) { return pair >> 8; }
};

/// Ten bits hold the first slot, and six how many layers later the second is.
struct LargePairs {
    static constexpr std::size_t max_slots = 1024;
    static constexpr std::size_t max_layers = 64;
    static constexpr std::size_t to_next_pair = 1;

    static std::size_t first_pair(std::size_t layers_apart, std::size_t /*kinds*/) { return layers_apart << 10; }
    static std::size_t first(std::size_t pair) { return pair & 1023; }
    static std::size_t second(std::size_t pair, std::size_t kinds) { return first(pair) + (pair >> 10) * kinds; }
};

/// For each byte, the positions of its zero bits, each multiplied by `Step`, and how many they are.
template <std::size_t Step>
struct ZeroBits {
    alignas(16) std::array<StripOfPairs, 256> positions{};
    std::array<std::uint8_t, 256> count{};

    constexpr ZeroBits() {
        for (std::size_t byte = 0; byte < 256; ++byte)
            for (std::size_t rest = byte; rest != 255; rest |= rest + 1)
                positions[byte][count[byte]++] = static_cast<SlotPair>(index(std::countr_one(rest)) * Step);
    }
};

/// A layer with the first tile of every kind, then one with the second of every kind, and so on: equal tiles are a
/// multiple of `kinds` slots apart. A slot without a tile reaches nothing.
///
/// Whether two tiles link is too random to predict, so nothing here branches on it. A first stage writes a strip of
/// pairs to a buffer, and advances its end only past those that may link. A second sets a bit for each of them that
/// does.
template <class LineSet>
class EqualTiles {
    static constexpr bool wide = sizeof(LineSet) == 8;

public:
    using Pairs = std::conditional_t<wide, LargePairs, SmallPairs>;

    EqualTiles() = default;
    EqualTiles(std::size_t kinds, std::size_t slot_count)
        : kinds_(kinds),
          slots_in_use_(slot_count),
          reaches_(slot_count + strip_width + 1),
          folded_(wide ? Buffer<std::uint32_t>(reaches_.size()) : Buffer<std::uint32_t>()),
          cells_(slot_count),
          starts_(slot_count) {}

    /// Takes any reach, and is never listed.
    std::uint16_t spare_slot() const { return static_cast<std::uint16_t>(reaches_.size() - 1); }

    void set_reach(std::size_t slot, LineSet reach) {
        reaches_[slot] = reach;
        if constexpr (wide) folded_[slot] = static_cast<std::uint32_t>(reach | reach >> 32);
    }

    void set_cell(std::size_t slot, Cell cell, Starts starts) {
        cells_[slot] = cell;
        starts_[slot] = starts;
    }

    /// On a large board the last tile of the kind fills the gap, so that the layers to be searched grow fewer. That is
    /// told by `moved(cell)`. On a small one this costs more than it saves.
    template <class Moved>
    GRIDPUZZLE_ALWAYS_INLINE void remove(std::size_t slot, Moved moved) {
        std::size_t last = slot;
        if constexpr (wide) {
            while (last + kinds_ < slots_in_use_ && reaches_[last + kinds_] != 0) last += kinds_;
            set_reach(slot, reaches_[last]);
            set_cell(slot, cells_[last], starts_[last]);
            moved(cells_[slot]);
        }
        set_reach(last, 0);
        if constexpr (wide)
            while (slots_in_use_ != 0 && reaches_[slots_in_use_ - 1] == 0) --slots_in_use_;
    }

    bool any_move(const MiddleLegs<LineSet>& legs) const {
        return !for_each_batch(legs, [](const SlotPair* /*pairs*/, std::uint64_t linked) { return linked == 0; });
    }

    void list_moves(const MiddleLegs<LineSet>& legs, std::vector<Move>& moves) const {
        moves.clear();
        for_each_batch(legs, [&](const SlotPair* pairs, std::uint64_t linked) {
            const Cell* const cells = cells_.data();
            for (; linked != 0; linked &= linked - 1) {
                const std::size_t pair = pairs[static_cast<unsigned>(std::countr_zero(linked))];
                moves.push_back({cells[Pairs::first(pair)], cells[Pairs::second(pair, kinds_)]});
            }
            return true;
        });
    }

private:
    static constexpr ZeroBits<Pairs::to_next_pair> zero_bits{};

    /// Calls `visit(pairs, linked)` for up to 64 pairs at a time, with a bit for each that links, until it returns
    /// false. Says whether it went through all of them.
    template <class Visit>
    GRIDPUZZLE_ALWAYS_INLINE bool for_each_batch(const MiddleLegs<LineSet>& legs, Visit visit) const {
        constexpr std::size_t enough = 768;
        constexpr std::size_t batch = 64;
        // NOLINTNEXTLINE(*-member-init): zeroing costs more than listing
        std::array<SlotPair, enough + Pairs::max_slots + strip_width> pairs;
        for (std::size_t layers_apart = 1; layers_apart * kinds_ < slots_in_use_;) {
            std::size_t count = 0;
            for (; layers_apart * kinds_ < slots_in_use_ && count <= enough; ++layers_apart)
                count = add_overlapping(layers_apart, pairs.data(), count);
            for (std::size_t i = 0; i < count; i += batch)
                if (!visit(&pairs[i], linked_among(legs, &pairs[i], count - i < batch ? count - i : batch)))
                    return false;
        }
        return true;
    }

    /// Reaches with a line in common still have a bit in common when folded, and a vector holds twice as many.
    const std::uint32_t* reaches_in_32_bits() const {
        if constexpr (wide) return folded_.data();
        else return reaches_.data();
    }

    /// Adds the pairs of slots this far apart whose tiles may reach a common line. Returns the new count.
    GRIDPUZZLE_ALWAYS_INLINE std::size_t add_overlapping(std::size_t layers_apart, SlotPair* pairs,
                                                         std::size_t count) const {
        const std::size_t apart = layers_apart * kinds_;
        const std::uint32_t* reaches = reaches_in_32_bits();
        const std::uint32_t* const end = reaches + (slots_in_use_ - apart);
        Strip<SlotPair> first(static_cast<SlotPair>(Pairs::first_pair(layers_apart, kinds_)));
        const Strip<SlotPair> step(static_cast<SlotPair>(strip_width * Pairs::to_next_pair));
        for (; reaches < end; reaches += strip_width, first = first + step) {
            const unsigned disjoint = Strip(reaches).disjoint_from(Strip(reaches + apart));
            (Strip(zero_bits.positions[disjoint].data()) + first).copy_to(pairs + count);
            count += zero_bits.count[disjoint];
        }
        return count;
    }

    /// Stores nothing: some processors hold every later load back until they know where such a store goes.
    GRIDPUZZLE_ALWAYS_INLINE std::uint64_t linked_among(const MiddleLegs<LineSet>& legs, const SlotPair* pairs,
                                                        std::size_t count) const {
        std::uint64_t linked = 0;
        for (const SlotPair* next = pairs + count; next != pairs;) {
            const std::size_t pair = *--next;
            const std::size_t a = Pairs::first(pair);
            const std::size_t b = Pairs::second(pair, kinds_);
            linked = 2 * linked + ((reaches_[a] & reaches_[b] & legs.between(starts_[a], cells_[b])) != 0 ? 1U : 0U);
        }
        return linked;
    }

    std::size_t kinds_ = 0;
    std::size_t slots_in_use_ = 0;  ///< none after these holds a tile
    Buffer<LineSet> reaches_;       ///< followed by a strip of zeros, and the spare slot
    Buffer<std::uint32_t> folded_;  ///< if those are wide, each with one half ORed onto the other
    Buffer<Cell> cells_;
    Buffer<Starts> starts_;
};

/// Decides which slot each tile of a grid gets.
template <class LineSet>
class SlotsByKind {
public:
    explicit SlotsByKind(const Grid<Tile>& grid) {
        const std::size_t last = count_kinds(grid, next_slot_);
        if (last == next_slot_.size()) return;
        for (std::size_t at = 0; at <= last; ++at) {
            const std::uint16_t count = next_slot_[at];
            if (count == 0) continue;
            most_of_a_kind_ = count > most_of_a_kind_ ? count : most_of_a_kind_;
            tiles_ += count;
            next_slot_[at] = static_cast<std::uint16_t>(kinds_++);
        }
        fits_ = kinds_ * most_of_a_kind_ <= Pairs::max_slots && most_of_a_kind_ <= Pairs::max_layers;
    }

    /// False for a kind above `max_slots`, or too many of a kind.
    bool fits() const { return fits_; }
    int tiles() const { return tiles_; }
    EqualTiles<LineSet> without_tiles() const { return {kinds_, kinds_ * most_of_a_kind_}; }

    std::uint16_t take_slot(Tile kind) {
        const std::uint16_t slot = next_slot_[index(kind) - 1];
        next_slot_[index(kind) - 1] = static_cast<std::uint16_t>(slot + kinds_);
        return slot;
    }

private:
    using Pairs = typename EqualTiles<LineSet>::Pairs;

    std::array<std::uint16_t, Pairs::max_slots> next_slot_{};  ///< by kind; at first, its count
    std::size_t kinds_ = 0;
    std::size_t most_of_a_kind_ = 0;
    int tiles_ = 0;
    bool fits_ = false;
};

}  // namespace gridpuzzle::onet::detail
