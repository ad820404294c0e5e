// Where the tiles of a board began, by their numbers and by their objects.
#pragma once

#include <gridpuzzle/onet/board_of.hpp>

namespace support {

/// The same board, on which each object is its own starting cell in reading order.
inline gridpuzzle::onet::BoardOf<int> with_objects(const gridpuzzle::onet::Board& board) {
    gridpuzzle::Grid<int> cells(board.rows(), board.cols());
    for (const gridpuzzle::Cell cell : cells.cells()) cells[cell] = cell.row * board.cols() + cell.col;
    return {cells, [&](int cell) { return board.grid().begin()[cell]; }, board.rules(), board.mechanics()};
}

inline gridpuzzle::Grid<int> numbers_on(const gridpuzzle::onet::Board& board) {
    gridpuzzle::Grid<int> numbers(board.rows(), board.cols());
    for (const gridpuzzle::Cell cell : numbers.cells()) numbers[cell] = board.number(cell);
    return numbers;
}

/// -1 for an empty cell.
inline gridpuzzle::Grid<int> objects_on(const gridpuzzle::onet::BoardOf<int>& board) {
    gridpuzzle::Grid<int> objects(board.rows(), board.cols(), -1);
    for (const gridpuzzle::Cell cell : objects.cells())
        if (board[cell] != nullptr) objects[cell] = *board[cell];
    return objects;
}

}  // namespace support
