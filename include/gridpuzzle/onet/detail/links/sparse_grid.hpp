// A grid without bounds that takes memory only where it is used.
#pragma once

#include <gridpuzzle/cell.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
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
        if (number != open_number_) [[unlikely]]
            open(number);
        return (*open_page_)[row % side * side + col % side];
    }

private:
    static constexpr std::uint32_t side = 16;
    static constexpr int margin = 2;  ///< so that a small board shares its pages with what lies around it
    using Page = std::array<T, std::size_t{side} * side>;

    GRIDPUZZLE_NOINLINE void open(std::uint32_t number) {
        open_page_ = &pages_[number];
        open_number_ = number;
    }

    std::unordered_map<std::uint32_t, Page> pages_;
    std::uint32_t open_number_ = ~std::uint32_t{0};
    Page* open_page_ = nullptr;
};

}  // namespace gridpuzzle::onet::detail
