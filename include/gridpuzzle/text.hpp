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

/// `read_grid`, with a refusal as a value. Options that contradict themselves are an Error.
Result<LabeledGrid> try_read_grid(std::string_view text, const ReadOptions& options = {});

/// Every grid of a text that holds one or more, each with its own labels.
Result<std::vector<LabeledGrid>> try_read_grids(std::string_view text, const ReadOptions& options = {});

/// Reads a plain UTF-8 table. Text that is none, or that has two readings, is a ParseError that names the line.
inline LabeledGrid read_grid(std::string_view text, const ReadOptions& options = {}) {
    return try_read_grid(text, options).value();
}

}  // namespace gridpuzzle

#ifdef GRIDPUZZLE_DEFINITIONS
#include <gridpuzzle/detail/reading/tiles.hpp>

namespace gridpuzzle {

GRIDPUZZLE_INLINE Result<LabeledGrid> try_read_grid(std::string_view text, const ReadOptions& options) {
    auto grids = detail::reading::read_tiles(detail::reading::tables_in(text), options, detail::reading::the_only_grid);
    if (!grids) return detail::Failure{grids.error()};
    return LabeledGrid{std::move(grids->front().cells), std::move(grids->front().labels)};
}

GRIDPUZZLE_INLINE Result<std::vector<LabeledGrid>> try_read_grids(std::string_view text, const ReadOptions& options) {
    auto grids = detail::reading::read_tiles(detail::reading::tables_in(text), options, detail::reading::every_grid);
    if (!grids) return detail::Failure{grids.error()};
    std::vector<LabeledGrid> labeled;
    for (auto& grid : *grids) labeled.push_back({std::move(grid.cells), std::move(grid.labels)});
    return labeled;
}

}  // namespace gridpuzzle
#endif
