// A rule whose action is its own type: the sliding tiles of KShisen's Chinese style.
//
// Ordinary links have at most one turn. Two equal tiles in different rows and columns also match if the first can be
// pushed until it is level with the second, and then sees it. It pushes the tiles next to it, which stay where they
// end.
#include <gridpuzzle/onet.hpp>

#include <algorithm>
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
    explicit Sliding(Tiles tiles) : tiles_(std::move(tiles)) {}

    const Tiles& grid() const { return tiles_; }
    bool cleared() const { return std::none_of(tiles_.begin(), tiles_.end(), is_tile); }
    static Sliding with_grid(Tiles tiles) { return Sliding(std::move(tiles)); }

    std::vector<Slide> moves() const {
        std::vector<Slide> found;
        for (const Cell a : tiles_.cells()) {
            for (const Cell b : tiles_.cells()) {
                if (!is_tile(tiles_[a]) || tiles_[a] != tiles_[b]) continue;
                if (a < b && links(a, b, 1)) found.push_back({a, a, b});
                if (a.row == b.row || a.col == b.col) continue;
                for (const Cell level : {Cell{a.row, b.col}, Cell{b.row, a.col}})
                    if (can_push(a, level) && links(level, b, 0)) found.push_back({a, level, b});
            }
        }
        return found;
    }

    void play(const Slide& slide) {
        if (slide.to != slide.from) {
            const Cell step = step_towards(slide.from, slide.to);
            for (int pushed = run_length(slide.from, step, is_tile); pushed > 0; --pushed)
                std::swap(tiles_[moved(slide.from, step, pushed)], tiles_[moved(slide.to, step, pushed)]);
        }
        tiles_[slide.from] = tiles_[slide.partner] = onet::empty;
    }

private:
    static bool is_tile(onet::Tile tile) { return tile > onet::empty; }
    static bool is_free(onet::Tile tile) { return tile == onet::empty; }

    bool links(Cell a, Cell b, int max_turns) const {
        return onet::find_path(tiles_, a, b, is_free, {max_turns}).has_value();
    }

    /// How many cells in a row after `start` are like this.
    int run_length(Cell start, Cell step, bool (*is_like)(onet::Tile)) const {
        int length = 0;
        while (tiles_.contains(start = moved(start, step, 1)) && is_like(tiles_[start])) ++length;
        return length;
    }

    bool can_push(Cell from, Cell to) const {
        const Cell step = step_towards(from, to);
        const int pushed = run_length(from, step, is_tile);
        return pushed > 0 && distance(from, to) <= run_length(moved(from, step, pushed), step, is_free);
    }

    Tiles tiles_;
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    gridpuzzle::Rng rng(7);
    const auto dealt = onet::deal(Tiles(4, 8, 1), 8, rng, Sliding::with_grid);
    std::cout << onet::draw(onet::Board(dealt.board.grid()));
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
