// The two textbook ways to test an Onet link, written to be fast of their kind.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "workloads.hpp"

namespace bench {

/// Tiles in a byte array, with an empty ring around them and a wall around that, so that no scan checks bounds.
/// `LinkTest` adds `connects`. The array has room for boards of four rows and four columns less.
template <class LinkTest, int Height, int Width>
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
    static constexpr int width = Width;
    static constexpr std::size_t size = std::size_t{Height} * width;

    static int number_of(Cell cell) { return (cell.row + 2) * width + cell.col + 2; }
    static Cell cell_of(int number) {
        return {(number >> std::countr_zero(unsigned{width})) - 2, (number & (width - 1)) - 2};
    }
    bool is_free(int number) const { return bytes_.data()[number] == 0; }

private:
    int rows_;
    int cols_;
    std::array<std::uint8_t, size> bytes_{};
};

/// Casts rays from both tiles, then tries each line that crosses both rays.
template <int Height, int Width>
class RayScanOf : public ArrayBoard<RayScanOf<Height, Width>, Height, Width> {
    using Array = ArrayBoard<RayScanOf, Height, Width>;
    using Array::cell_of, Array::is_free, Array::number_of;

public:
    using Array::Array;

    bool connects(Cell a, Cell b) const {
        return any_middle_leg(
            a, b, [](int, int) { return true; }, [](int, int) { return true; });
    }

    /// Scans only the legs that would beat the best so far.
    bool path(Cell a, Cell b, onet::Path& corners) const {
        int from = 0;
        int to = 0;
        int lowest = 1 << 30;
        int cost = 0;
        const auto would_be_better = [&](int steps, int ahead) {
            const int detour = std::abs(steps) + std::abs(steps - ahead) - std::abs(ahead);
            cost = 1024 * (int{steps != 0} + int{steps != ahead}) + detour;
            return cost < lowest;
        };
        any_middle_leg(a, b, would_be_better,
                       [&](int start, int end) { return lowest = cost, from = start, to = end, false; });
        corners.clear();
        if (from == 0) return false;
        corners.resize(2 + static_cast<std::size_t>(lowest / 1024));
        corners[1] = cell_of(from);
        if (to != number_of(b)) corners[corners.size() - 2] = cell_of(to);
        corners.front() = a;
        corners.back() = b;
        return true;
    }

    std::optional<onet::Path> path(Cell a, Cell b) const {
        onet::Path corners;
        if (!path(a, b, corners)) return std::nullopt;
        return corners;
    }

private:
    /// Calls `accept(from, to)` for each free middle leg that is `wanted(steps, ahead)`, until it returns true.
    template <class Wanted, class Accept>
    bool any_middle_leg(Cell a, Cell b, Wanted wanted, Accept accept) const {
        return (a.row != b.row && any_leg<1, Width>(number_of(a), number_of(b), b.col - a.col, wanted, accept)) ||
               (a.col != b.col && any_leg<Width, 1>(number_of(a), number_of(b), b.row - a.row, wanted, accept));
    }

    /// The rays run by `Along`, on which `b` lies `ahead` steps past `a`, and the middle leg by `Across`.
    template <int Along, int Across, class Wanted, class Accept>
    bool any_leg(int a, int b, int ahead, Wanted wanted, Accept accept) const {
        const int first = std::max(-free_cells(a, -Along), ahead - free_cells(b, -Along));
        const int last = std::min(free_cells(a, Along), ahead + free_cells(b, Along));
        for (int steps = first; steps <= last; ++steps) {
            const int from = a + steps * Along;
            const int to = b + (steps - ahead) * Along;
            if (!wanted(steps, ahead)) continue;
            const int end = std::max(from, to);
            int at = std::min(from, to) + Across;
            while (at != end && is_free(at)) at += Across;
            if (at == end && accept(from, to)) return true;
        }
        return false;
    }

    int free_cells(int from, int step) const {
        int count = 0;
        while (is_free(from += step)) ++count;
        return count;
    }
};

using RayScan = RayScanOf<14, 32>;
using LargeRayScan = RayScanOf<20, 64>;

/// Breadth-first search by legs: everything that one leg reaches, then two, then three.
class BreadthFirst : public ArrayBoard<BreadthFirst, 14, 32> {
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
