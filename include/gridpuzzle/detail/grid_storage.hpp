// Where a Grid keeps its values: in place for a fixed size, on the heap otherwise.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/buffer.hpp>

namespace gridpuzzle::detail {

/// Converts a number that is known not to be negative.
constexpr std::size_t index(int number) { return static_cast<std::size_t>(number); }

constexpr std::size_t checked_cell_count(std::int64_t rows, std::int64_t cols) {
    constexpr auto most = static_cast<std::int64_t>(max_grid_cells);
    if (rows < 0 || cols < 0) fail("a grid of ", rows, " x ", cols, " has a negative size");
    if (rows > most || cols > most || rows * cols > most)
        fail("a grid of ", rows, " x ", cols, " is too large: the limit is ", most, " cells");
    return static_cast<std::size_t>(rows * cols);
}

template <class T>
struct HeapStorage {
    using Values = std::conditional_t<std::is_scalar_v<T>, Buffer<T>, std::vector<T>>;

    Values values;
    int rows = 0;
    int cols = 0;

    HeapStorage() = default;
    HeapStorage(Values all, int row_count, int col_count) : values(std::move(all)), rows(row_count), cols(col_count) {}
    HeapStorage(const HeapStorage&) = default;
    // A grid that was moved from is 0 x 0, so that its size still matches its values.
    HeapStorage(HeapStorage&& other) noexcept
        : values(std::move(other.values)), rows(std::exchange(other.rows, 0)), cols(std::exchange(other.cols, 0)) {}
    HeapStorage& operator=(const HeapStorage& other) {
        // Plain values reuse the memory. Any others are copied aside first, since that may throw half-way.
        if constexpr (std::is_trivially_copyable_v<T> && std::is_copy_assignable_v<T>) values = other.values;
        else values = Values(other.values);
        rows = other.rows;
        cols = other.cols;
        return *this;
    }
    HeapStorage& operator=(HeapStorage&& other) noexcept {
        values = std::exchange(other.values, {});
        rows = std::exchange(other.rows, 0);
        cols = std::exchange(other.cols, 0);
        return *this;
    }
    ~HeapStorage() = default;

    /// Takes each value from a call of `next`, in reading order.
    template <class Next>
    static HeapStorage filled_by(int row_count, int col_count, Next next) {
        const std::size_t count = checked_cell_count(row_count, col_count);
        Values all;
        if constexpr (std::is_scalar_v<T>) {
            for (T& value : all = Values(count)) value = next();
        } else {
            all.reserve(count);
            for (std::size_t i = 0; i < count; ++i) all.push_back(next());
        }
        return {std::move(all), row_count, col_count};
    }
};

template <class T, int Rows, int Cols>
struct FixedStorage {
    static constexpr int rows = Rows;
    static constexpr int cols = Cols;
    static constexpr std::size_t count = checked_cell_count(Rows, Cols);

    std::array<T, count> values;

    template <class Next>
    static constexpr FixedStorage filled_by(int row_count, int col_count, Next next) {
        if (row_count != Rows || col_count != Cols)
            fail("values for ", row_count, " x ", col_count, " cells do not fit a grid of ", Rows, " x ", Cols);
        if constexpr (std::is_default_constructible_v<T> && std::is_move_assignable_v<T>) {
            FixedStorage storage{};
            for (T& value : storage.values) value = next();
            return storage;
        } else {
            // Slow to compile for a large grid, so only for the types that need it.
            return [&]<std::size_t... Each>(std::index_sequence<Each...>) {
                return FixedStorage{{(static_cast<void>(Each), next())...}};
            }
            (std::make_index_sequence<count>{});
        }
    }
};

}  // namespace gridpuzzle::detail
