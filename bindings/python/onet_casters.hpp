// How Onet's moves, rules and boards cross between C++ and Python.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/rating.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <concepts>
#include <string>
#include <tuple>

#include "casters.hpp"

namespace gridpuzzle::python {

inline onet::Move move_from(py::handle move) {
    const auto [a, b] = pair_from(move, "a move is a pair of cells");
    if (PySequence_Check(a.ptr()) == 0) throw py::type_error("expected 2 cells, a and b, or one move, but got 1 cell");
    return {cell_from(a), cell_from(b)};
}

/// A move or a shift is a pair of cells in Python.
template <class TwoCells>
struct CellPairCaster {
    PYBIND11_TYPE_CASTER(TwoCells, py::detail::const_name("tuple[tuple[int, int], tuple[int, int]]"));

    bool load(py::handle source, bool /*convert*/) {
        const auto [first, second] = move_from(source);
        value = {first, second};
        return true;
    }

    static py::handle cast(TwoCells cells, py::return_value_policy, py::handle) {
        const auto [first, second] = cells;
        py::object pair = checked(PyTuple_New(2));
        PyTuple_SET_ITEM(pair.ptr(), 0, tuple_of(first).release().ptr());
        PyTuple_SET_ITEM(pair.ptr(), 1, tuple_of(second).release().ptr());
        return pair.release();
    }
};

/// A struct whose fields the engine lists comes in as an object with those attributes, and goes out as keywords.
template <class Struct>
struct FieldsCaster {
    PYBIND11_TYPE_CASTER(Struct, py::detail::const_name("object"));

    template <class Visit>
    static void for_each_field(Struct& fields, Visit visit) {
        if constexpr (std::same_as<Struct, onet::Mechanics>) onet::detail::for_each_mechanic(fields, visit);
        else if constexpr (std::same_as<Struct, onet::Scoring>) onet::detail::for_each_scoring_field(fields, visit);
        else onet::detail::for_each_setting(fields, visit);
    }

    bool load(py::handle source, bool /*convert*/) {
        for_each_field(value, [&]<class T>(const char* field, T& held) { held = source.attr(field).cast<T>(); });
        return true;
    }

    static py::handle cast(Struct fields, py::return_value_policy, py::handle) {
        py::dict keywords;
        for_each_field(fields, [&](const char* field, const auto& held) { keywords[field] = held; });
        return keywords.release();
    }
};

}  // namespace gridpuzzle::python

namespace pybind11::detail {

template <>
struct type_caster<gridpuzzle::onet::Move> : gridpuzzle::python::CellPairCaster<gridpuzzle::onet::Move> {};

template <>
struct type_caster<gridpuzzle::onet::Shift> : gridpuzzle::python::CellPairCaster<gridpuzzle::onet::Shift> {};

template <>
struct type_caster<gridpuzzle::onet::Board> : gridpuzzle::python::InstanceCaster<gridpuzzle::onet::Board> {};

/// A rating goes out as the first fields of the package's Rating.
template <>
struct type_caster<gridpuzzle::onet::Rating> {
    PYBIND11_TYPE_CASTER(gridpuzzle::onet::Rating, const_name("tuple"));

    static handle cast(const gridpuzzle::onet::Rating& rating, return_value_policy, handle) {
        const auto& [clear_share, mean_moves, playouts, effort, risk] = rating;
        return pybind11::make_tuple(clear_share, mean_moves, playouts, effort, risk).release();
    }
};

template <>
struct type_caster<gridpuzzle::onet::Gravity> {
    PYBIND11_TYPE_CASTER(gridpuzzle::onet::Gravity, const_name("str"));

    bool load(handle source, bool /*convert*/) {
        value = gridpuzzle::onet::gravity_named(source.cast<std::string>());
        return true;
    }

    static handle cast(gridpuzzle::onet::Gravity gravity, return_value_policy, handle) {
        return str(to_string(gravity)).release();
    }
};

template <>
struct type_caster<gridpuzzle::onet::Region> {
    PYBIND11_TYPE_CASTER(gridpuzzle::onet::Region, const_name("tuple"));

    bool load(handle source, bool /*convert*/) {
        std::tie(value.first, value.last, value.gravity) =
            source.cast<std::tuple<gridpuzzle::Cell, gridpuzzle::Cell, gridpuzzle::onet::Gravity>>();
        return true;
    }

    static handle cast(gridpuzzle::onet::Region region, return_value_policy, handle) {
        return pybind11::make_tuple(region.first, region.last, region.gravity).release();
    }
};

template <>
struct type_caster<gridpuzzle::onet::Mechanics> : gridpuzzle::python::FieldsCaster<gridpuzzle::onet::Mechanics> {};

template <>
struct type_caster<gridpuzzle::onet::Scoring> : gridpuzzle::python::FieldsCaster<gridpuzzle::onet::Scoring> {};

template <>
struct type_caster<gridpuzzle::onet::Settings> : gridpuzzle::python::FieldsCaster<gridpuzzle::onet::Settings> {};

/// Rules come in as an onet.Rules, and go out as the keywords that make one.
template <>
struct type_caster<gridpuzzle::onet::Rules> {
    PYBIND11_TYPE_CASTER(gridpuzzle::onet::Rules, const_name("Rules"));

    bool load(handle source, bool /*convert*/) {
        value = {source.attr("max_turns").cast<int>(), source.attr("outside").cast<bool>(),
                 source.attr("gravity").cast<gridpuzzle::onet::Gravity>()};
        return true;
    }

    static handle cast(gridpuzzle::onet::Rules rules, return_value_policy, handle) {
        return dict(arg("max_turns") = rules.max_turns, arg("outside") = rules.outside, arg("gravity") = rules.gravity)
            .release();
    }
};

}  // namespace pybind11::detail
