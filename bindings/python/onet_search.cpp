// Onet's long calls: dealing, solving, rating and surveying. Each takes its board by value.
#include <gridpuzzle/onet/deal.hpp>
#include <gridpuzzle/onet/detail/seeded/survey.hpp>
#include <gridpuzzle/onet/diagnose.hpp>
#include <gridpuzzle/onet/generate.hpp>
#include <gridpuzzle/onet/rate.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {

using onet::Board;
using onet::Rules;
using Layout = Grid<onet::Tile>;
using Stop = const std::function<bool()>&;

auto plain(const onet::Rating& rating) { return std::tuple(rating.clear_share, rating.mean_moves, rating.playouts); }

/// `tiles` are a number of kinds, or the tiles themselves.
auto fill(const Layout& layout, const std::variant<int, std::vector<onet::Tile>>& tiles, std::uint64_t seed,
          Rules rules, const std::optional<onet::Mechanics>& mechanics, Timeout timeout, py::handle stop) {
    const auto deal_once = [=] {
        Rng rng(seed);
        const auto plain_puzzle = [](auto puzzle) {
            return std::tuple(AnyBoard{std::move(puzzle.board)}, std::move(puzzle.solution));
        };
        return std::visit(
            [&](const auto& given) {
                return mechanics ? plain_puzzle(onet::fill(layout, given, rng, rules, *mechanics))
                                 : plain_puzzle(onet::fill(layout, given, rng, rules));
            },
            tiles);
    };
    return run_bounded(mechanics || deal_may_be_slow(layout, rules), deal_once, timeout, stop);
}

auto fill_in_band(const Layout& layout, int kinds, std::uint64_t seed, Rules rules,
                  std::tuple<double, double, int, int> band, Timeout timeout, py::handle stop) {
    onet::RatedPuzzle puzzle = run_stoppable(timeout, stop, [&](Stop should_stop) {
        const auto [lowest, highest, playouts, max_deals] = band;
        Rng rng(seed);
        return onet::fill(layout, kinds, {lowest, highest, playouts, max_deals}, rng, rules, should_stop);
    });
    return std::tuple(AnyBoard{std::move(puzzle.board)}, std::move(puzzle.solution), plain(puzzle.rating));
}

auto solve(AnyBoard given, std::uint64_t max_nodes, std::size_t max_table_bytes, Timeout timeout, py::handle stop) {
    onet::Solution found = run_stoppable(timeout, stop, [&](Stop should_stop) {
        const onet::Limits limits{max_nodes, should_stop, max_table_bytes};
        return given.visit([&](const auto& board) { return onet::solve(board, limits); });
    });
    return std::tuple(to_string(found.verdict), std::move(found.moves), found.nodes, std::move(found.odd_kinds));
}

auto diagnose(AnyBoard given, const std::vector<std::string>& labels, std::uint64_t max_nodes, Timeout timeout,
              py::handle stop) {
    onet::Diagnosis found = run_stoppable(timeout, stop, [&](Stop should_stop) {
        return given.visit([&](const auto& board) { return onet::diagnose(board, {max_nodes, should_stop}, labels); });
    });
    return std::tuple(to_string(found.verdict), std::move(found.reason), std::move(found.cells),
                      std::move(found.moves));
}

auto rate(AnyBoard given, std::uint64_t seed, int playouts, Timeout timeout, py::handle stop) {
    Rng rng(seed);
    return plain(run_stoppable(timeout, stop, [&](Stop should_stop) {
        return given.visit([&](const auto& board) { return onet::rate(board, rng, playouts, should_stop); });
    }));
}

AnyBoard survey_board(int rows, int cols, int kinds, Rules rules, std::uint64_t seed, std::uint64_t number) {
    return {Board(onet::detail::survey_deal(rows, cols, kinds, seed, number), rules)};
}

/// The verdict and the nodes of each deal from `first` on. A deal that was stopped midway is left out.
auto decide_deals(int rows, int cols, int kinds, Rules rules, std::uint64_t seed, std::uint64_t first,
                  std::size_t count, std::uint64_t max_nodes, Timeout timeout, py::handle stop) {
    return run_stoppable(timeout, stop, [&](Stop should_stop) {
        std::pair<std::vector<std::string_view>, std::vector<std::uint64_t>> decided;
        for (std::size_t i = 0; i < count && !should_stop(); ++i) {
            const Board board(onet::detail::survey_deal(rows, cols, kinds, seed, first + i), rules);
            const onet::Solution found = onet::solve(board, {max_nodes, should_stop});
            if (found.verdict == onet::Verdict::unknown && should_stop()) break;
            decided.first.push_back(to_string(found.verdict));
            decided.second.push_back(found.nodes);
        }
        return decided;
    });
}

}  // namespace

void bind_onet_search(py::module_& module) {
    module.attr("DEFAULT_MAX_NODES") = onet::Limits{}.max_nodes;
    module.attr("DEFAULT_TABLE_BYTES") = onet::Limits{}.max_table_bytes;
    module.attr("DEFAULT_PLAYOUTS") = onet::Band{}.playouts;
    module.attr("DEFAULT_MAX_DEALS") = onet::Band{}.max_deals;
    module.def("full_layout", &onet::detail::full_layout);
    module.def("fill", &fill);
    module.def("fill_in_band", &fill_in_band);
    module.def("solve", &solve);
    module.def("diagnose", &diagnose);
    module.def("rate", &rate);
    module.def("survey_board", &survey_board);
    module.def("decide_deals", &decide_deals);
}

}  // namespace gridpuzzle::python
