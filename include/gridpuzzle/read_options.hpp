// What a caller can tell the readers of text, what they give back, and their limits.
#pragma once

#include <gridpuzzle/grid.hpp>

namespace gridpuzzle {

/// The longest text that is read as a grid: 1 MiB.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

/// The most rows, and the most columns, of a grid that is read from text.
inline constexpr int max_text_side = 1024;

/// Settles what a text leaves in doubt.
struct ReadOptions {
    /// Further marks for an empty cell. Unless "0" is among them, numbers are then labels like any other.
    std::vector<std::string> empty{};
    std::vector<std::string> wall{};  ///< further marks for a wall
    bool exact = false;               ///< whatever could be a row or a tile is one
    /// The size of each grid, in place of any that the text states. A line of that many cells is then a whole grid.
    struct {
        int rows = 0;
        int cols = 0;
    } shape{};
};

/// A grid that was read from text, and the names that the text had for its kinds.
struct LabeledGrid {
    Grid<std::int16_t> cells;         ///< 0 for empty, -1 for a wall, and kinds from 1
    std::vector<std::string> labels;  ///< `labels[kind]` as first written, unescaped; empty for a number not in use
};

}  // namespace gridpuzzle
