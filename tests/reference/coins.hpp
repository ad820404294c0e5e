// The coin-flip chessboard, straight from its definition.
#pragma once

#include <gridpuzzle/grid.hpp>

namespace reference {

/// The XOR of the numbers of the squares that show heads.
inline int named_square(const gridpuzzle::Grid<bool>& coins) {
    int named = 0;
    for (const gridpuzzle::Cell cell : coins.cells())
        if (coins[cell]) named ^= cell.row * coins.cols() + cell.col;
    return named;
}

}  // namespace reference
