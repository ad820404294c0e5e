// The two-turn links of a small board whose kinds have up to four tiles, as tables that answer without a branch.
//
// The static solver asks about ten kinds for each pair that it removes, and whether two tiles link is too random to
// predict. So the tables are worked out for the whole board at once, in loops that compilers vectorise, and are not
// kept up to date: as tiles leave they miss new links, but never give a false one.
#pragma once

#include <gridpuzzle/onet/detail/links/occupancy.hpp>
#include <gridpuzzle/onet/detail/model/tiles_by_kind.hpp>

#include <cstring>

namespace gridpuzzle::onet::detail {

/// Bit 4 i + j stands for tiles i and j of a kind, where i < j.
using PairSet = std::uint32_t;

class LinkSnapshot {
public:
    static bool suits(const Grid<Tile>& grid, Rules rules, const TilesByKind& kinds) {
        return rules.max_turns >= 2 && grid.rows() + grid.cols() + 4 <= 32 &&
               std::all_of(kinds.groups().begin(), kinds.groups().end(),
                           [](TilesByKind::Group group) { return group.count <= 4; });
    }

    LinkSnapshot(const Grid<Tile>& grid, const TilesByKind& kinds)
        : rows_{index(grid.rows()), index(grid.cols()), grid.cols() + 2, 0, lanes},
          cols_{index(grid.cols()), index(grid.rows()), 0, grid.cols() + 2, rows_.end},
          words_(cols_.end),
          lookups_(kinds.groups().size()) {
        Lookups* next = lookups_.data();
        for (const TilesByKind::Group group : kinds.groups()) {
            const Cell* const cells = kinds.cells(group);
            Lookups& of_kind = *next++;
            for (std::size_t i = 0; i < group.count; ++i)
                of_kind.reach[i] = {rows_.reach_at(cells[i].row, cells[i].col),
                                    cols_.reach_at(cells[i].col, cells[i].row)};
            for (std::size_t pair = 0; pair < pairs.size(); ++pair)
                if (const auto [i, j] = pairs[pair]; j < group.count)
                    of_kind.between[pair] = {rows_.between_at(cells[i].row, cells[j].row),
                                             cols_.between_at(cells[i].col, cells[j].col)};
        }
    }

    void take(const Occupancy& occupancy) {
        // The lines of either axis have their own bits in a set.
        Masks in_rows{};
        for (std::size_t row = 0; row < rows_.size + 2; ++row)
            in_rows[row] = static_cast<Lines>(occupancy.blocked_in_row(static_cast<int>(row) - 1));
        // A search that is stuck looks again, for the pairs that would help.
        if (std::exchange(taken_, in_rows) == in_rows) return;
        Masks in_cols{};
        for (std::size_t col = 0; col < cols_.size + 2; ++col)
            in_cols[col] = static_cast<Lines>(occupancy.blocked_in_col(static_cast<int>(col) - 1)) << rows_.first_bit;
        fill(rows_, in_rows, in_cols);
        fill(cols_, in_cols, in_rows);
    }

