// How cells, grids and objects cross between C++ and Python.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

namespace py = pybind11;

namespace gridpuzzle::python {

inline py::object checked(PyObject* result) {
    if (result == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
}

/// For a long conversion, which holds the interpreter lock.
inline void check_signals() {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

[[noreturn]] GRIDPUZZLE_COLD inline void refuse_type(const char* wanted, py::handle given) {
    throw py::type_error(detail::concat(wanted, ", not ", Py_TYPE(given.ptr())->tp_name));
}

/// Stand-ins for the package's letters, which are cheaper to deal.
inline std::vector<int> first_numbers(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

inline int coordinate_from(py::handle value) {
    if (!PyLong_CheckExact(value.ptr()) && PyIndex_Check(value.ptr()) == 0)
        refuse_type("a row or a column is an int", value);
    int overflow = 0;
    const long long number = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
    if (number == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
    if (overflow != 0 || number < INT_MIN || number > INT_MAX)
        detail::fail("a row or a column beyond ", INT_MAX, " is off any board");
    return static_cast<int>(number);
}

/// The items of any sequence of two, such as a list or an array. `wanted` says what the pair stands for.
inline std::array<py::object, 2> pair_from(py::handle value, const char* wanted) {
    PyObject* const pair = value.ptr();
    if (PySequence_Check(pair) == 0 || PyUnicode_Check(pair) || PyBytes_Check(pair)) refuse_type(wanted, value);
    const std::size_t size = py::len(value);
    if (size != 2) throw py::type_error(detail::concat(wanted, ", not a sequence of ", size));
    return {checked(PySequence_GetItem(pair, 0)), checked(PySequence_GetItem(pair, 1))};
}

inline Cell cell_from(py::handle value) {
    PyObject* const pair = value.ptr();
    if (PyTuple_CheckExact(pair) && PyTuple_GET_SIZE(pair) == 2)
        return {coordinate_from(PyTuple_GET_ITEM(pair, 0)), coordinate_from(PyTuple_GET_ITEM(pair, 1))};
    const auto [row, col] = pair_from(value, "a cell is a pair (row, col)");
    return {coordinate_from(row), coordinate_from(col)};
}

/// The cells of small boards are made once and kept, so that a list of moves needs one new tuple for each move.
inline py::object tuple_of(Cell cell) {
    constexpr int side = 64;
    static std::array<PyObject*, detail::index(side * side)> made{};
    if (!detail::on_board(cell, side, side)) return py::make_tuple(cell.row, cell.col);
    PyObject*& tuple = made[detail::index(cell.row * side + cell.col)];
    if (tuple == nullptr) tuple = py::make_tuple(cell.row, cell.col).release().ptr();
    return py::reinterpret_borrow<py::object>(tuple);
}

/// The value inside an instance of a bound class. pybind11 would hand out raw memory if `__init__` has not run.
template <class T>
T& value_in(py::handle instance) {
    auto* const object = reinterpret_cast<py::detail::instance*>(instance.ptr());
    // An object with one bound base needs no search for the right one, which would cost more than a link test.
    const auto held =
        object->get_value_and_holder(object->simple_layout ? nullptr : py::detail::get_type_info(typeid(T)));
    if (!held.holder_constructed()) throw py::type_error("this object was made without calling __init__");
    return *held.template value_ptr<T>();
}

/// The caster of every bound class: it takes only a finished instance, and never None.
template <class T>
struct InstanceCaster : py::detail::type_caster_base<T> {
    bool load(py::handle source, bool /*convert*/) {
        if (!PyObject_TypeCheck(source.ptr(), this->typeinfo->type)) return false;
        this->value = &value_in<T>(source);
        return true;
    }
};

}  // namespace gridpuzzle::python

namespace pybind11::detail {

template <>
struct type_caster<gridpuzzle::Cell> {
    PYBIND11_TYPE_CASTER(gridpuzzle::Cell, const_name("tuple[int, int]"));

    bool load(handle source, bool /*convert*/) {
        value = gridpuzzle::python::cell_from(source);
        return true;
    }

    static handle cast(gridpuzzle::Cell cell, return_value_policy, handle) {
        return gridpuzzle::python::tuple_of(cell).release();
    }
};

/// A grid of numbers is a copy of a 2-D array. Nothing is cast here: the package checks the values and converts them.
template <class T>
struct type_caster<gridpuzzle::Grid<T>> {
    using Array = array_t<T, array::c_style>;
    PYBIND11_TYPE_CASTER(gridpuzzle::Grid<T>, const_name("numpy.ndarray"));

    bool load(handle source, bool /*convert*/) {
        if (!Array::check_(source)) return false;
        const auto cells = reinterpret_borrow<Array>(source);
        if (cells.ndim() != 2) return false;
        gridpuzzle::detail::checked_cell_count(cells.shape(0), cells.shape(1));
        value = gridpuzzle::Grid<T>(static_cast<int>(cells.shape(0)), static_cast<int>(cells.shape(1)));
        std::copy_n(cells.data(), value.size(), value.begin());
        return true;
    }

    static handle cast(const gridpuzzle::Grid<T>& grid, return_value_policy, handle) {
        Array cells({grid.rows(), grid.cols()});
        std::copy(grid.begin(), grid.end(), cells.mutable_data());
        return cells.release();
    }
};

}  // namespace pybind11::detail
