// How the playouts choose: by weights that can be taught, in whole numbers, so that every platform chooses alike.
#pragma once

#include <gridpuzzle/onet/detail/model/gravity.hpp>
#include <gridpuzzle/random.hpp>

#include <bit>
#include <cstdlib>

namespace gridpuzzle::onet::detail {

/// The logarithm of a weight: 64 more make a choice twice as likely.
using Liking = std::int32_t;
inline constexpr Liking doubling = 64;

/// For a number from 1 up. Between two powers of two it follows a straight line.
constexpr Liking rough_log(std::uint32_t number) {
    const int whole = 31 - std::countl_zero(number);
    return (whole - 1) * doubling + static_cast<Liking>(std::uint64_t{number} * doubling >> whole);
}

/// Add one of these at random to each liking, and the highest sum wins in proportion to its weight (the Gumbel trick).
/// Unlike a draw from the total weight, that does not depend on the order of the options.
inline constexpr std::array<std::int16_t, 256> luck = [] {
    std::array<std::int16_t, 256> values{};
    std::uint32_t waited = 0;  // the mean of the i-th smallest of 256 exponential waiting times
    for (std::uint32_t i = 0; i < 256; ++i)
        values[i] = static_cast<std::int16_t>(-rough_log(waited += (1U << 20) / (256 - i)));
    return values;
}();

/// A move on offer. Moves with the same code share what is learnt.
struct Option {
    std::uint16_t code;
    std::int16_t prior;  ///< its liking before anything is learnt
};

/// The choices of one playout.
struct Choices {
    struct Step {
        std::uint32_t end;  ///< of its options
        std::uint16_t chosen_code;
    };

    Buffer<Option> options;
    Buffer<Step> steps;
};

class Policy {
public:
    explicit Policy(std::size_t codes) : likings_(codes) {}

    Liking liking(Option option) const { return likings_[option.code] + option.prior; }

    /// Makes these choices more likely: at each step the chosen code gains, and all options pay for it by their weight.
    void learn(const Choices& choices) {
        std::size_t first = 0;
        for (const Choices::Step step : choices.steps) {
            learn_step(&choices.options[first], step.end - first, step.chosen_code);
            first = step.end;
        }
    }

    /// A step with more options teaches nothing, which bounds the memory.
    static constexpr std::size_t most_options = 64;

private:
    static constexpr Liking rate = 92;  // a factor of e

    void learn_step(const Option* options, std::size_t count, std::uint16_t chosen_code) {
        Liking highest = liking(options[0]);
        for (std::size_t i = 1; i < count; ++i) highest = (std::max)(highest, liking(options[i]));
        std::array<std::uint32_t, most_options> weights;  // NOLINT(*-member-init)
        std::uint32_t total = 0;
        for (std::size_t i = 0; i < count; ++i) total += weights[i] = weight_below(highest - liking(options[i]));
        const std::uint32_t share = (static_cast<std::uint32_t>(rate) << 24) / total;
        for (std::size_t i = 0; i < count; ++i)
            likings_[options[i].code] -= static_cast<Liking>((weights[i] * share + (1U << 23)) >> 24);
        likings_[chosen_code] += rate;
    }

    /// The weight of an option that is liked so much less than one of weight 2^15.
    static std::uint32_t weight_below(Liking less) {
        const auto steps = static_cast<std::uint32_t>((std::min)(less, 16 * doubling));
        return (2 * doubling - steps % doubling) << 8 >> steps / doubling;
    }

    Buffer<Liking> likings_;  ///< by code
};

/// What the playouts know about a move before they have learnt anything.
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
