// What `gridpuzzle memory play` runs on: a party on a full screen.
#include <gridpuzzle/memory.hpp>

#include "memory_casters.hpp"
#include "module.hpp"

namespace gridpuzzle::python {

void bind_memory_terminal(py::module_& module) {
    module.def("new_memory_screen",
               [](const MemoryParty& party, bool red) { return MemoryScreen(party, highlight(red)); });
    py::class_<MemoryScreen>(module, "MemoryScreen", py::is_final())
        .def("press", &MemoryScreen::press)
        .def("ticking", &MemoryScreen::ticking)
        .def("tick", &MemoryScreen::tick)
        .def("over", &MemoryScreen::over)
        .def("lines", &MemoryScreen::lines)
        .def("farewell", &MemoryScreen::farewell);
}

}  // namespace gridpuzzle::python
