// Guesses whether `0` and `nan` are empty cells or tiles.
#pragma once

#include <gridpuzzle/detail/reading/label.hpp>
#include <gridpuzzle/detail/utf8.hpp>

namespace gridpuzzle::detail::reading {

/// The labels of a rectangle of rows. Where an empty mark could be a tile, it is one if `exact`, and else gets a note.
inline std::vector<Label> read_labels(const Rows& rows, const ReadOptions& options, Strings& notes) {
    const LabelReader read(options.marks);
    std::vector<Label> labels;
    std::size_t zeros = 0;
    bool has_names = false;
    bool has_numbers = false;
    for (const Row& row : rows) {
        for (const std::string& text : row.labels) {
            const Label& label = labels.emplace_back(read(text));
            zeros += label.is_zero() ? 1U : 0U;
            has_names |= label.is_name();
            has_numbers |= label.is_surely_kind() && !label.is_name();
        }
    }
    const auto doubt = [&](auto is_doubtful, const char* reason) {
        const std::size_t width = rows[0].labels.size();
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (!is_doubtful(labels[i])) continue;
            const Row& row = rows[i / width];
            if (!options.exact)
                return notes.push_back(on_line(row.line, utf8::quoted(row.labels[i % width]),
                                               " was read as an empty cell, but ", reason,
                                               ": `exact` makes it a tile, and `empty` names the empty mark"));
            labels[i].form = Form::word;
        }
    };
    const bool zero_is_empty = zeros > 0 && options.marks.empty.empty() && !(has_names && has_numbers);
    if (zero_is_empty && count_kinds(rows, read).could_deal_another(zeros))
        doubt([](const Label& label) { return label.is_zero(); }, "occurs as often as a kind");
    if (has_names)
        doubt(
            [&](const Label& label) {
                return label.form == Form::empty && has_letter(label.key) && !read.names(label);
            },
            "is a word among words");
    return labels;
}

}  // namespace gridpuzzle::detail::reading
