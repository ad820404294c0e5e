// What a caller can tell the readers of text, and their limits.
#pragma once

#include <gridpuzzle/detail/compiler.hpp>

namespace gridpuzzle {

/// The longest text that is read as a grid: 1 MiB.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

/// The most rows, and the most columns, of a grid that is read from text.
inline constexpr int max_text_side = 1024;

/// Labels that stand for an empty cell or a wall, besides the usual ones.
struct Marks {
    std::vector<std::string> empty{};  ///< with any of these, numbers are labels like any other, 0 and -1 included
    std::vector<std::string> wall{};
};

/// What the reader would otherwise have to guess.
struct ReadOptions {
    Marks marks{};
    bool exact = false;  ///< guess nothing: every line is a row, and every cell counts
    /// The size of each grid, in place of any that the text states. A line of that many cells is then a whole grid.
    struct {
        int rows = 0;
        int cols = 0;
    } shape{};
};

}  // namespace gridpuzzle
