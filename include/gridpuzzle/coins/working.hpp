// The trick in words, for someone who is learning it: the working of either player, and the marking of an answer.
#pragma once

#include <gridpuzzle/coins/draw.hpp>

#include <algorithm>

namespace gridpuzzle::coins {

/// How an answer fared.
struct Feedback {
    bool correct = false;
    int answer = 0;                ///< The right square.
    std::vector<Step> miscounted;  ///< The regions that hold just one of the right square and the given one.
    std::string message;           ///< Whole lines: the verdict, then one for each miscounted region.

    friend bool operator==(const Feedback&, const Feedback&) = default;
};

namespace detail {

inline std::string_view yes_or_no(bool answer) { return answer ? "yes" : "no"; }

/// The table of the steps; the first player's has two more columns.
inline std::string table_of(const std::vector<Step>& steps, bool with_key) {
    using utf8::padded;
    std::size_t width = std::string_view("Region").size();
    for (const Step& step : steps) width = (std::max)(width, to_string(step.region).size());
    std::string text = concat("Region", padded("", width - 6), "  Worth  Heads  Odd?",
                              with_key ? "  Holds the key?  Must change?\n" : "\n");
    for (const Step& step : steps) {
        const std::string region = to_string(step.region);
        text += concat(region, padded("", width - region.size()), ' ', padded(concat(step.region.stripe), 6), ' ',
                       padded(concat(step.heads), 6), padded(yes_or_no(step.parity), 6));
        if (with_key) text += padded(yes_or_no(step.key_bit), 16) + padded(yes_or_no(step.flip_bit), 14);
        text += '\n';
    }
    return text;
}

/// `row 1 + 2 = 3, column 1 + 1 + 4 = 6.` for the regions that `counts` picks.
inline std::string sums_of(const std::vector<Step>& steps, bool Step::*counts) {
    const auto sum = [&](Axis axis) {
        std::string text = "1";
        int line = 1;
        for (const Step& step : steps) {
            if (step.region.axis != axis || !(step.*counts)) continue;
            text += concat(" + ", step.region.stripe);
            line += step.region.stripe;
        }
        return line == 1 ? text : concat(text, " = ", line);
    };
    return concat("row ", sum(Axis::rows), ", column ", sum(Axis::columns), ".\n");
}

/// `consequence(step)` says what a region's count means for the answer.
template <class Consequence>
Feedback mark(const Grid<bool>& coins, const std::vector<Step>& steps, int answer, int given, Consequence consequence) {
    const std::string where = place(coins, given);
    Feedback feedback{given == answer, answer, {}, concat(given == answer ? "Right: " : "Not ", where, ".\n")};
    for (const Step& step : steps) {
        if (((given ^ answer) >> step.bit & 1) == 0) continue;
        feedback.miscounted.push_back(step);
        feedback.message += concat("Count ", to_string(step.region), " again: ", step.heads,
                                   step.heads == 1 ? " head is " : " heads is ", step.parity ? "odd" : "even",
                                   consequence(step), ".\n");
    }
    return feedback;
}

}  // namespace detail

/// The first player's working, in whole lines: the board, the count of each region, and the way to the coin to flip.
inline std::string working(const Grid<bool>& coins, int key) {
    const std::vector<Step> steps = explain(coins, key);
    const int flip = flip_for(coins, key);
    return detail::concat(draw(coins, {key, flip}), "\nThe key is at ", detail::place(coins, key),
                          ". Just the regions that hold it should be odd.\n\n", detail::table_of(steps, true),
                          "\nStart at row 1, column 1, and add the worth of each region that must change:\n",
                          detail::sums_of(steps, &Step::flip_bit), "Flip the coin at ", detail::place(coins, flip),
                          ".\n");
}

/// The second player's working, which leads to the key.
inline std::string working(const Grid<bool>& coins) {
    const std::vector<Step> steps = explain(coins);
    const int key = find_key(coins);
    return detail::concat(draw(coins, {key}), '\n', detail::table_of(steps, false),
                          "\nStart at row 1, column 1, and add the worth of each odd region:\n",
                          detail::sums_of(steps, &Step::parity), "The key is at ", detail::place(coins, key), ".\n");
}

/// Marks the first player's choice of `flip` on the starting coins. A square off the board is an Error.
inline Feedback check_flip(const Grid<bool>& coins, int key, int flip) {
    return detail::mark(coins, explain(coins, key), flip_for(coins, key), flip, [](const Step& step) {
        return detail::concat(" and the key is ", step.key_bit ? "inside" : "outside", ", so it must ",
                              step.flip_bit ? "become " : "stay ", step.key_bit ? "odd" : "even", ": flip a coin ",
                              step.flip_bit ? "inside" : "outside");
    });
}

/// Marks the second player's `guess` on the coins after the flip. A square off the board is an Error.
inline Feedback check_guess(const Grid<bool>& coins, int guess) {
    return detail::mark(coins, explain(coins), find_key(coins), guess, [](const Step& step) {
        return step.parity ? ", so the key is inside" : ", so the key is outside";
    });
}

}  // namespace gridpuzzle::coins
