// A rule of your own: tiles match only along one straight line. docs/onet-rules.md walks through it.
#include <gridpuzzle/onet.hpp>

#include <iostream>
#include <utility>
#include <vector>

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using Tiles = gridpuzzle::Grid<onet::Tile>;

struct SameLine {
    onet::Board table;

    const onet::Board& board() const { return table; }

    // Each tile looks to its right, and downwards, for the first thing in its way.
    std::vector<onet::Move> moves() const {
        const Tiles& tiles = table.grid();
        std::vector<onet::Move> found;
        for (const Cell from : tiles.cells()) {
            if (tiles[from] <= onet::empty) continue;
            for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
                Cell to = from;
                do to = {to.row + step.row, to.col + step.col};
                while (tiles.contains(to) && tiles[to] == onet::empty);
                if (tiles.contains(to) && tiles[to] == tiles[from]) found.push_back({from, to});
            }
        }
        return found;
    }

    void play(onet::Move move) { table.remove(move); }
    bool cleared() const { return table.cleared(); }
    static int state() { return 0; }  // nothing but the board decides play
};

int main() {  // NOLINT(bugprone-exception-escape)
    gridpuzzle::Rng rng(7);
    const auto make = [](Tiles tiles) { return SameLine{onet::Board(std::move(tiles))}; };
    const auto dealt = onet::deal(Tiles(4, 6, 1), 4, rng, make);
    std::cout << onet::draw(dealt.board);
    std::cout << "The solver says: " << to_string(onet::solve(dealt.board).verdict) << '\n';
    std::cout << "Random play clears " << 100 * onet::rate(dealt.board, rng).clear_share << "% of its tries.\n";

    onet::GameOf game(dealt, {.hints = 12}, 7);
    while (const auto move = game.hint().move) game.play(*move);
    std::cout << "Played by hints, the game is " << to_string(game.status()) << ", with " << game.score()
              << " points.\n";
}
