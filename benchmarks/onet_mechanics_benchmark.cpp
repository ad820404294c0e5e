// What other rules cost beside a plain Board: onet/position/RULES/SIZE lists and plays moves, onet/frozen_deal/ deals.
#include <gridpuzzle/onet/board_of.hpp>
#include <gridpuzzle/onet/generate.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "measure.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using onet::Gravity;

std::vector<Cell> random_cells(const Tiles& tiles, std::size_t count, gridpuzzle::Rng& rng) {
    std::vector<Cell> cells(tiles.cells().begin(), tiles.cells().end());
    rng.shuffle(cells);
    cells.resize(count);
    return cells;
}

template <class Position>
using Make = std::function<Position(Tiles, gridpuzzle::Rng&)>;

/// Plays as a front end does, which must know what fell.
struct ReportingBoard : onet::Board {
    using Board::Board;
    std::vector<onet::Shift> shifts;

    void play(Move move) { Board::play(move, shifts); }
};

/// Copies each start, and lists the moves before each one of a random game. Items are moves.
template <class Position>
void list_and_play(benchmark::State& state, Size size, const Make<Position>& make) {
    gridpuzzle::Rng rng(1);
    std::vector<Position> starts;
    std::vector<std::vector<Move>> games(game_count(size));
    for (std::vector<Move>& game : games) {
        Position position = starts.emplace_back(make(shuffled(size, rng), rng));
        for (std::vector<Move> legal; !(legal = sorted(position.moves())).empty();)
            position.play(game.emplace_back(legal[rng.below(legal.size())]));
    }
    std::vector<Move> listed;
    measure(state, [&] {
        std::size_t moves = 0;
        for (std::size_t i = 0; i < games.size(); ++i) {
            Position position = starts[i];
            for (const Move move : games[i]) {
                position.moves(listed);
                benchmark::DoNotOptimize(listed.data());
                position.play(move);
            }
            moves += games[i].size();
        }
        return moves;
    });
}

template <class Position>
void add_position(const std::string& name, const Make<Position>& make) {
    for (const Size size : {usual_sizes[1], usual_sizes[3], large_sizes[2]})
        add_benchmark("onet/position/" + name + "/" + size.name(),
                      [=](benchmark::State& state) { list_and_play(state, size, make); });
}

template <class Position>
Make<Position> under(onet::Rules rules) {
    return [rules](const Tiles& tiles, gridpuzzle::Rng& /*rng*/) { return Position(tiles, rules); };
}

Make<onet::Board> with(const onet::Mechanics& mechanics) {
    return [mechanics](const Tiles& tiles, gridpuzzle::Rng& /*rng*/) { return onet::Board(tiles, {}, mechanics); };
}

struct Card {
    std::string name;
    int kind = 0;
};

onet::BoardOf<Card> of_cards(const Tiles& tiles, gridpuzzle::Rng& /*rng*/) {
    gridpuzzle::Grid<Card> cards(tiles.rows(), tiles.cols());
    for (const Cell cell : tiles.cells()) cards[cell] = {std::to_string(tiles[cell]), tiles[cell]};
    return {cards, &Card::kind};
}

onet::Board with_ice(const Tiles& tiles, gridpuzzle::Rng& rng) {
    return onet::Board(tiles, {}, {.ice = random_cells(tiles, tiles.size() / 4, rng)});
}

/// Kind 1 turns to stone.
onet::Board with_stones(Tiles tiles, gridpuzzle::Rng& /*rng*/) {
    onet::Mechanics mechanics;
    for (const Cell cell : tiles.cells())
        if (tiles[cell] == 1) tiles[mechanics.stones.emplace_back(cell)] = onet::wall;
    return onet::Board(tiles, {.gravity = Gravity::down}, mechanics);
}

onet::Board with_regions(const Tiles& tiles, gridpuzzle::Rng& /*rng*/) {
    const int bottom = tiles.rows() - 1;
    const onet::Region left{{0, 0}, {bottom, tiles.cols() / 2 - 1}, Gravity::down};
    const onet::Region right{{0, tiles.cols() / 2}, {bottom, tiles.cols() - 1}, Gravity::up};
    return onet::Board(tiles, {}, {.regions = {left, right}});
}

/// Deals 9 x 16 boards of 24 kinds, each with one cell in `one_in` frozen at random.
void frozen_deal(benchmark::State& state, std::size_t one_in, Gravity gravity) {
    const Tiles layout(9, 16, 1);
    gridpuzzle::Rng rng(1);
    double longest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const onet::Mechanics mechanics{.ice = random_cells(layout, layout.size() / one_in, rng)};
        const auto start = std::chrono::steady_clock::now();
        auto [board, solution] = onet::fill(layout, 24, rng, {.gravity = gravity}, mechanics);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        state.SetIterationTime(taken.count());
        longest = std::max(longest, taken.count());
        for (const Move move : solution) board.play(move);
        if (!board.cleared()) return fail(state, "a solution leaves tiles");
    }
    state.counters["max_us"] = longest * 1e6;
}

const bool added = [] {
    add_position("board", under<onet::Board>({}));
    add_position("falling", under<onet::Board>({.gravity = Gravity::down}));
    add_position("shifts", under<ReportingBoard>({.gravity = Gravity::down}));
    add_position("one_turn", under<onet::Board>({.max_turns = 1}));
    add_position("three_turns", under<onet::Board>({.max_turns = 3}));
    add_position<onet::BoardOf<Card>>("board_of", of_cards);
    add_position<onet::Board>("ice", with_ice);
    add_position("four_rivers", with({.neighbours_match = false}));
    add_position<onet::Board>("stones", with_stones);
    add_position<onet::Board>("regions", with_regions);
    add_position("cycle", with({.gravity_cycle = {Gravity::down, Gravity::left, Gravity::up, Gravity::right}}));

    const auto add_deal = [](const std::string& name, std::size_t one_in, Gravity gravity) {
        add_benchmark("onet/frozen_deal/" + name, [=](benchmark::State& state) { frozen_deal(state, one_in, gravity); })
            ->Iterations(50)
            ->UseManualTime()
            ->Unit(benchmark::kMicrosecond);
    };
    add_deal("quarter", 4, Gravity::none);
    add_deal("quarter_falling", 4, Gravity::down);
    add_deal("half", 2, Gravity::none);
    return true;
}();

}  // namespace
}  // namespace bench
