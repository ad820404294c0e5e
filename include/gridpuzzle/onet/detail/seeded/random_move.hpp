// A move at random.
#pragma once

#include <gridpuzzle/onet/rules.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gridpuzzle::onet::detail {

/// Picks by rank in reading order, so that the result does not depend on the order of the list.
inline Move random_move(const std::vector<Move>& moves, std::vector<std::uint32_t>& keys, Rng& rng) {
    const auto key_of = [](Cell cell) { return static_cast<std::uint32_t>(cell.row << 8 | cell.col); };
    const auto cell_of = [](std::uint32_t key) {
        return Cell{static_cast<int>(key >> 8 & 255), static_cast<int>(key & 255)};
    };
    keys.clear();
    for (const Move move : moves) {
        const std::uint32_t a = key_of(move.a);
        const std::uint32_t b = key_of(move.b);
        keys.push_back(a < b ? a << 16 | b : b << 16 | a);
    }
    std::uint32_t* const chosen = keys.data() + rng.below(keys.size());
    std::nth_element(keys.data(), chosen, keys.data() + keys.size());
    return {cell_of(*chosen >> 16), cell_of(*chosen)};
}

}  // namespace gridpuzzle::onet::detail
