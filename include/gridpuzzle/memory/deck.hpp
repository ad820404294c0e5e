// The cards of a memory game in which each pair is dealt at most once.
#pragma once

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/error.hpp>
#include <gridpuzzle/memory/detail/alphabet.hpp>
#include <gridpuzzle/memory/detail/glyph.hpp>

namespace gridpuzzle::memory {

namespace detail {

template <class Letter>
struct State;

}  // namespace detail

/// A list of pairs. The two faces of a pair match each other, and may differ, as a word and its translation do.
template <detail::LetterWithEquality Letter = char>
class Deck {
public:
    using Pair = std::pair<Letter, Letter>;

    /// Each card makes a pair with itself. A card that is given twice is an Error.
    static Deck of_cards(const std::vector<Letter>& cards) {
        Deck deck;
        for (const Letter& card : cards) deck.add_or_fail({card, card});
        return deck;
    }

    /// A face that is in two pairs is an Error, since a player could not tell which partner it needs.
    static Deck of_pairs(const std::vector<Pair>& pairs) {
        Deck deck;
        for (const Pair& pair : pairs) deck.add_or_fail(pair);
        return deck;
    }

    const std::vector<Pair>& pairs() const { return parts_.pairs; }

    /// Whether any pair has two different faces.
    bool two_faced() const { return parts_.pair_of_face.size() > pairs().size(); }

    /// The first face of the letter's pair, or the letter itself if it is in none. Letters match when these are equal.
    const Letter& first_face(const Letter& letter) const { return pairs().empty() ? letter : look_up(letter); }

    friend bool operator==(const Deck& a, const Deck& b) { return a.pairs() == b.pairs(); }

private:
    friend struct detail::State<Letter>;

    struct Parts {
        std::vector<Pair> pairs;
        detail::Alphabet<Letter> faces;
        std::vector<std::size_t> pair_of_face;
    };

    std::optional<std::size_t> pair_of(const Letter& letter) const {
        const std::optional<std::size_t> face = parts_.faces.find(letter);
        return face ? std::optional(parts_.pair_of_face[*face]) : std::nullopt;
    }

    /// Out of line, so that a game without a deck pays one comparison for it.
    GRIDPUZZLE_NOINLINE const Letter& look_up(const Letter& letter) const {
        const std::optional<std::size_t> pair = pair_of(letter);
        return pair ? pairs()[*pair].first : letter;
    }

    /// Adds the pair, or returns the earlier one that has a face of it.
    std::optional<std::size_t> add(const Pair& pair) {
        for (const Letter* face : {&pair.first, &pair.second})
            if (const auto earlier = pair_of(*face)) return earlier;
        for (const Letter* face : {&pair.first, &pair.second})
            parts_.pair_of_face.resize(parts_.faces.number_of(*face) + 1, pairs().size());
        parts_.pairs.push_back(pair);
        return std::nullopt;
    }

    void add_or_fail(const Pair& pair) {
        if (const auto earlier = add(pair))
            detail::fail("cards ", *earlier, " and ", pairs().size(), " of the deck (counted from 0) share a face",
                         detail::named(pair_of(pair.first) ? pair.first : pair.second),
                         ": a face may be in only one pair");
    }

    detail::MoveSafe<Parts> parts_;
};

}  // namespace gridpuzzle::memory
