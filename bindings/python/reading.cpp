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

/// A gridpuzzle._reading.Piece: a plain table or rows of labels, the size that is stated for it, and `is_enclosed`.
using TextPiece = std::tuple<std::variant<std::string, std::vector<std::pair<int, Strings>>>,
                             std::optional<std::tuple<int, std::size_t, std::size_t>>, bool>;

Result<reading::Tables> tables_in(const std::vector<TextPiece>& pieces) {
    reading::Tables tables;
    for (const auto& [content, size, is_enclosed] : pieces) {
        reading::Tables own(1, {.is_list = true});
        if (content.index() == 0) own = reading::tables_in(std::get<0>(content)).value();
        else
            for (const auto& [line, labels] : std::get<1>(content)) own[0].rows.push_back({line, labels});
        for (reading::Table& table : own) {
            if (size) table.size = std::apply(reading::stated_size, *size);
            table.is_enclosed = is_enclosed;
            tables.push_back(std::move(table));
        }
    }
    return tables;
}

/// Binds a reader as a function that gives a list of grids and a list of notes.
template <class Read>
auto with_notes(Read read) {
    return [read](const std::vector<TextPiece>& pieces, Strings empty, Strings wall, bool exact, int rows, int cols,
                  int wanted) {
        const ReadOptions options{{std::move(empty), std::move(wall)}, exact, {rows, cols}};
        return run_unlocked([&] {
            Strings notes;
            auto grids = read(tables_in(pieces), options, wanted, notes);
            return std::pair(std::move(grids), std::move(notes));
        });
    };
}

}  // namespace

void bind_reading(py::module_& module) {
    module.attr("MAX_TEXT_BYTES") = max_text_bytes;
    module.attr("MAX_TEXT_SIDE") = max_text_side;
    module.attr("THE_ONLY_GRID") = reading::the_only_grid;
    module.attr("EVERY_GRID") = reading::every_grid;
    module.def("is_xml", [](const std::string& text) { return reading::is_xml(text); });
    module.def("read_coins",
               with_notes([](auto&&... arguments) { return reading::read_coin_grids(arguments...).value(); }));
    module.def("read_grids", with_notes([](auto&&... arguments) {
                   std::vector<std::pair<Grid<std::int16_t>, Strings>> grids;
                   for (LabeledGrid& grid : reading::read_tile_grids(arguments...).value())
                       grids.emplace_back(std::move(grid.cells), std::move(grid.labels));
                   return grids;
               }));
}

}  // namespace gridpuzzle::python
