#include "workloads.hpp"

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/onet/board.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace bench {

Tiles shuffled(Size size, gridpuzzle::Rng& rng) {
    std::vector<onet::Tile> kinds(static_cast<std::size_t>(size.kinds));
    std::iota(kinds.begin(), kinds.end(), 1);
    return gridpuzzle::paired_grid(size.rows, size.cols, kinds, rng);
}

std::vector<Move> sorted(std::vector<Move> moves) {
    for (Move& move : moves)
        if (move.b < move.a) std::swap(move.a, move.b);
    std::sort(moves.begin(), moves.end());
    return moves;
}

std::vector<Move> equal_pairs(const Tiles& tiles) {
    std::vector<Move> pairs;
    std::map<onet::Tile, std::vector<Cell>> cells_of;
    for (const Cell cell : tiles.cells())
        if (tiles[cell] > onet::empty) cells_of[tiles[cell]].push_back(cell);
    for (const Cell a : tiles.cells())
        for (const Cell b : cells_of[tiles[a]])
            if (a < b) pairs.push_back({a, b});
    return pairs;
}

int cost_of(const onet::Path& path) {
    int cost = path.empty() ? 0 : 1024 * (static_cast<int>(path.size()) - 2);
    for (std::size_t i = 1; i < path.size(); ++i) cost += onet::detail::steps_between(path[i - 1], path[i]);
    return cost;
}

const std::vector<Game>& games_of(Size size, onet::Gravity gravity) {
    static std::map<std::pair<std::string, onet::Gravity>, std::vector<Game>> recorded;
    std::vector<Game>& games = recorded[{size.name(), gravity}];
    for (gridpuzzle::Rng rng(1); games.size() < game_count(size);) {
        Game game;
        for (onet::Board board(shuffled(size, rng), {.gravity = gravity}); !board.cleared() && !board.stuck();) {
            const std::vector<Move> legal = sorted(board.moves());
            game.push_back({board.grid(), equal_pairs(board.grid()), legal, legal[rng.below(legal.size())]});
            board.play(game.back().played);
        }
        if (!game.empty()) games.push_back(std::move(game));
    }
    return games;
}

std::vector<const Turn*> turns_in(Size size, Phase phase) {
    std::vector<const Turn*> turns;
    for (const Game& game : games_of(size)) {
        for (std::size_t played = 0; played < game.size(); ++played) {
            const double gone = 2 * static_cast<double>(played) / (size.rows * size.cols);
            if (phase.from <= gone && gone < phase.to) turns.push_back(&game[played]);
        }
    }
    return turns;
}

}  // namespace bench
