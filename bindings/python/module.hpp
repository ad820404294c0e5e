// The parts of gridpuzzle._core, which only the Python package calls. They take checked arguments and return plain
// values; the public classes, defaults and docstrings are in gridpuzzle/.
#pragma once

#include <pybind11/pybind11.h>

namespace gridpuzzle::python {

void bind_reading(pybind11::module_& module);
void bind_onet_board(pybind11::module_& module);
void bind_onet_path(pybind11::module_& module);
void bind_onet_deals(pybind11::module_& module);
void bind_onet_search(pybind11::module_& module);
void bind_onet_game(pybind11::module_& module);
void bind_onet_levels(pybind11::module_& module);
void bind_memory(pybind11::module_& module);
void bind_memory_terminal(pybind11::module_& module);
void bind_coins(pybind11::module_& module);
void bind_envs(pybind11::module_& module);

/// Sets the Python exception for the C++ one that is being handled.
void raise_current_exception();

}  // namespace gridpuzzle::python
