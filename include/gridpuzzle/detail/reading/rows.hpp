// Rows of labels, which every stage of reading works on, and the refusals that name a place in them.
#pragma once

#include <gridpuzzle/error.hpp>
#include <gridpuzzle/read_options.hpp>
#include <gridpuzzle/result.hpp>

namespace gridpuzzle::detail::reading {

using Strings = std::vector<std::string>;

struct Row {
    int line = 0;  ///< 1-based, for messages
    Strings labels;
};

using Rows = std::vector<Row>;

/// Why a text is refused, if it is.
using Fault = std::optional<Failure>;

template <class... Parts>
std::string on_line(int line, const Parts&... parts) {
    return concat("line ", line, ": ", parts...);
}

inline std::string in_cell(const Row& row, std::size_t col, const std::string& cause) {
    return concat("line ", row.line, ", cell ", col + 1, ": ", cause);
}

inline std::string counted(std::size_t count, const char* noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

/// The number of cells up to the last one that is not blank.
inline std::size_t filled_length(const Row& row) {
    std::size_t length = row.labels.size();
    while (length > 0 && row.labels[length - 1].empty()) --length;
    return length;
}

template <class Test>
std::size_t count_cells(const Row& row, Test test) {
    std::size_t count = 0;
    for (const std::string& label : row.labels) count += test(label) ? 1U : 0U;
    return count;
}

inline Strings first_column(const Rows& rows, std::size_t top = 0) {
    Strings column;
    for (std::size_t row = top; row < rows.size(); ++row) column.push_back(rows[row].labels[0]);
    return column;
}

template <class Item>
void drop(std::vector<Item>& items, std::size_t first, std::size_t count) {
    const auto start = items.begin() + static_cast<std::ptrdiff_t>(first);
    items.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

/// The index of the last row of the length that most rows have. There must be a row.
inline std::size_t typical_row(const Rows& rows) {
    std::vector<std::size_t> rows_of_length;
    std::size_t typical = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t length = rows[i].labels.size();
        if (length >= rows_of_length.size()) rows_of_length.resize(length + 1);
        if (++rows_of_length[length] >= rows_of_length[rows[typical].labels.size()]) typical = i;
    }
    return typical;
}

inline std::size_t typical_width(const Rows& rows) { return rows[typical_row(rows)].labels.size(); }

/// Refuses all but a rectangle within the limits. A row of another length gets `hint` added to its message.
inline Fault check_rectangle(const Rows& rows, const char* hint = "") {
    constexpr std::size_t most = max_text_side;
    if (rows.empty()) return Failure{"the text has no rows: it is empty or blank"};
    const std::size_t width = typical_width(rows);
    std::size_t typical = 0;
    while (rows[typical].labels.size() != width) ++typical;
    if (rows.size() > most) return Failure{concat("the text has ", rows.size(), " rows, but the limit is ", most)};
    if (width > most)
        return Failure{on_line(rows[typical].line, "the row has ", width, " cells, but the limit is ", most)};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].labels.size() == width) continue;
        return Failure{on_line(rows[i].line, "row ", i + 1, " has ", counted(rows[i].labels.size(), "cell"),
                               ", but row ", typical + 1, " has ", width, hint)};
    }
    if (width == 0) return Failure{on_line(rows[0].line, "the rows have no cells")};
    return {};
}

}  // namespace gridpuzzle::detail::reading
