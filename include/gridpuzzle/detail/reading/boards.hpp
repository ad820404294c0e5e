// From tables to grids: splitting, which is exact, then guessing, unless the caller has turned it off.
#pragma once

#include <gridpuzzle/detail/reading/guessing/margins.hpp>
#include <gridpuzzle/detail/reading/guessing/titles.hpp>
#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/notes.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/reading/splitting/size.hpp>
#include <gridpuzzle/detail/reading/splitting/tables.hpp>
#include <gridpuzzle/detail/reading/table.hpp>
#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/read_options.hpp>
#include <gridpuzzle/result.hpp>

namespace gridpuzzle::detail::reading {

/// One grid of a text: a rectangle of labels and the guesses that it rests on, unless it has a fault.
struct Found {
    Rows rows{};
    Strings notes{};
    Fault fault{};
    bool is_sized = false;
};

/// Refuses a rectangle in which punctuation would become tiles: an unknown separator, or a heading before each row.
inline Fault check_no_stray_punctuation(const Rows& rows, const LabelReader& read) {
    if (rows.size() < 2 || rows[0].labels.size() < 3) return {};
    const std::string& second = rows[0].labels[1];
    bool separates = second.size() == 1 && contains(":/\\&+=~", second[0]) && !read(second).is_mark();
    bool headed = all_differ(first_column(rows));
    for (const Row& row : rows) {
        for (std::size_t col = 1; col + 1 < row.labels.size(); col += 2) separates &= row.labels[col] == second;
        headed &= row.labels[0].size() > 1 && row.labels[0].ends_with(':');
    }
    if (separates)
        return Failure{on_line(rows[0].line, utf8::quoted(second),
                               " seems to separate the cells: use spaces, commas, tabs or '|'")};
    if (headed)
        return Failure{
            on_line(rows[0].line, utf8::quoted(rows[0].labels[0]), " seems to head its row: remove the headings")};
    return {};
}

class GridFinder {
public:
    /// Without `apart`, blocks of lines that make one rectangle are one grid, with a note.
    GridFinder(const ReadOptions& options, LabelReader read, bool apart)
        : read_(std::move(read)), exact_(options.exact), apart_(apart) {
        const auto [rows, cols] = options.shape;
        if (rows == 0 && cols == 0) return;
        if (rows < 1 || cols < 1 || rows > max_text_side || cols > max_text_side)
            fail("shape is ", rows, " x ", cols, ", but rows and columns run from 1 to ", max_text_side);
        size_ = {static_cast<std::size_t>(rows), static_cast<std::size_t>(cols),
                 concat("`shape` is ", rows, " x ", cols, ", but")};
    }

    /// One grid at least, in the order of the text.
    std::vector<Found> grids_in(Table table) const {
        if (size_.is_stated()) table.size = size_;
        std::vector<Found> whole = grids_in_part(table);
        Found& first = whole[0];
        if (table.is_enclosed || whole.size() > 1 || (first.is_sized && !first.fault)) return whole;
        const std::vector<int> starts = later_starts(first.fault ? without_comments(table) : first.rows);
        if (starts.empty()) return whole;
        if (!apart_ && !exact_ && !first.fault) {
            first.notes.push_back(
                on_line(starts[0], starts.size() + 1,
                        " blocks of rows were run together as one board: ", "`try_read_grids` reads them apart"));
            return whole;
        }
        std::vector<Found> parts;
        for (Table& part : cut_at(std::move(table), starts))
            for (Found& found : grids_in_part(std::move(part))) parts.push_back(std::move(found));
        for (const Found& found : parts)
            if (found.fault && first.fault && !apart_) return whole;
        return parts;
    }

private:
    Rows without_comments(Table table) const {
        if (!table.is_list) drop_stray_blanks(table.rows);
        if (guesses_at(table)) drop_comments(table, read_);
        return std::move(table.rows);
    }

    bool guesses_at(const Table& table) const { return !exact_ && !table.is_list; }

    /// One grid, or one for each line if a stated size says so.
    std::vector<Found> grids_in_part(Table table) const {
        Strings notes;
        if (!table.is_list) drop_lines_above(table, notes);
        // A text's size with a 1 in it is more likely wrong than that of each line.
        const bool is_flat_list = table.is_list && table.rows.size() == 1;
        const bool is_sure = size_.is_stated() || is_flat_list || (table.size.rows > 1 && table.size.cols > 1);
        bool is_one_a_line = is_sure && !table.rows.empty();
        for (const Row& row : table.rows) is_one_a_line &= table.size.fits_in(row);
        std::vector<Found> grids;
        if (is_one_a_line) {
            for (const Row& line : table.rows) {
                Found& found =
                    grids.emplace_back(Found{folded(line, table.size.cols), std::exchange(notes, {}), {}, true});
                found.fault = check_rectangle(found.rows);
            }
            return grids;
        }
        Fault fault = make_rectangle(table, notes);
        grids.push_back({std::move(table.rows), std::move(notes), std::move(fault), table.size.is_stated()});
        return grids;
    }

