// A rule whose action is its own type: sliding tiles.
//
// Ordinary links have at most one turn. Two equal tiles in different rows and columns also match if the first can be
// pushed until it is level with the second, and then sees it. It pushes the tiles next to it, which stay where they
// end.
#include <gridpuzzle/onet.hpp>

#include <cstdlib>
#include <initializer_list>
#include <iostream>
#include <utility>
#include <vector>

namespace onet = gridpuzzle::onet;
using gridpuzzle::Cell;
using Tiles = gridpuzzle::Grid<onet::Tile>;

namespace {

struct Slide {
    Cell from;
    Cell to;  // where the tile is pushed to; the same cell for an ordinary link
    Cell partner;

    friend bool operator==(const Slide&, const Slide&) = default;
};

Cell moved(Cell cell, Cell step, int times) { return {cell.row + times * step.row, cell.col + times * step.col}; }
int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }
Cell step_towards(Cell from, Cell to) {
    return {(to.row - from.row) / distance(from, to), (to.col - from.col) / distance(from, to)};
}

class Sliding {
public:
    explicit Sliding(Tiles tiles) : board_(std::move(tiles), {.max_turns = 1}) {}

    const onet::Board& board() const { return board_; }
    bool cleared() const { return board_.cleared(); }
    static int state() { return 0; }
    static Sliding with_grid(Tiles tiles) { return Sliding(std::move(tiles)); }

    std::vector<Slide> moves() const {
        std::vector<Slide> found;
        for (const Cell a : board_.grid().cells()) {
            for (const Cell b : board_.grid().cells()) {
                if (!is_tile(board_[a]) || board_[a] != board_[b]) continue;
                if (a < b && board_.connects(a, b)) found.push_back({a, a, b});
                if (a.row == b.row || a.col == b.col) continue;
                for (const Cell level : {Cell{a.row, b.col}, Cell{b.row, a.col}})
                    if (can_push(a, level) && sees(level, b)) found.push_back({a, level, b});
            }
        }
        return found;
    }

    void play(const Slide& slide) {
        if (slide.to != slide.from) {
            const Cell step = step_towards(slide.from, slide.to);
            for (int pushed = run_length(slide.from, step, is_tile); pushed > 0; --pushed)
                board_.move(moved(slide.from, step, pushed), moved(slide.to, step, pushed));
        }
        board_.remove({slide.from, slide.partner});
    }

private:
    static bool is_tile(onet::Tile tile) { return tile > onet::empty; }
    static bool is_free(onet::Tile tile) { return tile == onet::empty; }

    bool sees(Cell a, Cell b) const { return onet::find_path(board_.grid(), a, b, is_free, {0}).has_value(); }

    /// How many cells in a row after `start` are like this.
    int run_length(Cell start, Cell step, bool (*is_like)(onet::Tile)) const {
        int length = 0;
        while (board_.grid().contains(start = moved(start, step, 1)) && is_like(board_[start])) ++length;
        return length;
    }

    bool can_push(Cell from, Cell to) const {
        const Cell step = step_towards(from, to);
        const int pushed = run_length(from, step, is_tile);
        return pushed > 0 && distance(from, to) <= run_length(moved(from, step, pushed), step, is_free);
    }

    onet::Board board_;
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    gridpuzzle::Rng rng(7);
    const auto dealt = onet::deal(Tiles(4, 8, 1), 8, rng, Sliding::with_grid);
    std::cout << onet::draw(dealt.board);
    std::cout << "The solver says: " << to_string(onet::solve(dealt.board).verdict) << '\n';

    onet::GameOf game(dealt, {.hints = 16}, 7);
    while (const auto slide = game.hint().move) {
        game.play(*slide);
        if (slide->to == slide->from) continue;
        std::cout << "The tile at " << to_string(slide->from) << " slides to " << to_string(slide->to) << " and meets "
                  << to_string(slide->partner) << ":\n"
                  << onet::draw(game.board());
    }
    std::cout << "The game is " << to_string(game.status()) << ".\n";
}
