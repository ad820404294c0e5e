// Onet's packs, and the solutions that come with a level.
#include <gridpuzzle/onet/detail/game/moves.hpp>
#include <gridpuzzle/onet/detail/game/pack_format.hpp>
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/svg.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {
namespace levels {

using Moves = std::vector<onet::Move>;
/// The fields of the package's PackLevel.
using Fields =
    std::tuple<std::string, onet::Board, Moves, double, std::optional<double>, std::optional<int>, std::string>;

onet::Pack pack_of(const py::list& given) {
    onet::Pack pack;
    for (const py::handle level : given) {
        check_signals();
        const auto [name, board, solution, effort, time_limit, layout, extra] = level.cast<Fields>();
        pack.push_back(
            {name, board.grid(), board.rules(), board.mechanics(), solution, effort, time_limit, layout, extra});
    }
    return pack;
}

py::list fields_of(const onet::Pack& pack) {
    py::list fields;
    for (const onet::PackLevel& level : pack) {
        check_signals();
        fields.append(Fields(level.name, level.position(), level.solution, level.effort, level.time_limit, level.layout,
                             level.extra));
    }
    return fields;
}

/// From within a long call: tells `progress`, a Python callable or None, that one more level is done.
void count_one(py::handle progress) {
    const bool raised = LongCall::locked([&] {
        if (!progress.is_none() && PyErr_Occurred() == nullptr)
            Py_XDECREF(PyObject_CallFunction(progress.ptr(), "i", 1));
        return PyErr_Occurred() != nullptr;
    });
    if (raised) detail::fail("the pack was interrupted");
}

auto make_pack(int count, std::uint64_t seed, const py::list& layouts, std::optional<int> kinds, py::handle progress,
               Timeout timeout, py::handle stop) {
    onet::PackOptions options{.kinds = kinds, .progress = [&](int /*done*/) { count_one(progress); }};
    options.layouts.reserve(layouts.size());
    for (const py::handle layout : layouts) {
        check_signals();
        options.layouts.push_back(layout.cast<const onet::Board&>());
    }
    Rng rng(seed);
    return fields_of(run_stoppable(timeout, stop, [&](Stop should_stop) {
        options.stop = should_stop;
        return onet::make_pack(count, rng, options);
    }));
}

/// The timeout holds for each level.
auto check_pack(const py::list& given, std::uint64_t max_nodes, py::handle progress, Timeout timeout, py::handle stop) {
    const onet::Pack pack = pack_of(given);
    return run_stoppable({}, stop, [&](Stop should_stop) {
        auto started = std::chrono::steady_clock::now();
        const auto is_over = [&] {
            const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started;
            return should_stop() || (timeout && spent.count() >= *timeout);
        };
        const auto next_level = [&](int done) {
            if (should_stop()) detail::fail("stopped in level ", done, " of ", pack.size());
            count_one(progress);
            started = std::chrono::steady_clock::now();
        };
        std::vector<std::tuple<std::string, onet::Rating, std::vector<std::string>>> reports;
        for (const auto& [verdict, rating, faults] : onet::check_pack(pack, {max_nodes, is_over}, next_level))
            reports.emplace_back(to_string(verdict), rating, faults);
        return reports;
    });
}

std::string animated_svg(const onet::Board& board, const Moves& moves, std::string title,
                         std::vector<std::string> labels, int cell_size) {
    const onet::SvgOptions options{{}, std::move(title), std::move(labels), cell_size};
    return run_unlocked([&, start = board] { return onet::to_animated_svg(start, moves, options); });
}

py::list read_pack(const std::string& text) {
    return fields_of(run_unlocked([&] { return onet::read_pack(text); }));
}

/// A level outside a pack: its cells, and for each of its keys the JSON of the value and the line where that starts.
py::list read_level(const Grid<onet::Tile>& cells, const std::vector<std::tuple<std::string, std::string, int>>& keys) {
    onet::PackLevel level{.board = cells};
    for (const auto& [key, text, line] : keys)
        if (const std::string fault = onet::detail::PackReader(text, line).read_key(key, level); !fault.empty())
            detail::fail<ParseError>(fault);
    if (const std::string fault = onet::detail::level_fault(level); !fault.empty()) detail::fail<ParseError>(fault);
    return fields_of({level});
}

std::string write_pack(const py::list& given) {
    return run_unlocked([pack = pack_of(given)] { return onet::write_pack(pack); });
}

std::string contact_sheet(const py::list& given) {
    return run_stoppable({}, Py_None, [pack = pack_of(given)](Stop stop) { return onet::contact_sheet(pack, stop); });
}

}  // namespace levels
}  // namespace

void bind_onet_levels(py::module_& module) {
    module.attr("PACK_FORMAT") = onet::detail::pack_format;
    module.attr("PACK_VERSION") = onet::detail::pack_version;
    module.attr("MAX_PACK_LEVELS") = onet::max_pack_levels;
    module.attr("MAX_PACK_BYTES") = onet::max_pack_bytes;
    module.attr("MAX_NAME_BYTES") = onet::detail::max_name_bytes;
    module.def("make_pack", &levels::make_pack);
    module.def("check_pack", &levels::check_pack);
    module.def("time_limit_for", &onet::time_limit_for);
    module.def("read_pack", &levels::read_pack);
    module.def("write_pack", &levels::write_pack);
    module.def("contact_sheet", &levels::contact_sheet);
    module.def("read_level", &levels::read_level);
    module.def("inside_margin", [](const onet::Board& board) {
        const auto region = onet::detail::inside_margin(board.grid());
        return region ? std::optional(std::pair(region->first, region->last)) : std::nullopt;
    });
    module.def("margin_fault", [](const onet::Board& board) {
        return onet::detail::margin_fault(board.grid(), board.rules(), board.mechanics());
    });
    module.def("animated_svg", &levels::animated_svg);
    module.def("play_line",
               [](onet::Board& board, const levels::Moves& moves) { return onet::detail::play_line(board, moves); });
    module.def("clears", [](const onet::Board& board, const levels::Moves& moves) {
        return onet::detail::solution_fault(board, moves).empty();
    });
}

}  // namespace gridpuzzle::python
