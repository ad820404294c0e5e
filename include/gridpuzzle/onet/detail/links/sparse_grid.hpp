// A grid without bounds that takes memory only where it is used.
#pragma once

#include <gridpuzzle/cell.hpp>

#include <unordered_map>

namespace gridpuzzle::onet::detail {

/// Square pages of values, each made when it is first touched. A reference to a value stays valid.
/// Rows and columns run from -32768 to 32767.
template <class T>
class SparseGrid {
public:
    SparseGrid() = default;
    SparseGrid(const SparseGrid&) = delete;
    SparseGrid& operator=(const SparseGrid&) = delete;
    ~SparseGrid() = default;

    GRIDPUZZLE_ALWAYS_INLINE T& operator[](Cell cell) {
        const std::uint32_t row = static_cast<std::uint16_t>(cell.row + margin);
        const std::uint32_t col = static_cast<std::uint16_t>(cell.col + margin);
        const std::uint32_t number = row / side << 16 | col / side;
        Recent& recent = recent_[row / side % 4 * 4 + col / side % 4];
        if (recent.number != number) [[unlikely]]
            recent = {number, &page(number)};
        return (*recent.page)[row % side * side + col % side];
    }

private:
    static constexpr std::uint32_t side = 16;
    static constexpr int margin = 2;  ///< so that a small board shares its pages with what lies around it
    using Page = std::array<T, std::size_t{side} * side>;

    struct Recent {
        std::uint32_t number = ~std::uint32_t{0};
        Page* page = nullptr;
    };

    GRIDPUZZLE_NOINLINE Page& page(std::uint32_t number) { return pages_[number]; }

    std::unordered_map<std::uint32_t, Page> pages_;
    std::array<Recent, 16> recent_;  ///< any square of four by four pages fits, which spares most lookups
};

}  // namespace gridpuzzle::onet::detail
