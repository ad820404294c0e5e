// The base class of onet.Board. A link test takes a few nanoseconds and pybind11's dispatch many times that, so the
// methods of a game's inner loop use CPython's own calling convention.
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/svg.hpp>
#include <gridpuzzle/onet/text.hpp>

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {

using onet::Board;
using onet::Move;

/// The arguments `a` and `b`, by position or by keyword; null where one is missing.
using Ends = std::array<PyObject*, 2>;

Ends ends_from(PyObject* const* values, Py_ssize_t positional, PyObject* keywords) {
    if (positional > 2) throw py::type_error(detail::concat("expected 2 cells, but got ", positional, " arguments"));
    Ends ends{positional > 0 ? values[0] : nullptr, positional > 1 ? values[1] : nullptr};
    for (Py_ssize_t i = 0; keywords != nullptr && i < PyTuple_GET_SIZE(keywords); ++i) {
        PyObject* const name = PyTuple_GET_ITEM(keywords, i);
        const bool is_a = PyUnicode_CompareWithASCIIString(name, "a") == 0;
        const bool is_b = PyUnicode_CompareWithASCIIString(name, "b") == 0;
        PyObject*& end = ends[is_a ? 0 : 1];
        if (is_a == is_b || end != nullptr)
            throw py::type_error("unexpected or repeated keyword argument " + std::string(py::repr(name)));
        end = values[positional + i];
    }
    return ends;
}

Move move_from(Ends ends) {
    if (ends[0] == nullptr || ends[1] == nullptr) throw py::type_error("expected 2 cells, a and b");
    return {cell_from(ends[0]), cell_from(ends[1])};
}

py::object connects(Board& board, Ends ends) {
    const Move move = move_from(ends);
    return py::bool_(board.connects(move.a, move.b));
}

py::object path(Board& board, Ends ends) {
    const Move move = move_from(ends);
    return py::cast(board.path(move.a, move.b));
}

py::object play(Board& board, Ends ends) {
    if (ends[0] != nullptr && (ends[1] == nullptr || ends[1] == Py_None)) {
        const auto [a, b] = pair_from(ends[0], "a move is a pair of cells");
        board.play(move_from({a.ptr(), b.ptr()}));
    } else {
        board.play(move_from(ends));
    }
    return py::none();
}

/// No C++ exception may pass into the interpreter.
template <class Body>
PyObject* guarded(Body body) {
    try {
        return body().release().ptr();
    } catch (const std::exception&) {
        raise_current_exception();
        return nullptr;
    }
}

template <py::object (*method)(Board&, Ends)>
PyObject* call_with_ends(PyObject* self, PyObject* const* values, Py_ssize_t positional, PyObject* keywords) {
    return guarded([&] { return method(value_in<Board>(self), ends_from(values, positional, keywords)); });
}

template <py::object (*method)(Board&, Ends)>
PyMethodDef method_with_ends(const char* name, const char* doc) {
    const auto function = reinterpret_cast<void (*)()>(&call_with_ends<method>);
    return {name, reinterpret_cast<PyCFunction>(function), METH_FASTCALL | METH_KEYWORDS, doc};
}

PyObject* moves(PyObject* self, PyObject* /*no_arguments*/) {
    return guarded([&] { return py::cast(value_in<Board>(self).moves()); });
}

void add_fast_methods(py::handle type) {
    static std::array methods{
        method_with_ends<connects>("connects",
                                   "connects($self, /, a, b)\n--\n\n"
                                   "Whether two different cells hold the same kind and a link joins them."),
        method_with_ends<path>(
            "path",
            "path($self, /, a, b)\n--\n\n"
            "The corners of the best link, both ends included, or None: fewest turns, then shortest."),
        method_with_ends<play>("play",
                               "play($self, /, a, b=None)\n--\n\n"
                               "Removes a pair, given as two cells or as one move, and lets the other tiles fall.\n\n"
                               "An IllegalMove says why not, and changes nothing."),
        PyMethodDef{"moves", &moves, METH_NOARGS, "moves($self, /)\n--\n\nEach legal pair once, in no set order."}};
    for (PyMethodDef& method : methods)
        type.attr(method.ml_name) = checked(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &method));
}

std::vector<onet::Shift> play_with_shifts(Board& board, Cell a, Cell b) {
    std::vector<onet::Shift> shifts;
    board.play({a, b}, shifts);
    return shifts;
}

std::string to_svg(const Board& board, std::optional<onet::Path> link, std::string title,
                   std::vector<std::string> labels, int cell_size) {
    return onet::to_svg(board, {std::move(link), std::move(title), std::move(labels), cell_size});
}

}  // namespace

void bind_onet_board(py::module_& module) {
    module.attr("MAX_SIDE") = onet::max_side;
    module.attr("EMPTY") = onet::empty;
    module.attr("WALL") = onet::wall;
    module.def("check_rules", &onet::detail::check_rules);

    py::class_<Board> board(module, "Board");
    board.def(py::init<const Board&>())
        .def(py::init<const Grid<onet::Tile>&, onet::Rules>())
        .def("_grid", [](const Board& self) { return self.grid(); })
        .def("_rules", &Board::rules)
        .def("_rows", &Board::rows)
        .def("_cols", &Board::cols)
        .def("_at", &Board::at)
        .def("_tiles_left", &Board::tiles_left)
        .def("_cleared", &Board::cleared)
        .def("_stuck", &Board::stuck)
        .def("_equals", [](const Board& self, const Board& other) { return self == other; })
        .def("_play_with_shifts", &play_with_shifts)
        .def("_text", [](const Board& self) { return onet::to_string(self); })
        .def("_draw", [](const Board& self, const onet::Path& link) { return onet::draw(self, link); })
        .def("_svg", &to_svg);
    add_fast_methods(board);
}

}  // namespace gridpuzzle::python
