// The base class of onet.Board. A link test takes a few nanoseconds and pybind11's dispatch many times that,
// so the methods of a game's inner loop use CPython's own calling convention.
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

/// Two cells, or one move.
Move move_in(Ends ends) {
    if (ends[0] == nullptr) throw py::type_error("expected 2 cells, a and b, or one move");
    if (ends[1] != nullptr && ends[1] != Py_None) return {cell_from(ends[0]), cell_from(ends[1])};
    return move_from(ends[0]);
}

py::object connects(Board& board, Move move) { return py::bool_(board.connects(move.a, move.b)); }

py::object path(Board& board, Move move) { return py::cast(board.path(move.a, move.b)); }

py::object play(Board& board, Move move) {
    board.play(move);
    return py::none();
}

py::object play_with_shifts(Board& board, Move move) {
    std::vector<onet::Shift> shifts;
    board.play(move, shifts);
    return py::cast(shifts);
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

template <py::object (*method)(Board&, Move)>
PyObject* call_with_move(PyObject* self, PyObject* const* values, Py_ssize_t positional, PyObject* keywords) {
    return guarded([&] { return method(value_in<Board>(self), move_in(ends_from(values, positional, keywords))); });
}

template <py::object (*method)(Board&, Move)>
PyMethodDef method_of_move(const char* name, const char* doc) {
    const auto function = reinterpret_cast<void (*)()>(&call_with_move<method>);
    return {name, reinterpret_cast<PyCFunction>(function), METH_FASTCALL | METH_KEYWORDS, doc};
}

PyObject* moves(PyObject* self, PyObject* /*no_arguments*/) {
    return guarded([&] { return py::cast(value_in<Board>(self).moves()); });
}

void add_fast_methods(py::handle type) {
    static std::array methods{
        method_of_move<connects>("connects",
                                 "connects($self, /, a, b=None)\n--\n\n"
                                 "Whether two different cells, or those of a move, hold one kind and are linked."),
        method_of_move<path>("path",
                             "path($self, /, a, b=None)\n--\n\n"
                             "The corners of the best link, both ends included, or None: fewest turns, then shortest."),
        method_of_move<play>("play",
                             "play($self, /, a, b=None)\n--\n\n"
                             "Removes a pair, given as two cells or as one move, and lets the other tiles fall.\n\n"
                             "An IllegalMove says why not, and changes nothing."),
        method_of_move<play_with_shifts>(
            "play_with_shifts",
            "play_with_shifts($self, /, a, b=None)\n--\n\n"
            "Plays as `play` does, and returns each tile that fell as `(from, to)`, before any that lands on it."),
        PyMethodDef{"moves", &moves, METH_NOARGS, "moves($self, /)\n--\n\nEach legal pair once, in no set order."}};
    for (PyMethodDef& method : methods)
        type.attr(method.ml_name) = checked(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &method));
}

/// All but the mechanics, which the package adds.
py::bytes key(const Board& board) {
    const auto [turns, outside, gravity] = board.rules();
    const Grid<onet::Tile>& grid = board.grid();
    std::string bytes = detail::concat(turns, " ", int{outside}, " ", to_string(gravity), " ", grid.cols(), " ");
    return bytes.append(reinterpret_cast<const char*>(grid.begin()), grid.size() * sizeof(onet::Tile));
}

Grid<int> numbers(const Board& board) {
    Grid<int> found(board.grid().rows(), board.grid().cols());
    for (const Cell cell : found.cells()) found[cell] = board.number(cell);
    return found;
}

std::string to_svg(const Board& board, std::optional<onet::Path> link, std::string title,
                   std::vector<std::string> labels, int cell_size, std::vector<Cell> marked) {
    return onet::to_svg(board, {std::move(link), std::move(title), std::move(labels), cell_size, std::move(marked)});
}

}  // namespace

void bind_onet_board(py::module_& module) {
    module.attr("MAX_SIDE") = onet::max_side;
    module.attr("EMPTY") = onet::empty;
    module.attr("WALL") = onet::wall;
    module.def("check_rules", &onet::detail::check_rules);

    py::class_<Board> type(module, "OnetBoard");
    type.def(py::init<const Board&>())
        .def(py::init<Grid<onet::Tile>, onet::Rules, const onet::Mechanics&>())
        .def("_grid", [](const Board& self) { return self.grid(); })
        .def("_shape", [](const Board& self) { return py::make_tuple(self.grid().rows(), self.grid().cols()); })
        .def("_at", [](const Board& self, Cell cell) { return self.grid().at(cell); })
        .def("_rules", &Board::rules)
        .def("_mechanics", &Board::mechanics)
        .def("_has_mechanics", [](const Board& self) { return self.mechanics() != onet::Mechanics{}; })
        .def("_tiles_left", &Board::tiles_left)
        .def("_cleared", &Board::cleared)
        .def("_stuck", &Board::stuck)
        .def("_text", [](const Board& self) { return onet::to_string(self); })
        .def("_equals", [](const Board& self, const Board& other) { return self == other; })
        .def("_key", &key)
        .def("_numbers", &numbers)
        .def("_draw", [](const Board& self, const onet::Path& link) { return onet::draw(self, link); })
        .def("_svg", &to_svg);
    add_fast_methods(type);
}

}  // namespace gridpuzzle::python
