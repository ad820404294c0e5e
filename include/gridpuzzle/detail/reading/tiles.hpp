// From a rectangle of labels to tiles: 0 for empty, -1 for a wall, and kinds from 1.
#pragma once

#include <gridpuzzle/detail/reading/boards.hpp>

namespace gridpuzzle::detail::reading {

class Numbering {
public:
    Numbering(const Table& table, const LabelReader& read, const ReadOptions& options)
        : table_(table), kinds_(table.rows, read), exact_(options.exact), empty_is_named_(!options.empty.empty()) {
        for (const Row& row : table.rows)
            for (const std::string& text : row.labels) labels_.push_back(read(text));
        numbers_are_labels_ = empty_is_named_ && read("0").form != Form::empty;
        names_ = count([](const Label& label) { return label.is_name(); });
        numbers_ = count([](const Label& label) { return label.is_surely_kind(); }) - names_;
        zero_is_kind_ = numbers_are_labels_ || (names_ > 0 && numbers_ > 0);
    }

    Result<LabeledGrid> tiles() {
        if (table_.fault) return *table_.fault;
        if (Fault fault = settle_empty_marks()) return *fault;
        if (Fault fault = check_labels()) return *fault;
        Strings keys;
        for (const Label& label : labels_)
            if (is_kind(label)) keys.push_back(label.key);
        const Counts kinds(std::move(keys));
        if (kinds.size() > std::size_t{INT16_MAX})
            return Failure{concat("the text has ", kinds.size(), " different labels, but the limit is ", INT16_MAX)};
        const bool keep_values = names_ == 0 && !zero_is_kind_ && count(is_out_of_range) == 0;
        LabeledGrid tiles{Grid<std::int16_t>(static_cast<int>(table_.rows.size()), static_cast<int>(width())), {""}};
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            const Label& label = labels_[i];
            int tile = label.form == Form::empty || label.is("0") ? 0 : -1;
            if (is_kind(label)) tile = keep_values ? value_of(label.key) : static_cast<int>(kinds.rank(label.key)) + 1;
            tiles.cells.begin()[i] = static_cast<std::int16_t>(tile);
            if (tile <= 0) continue;
            if (index(tile) >= tiles.labels.size()) tiles.labels.resize(index(tile) + 1);
            if (std::string& name = tiles.labels[index(tile)]; name.empty()) name = trimmed(row(i).labels[i % width()]);
        }
        return tiles;
    }

private:
    static bool is_empty(const Label& label) { return label.form == Form::empty; }
    static bool is_zero(const Label& label) { return label.is("0"); }
    static bool is_out_of_range(const Label& label) {
        return label.is_surely_kind() &&
               (label.form != Form::whole_number || value_of(label.key) > INT16_MAX || label.key[0] == '-');
    }

    std::size_t width() const { return table_.rows[0].labels.size(); }
    const Row& row(std::size_t cell) const { return table_.rows[cell / width()]; }
    bool is_kind(const Label& label) const {
        return label.is_surely_kind() || (label.is("0") && zero_is_kind_) || (label.is("-1") && numbers_are_labels_);
    }

    template <class Test>
    std::size_t count(Test test) const {
        return static_cast<std::size_t>(std::count_if(labels_.begin(), labels_.end(), test));
    }

    /// Refuses the first label that passes the test. A `{}` in the cause stands for that label.
    template <class Test>
    Fault refuse(Test test, std::string cause) const {
        const auto i = static_cast<std::size_t>(std::find_if(labels_.begin(), labels_.end(), test) - labels_.begin());
        if (i == labels_.size()) return {};
        for (std::size_t gap = nowhere; (gap = cause.rfind("{}", gap)) != nowhere; --gap)
            cause.replace(gap, 2, utf8::quoted(labels_[i].key));
        return in_cell(row(i), i % width(), cause);
    }

    /// `nan`, `0`, `-1` and `*` mean one thing in some games, and another in others.
    Fault settle_empty_marks() {
        if (table_.is_sure) return {};
        const auto is_word = [](const Label& label) {
            return is_empty(label) && !label.named && has_letter(label.key);
        };
        const bool could_be_tile = names_ > 0 && count(is_word) % 2 == 0;
        for (Label& label : labels_)
            if ((exact_ ? names_ > 0 : could_be_tile && empty_is_named_) && is_word(label)) label.form = Form::word;
        const std::string if_tile = table_.skipped.empty()
                                        ? "`exact` if it is a tile"
                                        : "`empty` . if it is a tile (`exact` may keep the skipped lines too)";
        if (could_be_tile)
            if (Fault fault = refuse(is_word, "may be a tile: say `empty` {} if it is empty, or " + if_tile))
                return fault;
        const std::size_t zeros = zero_is_kind_ ? 0 : count(is_zero);
        if (zeros > 0 && zeros % 2 == 0 && kinds_.size() > 1 && kinds_.could_have(zeros)) {
            if (exact_) zero_is_kind_ = true;
            else if (names_ == 0 && count(is_empty) == 0)
                return refuse(is_zero, "is as common as a kind: say `empty` 0 if it is empty, or " + if_tile);
        }
        if (exact_ || empty_is_named_ || zeros > 0 || count(is_empty) > 0) return {};
        return refuse([](const Label& label) { return !label.named && (label.key == "*" || label.key == "-1"); },
                      "is an empty cell in some games and a wall in others: say `empty` {} or `wall` {}");
    }

    Fault check_labels() const {
        if (Fault fault = refuse([](const Label& label) { return label.key == "..." && !label.named; },
                                 "stands for cells that were left out: print the whole board"))
            return fault;
        if (empty_is_named_) return {};
        if (Fault fault =
                refuse([](const Label& label) { return label.form == Form::other_number; }, "is not a whole number"))
            return fault;
        // One slip or note would otherwise renumber the whole board, and turn its zeros into tiles.
        if (numbers_ > names_ && names_ > 0 && !exact_)
            return refuse([this](const Label& label) { return label.form == Form::word && kinds_.of(label.key) == 1; },
                          "is not a number, as most cells are, and occurs only once");
        if (names_ > 0 || zero_is_kind_) return {};
        if (Fault fault = refuse(is_out_of_range,
                                 "is not a tile: kinds run from 1 to 32767, 0 is empty and -1 a wall; name the `empty` "
                                 "mark to read numbers as labels"))
            return fault;
        if (count(is_zero) == 0) return {};
        return refuse(is_empty, "and '0' both mean empty: use only one, or name the `empty` mark if 0 is a tile");
    }

    const Table& table_;
    std::vector<Label> labels_;
    Counts kinds_;
    bool exact_;
    bool empty_is_named_;
    bool numbers_are_labels_ = false;
    bool zero_is_kind_ = false;
    std::size_t names_ = 0;
    std::size_t numbers_ = 0;
};

/// The tiles of a text that holds one grid. `is_sure` gets that of its table.
inline Result<LabeledGrid> only_grid(Result<Tables> tables, const ReadOptions& options, bool* is_sure = nullptr) {
    const LabelReader read(options);
    const Result<Tables> grids = find_grids(std::move(tables), options, read, true);
    if (!grids) return Failure{grids.error()};
    if (is_sure != nullptr) *is_sure = grids->front().is_sure;
    return Numbering(grids->front(), read, options).tiles();
}

}  // namespace gridpuzzle::detail::reading
