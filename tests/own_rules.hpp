// Rules as a game would write them, for the tests of all that takes any Playable. Each type costs seconds to compile.
#pragma once

#include <gridpuzzle/onet/board.hpp>

#include <utility>
#include <vector>

namespace own {

namespace onet = gridpuzzle::onet;
using Tiles = gridpuzzle::Grid<onet::Tile>;

/// Only the five members. Tiles match along a straight line, and fall.
struct Straight {
    onet::Board table;

    explicit Straight(Tiles tiles) : table(std::move(tiles), {0, false, onet::Gravity::down}) {}
    const onet::Board& board() const { return table; }
    std::vector<onet::Move> moves() const { return table.moves(); }
    void play(onet::Move move) { table.play(move); }
    bool cleared() const { return table.cleared(); }
    static int state() { return 0; }
};

/// The same, and a game may also shuffle it.
struct Shuffled : Straight {
    explicit Shuffled(Tiles tiles) : Straight(std::move(tiles)) {}
    Shuffled with_grid(Tiles tiles) const { return Shuffled(std::move(tiles)); }
};

/// How a rule changes its Board.
enum class Way { by_calls, by_edits, by_rebuilding };

/// Every optional member. As long as its own fields keep their defaults, it plays as its Board does.
struct House {
    onet::Board table;
    Way way = Way::by_calls;
    Tiles below = {};       ///< what a tile uncovers when it leaves its cell; not `by_calls`
    int moves_left = 9999;  ///< one more loses, even if it clears the board
    int bomb = -2;          ///< the number of a tile that must be gone when the fuse has burnt down
    int fuse = 9999;
    int boosters = 9999;  ///< it counts down even when it refuses

    const onet::Board& board() const { return table; }
    std::vector<onet::Move> moves() const { return table.moves(); }
    bool cleared() const { return table.cleared(); }

    /// Untrue, and to be ignored, since the rule can lose.
    static bool moves_never_close_links() { return true; }

    std::vector<int> state() const {
        std::vector<int> all(below.begin(), below.end());
        all.insert(all.end(), {moves_left, fuse, boosters});
        return all;
    }

    bool lost() const {
        if (fuse <= 0)
            for (const gridpuzzle::Cell cell : table.grid().cells())
                if (table.number(cell) == bomb) return true;
        return moves_left < 0;
    }

    void play(onet::Move move) {
        --moves_left, --fuse;
        if (way == Way::by_calls) table.play(move);
        else take_by_edits(move);
    }

    bool remove(onet::Move pair) {
        if (way == Way::by_calls) table.remove(pair);
        else take_by_edits(pair);
        return --boosters >= 0;
    }

    bool place(onet::Tile kind, onet::Move pair) {
        table.place(kind, pair);
        finish();
        return --boosters >= 0;
    }

    void set_gravity(onet::Gravity gravity) {
        table.set_gravity(gravity);
        finish();
    }

    House with_grid(Tiles tiles) const {
        House shuffled = *this;
        shuffled.table = table.with_grid(std::move(tiles));
        return shuffled;
    }

    void take_by_edits(onet::Move pair) {
        for (const gridpuzzle::Cell cell : {pair.a, pair.b}) table.take(cell);
        for (const gridpuzzle::Cell cell : {pair.a, pair.b})
            if (below.contains(cell) && below[cell] != onet::empty)
                table.put(cell, std::exchange(below[cell], onet::empty));
        table.settle();
        finish();
    }

    void finish() {
        if (way == Way::by_rebuilding) table = onet::Board(table.grid(), table.rules(), table.mechanics());
    }
};

/// An action is no pair, and may remove nothing: a row rolls by one cell, a limited number of times unless that is -1,
/// or a column of equal tiles leaves.
struct Conveyor {
    struct Action {
        bool rolls;
        int line;

        bool operator==(const Action&) const = default;
    };

    onet::Board table;
    int rolls_left;
    Way way;

    explicit Conveyor(Tiles tiles, int rolls = 3, Way how = Way::by_edits)
        : table(std::move(tiles)), rolls_left(rolls), way(how) {}
    const onet::Board& board() const { return table; }
    int state() const { return rolls_left; }
    Conveyor with_grid(Tiles other) const { return Conveyor(std::move(other), rolls_left, way); }
    bool cleared() const { return table.cleared(); }

    std::vector<Action> moves() const {
        std::vector<Action> actions;
        for (int row = 0; row < table.rows() && rolls_left != 0; ++row) actions.push_back({true, row});
        for (int col = 0; col < table.cols() && table.rows() == 3; ++col)
            if (table[{0, col}] > 0 && table[{0, col}] == table[{1, col}] && table[{0, col}] == table[{2, col}])
                actions.push_back({false, col});
        return actions;
    }

    void play(Action action) {
        if (action.rolls) {
            for (int col = 1; col < table.cols(); ++col) table.move({action.line, col}, {action.line, col - 1});
            rolls_left -= rolls_left > 0 ? 1 : 0;
        } else {
            for (int row = 0; row < table.rows(); ++row) table.take({row, action.line});
        }
        if (way == Way::by_rebuilding) table = onet::Board(table.grid());
    }
};

/// Derived from Board, with moves of its own: only tiles of one row match.
struct RowsOnly : onet::Board {
    using Board::Board;

    static int state() { return 0; }
    std::vector<onet::Move> moves() const {
        std::vector<onet::Move> found = Board::moves();
        std::erase_if(found, [](onet::Move move) { return move.a.row != move.b.row; });
        return found;
    }
};

}  // namespace own
