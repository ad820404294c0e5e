// A link test and a solver of your own, in the benchmarks. docs/performance.md says how to run them.
#include <gridpuzzle/onet.hpp>

#include <functional>
#include <utility>

#include "contender.hpp"

namespace {

namespace onet = gridpuzzle::onet;

/// Asks the general path finder.
class PathFinder {
public:
    explicit PathFinder(bench::Tiles tiles) : tiles_(std::move(tiles)) {}

    bool connects(gridpuzzle::Cell a, gridpuzzle::Cell b) const {
        return onet::find_path(tiles_, a, b, std::logical_not{}).has_value();
    }

    void play(onet::Move move) { tiles_[move.a] = tiles_[move.b] = onet::empty; }

private:
    bench::Tiles tiles_;
};

/// Plays the first move until none is left, so it proves nothing where that fails.
onet::Solution greedy(onet::Board board) {
    onet::Solution solution;
    for (; !board.cleared(); ++solution.nodes) {
        if (board.stuck()) return solution;
        board.play(solution.moves.emplace_back(board.moves().front()));
    }
    solution.verdict = onet::Verdict::solvable;
    return solution;
}

const bool engine_added = bench::add_engine<PathFinder>("path_finder");
const bool solver_added = bench::add_solver("greedy", greedy);

}  // namespace
