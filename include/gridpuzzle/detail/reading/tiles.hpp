// From a rectangle of labels to tiles.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/grid.hpp>

namespace gridpuzzle::detail::reading {

/// Gives each cell of a rectangle of labels its tile: 0 for empty, -1 for a wall, and kinds from 1.
class Numbering {
public:
    Numbering(const Rows& rows, std::vector<Label> labels, const ReadOptions& options)
        : rows_(rows),
          width_(rows[0].labels.size()),
          numbers_are_labels_(!options.marks.empty.empty()),
          exact_(options.exact),
          labels_(std::move(labels)) {}

    Result<Grid<std::int16_t>> tiles() const {
        std::size_t names = 0;
        std::size_t numbers = 0;
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            const Label& label = labels_[i];
            if (label.key == "..." && !label.is_mark())
                return refusal(i, "stands for cells that were left out: print the whole board");
            if (label.form == Form::other_number && !numbers_are_labels_) return refusal(i, "is not a whole number");
            if (label.is_name()) ++names;
            else if (label.is_surely_kind()) ++numbers;
        }
        return names == 0 && !numbers_are_labels_ ? by_value() : by_order(names, numbers);
    }

private:
    static constexpr int most_kinds = INT16_MAX;

    Failure refusal(std::size_t i, const std::string& cause) const {
        return {in_cell(rows_[i / width_], i % width_, shown(i) + " " + cause)};
    }

    std::string shown(std::size_t i) const {
        return labels_[i].key.empty() ? "a blank cell" : utf8::quoted(rows_[i / width_].labels[i % width_]);
    }

    Grid<std::int16_t> empty_grid() const {
        return Grid<std::int16_t>(static_cast<int>(rows_.size()), static_cast<int>(width_));
    }

    /// Numbers keep their value.
    Result<Grid<std::int16_t>> by_value() const {
        Grid<std::int16_t> tiles = empty_grid();
        std::size_t first_zero = nowhere;
        std::size_t first_empty = nowhere;
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            const Label& label = labels_[i];
            if (label.form == Form::empty) {
                if (first_empty == nowhere) first_empty = i;
            } else if (label.form == Form::wall || label.key == "-1") {
                tiles.begin()[i] = -1;
            } else if (label.key == "0") {
                if (first_zero == nowhere) first_zero = i;
            } else if (label.key[0] == '-' || value_of(label.key) > most_kinds) {
                return refusal(
                    i,
                    "is not a tile: kinds run from 1 to 32767, 0 is empty and -1 a wall; name the empty mark "
                    "to read numbers as labels");
            } else {
                tiles.begin()[i] = static_cast<std::int16_t>(value_of(label.key));
            }
        }
        if (first_zero != nowhere && first_empty != nowhere)
            return refusal(first_zero, "and " + shown(first_empty) + " on line " +
                                           std::to_string(rows_[first_empty / width_].line) +
                                           " both mean empty: use only one, or name the empty mark if 0 is a tile");
        return tiles;
    }

    /// Labels are numbered in code point order.
    Result<Grid<std::int16_t>> by_order(std::size_t names, std::size_t numbers) const {
        const auto is_kind = [&](const Label& label) {
            if (label.is_mark()) return false;
            return numbers_are_labels_ || label.is_surely_kind() || (label.key == "0" && numbers > 0);
        };
        Strings keys;
        for (const Label& label : labels_)
            if (is_kind(label)) keys.push_back(label.key);
        const LabelCounts kinds(std::move(keys));
        if (kinds.size() > std::size_t{most_kinds})
            return Failure{concat("the text has ", kinds.size(), " different labels, but the limit is 32767")};

        // One slip or note would otherwise renumber the whole board, and turn its zeros into tiles.
        const bool looks_for_slips = numbers > names && !numbers_are_labels_ && !exact_;
        Grid<std::int16_t> tiles = empty_grid();
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            const Label& label = labels_[i];
            if (looks_for_slips && label.form == Form::word && kinds.count(label.key) == 1)
                return refusal(i, "is not a number, as most cells are, and occurs only once");
            if (is_kind(label)) tiles.begin()[i] = static_cast<std::int16_t>(kinds.rank(label.key) + 1);
            else if (label.form == Form::wall || (label.key == "-1" && !label.is_mark())) tiles.begin()[i] = -1;
        }
        return tiles;
    }

    const Rows& rows_;
    std::size_t width_;
    bool numbers_are_labels_;
    bool exact_;
    std::vector<Label> labels_;
};

}  // namespace gridpuzzle::detail::reading
