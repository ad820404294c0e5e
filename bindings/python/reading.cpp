// Grids of tiles and of coins from what gridpuzzle._reading has split.
#include <gridpuzzle/coins/text.hpp>
#include <gridpuzzle/text.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "casters.hpp"
#include "long_call.hpp"
#include "module.hpp"

namespace gridpuzzle::python {
namespace {

namespace reading = gridpuzzle::detail::reading;
using reading::Strings;

/// A plain table or rows of labels, the size that is stated for it, `is_enclosed` and `is_sure`.
using TextPiece = std::tuple<std::variant<std::string, std::vector<std::pair<int, Strings>>>,
                             std::optional<std::tuple<int, std::size_t, std::size_t>>, bool, bool>;
using TextPieces = std::vector<TextPiece>;

reading::Tables tables_in(const TextPieces& pieces) {
    reading::Tables tables;
    for (std::size_t number = 0; number < pieces.size(); ++number) {
        const auto& [content, size, is_enclosed, is_sure] = pieces[number];
        reading::Tables own(1, {.is_list = true});
        if (content.index() == 0) own = reading::tables_in(std::get<0>(content)).value();
        else
            for (const auto& [line, labels] : std::get<1>(content)) own[0].rows.push_back({line, labels});
        for (reading::Table& table : own) {
            if (size) table.size = std::apply(reading::stated_size, *size);
            table.is_enclosed = is_enclosed, table.is_sure = is_sure, table.source = number;
            tables.push_back(std::move(table));
        }
    }
    return tables;
}

/// Which grids of a text are wanted: one by its number from 0, or one of these.
constexpr int the_only_grid = -1;
constexpr int every_grid = -2;

/// Calls `use(table, grid)` for each wanted grid. `make(table)` gives that grid as a Result.
void for_wanted_grids(const TextPieces& pieces, const ReadOptions& options, const reading::LabelReader& read,
                      int wanted, auto make, auto use) {
    const reading::Tables found = *reading::find_grids(tables_in(pieces), options, read, wanted == the_only_grid);
    if (wanted >= 0 && detail::index(wanted) >= found.size()) {
        if (found.size() == 1 && found[0].fault) detail::fail<ParseError>(found[0].fault->message);
        const bool may_be_lines = found.size() == 1 && !found[0].size.is_stated();
        detail::fail<ParseError>("there is no grid ", wanted + 1, ": the text holds ",
                                 detail::counted(found.size(), "grid"),
                                 may_be_lines ? "; if each line is one, give its `shape`" : "");
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (wanted >= 0 && i != detail::index(wanted)) continue;
        auto grid = make(found[i]);
        if (!grid) detail::fail<ParseError>(reading::in_grid(i, found, grid.error()).message);
        use(found[i], std::move(*grid));
    }
}

/// For each cell, which of the marks it holds, from 1.
Grid<std::int16_t> marks_on(const reading::Rows& rows, const Strings& marks) {
    Grid<std::int16_t> found(static_cast<int>(rows.size()), static_cast<int>(rows[0].labels.size()));
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        const reading::LabelReader read({.wall = {marks[mark]}});
        std::int16_t* cell = found.begin();
        for (const reading::Row& row : rows)
            for (const std::string& label : row.labels)
                *cell = read(label).named ? static_cast<std::int16_t>(mark + 1) : *cell, ++cell;
    }
    return found;
}

/// The fields of gridpuzzle._reading.Found. The `drawn` marks are read as walls, and their places are given.
auto read_grids(const TextPieces& pieces, Strings empty, Strings wall, bool exact, int rows, int cols, int wanted,
                const Strings& drawn) {
    wall.insert(wall.end(), drawn.begin(), drawn.end());
    const ReadOptions options{std::move(empty), std::move(wall), exact, {rows, cols}};
    return run_unlocked([&] {
        using Skipped = std::vector<std::pair<int, std::string>>;
        std::vector<std::tuple<Grid<std::int16_t>, Strings, Grid<std::int16_t>, Skipped, bool, std::size_t>> grids;
        const reading::LabelReader read(options);
        const auto number = [&](const reading::Table& table) {
            return reading::Numbering(table, read, options).tiles();
        };
        for_wanted_grids(pieces, options, read, wanted, number, [&](const reading::Table& table, LabeledGrid tiles) {
            Skipped skipped;
            for (const auto& [line, title] : table.skipped) skipped.emplace_back(line, title);
            grids.emplace_back(std::move(tiles.cells), std::move(tiles.labels), marks_on(table.rows, drawn),
                               std::move(skipped), table.is_sure, table.source);
        });
        return grids;
    });
}

Grid<bool> read_coins(const TextPieces& pieces, bool exact, int rows, int cols, int wanted) {
    const ReadOptions options{.exact = exact, .shape = {rows, cols}};
    return run_unlocked([&] {
        std::vector<Grid<bool>> grids;
        for_wanted_grids(pieces, options, reading::LabelReader({}, true), wanted, reading::coin_grid,
                         [&](const reading::Table& /*table*/, Grid<bool> coins) { grids.push_back(std::move(coins)); });
        return std::move(grids.front());
    });
}

}  // namespace

void bind_reading(py::module_& module) {
    module.attr("MAX_TEXT_BYTES") = max_text_bytes;
    module.attr("MAX_TEXT_SIDE") = max_text_side;
    module.attr("THE_ONLY_GRID") = the_only_grid;
    module.attr("EVERY_GRID") = every_grid;
    module.def("is_xml", [](const std::string& text) { return reading::is_xml(text); });
    module.def("read_grids", &read_grids);
    module.def("read_coins", &read_coins);
}

}  // namespace gridpuzzle::python