    void drop_lines_above(Table& table, Strings& notes) const {
        drop_stray_blanks(table.rows);
        if (exact_) return take_size_header(table);
        const Rows before = table.rows;
        drop_comments(table, read_);
        drop_axes(table.rows, read_);
        unpad_size_header(table);
        take_size_header(table);
        drop_titles(table, read_);
        note_changes(before, table, notes);
    }

    Fault make_rectangle(Table& table, Strings& notes) const {
        Rows& rows = table.rows;
        use_size(table);
        const Rows before = guesses_at(table) ? rows : Rows{};
        if (guesses_at(table) && !table.size.fits(rows)) drop_padding(rows);
        if (Fault fault = table.is_list ? Fault{} : check_plain_table(table)) return fault;
        const bool is_characters = table.separator == no_separator && !table.is_list;
        if (Fault fault = check_rectangle(rows, is_characters ? " (with one character to a cell)" : "")) return fault;
        if (guesses_at(table) && !table.size.fits(rows)) {
            if (Fault fault = drop_lone_axis(table, read_)) return fault;
            split_row_strings(rows);
            if (Fault fault = check_rectangle(rows)) return fault;
            note_changes(before, table, notes);
            note_blank_edge(rows, notes);
        }
        if (Fault fault = check_size(table.size, rows)) return fault;
        return guesses_at(table) ? check_no_stray_punctuation(rows, read_) : Fault{};
    }

    LabelReader read_;
    bool exact_;
    bool apart_;
    Size size_;
};

/// Which grids of a text are wanted: one by its number from 0, or one of these.
inline constexpr int the_only_grid = -1;
inline constexpr int every_grid = -2;

inline Failure several_grids(const std::vector<Found>& grids) {
    std::string lines;
    const auto line = [&grids](std::size_t i) { return grids[i].rows.empty() ? 0 : grids[i].rows[0].line; };
    if (line(0) < line(1)) lines = concat(" (from lines ", line(0), ", ", line(1), grids.size() > 2 ? ", ...)" : ")");
    return {concat("the text holds ", grids.size(), " grids", lines, ", not one: `try_read_grids` reads them apart")};
}

/// The wanted grids, each made by `make(rows, notes)`, which gives a `Result<Grid>`. A refusal adds no notes.
template <class Grid, class Make>
Result<std::vector<Grid>> read_grids(Result<Tables> tables, const ReadOptions& options, LabelReader read, int wanted,
                                     Strings& notes, Make make) {
    if (!tables) return Failure{tables.error()};
    const GridFinder finder(options, std::move(read), wanted != the_only_grid);
    std::vector<Found> found;
    for (Table& table : *tables)
        for (Found& each : finder.grids_in(std::move(table))) found.push_back(std::move(each));
    if (wanted == the_only_grid && found.size() > 1) return several_grids(found);
    if (wanted >= 0 && static_cast<std::size_t>(wanted) >= found.size()) {
        if (found.size() == 1 && found[0].fault) return *found[0].fault;
        return Failure{
            concat("there is no grid ", wanted + 1, ": the text holds ", counted(found.size(), "grid"),
                   found.size() == 1 && !found[0].is_sized ? "; if each line is one, give its `shape`" : "")};
    }

    std::vector<Grid> grids;
    Strings all_notes;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (wanted >= 0 && i != static_cast<std::size_t>(wanted)) continue;
        const std::string which = found.size() > 1 ? concat("grid ", i + 1, ", ") : "";
        Result<Grid> grid = found[i].fault ? Result<Grid>(*found[i].fault) : make(found[i].rows, found[i].notes);
        if (!grid) return Failure{which + grid.error()};
        grids.push_back(std::move(*grid));
        for (const std::string& note : found[i].notes) all_notes.push_back(which + note);
    }
    notes.insert(notes.end(), all_notes.begin(), all_notes.end());
    return grids;
}

template <class Grid>
Result<Grid> first_of(Result<std::vector<Grid>> grids) {
    if (!grids) return Failure{grids.error()};
    return std::move(grids->front());
}

}  // namespace gridpuzzle::detail::reading
