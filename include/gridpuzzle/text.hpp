// Reads a board as people save it. docs/formats.md lists the forms.
#pragma once

#include <gridpuzzle/read_options.hpp>

namespace gridpuzzle {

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
    return detail::reading::only_grid(detail::reading::tables_in(text), options);
}

GRIDPUZZLE_INLINE Result<std::vector<LabeledGrid>> try_read_grids(std::string_view text, const ReadOptions& options) {
    const detail::reading::LabelReader read(options);
    const auto grids = detail::reading::find_grids(detail::reading::tables_in(text), options, read, false);
    if (!grids) return detail::Failure{grids.error()};
    std::vector<LabeledGrid> labeled;
    for (const detail::reading::Table& table : *grids) {
        Result<LabeledGrid> grid = detail::reading::Numbering(table, read, options).tiles();
        if (!grid) return detail::reading::in_grid(labeled.size(), *grids, grid.error());
        labeled.push_back(std::move(*grid));
    }
    return labeled;
}

}  // namespace gridpuzzle
#endif
