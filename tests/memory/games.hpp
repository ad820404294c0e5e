// Memory games for tests.
#pragma once

#include <gridpuzzle/memory.hpp>

#include <string>
#include <vector>

#include "support.hpp"

namespace memory = gridpuzzle::memory;
using gridpuzzle::Cell;
using gridpuzzle::Grid;
using gridpuzzle::Rng;
using memory::Outcome;
using memory::Status;

inline memory::Game<char> game_of(const std::vector<std::string>& rows, int trials = 5) {
    return memory::Game(Grid<char>(rows), trials);
}

/// Plays a whole turn, and returns the outcome of its second flip.
template <class Letter>
Outcome turn(memory::Game<Letter>& game, Cell first, Cell second) {
    REQUIRE(game.flip(first).outcome == Outcome::turned);
    return game.flip(second).outcome;
}

/// A small game of either deal.
inline memory::Game<char> any_game(Rng& rng, int trials) {
    const auto deal = rng.below(2) == 0 ? memory::Deal::paired : memory::Deal::random;
    const int rows = 2 + rng.below(3);
    const int cols = deal == memory::Deal::paired ? 2 + 2 * rng.below(2) : 1 + rng.below(5);
    const std::string letters = std::string("ABCDEFGH").substr(0, 2 + rng.below(7U));
    return {{rows, cols, trials, deal}, letters, rng};
}

/// A cell of the board or of the ring around it.
inline Cell any_cell(const memory::View<char>& view, Rng& rng) {
    return {rng.below(view.rows() + 2) - 1, rng.below(view.cols() + 2) - 1};
}
