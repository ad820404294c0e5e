// What one label says, whatever the rest of the board holds.
#pragma once

#include <gridpuzzle/detail/reading/characters.hpp>
#include <gridpuzzle/detail/reading/rows.hpp>
#include <gridpuzzle/detail/utf8.hpp>

#include <algorithm>

namespace gridpuzzle::detail::reading {

enum class Form { empty, wall, whole_number, other_number, character, word };

struct Label {
    Form form = Form::empty;
    std::string key;  ///< the same for all spellings of a label: `3` for `03` and `3.0`

    bool is_mark() const { return form == Form::empty || form == Form::wall; }
    bool is_name() const { return form == Form::character || form == Form::word; }
    bool is_zero() const { return form == Form::whole_number && key == "0"; }
    /// Leaves out 0 and -1, which are kinds only on some boards.
    bool is_surely_kind() const { return is_name() || (!is_mark() && key != "0" && key != "-1"); }
};

/// The plain digits of a whole number such as `03`, `3.`, `3,0` or `-1.0e+00`; empty for anything else.
inline std::string whole_number(std::string_view text) {
    const bool negative = text.starts_with('-');
    take_one_of(text, "+-");
    std::string digits(take_digits(text));
    std::size_t point = digits.size();
    if (text.starts_with(',') && text.size() == 4) return {};  // 1,000 is one or a thousand
    const bool has_point = take_one_of(text, ".,");
    digits += take_digits(text);
    if (digits.empty()) return {};
    if (take_one_of(text, "eE")) {
        const bool has_sign = take_one_of(text, "+");
        const std::string_view exponent = take_digits(text);
        // A bare 1E2 is more often a name.
        if (!(has_point || has_sign) || exponent.empty() || value_of(exponent) > 20) return {};
        point += static_cast<std::size_t>(value_of(exponent));
    }
    if (!text.empty() || digits.find_first_not_of('0', point) != nowhere) return {};
    digits.resize(point, '0');
    digits.erase(0, digits.find_first_not_of('0'));
    if (digits.empty()) return "0";
    return negative ? "-" + digits : digits;
}

/// Fractions, and numbers that a missing separator ran together: `2.5`, `1/2`, `5.0e-01`, `3 4`.
constexpr bool looks_like_number(std::string_view text) {
    take_one_of(text, "+-");
    if (text.find_first_of("0123456789") == nowhere || !made_of(text, "0123456789 \t.,;/+-eE")) return false;
    return text.find_first_of(" \t.,;/") != nowhere || contains(text, "e-");
}

/// Reads a label by the usual marks alone.
inline Label read_label(std::string_view text) {
    GRIDPUZZLE_CHECKPOINT();
    const std::string key = plain_spelling(text);
    for (const char* missing : {"", ".", "-", "--", "_", "__", "nan", "NaN", "null", "NULL", "None", "<NA>"})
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

/// Reads labels by a user's marks first, and then by the usual ones.
class LabelReader {
public:
    explicit LabelReader(const Marks& marks) {
        for (const std::string& mark : marks.empty) empty_.push_back(read_label(mark).key);
        for (const std::string& mark : marks.wall) {
            wall_.push_back(read_label(mark).key);
            if (holds(empty_, wall_.back())) fail(utf8::quoted(mark) + " is given as both an empty mark and a wall");
        }
    }

    static LabelReader of_coins() {
        LabelReader read(Marks{});
        read.reads_coins_ = true;
        return read;
    }

    bool reads_coins() const { return reads_coins_; }

    /// Whether coins are being read, and the cells from `left` on are coins.
    bool is_row_of_coins(const Row& row, std::size_t left = 0) const {
        for (std::size_t col = left; reads_coins_ && col < filled_length(row); ++col)
            if (coins_in(row.labels[col]).empty()) return false;
        return reads_coins_ && filled_length(row) > left;
    }

    /// Whether the user named this label as an empty mark.
    bool names(const Label& label) const { return holds(empty_, label.key); }

    Label operator()(std::string_view text) const {
        Label label = read_label(text);
        if (holds(empty_, label.key)) label.form = Form::empty;
        if (holds(wall_, label.key)) label.form = Form::wall;
        return label;
    }

private:
    static bool holds(const Strings& keys, const std::string& key) {
        for (const std::string& each : keys)
            if (each == key) return true;
        return false;
    }

    Strings empty_;
    Strings wall_;
    bool reads_coins_ = false;
};

/// The different keys in a list, in code point order, and how often each occurs.
class LabelCounts {
public:
    explicit LabelCounts(Strings keys) {
        std::sort(keys.data(), keys.data() + keys.size(),
                  [](const auto& a, const auto& b) { return GRIDPUZZLE_CHECKPOINT(), a < b; });
        for (const std::string& key : keys) {
            if (keys_.empty() || key != keys_.back()) {
                keys_.push_back(key);
                counts_.push_back(0);
            }
            ++counts_.back();
        }
    }

    std::size_t size() const { return keys_.size(); }

    /// How many different keys come before this one.
    std::size_t rank(const std::string& key) const {
        return static_cast<std::size_t>(std::lower_bound(keys_.data(), keys_.data() + size(), key) - keys_.data());
    }

    std::size_t count(const std::string& key) const {
        const std::size_t place = rank(key);
        return place < size() && keys_[place] == key ? counts_[place] : 0;
    }

    bool all_even() const {
        for (const std::size_t count : counts_)
            if (count % 2 != 0) return false;
        return true;
    }

    /// Whether these keys and one more with `count` tiles could be one even deal: in pairs, and a pair apart at most.
    bool could_deal_another(std::size_t count) const {
        if (size() < 2 || !all_even() || count % 2 != 0) return false;
        const auto [least, most] = std::minmax_element(counts_.begin(), counts_.end());
        return *least <= count && count <= *most && *most - *least <= 2;
    }

private:
    Strings keys_;
    std::vector<std::size_t> counts_;
};

/// Counts the kinds from a row and a column on.
inline LabelCounts count_kinds(const Rows& rows, const LabelReader& read, std::size_t top = 0, std::size_t left = 0) {
    Strings keys;
    for (std::size_t row = top; row < rows.size(); ++row) {
        for (std::size_t col = left; col < rows[row].labels.size(); ++col)
            if (const Label label = read(rows[row].labels[col]); label.is_surely_kind()) keys.push_back(label.key);
    }
    return LabelCounts(std::move(keys));
}

/// Whether the cells from a row and a column on could be a whole board: its tiles pair up, or all are coins.
inline bool could_be_board(const Rows& rows, const LabelReader& read, std::size_t top, std::size_t left) {
    if (!read.reads_coins()) return count_kinds(rows, read, top, left).all_even();
    for (std::size_t row = top; row < rows.size(); ++row)
        if (!read.is_row_of_coins(rows[row], left)) return false;
    return true;
}

}  // namespace gridpuzzle::detail::reading
