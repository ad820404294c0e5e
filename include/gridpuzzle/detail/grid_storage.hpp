// Where a Grid keeps its values: in place for a fixed size, on the heap otherwise.
#pragma once

#include <gridpuzzle/cell.hpp>

#include <cstring>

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

/// A fixed number of plain values on the heap. Each type of std::vector costs a compiler a hundred functions, and that
/// of bool can give out no `bool&`.
template <class T>
class Buffer {
public:
    Buffer() = default;

    explicit Buffer(std::size_t count) : values_(new T[count]()), count_(count) {}

    Buffer(std::size_t count, T fill) : values_(new T[count]), count_(count) {
        for (std::size_t i = 0; i < count; ++i) values_[i] = fill;
    }

    Buffer(const Buffer& other) { *this = other; }
    Buffer(Buffer&& other) noexcept { swap(other); }
    ~Buffer() { delete[] values_; }

    Buffer& operator=(const Buffer& other) {
        if (this != &other && count_ + other.count_ != 0) copy(other);
        return *this;
    }

    Buffer& operator=(Buffer&& other) noexcept {
        Buffer(std::move(other)).swap(*this);
        return *this;
    }

    std::size_t size() const { return count_; }
    T* data() { return values_; }
    const T* data() const { return values_; }
    T* begin() { return values_; }
    T* end() { return values_ + count_; }
    const T* begin() const { return values_; }
    const T* end() const { return values_ + count_; }
    T& operator[](std::size_t i) { return values_[i]; }
    const T& operator[](std::size_t i) const { return values_[i]; }

private:
    void swap(Buffer& other) noexcept { std::swap(values_, other.values_), std::swap(count_, other.count_); }

    GRIDPUZZLE_NOINLINE void copy(const Buffer& other) {
        if (count_ != other.count_) delete[] std::exchange(values_, new T[other.count_]);
        count_ = other.count_;
        if (count_ != 0) std::memcpy(values_, other.values_, count_ * sizeof(T));
    }

    T* values_ = nullptr;
    std::size_t count_ = 0;
};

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