    /// The pairs of the kind's places that link, whether tiles still stand on them or not.
    PairSet links_of(std::size_t kind) const {
        const Lookups& at = lookups_[kind];
        std::array<Lines, 4> reach{};
        GRIDPUZZLE_UNROLL
        for (std::size_t i = 0; i < 4; ++i) reach[i] = words_[at.reach[i].in_rows] | words_[at.reach[i].in_cols];
        PairSet linked = 0;
        GRIDPUZZLE_UNROLL
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            const auto [i, j] = pairs[pair];
            const Lines between = words_[at.between[pair].in_rows] & words_[at.between[pair].in_cols];
            linked |= ((reach[i] & reach[j] & between) != 0 ? 1U : 0U) << (4 * i + j);
        }
        return linked;
    }

private:
    /// A bit for each column and then for each row, those of the ring included.
    using Lines = std::uint32_t;
    static constexpr std::size_t lanes = 4;
    using Block = std::array<Lines, lanes>;
    /// What is blocked in each row, or in each column, from the ring's on.
    using Masks = std::array<Lines, 32>;
    static constexpr std::array<std::array<std::size_t, 2>, 6> pairs{{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};

    /// Where in `words_` the two tables of the rows lie; for the columns, exchange the two words throughout.
    /// One has the rows that each cell reaches, and the other the columns that are free between any two rows.
    struct Axis {
        std::size_t size;
        std::size_t cross_size;
        int first_bit;  ///< of its own lines
        int first_cross_bit;
        std::size_t reach;
        std::size_t between = reach + size * padded(cross_size);
        std::size_t end = between + size * padded(size);

        std::uint16_t reach_at(int row, int col) const { return place(reach, index(row), index(col)); }
        std::uint16_t between_at(int a, int b) const {
            return place(between, index((std::max)(a, b)), index((std::min)(a, b)));
        }
        /// A table is stored in blocks of `lanes` columns.
        std::uint16_t place(std::size_t table, std::size_t row, std::size_t col) const {
            return static_cast<std::uint16_t>(table + col / lanes * lanes * size + row * lanes + col % lanes);
        }
    };

    /// Two places in `words_`. Place 0 holds no line, and serves the tiles that a kind lacks.
    struct Lookup {
        std::uint16_t in_rows = 0;
        std::uint16_t in_cols = 0;
    };

    struct Lookups {
        std::array<Lookup, 4> reach;
        std::array<Lookup, 6> between;
    };

    static constexpr std::size_t padded(std::size_t count) { return (count + lanes - 1) / lanes * lanes; }

    void fill(const Axis& axis, const Masks& in_rows, const Masks& in_cols) {
        for (std::size_t first = 0; first < axis.cross_size; first += lanes) fill_reach(axis, in_cols, first);
        for (std::size_t first = 0; first < axis.size; first += lanes) fill_between(axis, in_rows, first);
    }

    /// For a block of columns: a cell inherits from a free cell above it, and reaches down to the first blocked one.
    void fill_reach(const Axis& axis, const Masks& in_cols, std::size_t first_col) {
        Lines* const words = &words_[axis.reach + first_col * axis.size];
        const std::size_t size = axis.size;
        const Lines ring = Lines{1} << axis.first_bit;
        Block blocked;  // NOLINT(*-member-init)
        std::memcpy(blocked.data(), &in_cols[first_col + 1], sizeof blocked);
        Block own{ring, ring, ring, ring};
        Block upwards = own;
        for (std::size_t row = 0; row < size; ++row) {
            Block reach;  // NOLINT(*-member-init)
            for (std::size_t i = 0; i < lanes; ++i) {
                upwards[i] &= (blocked[i] & own[i]) == 0 ? ~Lines{0} : 0;
                own[i] *= 2;
                upwards[i] |= own[i];
                // Taking the next row's bit away borrows through all the free rows.
                reach[i] = upwards[i] | ((blocked[i] - 2 * own[i]) & ~blocked[i]);
            }
            std::memcpy(words + row * lanes, reach.data(), sizeof reach);
        }
    }

    /// From a block of rows to each later row: what was free up to the row before, and is free in that too.
    void fill_between(const Axis& axis, const Masks& in_rows, std::size_t first_row) {
        Lines* const words = &words_[axis.between + first_row * axis.size];
        const std::size_t size = axis.size;
        // All rows stay in the set, so that the two axes' tables can be ANDed.
        const Lines cross_lines = ((Lines{1} << (axis.cross_size + 2)) - 1) << axis.first_cross_bit;
        Block from{};
        for (std::size_t i = 0; i < lanes; ++i) from[i] = Lines{4} << first_row << i;
        Block between{};
        for (std::size_t row = first_row; row < size; ++row) {
            // Nothing lies between a row and itself or the next.
            const Lines passed = (Lines{2} << row) - 1;
            const Lines free_before = ~(in_rows[row] & cross_lines);
            for (std::size_t i = 0; i < lanes; ++i)
                between[i] = (between[i] & free_before) | ((from[i] & passed) == 0 ? ~Lines{0} : 0);
            std::memcpy(words + row * lanes, between.data(), sizeof between);
        }
    }

    Axis rows_;
    Axis cols_;
    Masks taken_{};
    Buffer<Lines> words_;
    Buffer<Lookups> lookups_;  ///< by kind
};

}  // namespace gridpuzzle::onet::detail
