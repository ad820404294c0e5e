// A rectangle of values of any type.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/buffer.hpp>

namespace gridpuzzle {

namespace detail {

/// Converts a number that is known not to be negative.
constexpr std::size_t index(int number) { return static_cast<std::size_t>(number); }

constexpr std::size_t checked_cell_count(std::int64_t rows, std::int64_t cols) {
    constexpr auto most = static_cast<std::int64_t>(max_grid_cells);
    if (rows < 0 || cols < 0) fail("a grid of ", rows, " x ", cols, " has a negative size");
    if (rows > most || cols > most || rows * cols > most)
        fail("a grid of ", rows, " x ", cols, " is too large: the limit is ", most, " cells");
    return static_cast<std::size_t>(rows * cols);
}

/// Where a Grid keeps its values: on the heap, or for a fixed size in place.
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

inline constexpr int run_time_size = -1;

template <AnyRange R>
constexpr std::int64_t length_of(R& range) {
    if constexpr (SizedRange<R>) {
        return static_cast<std::int64_t>(std::size(range));
    } else {
        std::int64_t length = 0;
        for (auto at = std::begin(range); at != std::end(range); ++at) ++length;
        return length;
    }
}

template <class Rows, class T>
concept RowsOf =
    AnyRange<const Rows> && AnyRange<ValueOf<const Rows>> && std::is_convertible_v<ValueOf<ValueOf<const Rows>>, T>;

}  // namespace detail

/// `Grid<T>` has a size chosen at run time; `Grid<T, Rows, Cols>` is constexpr and uses no heap.
/// Both are contiguous ranges of their values, row by row.
template <class T, int Rows = detail::run_time_size, int Cols = detail::run_time_size>
class Grid {
    static constexpr bool fixed = Rows != detail::run_time_size;
    static_assert(fixed == (Cols != detail::run_time_size), "give both the rows and the columns, or neither");
    using Storage = std::conditional_t<fixed, detail::FixedStorage<T, Rows, Cols>, detail::HeapStorage<T>>;

public:
    using value_type = T;
    using iterator = T*;
    using const_iterator = const T*;

    /// A run-time grid starts as 0 x 0; a fixed one holds `T{}` everywhere.
    constexpr Grid() : storage_{} {}

    /// Holds `T{}` everywhere. A negative size, or more than `max_grid_cells`, is an Error.
    explicit Grid(int rows, int cols) requires(!fixed)
        : storage_(typename Storage::Values(detail::checked_cell_count(rows, cols)), rows, cols) {}

    /// Holds `fill` everywhere.
    explicit Grid(int rows, int cols, const T& fill) requires(!fixed)
        : storage_(typename Storage::Values(detail::checked_cell_count(rows, cols), fill), rows, cols) {}

    /// From `{{1, 2}, {3, 4}}`. Rows of different lengths are an Error.
    constexpr Grid(std::initializer_list<std::initializer_list<T>> rows) : storage_(from_rows(rows)) {}

    /// From any range of rows, such as a vector of vectors.
    template <class Nested>
    requires(!std::same_as<Nested, Grid> && detail::RowsOf<Nested, T>) constexpr explicit Grid(const Nested& rows)
        : storage_(from_rows(rows)) {}

    /// A fixed grid converts to a run-time one.
    template <int OtherRows, int OtherCols>
    requires(!fixed && OtherRows != detail::run_time_size) Grid(const Grid<T, OtherRows, OtherCols>& other)
        : storage_(Storage::filled_by(OtherRows, OtherCols, [value = other.begin()]() mutable { return *value++; })) {}

    /// The shape. A run-time grid that was moved from is 0 x 0.
    constexpr int rows() const { return storage_.rows; }
    constexpr int cols() const { return storage_.cols; }
    constexpr std::size_t size() const { return cells().size(); }
    constexpr bool contains(Cell cell) const { return detail::on_board(cell, rows(), cols()); }

    /// Every position, row by row.
    constexpr detail::CellRange cells() const { return {rows(), cols()}; }

    /// Unchecked.
    constexpr T& operator[](Cell cell) { return begin()[cell.row * cols() + cell.col]; }
    constexpr const T& operator[](Cell cell) const { return begin()[cell.row * cols() + cell.col]; }

    /// A cell off the grid is an Error.
    constexpr T& at(Cell cell) {
        detail::check_on_board(cell, rows(), cols());
        return (*this)[cell];
    }
    constexpr const T& at(Cell cell) const {
        detail::check_on_board(cell, rows(), cols());
        return (*this)[cell];
    }

    /// The values, row by row.
    constexpr T* begin() { return storage_.values.data(); }
    constexpr const T* begin() const { return storage_.values.data(); }
    constexpr T* end() { return begin() + size(); }
    constexpr const T* end() const { return begin() + size(); }

private:
    template <class Nested>
    static constexpr Storage from_rows(const Nested& rows) {
        auto row = std::begin(rows);
        const std::int64_t height = detail::length_of(rows);
        std::int64_t width = 0;
        int number = 0;
        for (const auto& each : rows) {
            const std::int64_t length = detail::length_of(each);
            if (number == 0) width = length;
            if (length != width) detail::fail("row ", number, " has ", length, " values, but row 0 has ", width);
            ++number;
        }
        detail::checked_cell_count(height, width);
        std::int64_t col = 0;
        return Storage::filled_by(static_cast<int>(height), static_cast<int>(width), [&]() -> T {
            const auto& values = *row;
            T value = static_cast<T>(*std::next(std::begin(values), static_cast<std::ptrdiff_t>(col)));
            if (++col == width) {
                col = 0;
                ++row;
            }
            return value;
        });
    }

    Storage storage_;
};

/// Equal in shape and in every value; a fixed and a run-time grid compare too.
template <std::equality_comparable T, int RowsA, int ColsA, int RowsB, int ColsB>
constexpr bool operator==(const Grid<T, RowsA, ColsA>& a, const Grid<T, RowsB, ColsB>& b) {
    if (a.rows() != b.rows() || a.cols() != b.cols()) return false;
    const T* other = b.begin();
    for (const T& value : a)
        if (!(value == *other++)) return false;
    return true;
}

}  // namespace gridpuzzle
