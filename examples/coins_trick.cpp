// The coin-flip chessboard, played by all three parties: the judge, the first player and the second player.
#include <gridpuzzle/coins.hpp>

#include <iomanip>
#include <iostream>
#include <optional>
#include <string>

#include "options.hpp"

namespace coins = gridpuzzle::coins;
using Board = gridpuzzle::Grid<bool>;

namespace {

constexpr const char* help = R"(Usage: coins_trick [options]

A judge lays out coins and hides a key under one. The first player flips exactly
one coin. The second player, who sees only the coins, names the key.

  --rows N, --cols N   the size of the board; each a power of two (8 x 8)
  --seed N             the same seed gives the same puzzle (a fresh one)
)";

std::string name(const Board& board, int square) {
    const gridpuzzle::Cell cell = coins::cell_of(board, square);
    return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.col + 1);
}

/// The key and the flip have marks of their own, so that both show when they fall on one square.
void draw(const Board& board, std::optional<int> key, std::optional<int> flip) {
    std::cout << "\n   ";
    for (int col = 1; col <= board.cols(); ++col) std::cout << std::setw(5) << col;
    for (const gridpuzzle::Cell cell : board.cells()) {
        if (cell.col == 0) std::cout << '\n' << std::setw(4) << cell.row + 1 << ' ';
        const int square = coins::square_of(board, cell);
        std::string coin = board[cell] ? "H" : "T";
        if (square == key) coin.insert(0, 1, '[') += ']';
        if (square == flip) coin.insert(0, 1, '(') += ')';
        const std::string margin((5 - coin.size()) / 2, ' ');
        std::cout << margin << coin << margin;
    }
    std::cout << "\n\n";
}

void explain(const Board& board, int key) {
    std::cout << "  bit  heads  parity  key  flip  region\n";
    for (const coins::Step& step : coins::explain(board, key))
        std::cout << std::setw(5) << step.bit << std::setw(7) << step.heads << std::setw(8) << step.parity
                  << std::setw(5) << step.key_bit << std::setw(6) << step.flip_bit << "  " << to_string(step.region)
                  << '\n';
    std::cout << '\n';
}

void perform(const example::Options& options) {
    const int rows = options.number("--rows", 8);
    const int cols = options.number("--cols", 8);
    gridpuzzle::Rng rng(options.seed());
    const coins::Puzzle puzzle = coins::random_puzzle(rows, cols, rng);

    std::cout << "The judge lays out the coins and hides the key [ ] at " << name(puzzle.coins, puzzle.key) << ".\n";
    draw(puzzle.coins, puzzle.key, std::nullopt);

    std::cout << "The first player counts the heads in each region. The coin to flip lies in\n"
                 "just those regions whose parity differs from the key's bit.\n\n";
    explain(puzzle.coins, puzzle.key);
    std::cout << "The first player flips the coin ( ) at " << name(puzzle.coins, puzzle.flip) << ".\n";
    draw(puzzle.flipped, puzzle.key, puzzle.flip);

    const int answer = coins::find_key(puzzle.flipped);
    std::cout << "The second player sees these coins without the marks, counts the same regions,\n"
              << "and names " << name(puzzle.flipped, answer) << ".\n";
    std::cout << (answer == puzzle.key ? "The judge lifts that coin: the key is there.\n" : "The key is elsewhere.\n");
}

}  // namespace

int main(int argc, char** argv) {
    return example::run(argc, argv, {"coins_trick", help, {"--rows", "--cols", "--seed"}, {}}, perform);
}
