// onet.find_path, on a NumPy array where it lies: only the cells that the search reaches are read.
#include <gridpuzzle/onet/path.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <optional>
#include <string>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {

/// A 2-D array of bools, integers or floats, of any size, byte order, alignment and strides.
class ArrayCells {
public:
    explicit ArrayCells(const py::array& array)
        : data_(static_cast<const char*>(array.data())),
          strides_{array.strides(0), array.strides(1)},
          size_(static_cast<std::size_t>(array.itemsize())),
          is_float_(array.dtype().kind() == 'f'),
          is_swapped_(array.dtype().byteorder() == (PY_LITTLE_ENDIAN ? '>' : '<')) {}

    /// A float that is no whole number is an Error.
    bool is_zero(Cell cell) const {
        const char* const bytes = data_ + cell.row * strides_[0] + cell.col * strides_[1];
        if (!is_float_) return std::all_of(bytes, bytes + size_, [](char byte) { return byte == 0; });
        const long double value = float_at(bytes);
        if (!std::isfinite(value) || value != std::trunc(value))
            detail::fail("cell ", cell, " of cells holds ", std::to_string(value), ", which is not a whole number");
        return value == 0;
    }

private:
    long double float_at(const char* bytes) const {
        std::array<char, sizeof(long double)> native{};
        if (is_swapped_) std::reverse_copy(bytes, bytes + size_, native.begin());
        else std::copy_n(bytes, size_, native.begin());
        const auto read_as = [&](auto value) -> long double {
            std::memcpy(&value, native.data(), sizeof value);
            return value;
        };
        if (size_ == 2) return PyFloat_Unpack2(native.data(), PY_LITTLE_ENDIAN);
        return size_ == sizeof(float) ? read_as(0.0F) : size_ == sizeof(double) ? read_as(0.0) : read_as(0.0L);
    }

    const char* data_;
    std::array<py::ssize_t, 2> strides_;
    std::size_t size_;
    bool is_float_;
    bool is_swapped_;
};

std::optional<onet::Path> find_path_in(const py::array& array, Cell a, Cell b, onet::Rules rules) {
    const ArrayCells cells(array);
    const auto rows = static_cast<int>(array.shape(0));
    const auto cols = static_cast<int>(array.shape(1));
    return run_stoppable({}, Py_None, [&](Stop should_stop) {
        constexpr unsigned reads_between_polls = 1U << 16U;
        unsigned reads = 0;
        const auto is_free = [&](Cell cell) {
            if (++reads % reads_between_polls == 0 && should_stop()) detail::fail("the search was interrupted");
            return cells.is_zero(cell);
        };
        std::optional<onet::Path> found = onet::find_path(rows, cols, a, b, is_free, rules);
        // The search ignores the ends, but a grid of fractions should not pass for one of tiles.
        for (const Cell end : {a, b}) cells.is_zero(end);
        return found;
    });
}

}  // namespace

void bind_onet_path(py::module_& module) {
    module.attr("MAX_PATH_SIDE") = onet::max_path_side;
    module.def("find_path", &find_path_in);
}

}  // namespace gridpuzzle::python
