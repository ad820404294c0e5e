// Shows what a text reads as, for comparing with a string.
#pragma once

#include <gridpuzzle/text.hpp>

#include <string>
#include <string_view>

namespace support {

/// The tiles as `1 2/0 -1`, or the message of the refusal.
inline std::string reading_of(std::string_view text, const gridpuzzle::Marks& marks = {}) {
    try {
        const auto cells = gridpuzzle::read_grid(text, marks).cells;
        std::string shown;
        for (const gridpuzzle::Cell cell : cells.cells())
            shown += (cell.col > 0 ? " " : cell.row > 0 ? "/" : "") + std::to_string(cells[cell]);
        return shown;
    } catch (const gridpuzzle::ParseError& error) {
        return error.what();
    }
}

}  // namespace support
