// The best path of every two equal tiles before each move: from a Board, and from find_path on each kind of grid.
// Names run onet/best_path/WAY/SIZE.
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/path.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "baselines.hpp"
#include "measure.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

constexpr int most_rows = 10;
constexpr int most_cols = 18;

struct ReturnedByBoard : onet::Board {
    using Board::Board;

    bool path(Cell a, Cell b, onet::Path& corners) const {
        corners = Board::path(a, b).value_or(onet::Path());
        return !corners.empty();
    }
};

struct OnGrid {
    Tiles tiles;

    void play(Move move) { tiles[move.a] = tiles[move.b] = onet::empty; }
    bool path(Cell a, Cell b, onet::Path& corners) const {
        return onet::find_path(tiles, a, b, std::logical_not{}, {}, corners);
    }
};

/// `Rows` is nested vectors or arrays.
template <class Rows>
struct OnRows {
    Rows rows{};

    explicit OnRows(const Tiles& tiles) {
        if constexpr (requires { rows.resize(0); })
            rows.assign(onet::detail::index(tiles.rows()), std::vector<int>(onet::detail::index(tiles.cols())));
        for (const Cell cell : tiles.cells()) at(cell) = tiles[cell];
    }

    int& at(Cell cell) { return rows[onet::detail::index(cell.row)][onet::detail::index(cell.col)]; }
    void play(Move move) { at(move.a) = at(move.b) = 0; }
    bool path(Cell a, Cell b, onet::Path& corners) const {
        return onet::find_path(rows, a, b, std::logical_not{}, {}, corners);
    }
};

class ByFunction {
public:
    explicit ByFunction(const Tiles& tiles) : rows_(tiles.rows()), cols_(tiles.cols()) {
        for (const Cell cell : tiles.cells()) taken_[number_of(cell)] = tiles[cell] != onet::empty;
    }

    void play(Move move) { taken_[number_of(move.a)] = taken_[number_of(move.b)] = false; }
    bool path(Cell a, Cell b, onet::Path& corners) const {
        const auto is_free = [this](Cell cell) { return !taken_[number_of(cell)]; };
        return onet::find_path(rows_, cols_, a, b, is_free, {}, corners);
    }

private:
    static std::size_t number_of(Cell cell) { return onet::detail::index(cell.row * most_cols + cell.col); }

    int rows_;
    int cols_;
    std::array<bool, std::size_t{most_rows} * most_cols> taken_{};
};

/// Sets each board up, and calls `found(corners)` for every equal pair that links. Returns the number of pairs.
template <class Way, class Found>
std::size_t replay(const std::vector<Game>& games, Found found) {
    onet::Path corners;
    std::size_t pairs = 0;
    for (const Game& game : games) {
        Way way{game.front().tiles};
        for (const Turn& turn : game) {
            for (const Move pair : turn.equal_pairs)
                if (way.path(pair.a, pair.b, corners)) found(corners);
            pairs += turn.equal_pairs.size();
            way.play(turn.played);
        }
    }
    return pairs;
}

template <class Way>
std::vector<int> costs_by(const std::vector<Game>& games) {
    std::vector<int> costs;
    replay<Way>(games, [&](const onet::Path& corners) { costs.push_back(cost_of(corners)); });
    return costs;
}

template <class Way>
void add_way(const std::string& name, Size size) {
    add_benchmark("onet/best_path/" + name + "/" + size.name(), [size](benchmark::State& state) {
        const std::vector<Game>& games = games_of(size);
        if (costs_by<Way>(games) != costs_by<RayScan>(games)) return fail(state, "a wrong path");
        measure(state,
                [&] { return replay<Way>(games, [](onet::Path& corners) { benchmark::DoNotOptimize(corners); }); });
    });
}

/// Arrays have their size in their type, and each type is compiled anew, so one size stands for all.
constexpr Size array_size = usual_sizes.back();

const bool added = [] {
    for (const Size size : usual_sizes) {
        add_way<RayScan>("ray_scan", size);
        add_way<onet::Board>("board", size);
        add_way<ReturnedByBoard>("board_returning", size);
        add_way<OnGrid>("grid", size);
        add_way<OnRows<std::vector<std::vector<int>>>>("vectors", size);
        add_way<ByFunction>("function", size);
    }
    add_way<OnRows<std::array<std::array<int, array_size.cols>, array_size.rows>>>("arrays", array_size);
    add_way<OnRows<int[array_size.rows][array_size.cols]>>("c_array", array_size);
    return true;
}();

}  // namespace
}  // namespace bench
