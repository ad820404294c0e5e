// A text's rows of labels, with what the text says about them.
#pragma once

#include <gridpuzzle/detail/reading/characters.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>

namespace gridpuzzle::detail::reading {

/// The separator of a table with one character to a cell.
inline constexpr char no_separator = '\0';

/// A size that the text or the caller states.
struct Size {
    std::size_t rows = 0;
    std::size_t cols = 0;
    std::string claim{};      ///< how the refusal of a grid of another size begins; empty if no size is stated
    const char* advice = "";  ///< how that refusal ends

    bool is_stated() const { return !claim.empty(); }
    bool fits(const Rows& grid) const { return grid.size() == rows && rows > 0 && grid[0].labels.size() == cols; }
    bool fits_in(const Row& line) const {
        return cols > 0 && rows > 0 && line.labels.size() % cols == 0 && line.labels.size() / cols == rows;
    }
};

struct Table {
    Rows rows{};
    Size size{};
    char separator = no_separator;
    bool has_left_wall = false;
    int ruled_line = 0;        ///< the line above the first rule that follows a row, or 0
    bool is_list = false;      ///< brackets or a map gave the rows, so there are no titles or margins to guess at
    bool is_enclosed = false;  ///< the rows stand in one bracket, so a gap between lines does not end a grid

    /// A row's cells as one line again.
    std::string text_of(const Row& row) const {
        std::string text;
        for (const std::string& label : row.labels) text.append(label).append(separator == no_separator ? "" : " ");
        return std::string(trimmed(text));
    }
};

}  // namespace gridpuzzle::detail::reading
