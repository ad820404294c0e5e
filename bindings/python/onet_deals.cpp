// Onet's deals: any, one in a band, or one of a given effort.
#include <gridpuzzle/onet/detail/model/checks.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/steer.hpp>

#include <cstdint>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {
namespace deals {

using onet::Mechanics;
using onet::Rules;
using Layout = Grid<onet::Tile>;
using PlainKinds = std::variant<int, std::vector<onet::Tile>>;

onet::Kinds kinds_from(const PlainKinds& kinds) {
    return std::visit([](const auto& given) { return onet::Kinds(given); }, kinds);
}

auto plain(onet::RatedPuzzle puzzle) {
    return std::tuple(std::move(puzzle.board), std::move(puzzle.solution), puzzle.rating);
}

auto fill(const Layout& layout, Rules rules, const Mechanics& mechanics, const PlainKinds& kinds, std::uint64_t seed,
          Timeout timeout, py::handle stop) {
    Rng rng(seed);
    onet::Puzzle puzzle = run_stoppable(timeout, stop, [&](Stop should_stop) {
        return onet::fill(layout, kinds_from(kinds), rng, rules, mechanics, should_stop);
    });
    return std::tuple(std::move(puzzle.board), std::move(puzzle.solution));
}

auto fill_in_band(const Layout& layout, Rules rules, const Mechanics& mechanics, const PlainKinds& kinds,
                  std::uint64_t seed, std::tuple<double, double, int, int> fields, Timeout timeout, py::handle stop) {
    const auto [lowest, highest, playouts, max_deals] = fields;
    const onet::Band band{lowest, highest, playouts, max_deals};
    Rng rng(seed);
    return plain(run_stoppable(timeout, stop, [&](Stop should_stop) {
        return onet::fill(layout, kinds_from(kinds), band, rng, rules, mechanics, should_stop);
    }));
}

auto steer(const Layout& layout, Rules rules, const Mechanics& mechanics, const PlainKinds& kinds, std::uint64_t seed,
           double effort, bool closest, Timeout timeout, py::handle stop) {
    Rng rng(seed);
    return plain(run_stoppable(timeout, stop, [&](Stop should_stop) {
        return onet::steer(layout, kinds_from(kinds), effort, rng, {rules, mechanics, closest, should_stop});
    }));
}

}  // namespace deals
}  // namespace

void bind_onet_deals(py::module_& module) {
    module.attr("DEFAULT_PLAYOUTS") = onet::Band{}.playouts;
    module.attr("DEFAULT_MAX_DEALS") = onet::Band{}.max_deals;
    module.def("full_layout", &onet::detail::full_layout);
    module.def("fill", &deals::fill);
    module.def("fill_in_band", &deals::fill_in_band);
    module.def("steer", &deals::steer);
}

}  // namespace gridpuzzle::python
