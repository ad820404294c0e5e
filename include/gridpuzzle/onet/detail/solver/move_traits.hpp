// What the playouts know about a move before they have learnt anything.
#pragma once

#include <gridpuzzle/onet/detail/model/chutes.hpp>
#include <gridpuzzle/onet/detail/solver/policy.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace gridpuzzle::onet::detail {

/// A tile never leaves its chute, so a kind and two chutes name the same move however far its tiles have fallen.
/// Moves are liked that disturb few tiles, and that wear down the short and the outer chutes, which opens the board.
/// Without gravity each cell stands for a chute, and all moves are liked alike.
class MoveTraits {
public:
    GRIDPUZZLE_COLD MoveTraits(const Grid<Tile>& grid, Gravity gravity)
        : codes_(std::bit_ceil(std::clamp<std::size_t>(32 * grid.size(), 64, 1U << 15))),
          places_(grid.rows(), grid.cols()),
          per_tile_(gravity == Gravity::none ? 0 : per_tile_above + per_tile_in_chute),
          burdens_at_start_(gravity == Gravity::none ? 1 : 2 * index(grid.rows() + grid.cols())) {
        for (const Cell cell : grid.cells()) {
            places_[cell] =
                gravity == Gravity::none ? Place{key_of(cell), 0, 0, 0} : place_in_chute(cell, whole(grid, gravity));
            if (is_tile(grid[cell])) burdens_at_start_[places_[cell].chute] += per_tile_;
        }
    }

    std::size_t codes() const { return codes_; }

    void start_playout() { burdens_ = burdens_at_start_; }

    void played(Move move) {
        burdens_[places_[move.a].chute] -= per_tile_;
        burdens_[places_[move.b].chute] -= per_tile_;
    }

    /// The same for either order of the two cells.
    Option option_for(Move move, Tile kind) const {
        const Place& a = places_[move.a];
        const Place& b = places_[move.b];
        const std::uint32_t code = (a.key + b.key + static_cast<std::uint16_t>(kind) * 0x9e3779b9U) >> 16;
        const Liking prior =
            a.liking + b.liking - burdens_[a.chute] - burdens_[b.chute] + per_line_apart * std::abs(a.line - b.line);
        return {static_cast<std::uint16_t>(code & (codes_ - 1)), static_cast<std::int16_t>(prior)};
    }

private:
    // Fitted to the longest random playouts of 9 x 16 and 12 x 24 deals. All but the last count against a move.
    static constexpr Liking per_tile_above = 18;
    static constexpr Liking per_tile_in_chute = 18;
    static constexpr Liking per_line_inwards = 37;
    static constexpr Liking per_line_apart = 9;

    struct Place {
        std::uint32_t key;
        std::uint32_t chute;
        int line;  ///< the row or column that the chute lies in
        Liking liking;
    };

    Place place_in_chute(Cell cell, Region board) const {
        const Chute chute = chute_through(cell, board);
        const bool upright = chute.up.col == 0;
        const int line = upright ? cell.col : cell.row;
        const int inwards = (std::min)(line, (upright ? places_.cols() : places_.rows()) - 1 - line);
        const int number = 2 * line + (chute.up.row + chute.up.col > 0 ? 1 : 0);
        // The chute's burden counts all its tiles as lying above this one.
        return {key_of({number, 0}), static_cast<std::uint32_t>(number), line,
                per_tile_above * chute.height_of(cell) - per_line_inwards * inwards};
    }

    static std::uint32_t key_of(Cell cell) {
        return static_cast<std::uint32_t>(Rng(std::uint64_t{index(cell.row)} << 32 | index(cell.col))());
    }

    std::size_t codes_;
    Grid<Place> places_;
    Liking per_tile_;
    Buffer<Liking> burdens_at_start_;
    Buffer<Liking> burdens_;  ///< by chute: what its tiles count against a move
};

}  // namespace gridpuzzle::onet::detail
