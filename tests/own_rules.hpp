// Rules as a game would write them, for the tests of all that takes any Playable.
#pragma once

#include <gridpuzzle/onet/board.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace own {

namespace onet = gridpuzzle::onet;
using Tiles = gridpuzzle::Grid<onet::Tile>;

/// Only the four members. Tiles match along a straight line, and fall.
struct Straight {
    onet::Board board;

    explicit Straight(Tiles tiles) : board(std::move(tiles), {0, false, onet::Gravity::down}) {}
    const Tiles& grid() const { return board.grid(); }
    std::vector<onet::Move> moves() const { return board.moves(); }
    void play(onet::Move move) { board.play(move); }
    bool cleared() const { return board.cleared(); }
};

/// The same, and a game may also shuffle it, remove a pair and place one.
struct Boosted : Straight {
    explicit Boosted(Tiles tiles) : Straight(std::move(tiles)) {}
    Boosted with_grid(Tiles tiles) const { return Boosted(std::move(tiles)); }
};

/// An action is no pair, and may remove nothing: a row rolls by one cell, a limited number of times unless that is -1,
/// or a column of equal tiles leaves.
struct Conveyor {
    struct Action {
        bool rolls;
        int line;

        bool operator==(const Action&) const = default;
    };

    Tiles tiles;
    int rolls_left = 3;

    const Tiles& grid() const { return tiles; }
    int state() const { return rolls_left; }
    Conveyor with_grid(Tiles other) const { return {std::move(other), rolls_left}; }
    bool cleared() const { return tiles == Tiles(tiles.rows(), tiles.cols()); }

    std::vector<Action> moves() const {
        std::vector<Action> actions;
        for (int row = 0; row < tiles.rows() && rolls_left != 0; ++row) actions.push_back({true, row});
        for (int col = 0; col < tiles.cols() && tiles.rows() == 3; ++col)
            if (tiles[{0, col}] > 0 && tiles[{0, col}] == tiles[{1, col}] && tiles[{0, col}] == tiles[{2, col}])
                actions.push_back({false, col});
        return actions;
    }

    void play(Action action) {
        if (action.rolls) {
            onet::Tile* const row = &tiles[{action.line, 0}];
            std::rotate(row, row + 1, row + tiles.cols());
            rolls_left -= rolls_left > 0 ? 1 : 0;
        } else {
            for (int row = 0; row < tiles.rows(); ++row) tiles[{row, action.line}] = onet::empty;
        }
    }
};

}  // namespace own
