// Rows of labels: what the first stage of reading hands to the second, and the limits of both.
#pragma once

#include <gridpuzzle/error.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace gridpuzzle {

/// The longest text that is read as a grid: 1 MiB.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20;

/// The most rows, and the most columns, of a grid that is read from text.
inline constexpr int max_text_side = 1024;

namespace detail::reading {

using Strings = std::vector<std::string>;

struct Row {
    int line = 0;  ///< 1-based, for messages
    Strings labels;
};

using Rows = std::vector<Row>;

[[noreturn]] GRIDPUZZLE_COLD inline void refuse(const std::string& cause) { fail<ParseError>(cause); }

[[noreturn]] GRIDPUZZLE_COLD inline void refuse(int line, const std::string& cause) {
    refuse("line " + std::to_string(line) + ": " + cause);
}

[[noreturn]] GRIDPUZZLE_COLD inline void refuse(const Row& row, std::size_t col, const std::string& cause) {
    refuse("line " + std::to_string(row.line) + ", cell " + std::to_string(col + 1) + ": " + cause);
}

inline std::string cell_count(std::size_t count) { return std::to_string(count) + (count == 1 ? " cell" : " cells"); }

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

/// Refuses all but a rectangle within the limits. A row of another length gets `hint` added to its message.
inline void check_rectangle(const Rows& rows, const std::string& hint = {}) {
    constexpr std::size_t most = max_text_side;
    if (rows.empty()) refuse("the text has no rows: it is empty or blank");
    const std::size_t width = rows[typical_row(rows)].labels.size();
    std::size_t typical = 0;
    while (rows[typical].labels.size() != width) ++typical;
    const std::string limit = ", but the limit is " + std::to_string(most);
    if (rows.size() > most) refuse("the text has " + std::to_string(rows.size()) + " rows" + limit);
    if (width > most) refuse(rows[typical].line, "the row has " + cell_count(width) + limit);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].labels.size() == width) continue;
        refuse(rows[i].line, "row " + std::to_string(i + 1) + " has " + cell_count(rows[i].labels.size()) +
                                 ", but row " + std::to_string(typical + 1) + " has " + std::to_string(width) + hint);
    }
    if (width == 0) refuse(rows[0].line, "the rows have no cells");
}

}  // namespace detail::reading
}  // namespace gridpuzzle
