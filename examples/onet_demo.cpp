// Deals a solvable Onet board, draws a link on it, and plays it to the end.
#include <gridpuzzle/onet.hpp>

#include "options.hpp"

#include <cstddef>
#include <iostream>

namespace onet = gridpuzzle::onet;

namespace {

const example::Usage usage = {
    "onet_demo",
    "Deals a solvable Onet board, draws a link on it, and plays it to the end.\n"
    "\n"
    "  --rows N, --cols N   the size (8 x 10)\n"
    "  --kinds N            the number of kinds (8)\n"
    "  --gravity NAME       where tiles fall, such as down or inward_vertical (none)\n"
    "  --seed N             names the deal (a fresh one)\n",
    {"--rows", "--cols", "--kinds", "--gravity", "--seed"},
    {},
};

void show(const onet::Board& board, onet::Move move) {
    const onet::Path path = *board.path(move.a, move.b);
    std::cout << board.tiles_left() << " tiles, " << board.moves().size() << " legal moves. The next one joins "
              << example::one_based(move.a) << " and " << example::one_based(move.b) << ":\n\n"
              << onet::draw(board, path) << '\n';
}

void play(const example::Options& options) {
    gridpuzzle::Rng rng(options.seed());
    const onet::Rules rules{.gravity = onet::gravity_named(options.text("--gravity").value_or("none"))};
    auto [board, solution] = onet::generate(options.number("--rows", 8), options.number("--cols", 10),
                                            options.number("--kinds", 8), rng, rules);

    const onet::Solution proof = onet::solve(board);
    std::cout << "The solver's verdict on this deal: " << to_string(proof.verdict) << ".\n";
    for (std::size_t played = 0; played < solution.size(); ++played) {
        if (played == 0 || played == solution.size() / 2) show(board, solution[played]);
        board.play(solution[played]);
    }
    std::cout << "After " << solution.size() << " moves the board is " << (board.cleared() ? "cleared" : "not cleared")
              << ".\n";
}

}  // namespace

int main(int argc, char** argv) { return example::run(argc, argv, usage, play); }
