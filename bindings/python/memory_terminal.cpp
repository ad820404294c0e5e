// What `gridpuzzle memory play` runs on: a game with its computers, as a dialogue or on a full screen.
#include <gridpuzzle/memory.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "memory_casters.hpp"
#include "module.hpp"

namespace gridpuzzle::python {

void bind_memory_terminal(py::module_& module) {
    module.def("new_memory_party",
               [](const MemoryGame& game, const std::vector<std::pair<int, int>>& seats, std::uint64_t seed) {
                   std::vector<memory::Computer> computers;
                   computers.reserve(seats.size());
                   for (const auto& [seat, capacity] : seats) computers.push_back({seat, capacity});
                   return MemoryParty(game, computers, Rng(seed));
               });
    py::class_<MemoryParty>(module, "MemoryParty", py::is_final())
        .def("computer_to_move", &MemoryParty::computer_to_move)
        .def("respond", [](MemoryParty& party, const std::string& line,
                           bool red) { return plain_reply(respond(party, line, highlight(red))); })
        .def("respond_as_computer",
             [](MemoryParty& party, bool red) { return plain_reply(respond_as_computer(party, highlight(red))); });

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
