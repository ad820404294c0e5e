// What one label says, whatever the rest of the board holds.
#pragma once

#include <gridpuzzle/detail/reading/table.hpp>

namespace gridpuzzle::detail::reading {

enum class Form { empty, wall, whole_number, other_number, character, word };

struct Label {
    Form form = Form::empty;
    std::string key;     ///< the same for all spellings of a label: `3` for `03` and `3.0`
    bool named = false;  ///< by the caller, as a mark

    bool is_mark() const { return form == Form::empty || form == Form::wall; }
    bool is_name() const { return form == Form::character || form == Form::word; }
    bool is(std::string_view number) const { return form == Form::whole_number && key == number; }
    /// Leaves out 0 and -1, which are kinds only on some boards.
    bool is_surely_kind() const { return is_name() || (!is_mark() && key != "0" && key != "-1"); }
};

/// The plain digits of a whole number such as `03`, `3.`, `3,0` or `-1.0e+00`; empty for anything else.
inline std::string whole_number(std::string_view text) {
    const bool negative = text.starts_with('-');
    take_one_of(text, "+-");
    std::string number(take_run(text, digits));
    std::size_t point = number.size();
    if (text.starts_with(',') && text.size() == 4) return {};  // 1,000 is one or a thousand
    const bool has_point = take_one_of(text, ".,");
    number += take_run(text, digits);
    if (number.empty()) return {};
    if (take_one_of(text, "eE")) {
        const bool has_sign = take_one_of(text, "+");
        const int exponent = value_of(take_run(text, digits));
        if (!(has_point || has_sign) || exponent > 20) return {};  // a bare 1E2 is more often a name
        point += index(exponent);
    }
    if (!text.empty() || number.find_first_not_of('0', point) != nowhere) return {};
    number.resize(point, '0');
    number.erase(0, number.find_first_not_of('0'));
    return number.empty() ? "0" : negative ? "-" + number : number;
}

/// Fractions, and numbers that a missing separator ran together: `2.5`, `1/2`, `5.0e-01`, `3 4`.
constexpr bool looks_like_number(std::string_view text) {
    take_one_of(text, "+-");
    if (text.find_first_of(digits) == nowhere || !made_of(text, "0123456789 \t.,;/+-eE")) return false;
    return text.find_first_of(" \t.,;/") != nowhere || contains(text, "e-");
}

/// Reads a label by the usual marks alone.
inline Label read_label(std::string_view text) {
    GRIDPUZZLE_CHECKPOINT();
    const std::string key = plain_spelling(text);
    for (const char* missing : {"", ".", "-", "--", "_", "__", "nan", "NaN", "null", "NULL", "None", "nil", "<NA>"})
        if (key == missing) return {Form::empty, key};
    if (key == "#" || key == "##" || key == "*") return {Form::wall, key};
    if (key == "true" || key == "True" || key == "TRUE") return {Form::whole_number, "1"};
    if (key == "false" || key == "False" || key == "FALSE") return {Form::whole_number, "0"};
    if (const std::string number = whole_number(key); !number.empty()) return {Form::whole_number, number};
    if (looks_like_number(key)) return {Form::other_number, key};
    return {character_size(key) == key.size() ? Form::character : Form::word, key};
}

/// The coins that a label shows, one character each: a word such as `TTHH` shows several. Empty if it shows none.
inline std::string coins_in(std::string_view text) {
    GRIDPUZZLE_CHECKPOINT();
    std::string word = plain_spelling(text);
    if (made_of(word, "HhTt10")) return word;
    const std::string key = read_label(text).key;
    if (key == "1" || key == "heads" || key == "Heads" || key == "HEADS") return "H";
    return key == "0" || key == "tails" || key == "Tails" || key == "TAILS" ? "T" : "";
}

/// Reads labels by the caller's marks first, and then by the usual ones.
struct LabelReader {
    explicit LabelReader(const ReadOptions& options, bool of_coins = false) : reads_coins(of_coins) {
        for (const std::string& mark : options.empty) marks.push_back({Form::empty, read_label(mark).key, true});
        for (const std::string& mark : options.wall) {
            const Label label = (*this)(mark);
            if (label.named && label.form == Form::empty)
                fail(utf8::quoted(mark) + " is given as both an empty mark and a wall");
            marks.push_back({Form::wall, label.key, true});
        }
    }

    Label operator()(std::string_view text) const {
        Label label = read_label(text);
        for (const Label& mark : marks)
            if (mark.key == label.key) return mark;
        return label;
    }

    /// Whether coins are being read, and the cells from `left` on are coins.
    bool is_row_of_coins(const Row& row, std::size_t left = 0) const {
        const std::size_t end = row.filled();
        for (std::size_t col = left; reads_coins && col < end; ++col)
            if (coins_in(row.labels[col]).empty()) return false;
        return reads_coins && end > left;
    }

    bool reads_coins;
    std::vector<Label> marks;
};

/// The different keys in a list, in code point order, and how often each occurs.
class Counts {
public:
    explicit Counts(Strings keys) {
        std::sort(keys.data(), keys.data() + keys.size(),
                  [](const auto& a, const auto& b) { return GRIDPUZZLE_CHECKPOINT(), a < b; });
        for (const std::string& key : keys) {
            if (keys_.empty() || key != keys_.back()) keys_.push_back(key), counts_.push_back(0);
            ++counts_.back();
        }
    }

    /// Counts the kinds from a row and a column on.
    Counts(const Rows& rows, const LabelReader& read, std::size_t top = 0, std::size_t left = 0) {
        Strings keys;
        for (std::size_t row = top; row < rows.size(); ++row)
            for (std::size_t col = left; col < rows[row].labels.size(); ++col)
                if (const Label label = read(rows[row].labels[col]); label.is_surely_kind()) keys.push_back(label.key);
        *this = Counts(std::move(keys));
    }

    std::size_t size() const { return keys_.size(); }
    std::size_t most() const { return *std::max_element(counts_.begin(), counts_.end()); }

    /// How many different keys come before this one.
    std::size_t rank(const std::string& key) const {
        return static_cast<std::size_t>(std::lower_bound(keys_.data(), keys_.data() + size(), key) - keys_.data());
    }

    std::size_t of(const std::string& key) const {
        const std::size_t place = rank(key);
        return place < size() && keys_[place] == key ? counts_[place] : 0;
    }

    bool all_even() const {
        return std::all_of(counts_.begin(), counts_.end(), [](std::size_t count) { return count % 2 == 0; });
    }

    /// Whether one more kind could have that many tiles: within a pair of every other, or between them.
    bool could_have(std::size_t count) const {
        const std::size_t least = *std::min_element(counts_.begin(), counts_.end());
        return (least <= count && count <= most()) || (most() <= count + 2 && count <= least + 2);
    }

private:
    Strings keys_;
    std::vector<std::size_t> counts_;
};

}  // namespace gridpuzzle::detail::reading
