// The two textbook ways to test an Onet link, written to be fast of their kind, for boards of the usual sizes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "workloads.hpp"

namespace bench {

/// Tiles in a byte array, with an empty ring around them and a wall around that, so that no scan checks bounds.
/// `LinkTest` adds `connects`.
template <class LinkTest>
class ArrayBoard {
public:
    explicit ArrayBoard(const Tiles& tiles) : rows_(tiles.rows()), cols_(tiles.cols()) {
        bytes_.fill(255);
        for (int row = -1; row <= rows_; ++row) std::fill_n(bytes_.data() + number_of({row, -1}), cols_ + 2, 0);
        for (const Cell cell : tiles.cells()) bytes_.data()[number_of(cell)] = static_cast<std::uint8_t>(tiles[cell]);
    }

    void play(Move move) { bytes_.data()[number_of(move.a)] = bytes_.data()[number_of(move.b)] = 0; }

    void moves(std::vector<Move>& found) const {
        found.clear();
        for_each_move([&](Move move) {
            found.push_back(move);
            return true;
        });
    }

    /// Visits legal moves until `visit` returns false.
    template <class Visit>
    void for_each_move(Visit visit) const {
        // For each kind the last cell that held it, and for each cell the one before it.
        std::array<std::int16_t, 64> last{};
        std::array<std::int16_t, size> before;  // NOLINT(*-member-init): only what was written is read
        for (Cell cell; cell.row < rows_; ++cell.row) {
            for (cell.col = 0; cell.col < cols_; ++cell.col) {
                const int number = number_of(cell);
                const std::uint8_t kind = bytes_.data()[number];
                if (kind == 0) continue;
                for (int other = last[kind]; other != 0; other = before.data()[other])
                    if (static_cast<const LinkTest*>(this)->connects(cell_of(other), cell) &&
                        !visit(Move{cell_of(other), cell}))
                        return;
                before.data()[number] = last[kind];
                last[kind] = static_cast<std::int16_t>(number);
            }
        }
    }

protected:
    static constexpr int width = 32;
    static constexpr std::size_t size = std::size_t{14} * width;

    static int number_of(Cell cell) { return (cell.row + 2) * width + cell.col + 2; }
    static Cell cell_of(int number) { return {(number >> 5) - 2, (number & (width - 1)) - 2}; }
    bool is_free(int number) const { return bytes_.data()[number] == 0; }

private:
    int rows_;
    int cols_;
    std::array<std::uint8_t, size> bytes_{};
};

/// Casts rays from both tiles, then tries each line that crosses both rays.
class RayScan : public ArrayBoard<RayScan> {
public:
    using ArrayBoard::ArrayBoard;

    bool connects(Cell a, Cell b) const {
        return any_middle_leg(a, b, [](Cell, Cell) { return true; });
    }

    std::optional<onet::Path> path(Cell a, Cell b) const {
        std::optional<Move> best;
        std::pair lowest{3, 0};
        any_middle_leg(a, b, [&](Cell from, Cell to) {
            const std::pair cost{(from != a ? 1 : 0) + (to != b ? 1 : 0), onet::detail::steps_between(a, from) +
                                                                              onet::detail::steps_between(from, to) +
                                                                              onet::detail::steps_between(to, b)};
            if (cost < lowest) lowest = cost, best = Move{from, to};
            return false;
        });
        if (!best) return std::nullopt;
        onet::Path corners{a, best->a, best->b, b};
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        return corners;
    }

private:
    /// Calls `accept(from, to)` for free middle legs, until it returns true.
    template <class Accept>
    bool any_middle_leg(Cell a, Cell b, Accept accept) const {
        return (a.row != b.row && any_leg<1, width>(number_of(a), number_of(b), b.col - a.col, accept)) ||
               (a.col != b.col && any_leg<width, 1>(number_of(a), number_of(b), b.row - a.row, accept));
    }

    /// The rays run by `Along`, on which `b` lies `ahead` steps past `a`, and the middle leg by `Across`.
    template <int Along, int Across, class Accept>
    bool any_leg(int a, int b, int ahead, Accept accept) const {
        const int first = std::max(-free_cells(a, -Along), ahead - free_cells(b, -Along));
        const int last = std::min(free_cells(a, Along), ahead + free_cells(b, Along));
        for (int steps = first; steps <= last; ++steps) {
            const int from = a + steps * Along;
            const int to = b + (steps - ahead) * Along;
            const int end = std::max(from, to);
            int at = std::min(from, to) + Across;
            while (at != end && is_free(at)) at += Across;
            if (at == end && accept(cell_of(from), cell_of(to))) return true;
        }
        return false;
    }

    int free_cells(int from, int step) const {
        int count = 0;
        while (is_free(from += step)) ++count;
        return count;
    }
};

/// Breadth-first search by legs: everything that one leg reaches, then two, then three.
class BreadthFirst : public ArrayBoard<BreadthFirst> {
public:
    using ArrayBoard::ArrayBoard;

    bool connects(Cell a, Cell b) const {
        const int goal = number_of(b);
        std::array<bool, size> queued{};
        std::array<int, size> queue;  // NOLINT(*-member-init): only what was written is read
        std::size_t head = 0;
        std::size_t tail = 0;
        queue[tail++] = number_of(a);
        for (int leg = 0; leg < 3; ++leg) {
            for (const std::size_t end = tail; head != end; ++head) {
                for (const int step : {1, -1, width, -width}) {
                    int at = queue[head] + step;
                    for (; is_free(at); at += step)
                        if (!std::exchange(queued.data()[at], true)) queue[tail++] = at;
                    if (at == goal) return true;
                }
            }
        }
        return false;
    }
};

}  // namespace bench
