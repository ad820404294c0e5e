// The module itself, and what the puzzles share: errors and deals.
#include "module.hpp"

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/version.hpp>

#include <cstdint>
#include <exception>
#include <new>
#include <vector>

#include "casters.hpp"
#include "long_call.hpp"

namespace gridpuzzle::python {
namespace {

void raise_as(const char* type, const Error& error) {
    PyErr_Format(py::module_::import("gridpuzzle._errors").attr(type).ptr(), "%s", error.what());
}

/// Deals the numbers below `letters`, which the package turns into the caller's own letters.
Grid<int> deal(int rows, int cols, int letters, bool paired, std::uint64_t seed) {
    return run_unlocked([&] {
        const std::vector<int> numbers = first_numbers(detail::index(letters));
        Rng rng(seed);
        return paired ? paired_grid(rows, cols, numbers, rng) : random_grid(rows, cols, numbers, rng);
    });
}

}  // namespace

void checkpoint() { LongCall::checkpoint(); }

void raise_current_exception() {
    try {
        throw;
    } catch (py::error_already_set& error) {
        error.restore();
    } catch (const py::builtin_exception& error) {
        error.set_error();
    } catch (const IllegalMove& error) {
        raise_as("IllegalMove", error);
    } catch (const ParseError& error) {
        raise_as("ParseError", error);
    } catch (const Error& error) {
        raise_as("Error", error);
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& error) {
        PyErr_SetString(PyExc_RuntimeError, error.what());
    }
}

}  // namespace gridpuzzle::python

PYBIND11_MODULE(_core, module) {
    using namespace gridpuzzle;
    using namespace gridpuzzle::python;

    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            if (thrown) std::rethrow_exception(std::move(thrown));
        } catch (const Error&) {
            raise_current_exception();
        }
    });

    module.attr("VERSION") = version;
    module.def("deal", &deal);
    module.def("printable", &gridpuzzle::detail::utf8::printable);

    bind_reading(module);
    bind_onet_board(module);
    bind_onet_path(module);
    bind_onet_deals(module);
    bind_onet_search(module);
    bind_onet_game(module);
    bind_onet_levels(module);
    bind_memory(module);
    bind_memory_terminal(module);
    bind_coins(module);
    bind_envs(module);
}
