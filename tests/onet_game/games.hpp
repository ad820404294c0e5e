// Boards drawn as text, and ways to play them.
#pragma once

#include <gridpuzzle/onet/game.hpp>

#include <support.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace games {

using namespace gridpuzzle;
using namespace gridpuzzle::onet;

/// One character to a cell: a digit, `.` for empty or `#` for a wall.
inline Grid<Tile> drawn(std::initializer_list<std::string_view> rows) {
    std::vector<std::vector<Tile>> tiles;
    for (const std::string_view row : rows) {
        tiles.emplace_back();
        for (const char mark : row)
            tiles.back().push_back(mark == '.' ? empty : mark == '#' ? wall : static_cast<Tile>(mark - '0'));
    }
    return Grid<Tile>(tiles);
}

inline Game game_on(std::initializer_list<std::string_view> rows, Settings settings = {}) {
    settings.board = drawn(rows);
    return {settings, 1};
}

/// Clicks both cells, and returns what the second click did.
inline Selection click(Game& game, Cell a, Cell b) {
    REQUIRE(game.select(a).outcome == SelectOutcome::selected);
    return game.select(b);
}

inline Selection match(Game& game, Cell a, Cell b) {
    Selection event = click(game, a, b);
    REQUIRE(event.outcome == SelectOutcome::cleared);
    return event;
}

inline Selection match(Game& game, Move move) { return match(game, move.a, move.b); }

/// In an order that no platform changes.
inline std::vector<Move> sorted_moves(const Board& board) {
    std::vector<Move> moves = board.moves();
    for (Move& move : moves) move = {std::min(move.a, move.b), std::max(move.a, move.b)};
    std::sort(moves.begin(), moves.end());
    return moves;
}

/// With no budget, a hint can be safe only if it needs no search.
template <class Position>
bool wins_by_kept_hints(GameOf<Position> game) {
    game.add_hints(max_undo_steps);
    while (game.hint(0).outcome == HintOutcome::safe) {
        const Move move = *game.hint().move;
        const Selection event = game.play(move.b, move.a);
        REQUIRE((event.outcome == SelectOutcome::cleared && !event.reshuffle));
    }
    return game.status() == Status::won;
}

inline bool solvable(const Board& board) { return solve(board).verdict == Verdict::solvable; }

inline std::vector<Tile> sorted_tiles(const Grid<Tile>& grid) {
    std::vector<Tile> tiles;
    for (const Tile tile : grid)
        if (tile > empty) tiles.push_back(tile);
    std::sort(tiles.begin(), tiles.end());
    return tiles;
}

/// The grid with a 1 for every tile.
inline Grid<Tile> shape_of(Grid<Tile> grid) {
    for (Tile& tile : grid) tile = std::min(tile, Tile{1});
    return grid;
}

/// Pairs, holes and walls anywhere, so the board may be stuck, lost, empty or in mid-air.
inline Grid<Tile> random_tiles(int rows, int cols, Rng& rng) {
    Grid<Tile> grid(rows, cols);
    Tile* next = grid.begin();
    for (int walls = rng.below(rows * cols / 2 + 1); walls > 0; --walls) *next++ = wall;
    for (; grid.end() - next >= 2 && rng.below(10) != 0; next += 2)
        next[0] = next[1] = static_cast<Tile>(1 + rng.below(5));
    rng.shuffle(grid);
    return grid;
}

inline Rules random_rules(Rng& rng) { return {rng.below(4), rng.below(2) == 0, static_cast<Gravity>(rng.below(9))}; }

}  // namespace games
