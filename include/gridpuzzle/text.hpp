// Reads a board as people save it. docs/formats.md lists the forms.
#pragma once

#include <gridpuzzle/grid.hpp>
#include <gridpuzzle/read_options.hpp>
#include <gridpuzzle/result.hpp>

namespace gridpuzzle {

/// A grid that was read from text, and the names that the text had for its kinds.
struct LabeledGrid {
    Grid<std::int16_t> cells;         ///< 0 for empty, -1 for a wall, and kinds from 1
    std::vector<std::string> labels;  ///< `labels[kind]` as first written, unescaped; empty for a number not in use
};

/// Reads a plain UTF-8 table, and adds a line to `notes` for each guess that changed the grid. Options that contradict
/// themselves are an Error.
Result<LabeledGrid> try_read_grid(std::string_view text, const ReadOptions& options, std::vector<std::string>& notes);

/// Every grid of a text that holds one or more, each with its own labels.
Result<std::vector<LabeledGrid>> try_read_grids(std::string_view text, const ReadOptions& options,
                                                std::vector<std::string>& notes);

/// `read_grid`, with a refusal as a value.
inline Result<LabeledGrid> try_read_grid(std::string_view text, const Marks& marks = {}) {
    std::vector<std::string> notes;
    return try_read_grid(text, {marks}, notes);
}

/// Reads a plain UTF-8 table. Text that is not one is a ParseError that names the line.
inline LabeledGrid read_grid(std::string_view text, const Marks& marks = {}) {
    return try_read_grid(text, marks).value();
}

}  // namespace gridpuzzle

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/detail/reading/boards.hpp>
#include <gridpuzzle/detail/reading/guessing/marks.hpp>
#include <gridpuzzle/detail/reading/tiles.hpp>

namespace gridpuzzle {
namespace detail::reading {

inline Result<LabeledGrid> labeled_grid(const Rows& rows, const ReadOptions& options, Strings& notes) {
    Result<Grid<std::int16_t>> tiles = Numbering(rows, read_labels(rows, options, notes), options).tiles();
    if (!tiles) return Failure{tiles.error()};
    LabeledGrid grid{std::move(*tiles), Strings(1)};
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

inline Result<std::vector<LabeledGrid>> read_tile_grids(Result<Tables> tables, const ReadOptions& options, int wanted,
                                                        Strings& notes) {
    const auto make = [&options](const Rows& rows, Strings& guesses) { return labeled_grid(rows, options, guesses); };
    return read_grids<LabeledGrid>(std::move(tables), options, LabelReader(options.marks), wanted, notes, make);
}

}  // namespace detail::reading

GRIDPUZZLE_INLINE Result<LabeledGrid> try_read_grid(std::string_view text, const ReadOptions& options,
                                                    std::vector<std::string>& notes) {
    namespace reading = detail::reading;
    return reading::first_of(
        reading::read_tile_grids(reading::tables_in(text), options, reading::the_only_grid, notes));
}

GRIDPUZZLE_INLINE Result<std::vector<LabeledGrid>> try_read_grids(std::string_view text, const ReadOptions& options,
                                                                  std::vector<std::string>& notes) {
    namespace reading = detail::reading;
    return reading::read_tile_grids(reading::tables_in(text), options, reading::every_grid, notes);
}

}  // namespace gridpuzzle
#endif
