// The parts of gridpuzzle._core, which only the Python package calls. They take checked arguments and return plain
// values; the public classes, defaults and docstrings are in gridpuzzle/.
#pragma once

#include <pybind11/pybind11.h>

#include <gridpuzzle/detail/reading/rows.hpp>

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace gridpuzzle::python {

void bind_onet_board(pybind11::module_& module);
void bind_onet_path(pybind11::module_& module);
void bind_onet_search(pybind11::module_& module);
void bind_onet_game(pybind11::module_& module);
void bind_memory(pybind11::module_& module);
void bind_coins(pybind11::module_& module);

/// Sets the Python exception for the C++ one that is being handled.
void raise_current_exception();

/// What gridpuzzle._reading.split gives: a plain table, or rows of labels, each with its line.
using SplitText = std::variant<std::string, std::vector<std::pair<int, std::vector<std::string>>>>;

inline detail::reading::Rows rows_in(SplitText text) {
    detail::reading::Rows rows;
    for (auto& [line, labels] : std::get<1>(text)) rows.push_back({line, std::move(labels)});
    return rows;
}

}  // namespace gridpuzzle::python
