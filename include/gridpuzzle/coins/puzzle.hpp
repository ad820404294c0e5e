// One round of the coin-flip chessboard, with its answer.
#pragma once

#include <gridpuzzle/coins/strategy.hpp>
#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/random.hpp>

namespace gridpuzzle::coins {

/// The judge lays out `coins` (true is heads) and picks the square `key`.
/// The first player turns the coin on square `flip`, and the second player sees `flipped`.
struct Puzzle {
    Grid<bool> coins;
    int key = 0;
    int flip = 0;
    Grid<bool> flipped;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// The number of the square at `cell`, row by row from 0. A cell off the board is an Error.
inline int square_of(const Grid<bool>& coins, Cell cell) {
    detail::check_on_board(cell, coins.rows(), coins.cols());
    return cell.row * coins.cols() + cell.col;
}

/// The position of a square. A square off the board is an Error.
inline Cell cell_of(const Grid<bool>& coins, int square) {
    const int count = static_cast<int>(coins.size());
    if (square < 0 || square >= count)
        detail::fail("square ", square, " is off the board: it has ", count, " squares, numbered from 0");
    return {square / coins.cols(), square % coins.cols()};
}

/// The puzzle of given coins and a given key. The errors are those of `flip_for`.
inline Puzzle make_puzzle(Grid<bool> coins, int key) {
    const int flip = flip_for(coins, key);
    Grid<bool> flipped = coins;
    bool& coin = flipped[cell_of(coins, flip)];
    coin = !coin;
    return {std::move(coins), key, flip, std::move(flipped)};
}

/// Fair coins and a random key. Sides that are not powers of two, or more than `max_coins`, are an Error.
inline Puzzle random_puzzle(int rows, int cols, Rng& rng) {
    if (rows < 0 || cols < 0) detail::fail("a board of ", rows, " x ", cols, " has a negative size");
    detail::check_coin_count(std::uint64_t{detail::index(rows)} * detail::index(cols));
    Grid<bool> coins(rows, cols);
    std::uint64_t tosses = 0;
    for (std::size_t square = 0; square < coins.size(); ++square) {
        if (square % 64 == 0) tosses = rng();
        coins.begin()[square] = (tosses >> square % 64 & 1) != 0;
    }
    return make_puzzle(std::move(coins), rng.below(rows * cols));
}

/// A random puzzle on the 8 x 8 chessboard.
inline Puzzle random_puzzle(Rng& rng) { return random_puzzle(8, 8, rng); }

}  // namespace gridpuzzle::coins
