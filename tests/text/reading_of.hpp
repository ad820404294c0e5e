// Shows what a text reads as, for comparing with a string.
#pragma once

#include <gridpuzzle/text.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace support {

/// The tiles as `1 2/0 -1`.
inline std::string shown(const gridpuzzle::Grid<std::int16_t>& cells) {
    std::string text;
    for (const gridpuzzle::Cell cell : cells.cells())
        text += (cell.col > 0 ? " " : cell.row > 0 ? "/" : "") + std::to_string(cells[cell]);
    return text;
}

/// The tiles, or the message of the refusal.
inline std::string reading_of(std::string_view text, const gridpuzzle::ReadOptions& options = {}) {
    const auto grid = gridpuzzle::try_read_grid(text, options);
    return grid ? shown(grid->cells) : grid.error();
}

}  // namespace support
