// How Onet's moves, rules and boards cross between C++ and Python.
#pragma once

#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/settings.hpp>

#include <algorithm>
#include <string>
#include <variant>

#include "casters.hpp"

namespace gridpuzzle::python {

/// The base of the package's boards. One class serves them all, so that each call is bound only once.
struct AnyBoard {
    std::variant<onet::Board> position;
    /// Numbers that fall with the tiles, by which the package finds each tile's label. Empty without labels.
    Grid<int> tags = {};

    template <class Visit>
    decltype(auto) visit(Visit visitor) const {
        return std::visit(visitor, position);
    }

    const Grid<onet::Tile>& grid() const {
        return visit([](const auto& board) -> const Grid<onet::Tile>& { return board.grid(); });
    }
};

/// A move or a shift goes to Python as a pair of cells.
template <class TwoCells>
struct CellPairCaster {
    static constexpr auto name = py::detail::const_name("tuple[tuple[int, int], tuple[int, int]]");

    static py::handle cast(TwoCells cells, py::return_value_policy, py::handle) {
        const auto [first, second] = cells;
        py::object pair = checked(PyTuple_New(2));
        PyTuple_SET_ITEM(pair.ptr(), 0, tuple_of(first).release().ptr());
        PyTuple_SET_ITEM(pair.ptr(), 1, tuple_of(second).release().ptr());
        return pair.release();
    }
};

/// A small deal without walls and with two turns is found at once. Any other may use up the generator's whole effort.
inline bool deal_may_be_slow(const Grid<onet::Tile>& layout, onet::Rules rules) {
    return layout.size() > 400 || rules.max_turns < 2 || std::count(layout.begin(), layout.end(), onet::wall) > 0;
}

}  // namespace gridpuzzle::python

namespace pybind11::detail {

template <>
struct type_caster<gridpuzzle::onet::Move> : gridpuzzle::python::CellPairCaster<gridpuzzle::onet::Move> {};

template <>
struct type_caster<gridpuzzle::onet::Shift> : gridpuzzle::python::CellPairCaster<gridpuzzle::onet::Shift> {};

template <>
struct type_caster<gridpuzzle::python::AnyBoard> : gridpuzzle::python::InstanceCaster<gridpuzzle::python::AnyBoard> {};

/// Rules come in as an onet.Rules, and go out as the keywords that make one.
template <>
struct type_caster<gridpuzzle::onet::Rules> {
    PYBIND11_TYPE_CASTER(gridpuzzle::onet::Rules, const_name("Rules"));

    bool load(handle source, bool /*convert*/) {
        value = {source.attr("max_turns").cast<int>(), source.attr("outside").cast<bool>(),
                 gridpuzzle::onet::gravity_named(source.attr("gravity").cast<std::string>())};
        return true;
    }

    static handle cast(gridpuzzle::onet::Rules rules, return_value_policy, handle) {
        return dict(arg("max_turns") = rules.max_turns, arg("outside") = rules.outside,
                    arg("gravity") = to_string(rules.gravity))
            .release();
    }
};

}  // namespace pybind11::detail
