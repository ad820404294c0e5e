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
using Fields = std::tuple<std::string, onet::Board, Moves, double, std::optional<double>, std::optional<int>>;

onet::Pack pack_of(const std::vector<Fields>& given) {
    onet::Pack pack;
    for (const auto& [name, board, solution, effort, time_limit, layout] : given)
        pack.push_back({name, board.grid(), board.rules(), board.mechanics(), solution, effort, time_limit, layout});
    return pack;
}

std::vector<Fields> fields_of(const onet::Pack& pack) {
    std::vector<Fields> fields;
    for (const onet::PackLevel& level : pack)
        fields.emplace_back(level.name, level.position(), level.solution, level.effort, level.time_limit, level.layout);
    return fields;
}

/// From within a long call: tells `progress`, a Python callable or None, that one more level is done.
void count_one(py::handle progress) {
    const py::gil_scoped_acquire lock;
    if (!progress.is_none()) progress(1);
}

auto make_pack(int count, std::uint64_t seed, std::vector<onet::Board> layouts, std::optional<int> kinds,
               py::handle progress, Timeout timeout, py::handle stop) {
    onet::PackOptions options{
        .layouts = std::move(layouts), .kinds = kinds, .progress = [&](int /*done*/) { count_one(progress); }};
    Rng rng(seed);
    return fields_of(run_stoppable(timeout, stop, [&](Stop should_stop) {
        options.stop = should_stop;
        return onet::make_pack(count, rng, options);
    }));
}

/// The timeout holds for each level.
auto check_pack(const std::vector<Fields>& given, std::uint64_t max_nodes, py::handle progress, Timeout timeout,
                py::handle stop) {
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
    return onet::to_animated_svg(board, moves, {{}, std::move(title), std::move(labels), cell_size});
}

}  // namespace levels
}  // namespace

void bind_onet_levels(py::module_& module) {
    using Given = const std::vector<levels::Fields>&;
    module.attr("PACK_FORMAT") = onet::detail::pack_format;
    module.attr("PACK_VERSION") = onet::detail::pack_version;
    module.attr("MAX_PACK_LEVELS") = onet::max_pack_levels;
    module.attr("MAX_PACK_BYTES") = onet::max_pack_bytes;
    module.def("make_pack", &levels::make_pack);
    module.def("check_pack", &levels::check_pack);
    module.def("time_limit_for", &onet::time_limit_for);
    module.def("read_pack", [](const std::string& text) { return levels::fields_of(onet::read_pack(text)); });
    module.def("write_pack", [](Given pack) { return onet::write_pack(levels::pack_of(pack)); });
    module.def("contact_sheet", [](Given pack) { return onet::contact_sheet(levels::pack_of(pack)); });
    module.def("animated_svg", &levels::animated_svg);
    module.def("play_line",
               [](onet::Board& board, const levels::Moves& moves) { return onet::detail::play_line(board, moves); });
    module.def("clears", [](const onet::Board& board, const levels::Moves& moves) {
        return onet::detail::solution_fault(board, moves).empty();
    });
}

}  // namespace gridpuzzle::python
