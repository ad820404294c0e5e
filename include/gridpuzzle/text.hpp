// Reads a board as people save it. docs/formats.md lists the forms.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/split.hpp>
#include <gridpuzzle/detail/reading/tiles.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/grid.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridpuzzle {

/// A grid that was read from text, and the names that the text had for its kinds.
struct LabeledGrid {
    Grid<std::int16_t> cells;         ///< 0 for empty, -1 for a wall, and kinds from 1
    std::vector<std::string> labels;  ///< `labels[kind]` as first written, unescaped; empty for a number not in use
};

namespace detail::reading {

/// The second stage alone, for rows that were split elsewhere.
inline LabeledGrid read_rows(const Rows& rows, const Marks& marks = {}) {
    check_rectangle(rows);
    LabeledGrid grid{Numbering(rows, marks).tiles(), Strings(1)};
    const std::int16_t* tile = grid.cells.begin();
    for (const Row& row : rows) {
        for (const std::string& label : row.labels) {
            const int kind = *tile++;
            if (kind <= 0) continue;
            if (index(kind) >= grid.labels.size()) grid.labels.resize(index(kind) + 1);
            if (grid.labels[index(kind)].empty()) grid.labels[index(kind)] = trimmed(label);
        }
    }
    return grid;
}

}  // namespace detail::reading

/// Reads a plain UTF-8 table. Text that is not one, or could be read in two ways, is a ParseError that names the line.
inline LabeledGrid read_grid(std::string_view text, const Marks& marks = {}) {
    return detail::reading::read_rows(detail::reading::split_table(text, marks), marks);
}

}  // namespace gridpuzzle
