// Deciding which slot of EqualTiles each tile of a grid gets.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/onet/detail/links/fast/equal_tiles.hpp>
#include <gridpuzzle/onet/detail/model/census.hpp>

namespace gridpuzzle::onet::detail {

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
