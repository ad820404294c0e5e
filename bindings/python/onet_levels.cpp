// Onet's difficulty, steering and packs.
#include <gridpuzzle/onet/animated_svg.hpp>
#include <gridpuzzle/onet/check_pack.hpp>
#include <gridpuzzle/onet/contact_sheet.hpp>
#include <gridpuzzle/onet/make_pack.hpp>
#include <gridpuzzle/onet/pack.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {
namespace levels {

using Moves = std::vector<onet::Move>;
using ShouldStop = const std::function<bool()>&;
/// The fields of the package's PackLevel.
using Fields = std::tuple<std::string, AnyBoard, Moves, double, std::optional<double>, std::optional<int>>;

onet::Variant variant_of(const AnyBoard& given) {
    return given.visit([](const auto& board) { return onet::Variant(board); });
}

AnyBoard plainest(const onet::Variant& variant) {
    return variant.is_plain() ? AnyBoard{variant.board()} : AnyBoard{variant};
}

onet::Pack pack_of(const std::vector<Fields>& given) {
    onet::Pack pack;
    for (const auto& [name, board, solution, effort, time_limit, layout] : given) {
        const onet::Variant start = variant_of(board);
        pack.push_back({name, start.grid(), start.rules(), start.mechanics(), solution, effort, time_limit, layout});
    }
    return pack;
}

std::vector<Fields> fields_of(const onet::Pack& pack) {
    std::vector<Fields> fields;
    for (const onet::PackLevel& level : pack)
        fields.emplace_back(level.name, plainest(level.position()), level.solution, level.effort, level.time_limit,
                            level.layout);
    return fields;
}

/// From within a long call: tells `progress`, a Python callable or None, that one more level is done.
void count_one(py::handle progress) {
    const py::gil_scoped_acquire lock;
    if (!progress.is_none()) progress(1);
}

auto difficulty(const AnyBoard& given, std::uint64_t seed, std::optional<int> playouts, Timeout timeout,
                py::handle stop) {
    const onet::Variant position = variant_of(given);
    Rng rng(seed);
    const auto [effort, risk] = run_stoppable(
        timeout, stop, [&](ShouldStop should_stop) { return onet::difficulty(position, rng, playouts, should_stop); });
    return std::tuple(effort, risk);
}

auto steer(const Grid<onet::Tile>& layout, const std::variant<int, std::vector<onet::Tile>>& kinds, double effort,
           std::uint64_t seed, onet::Rules rules, const std::optional<onet::Mechanics>& mechanics, bool closest,
           Timeout timeout, py::handle stop) {
    const auto tiles = std::visit([](const auto& given) { return onet::detail::KindsOrTiles(given); }, kinds);
    Rng rng(seed);
    const auto [board, solution, reached] = run_stoppable(timeout, stop, [&](ShouldStop should_stop) {
        return onet::steer(layout, tiles, effort, rng,
                           {rules, mechanics.value_or(onet::Mechanics()), closest, should_stop});
    });
    return std::tuple(mechanics ? AnyBoard{board} : plainest(board), solution,
                      std::tuple(reached.effort, reached.risk));
}

auto make_pack(int count, std::uint64_t seed, const std::vector<AnyBoard>& layouts, std::optional<int> kinds,
               py::handle progress, Timeout timeout, py::handle stop) {
    onet::PackOptions options{.kinds = kinds, .progress = [&](int /*done*/) { count_one(progress); }};
    for (const AnyBoard& layout : layouts) options.layouts.push_back(variant_of(layout));
    Rng rng(seed);
    return fields_of(run_stoppable(timeout, stop, [&](ShouldStop should_stop) {
        options.stop = should_stop;
        return onet::make_pack(count, rng, options);
    }));
}

/// The timeout holds for each level.
auto check_pack(const std::vector<Fields>& given, std::uint64_t max_nodes, py::handle progress, Timeout timeout,
                py::handle stop) {
    const onet::Pack pack = pack_of(given);
    return run_stoppable({}, stop, [&](ShouldStop should_stop) {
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
        std::vector<std::tuple<std::string, std::tuple<double, double>, std::vector<std::string>>> reports;
        for (const auto& [verdict, found, faults] : onet::check_pack(pack, {max_nodes, is_over}, next_level))
            reports.emplace_back(to_string(verdict), std::tuple(found.effort, found.risk), faults);
        return reports;
    });
}

std::string animated_svg(const AnyBoard& board, const Moves& moves, std::string title, std::vector<std::string> labels,
                         int cell_size) {
    return onet::to_animated_svg(variant_of(board), moves, {{}, std::move(title), std::move(labels), cell_size});
}

}  // namespace levels
}  // namespace

void bind_onet_levels(py::module_& module) {
    using Given = const std::vector<levels::Fields>&;
    module.attr("PACK_FORMAT") = onet::detail::pack_format;
    module.attr("PACK_VERSION") = onet::detail::pack_version;
    module.attr("MAX_PACK_LEVELS") = onet::max_pack_levels;
    module.attr("MAX_PACK_BYTES") = onet::max_pack_bytes;
    module.def("difficulty", &levels::difficulty);
    module.def("steer", &levels::steer);
    module.def("make_pack", &levels::make_pack);
    module.def("check_pack", &levels::check_pack);
    module.def("time_limit_for", &onet::time_limit_for);
    module.def("read_pack", [](const std::string& text) { return levels::fields_of(onet::read_pack(text)); });
    module.def("write_pack", [](Given pack) { return onet::write_pack(levels::pack_of(pack)); });
    module.def("contact_sheet", [](Given pack) { return onet::contact_sheet(levels::pack_of(pack)); });
    module.def("animated_svg", &levels::animated_svg);
    module.def("clears", [](const AnyBoard& board, const levels::Moves& moves) {
        return onet::detail::replay_fault(levels::variant_of(board), moves).empty();
    });
}

}  // namespace gridpuzzle::python
