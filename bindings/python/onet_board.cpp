// The base class of onet.Board and onet.Variant. A link test takes a few nanoseconds and pybind11's dispatch many times
// that, so the methods of a game's inner loop use CPython's own calling convention.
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

py::object connects(AnyBoard& self, Move move) {
    return py::bool_(self.visit([&](const auto& board) { return board.connects(move.a, move.b); }));
}

py::object path(AnyBoard& self, Move move) {
    return py::cast(self.visit([&](const auto& board) { return board.path(move.a, move.b); }));
}

std::vector<onet::Shift> play_and_move_tags(AnyBoard& self, Move move) {
    std::vector<onet::Shift> shifts;
    std::visit([&](auto& board) { board.play(move, shifts); }, self.position);
    if (self.tags.size() > 0)
        for (const auto [from, to] : shifts) self.tags[to] = self.tags[from];
    return shifts;
}

py::object play_with_shifts(AnyBoard& self, Move move) { return py::cast(play_and_move_tags(self, move)); }

py::object play(AnyBoard& self, Move move) {
    if (self.tags.size() > 0) play_and_move_tags(self, move);
    else std::visit([&](auto& board) { board.play(move); }, self.position);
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

template <py::object (*method)(AnyBoard&, Move)>
PyObject* call_with_move(PyObject* self, PyObject* const* values, Py_ssize_t positional, PyObject* keywords) {
    return guarded([&] { return method(value_in<AnyBoard>(self), move_in(ends_from(values, positional, keywords))); });
}

template <py::object (*method)(AnyBoard&, Move)>
PyMethodDef method_of_move(const char* name, const char* doc) {
    const auto function = reinterpret_cast<void (*)()>(&call_with_move<method>);
    return {name, reinterpret_cast<PyCFunction>(function), METH_FASTCALL | METH_KEYWORDS, doc};
}

PyObject* moves(PyObject* self, PyObject* /*no_arguments*/) {
    return guarded(
        [&] { return py::cast(value_in<AnyBoard>(self).visit([](const auto& board) { return board.moves(); })); });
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

/// Binds `read(board)` for whichever board is held.
template <class Read>
auto getter(Read /*read*/) {
    return [](const AnyBoard& self) { return self.visit(Read{}); };
}

AnyBoard new_board(Grid<onet::Tile> cells, onet::Rules rules, const std::optional<onet::Mechanics>& mechanics) {
    if (mechanics) return {onet::Variant(std::move(cells), rules, *mechanics)};
    return {onet::Board(std::move(cells), rules)};
}

std::optional<onet::Mechanics> mechanics_of(const AnyBoard& self) {
    const auto* const variant = std::get_if<onet::Variant>(&self.position);
    return variant == nullptr ? std::nullopt : std::optional(variant->mechanics());
}

/// A board equals a variant without mechanics.
bool equals(const AnyBoard& self, const AnyBoard& other) {
    if (self.position.index() == other.position.index()) return self.position == other.position;
    const auto as_variant = [](const auto& board) { return onet::Variant(board); };
    return self.visit(as_variant) == other.visit(as_variant);
}

py::bytes key(const AnyBoard& self) {
    const auto [turns, outside, gravity] = self.visit([](const auto& board) { return board.rules(); });
    std::string bytes = detail::concat(turns, " ", int{outside}, " ", to_string(gravity), " ", self.grid().cols(), " ");
    return bytes.append(reinterpret_cast<const char*>(self.grid().begin()), self.grid().size() * sizeof(onet::Tile));
}

void set_tags(AnyBoard& self, Grid<int> tags) {
    if (tags.rows() != self.grid().rows() || tags.cols() != self.grid().cols())
        detail::fail("the labels do not have the shape of the board");
    self.tags = std::move(tags);
}

std::string draw(const AnyBoard& self, const onet::Path& link) {
    return self.visit([&](const auto& board) { return onet::draw(board, link); });
}

std::string to_svg(const AnyBoard& self, std::optional<onet::Path> link, std::string title,
                   std::vector<std::string> labels, int cell_size, std::vector<Cell> marked) {
    const onet::SvgOptions options{std::move(link), std::move(title), std::move(labels), cell_size, std::move(marked)};
    return self.visit([&](const auto& board) { return onet::to_svg(board, options); });
}

}  // namespace

void bind_onet_board(py::module_& module) {
    module.attr("MAX_SIDE") = onet::max_side;
    module.attr("EMPTY") = onet::empty;
    module.attr("WALL") = onet::wall;
    module.def("check_rules", &onet::detail::check_rules);

    py::class_<AnyBoard> type(module, "AnyBoard");
    type.def(py::init<const AnyBoard&>())
        .def(py::init(&new_board))
        .def("_grid", &AnyBoard::grid)
        .def("_shape", [](const AnyBoard& self) { return py::make_tuple(self.grid().rows(), self.grid().cols()); })
        .def("_at", [](const AnyBoard& self, Cell cell) { return self.grid().at(cell); })
        .def("_rules", getter([](const auto& board) { return board.rules(); }))
        .def("_tiles_left", getter([](const auto& board) { return board.tiles_left(); }))
        .def("_cleared", getter([](const auto& board) { return board.cleared(); }))
        .def("_stuck", getter([](const auto& board) { return board.stuck(); }))
        .def("_text", [](const AnyBoard& self) { return onet::to_string(onet::Board(self.grid())); })
        .def("_equals", &equals)
        .def("_mechanics", &mechanics_of)
        .def("_key", &key)
        .def("_tags", [](const AnyBoard& self) { return self.tags; })
        .def("_set_tags", &set_tags)
        .def("_draw", &draw)
        .def("_svg", &to_svg);
    add_fast_methods(type);
}

}  // namespace gridpuzzle::python
