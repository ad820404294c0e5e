// Onet's searches: solving, rating and surveying. Each copies its board, which another thread may play on.
#include <gridpuzzle/onet/detail/seeded/layout.hpp>
#include <gridpuzzle/onet/rating.hpp>
#include <gridpuzzle/onet/solve.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"

namespace gridpuzzle::python {
namespace {

using onet::Board;
using onet::Mechanics;
using onet::Rules;

auto solve(const Board& given, std::uint64_t max_nodes, std::size_t max_table_bytes, Timeout timeout, py::handle stop) {
    onet::Solution found = run_stoppable(timeout, stop, [&, board = given](Stop should_stop) {
        return onet::solve(board, {max_nodes, should_stop, max_table_bytes});
    });
    return std::tuple(to_string(found.verdict), std::move(found.moves), found.nodes, std::move(found.odd_kinds));
}

auto diagnose(const Board& given, const std::vector<std::string>& labels, std::uint64_t max_nodes, Timeout timeout,
              py::handle stop) {
    onet::Diagnosis found = run_stoppable(timeout, stop, [&, board = given](Stop should_stop) {
        return onet::diagnose(board, {max_nodes, should_stop}, labels);
    });
    return std::tuple(to_string(found.verdict), std::move(found.reason), std::move(found.cells), std::move(found.moves),
                      std::move(found.blockades));
}

onet::Rating rate(const Board& given, std::uint64_t seed, int playouts, Timeout timeout, py::handle stop) {
    Rng rng(seed);
    return run_stoppable(
        timeout, stop, [&, board = given](Stop should_stop) { return onet::rate(board, rng, playouts, should_stop); });
}

Board survey_board(const Grid<onet::Tile>& layout, Rules rules, const Mechanics& mechanics, int kinds,
                   std::uint64_t seed, std::uint64_t number) {
    return Board(onet::detail::survey_deal(layout, kinds, seed, number), rules, mechanics);
}

/// The verdict and the nodes of each deal from `first` on. A deal that was stopped midway is left out.
auto decide_deals(const Grid<onet::Tile>& layout, Rules rules, const Mechanics& mechanics, int kinds,
                  std::uint64_t seed, std::uint64_t first, std::size_t count, std::uint64_t max_nodes, Timeout timeout,
                  py::handle stop) {
    return run_stoppable(timeout, stop, [&](Stop should_stop) {
        std::pair<std::vector<std::string_view>, std::vector<std::uint64_t>> decided;
        for (std::size_t i = 0; i < count && !should_stop(); ++i) {
            const Board board = survey_board(layout, rules, mechanics, kinds, seed, first + i);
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
    module.def("solve", &solve);
    module.def("diagnose", &diagnose);
    module.def("rate", &rate);
    module.def("survey_board", &survey_board);
    module.def("decide_deals", &decide_deals);
}

}  // namespace gridpuzzle::python
