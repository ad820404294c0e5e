// A text's rows of labels, which every stage of reading works on, and the refusals that name a place in them.
#pragma once

#include <gridpuzzle/detail/reading/characters.hpp>
#include <gridpuzzle/read_options.hpp>

#include <algorithm>

namespace gridpuzzle::detail::reading {

using Strings = std::vector<std::string>;

/// Why a text is refused, if it is.
using Fault = std::optional<Failure>;

struct Row {
    int line = 0;  ///< from 1
    Strings labels;

    /// The number of cells up to the last one that is not blank.
    std::size_t filled() const {
        std::size_t length = labels.size();
        while (length > 0 && labels[length - 1].empty()) --length;
        return length;
    }
};

using Rows = std::vector<Row>;

/// A line that is no row, or with line 0 the first column.
struct Skipped {
    int line = 0;
    std::string title{};  ///< empty for headings that only count
};

/// A size that the text or the caller states.
struct Size {
    std::size_t rows = 0;
    std::size_t cols = 0;
    std::string claim{};      ///< how the refusal of a grid of another size begins; empty if no size is stated
    const char* advice = "";  ///< how that refusal ends

    bool is_stated() const { return !claim.empty(); }
    bool fits(const Rows& grid) const { return grid.size() == rows && rows > 0 && grid[0].labels.size() == cols; }
};

/// The separator of a table with one character to a cell.
inline constexpr char no_separator = '\0';

struct Table {
    Rows rows{};
    Size size{};
    std::vector<Skipped> skipped{};
    char separator = no_separator;
    bool has_left_wall = false;
    bool is_list = false;      ///< brackets or a map gave the rows, so there are no titles or padding
    bool is_enclosed = false;  ///< the rows stand in one bracket, so a gap between lines does not end a grid
    bool is_sure = false;      ///< the format says what its marks mean
    std::size_t source = 0;    ///< the caller's number for the table that a grid came from
    Fault fault{};

    /// A row's cells as one line again.
    std::string text_of(const Row& row) const {
        std::string text;
        for (const std::string& label : row.labels) text.append(label).append(separator == no_separator ? "" : " ");
        return std::string(trimmed(text));
    }
};

template <class... Parts>
Failure on_line(int line, const Parts&... parts) {
    return {concat("line ", line, ": ", parts...)};
}

inline Failure in_cell(const Row& row, std::size_t col, const std::string& cause) {
    const std::string& label = row.labels[col];
    return {concat("line ", row.line, ", cell ", col + 1, ": ",
                   plain_spelling(label).empty() ? "a blank cell" : utf8::quoted(label), ' ', cause)};
}

inline bool is_blank(const Row& row) { return row.filled() == 0; }

template <class Item>
void drop_first(std::vector<Item>& items, std::size_t count) {
    items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
}

/// The length that most rows have, and of equally common ones the later. There must be a row.
inline std::size_t typical_width(const Rows& rows) {
    std::vector<std::size_t> rows_of_length(1);
    std::size_t typical = 0;
    for (const Row& row : rows) {
        const std::size_t length = row.labels.size();
        if (length >= rows_of_length.size()) rows_of_length.resize(length + 1);
        if (++rows_of_length[length] >= rows_of_length[typical]) typical = length;
    }
    return typical;
}

/// Refuses all but a rectangle within the limits. A row of another length gets `hint` added to its message.
inline Fault check_rectangle(const Rows& rows, const char* hint = "") {
    constexpr std::size_t most = max_text_side;
    if (rows.empty()) return Failure{"the text has no rows: it is empty or blank"};
    const std::size_t width = typical_width(rows);
    std::size_t typical = 0;
    while (rows[typical].labels.size() != width) ++typical;
    if (rows.size() > most) return Failure{concat("the text has ", rows.size(), " rows, but the limit is ", most)};
    if (width > most) return on_line(rows[typical].line, "the row has ", width, " cells, but the limit is ", most);
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows[i].labels.size() != width)
            return on_line(rows[i].line, "row ", i + 1, " has ", counted(rows[i].labels.size(), "cell"), ", but row ",
                           typical + 1, " has ", width, hint);
    return width == 0 ? on_line(rows[0].line, "the rows have no cells") : Fault{};
}

}  // namespace gridpuzzle::detail::reading
