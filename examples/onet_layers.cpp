// A rule with a state of its own: two layers of tiles, rockets, and a limit on moves.
//
// A second tile lies under each cell in the middle of the board, and comes up when the one above it goes. The player
// must dig out all of those cells before the moves run out. A rocket takes any equal pair, and costs no move.
#include <gridpuzzle/onet.hpp>

#include <algorithm>
#include <initializer_list>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using Tiles = gridpuzzle::Grid<onet::Tile>;

namespace {

constexpr int rows = 4;
constexpr int cols = 6;

// The upper layer, and beneath it the lower one. A deal puts a tile on each 1.
Tiles layout() {
    Tiles both(2 * rows, cols);
    for (const auto [row, col] : both.cells())
        both[{row, col}] = row < rows || (row > rows && row < 2 * rows - 1 && col > 0 && col < cols - 1) ? 1 : 0;
    return both;
}

Tiles layer(const Tiles& both, int first_row) {
    Tiles tiles(rows, cols);
    for (const auto [row, col] : tiles.cells()) tiles[{row, col}] = both[{first_row + row, col}];
    return tiles;
}

class Dig {
public:
    explicit Dig(const Tiles& both) : board_(layer(both, 0)), buried_(layer(both, rows)) {
        for (const Cell cell : buried_.cells())
            if (buried_[cell] != onet::empty) site_.push_back(cell);
    }

    const onet::Board& board() const { return board_; }
    std::vector<onet::Move> moves() const { return board_.moves(); }
    void play(onet::Move move) { --moves_left_, dig(move); }
    bool lost() const { return moves_left_ == 0 && !cleared(); }
    int moves_left() const { return moves_left_; }

    bool cleared() const {
        return std::all_of(site_.begin(), site_.end(), [&](Cell cell) { return board_[cell] == onet::empty; });
    }

    // All that the board does not show, so that the solver can tell positions apart.
    std::vector<int> state() const {
        std::vector<int> hidden(buried_.begin(), buried_.end());
        hidden.insert(hidden.end(), {moves_left_, rockets_});
        return hidden;
    }

    // The game's `remove` comes here.
    bool remove(onet::Move pair) {
        if (rockets_ == 0) return false;
        --rockets_, dig(pair);
        return true;
    }

    // With this, the game can shuffle the upper layer.
    Dig with_grid(Tiles tiles) const {
        Dig shuffled = *this;
        shuffled.board_ = board_.with_grid(std::move(tiles));
        return shuffled;
    }

private:
    void dig(onet::Move pair) {
        board_.remove(pair);
        for (const Cell cell : {pair.a, pair.b})
            if (buried_[cell] != onet::empty) board_.put(cell, std::exchange(buried_[cell], onet::empty));
    }

    onet::Board board_;
    Tiles buried_;
    std::vector<Cell> site_;
    int moves_left_ = 14;
    int rockets_ = 1;
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    gridpuzzle::Rng rng(7);
    const auto level = onet::deal(layout(), 5, rng, [](const Tiles& both) { return Dig(both); });
    std::cout << onet::draw(level.board) << onet::diagnose(level.board).reason << '\n';

    onet::GameOf first(level, {.hints = 20}, 7);
    first.set_note("the dig");
    for (int tries = 0; tries < 2; ++tries) {
        const auto [a, b] = *first.hint().move;
        std::cout << "A rocket at " << to_string(a) << ": " << to_string(first.remove(a, b).outcome) << '\n';
    }

    const std::string save = first.save();
    auto game = onet::GameOf<Dig>::restore(save, level.board);
    std::cout << "Back in " << onet::note_of(save) << ", with " << game.position().moves_left() << " moves left.\n";
    while (const auto move = game.hint().move) game.play(*move);
    std::cout << onet::draw(game.position()) << "Played by hints, the game is " << to_string(game.status()) << ", with "
              << game.score() << " points.\n";
}
