// The cards of a memory game in which each pair is dealt at most once.
#pragma once

#include <gridpuzzle/deal.hpp>
#include <gridpuzzle/detail/move_safe.hpp>
#include <gridpuzzle/memory/detail/glyph.hpp>

namespace gridpuzzle::memory {

/// A list of pairs. The two faces of a pair match each other, and may differ, as a word and its translation do.
template <detail::LetterWithEquality Letter = char>
class Deck {
public:
    using Pair = std::pair<Letter, Letter>;

    /// Each card makes a pair with itself. A card that is given twice is an Error.
    static Deck of_cards(const std::vector<Letter>& cards) {
        Deck deck;
        for (const Letter& card : cards) deck.add({card, card});
        return deck;
    }

    /// A face that is in two pairs is an Error, since a player could not tell which partner it needs.
    static Deck of_pairs(const std::vector<Pair>& pairs) {
        Deck deck;
        for (const Pair& pair : pairs) deck.add(pair);
        return deck;
    }

    const std::vector<Pair>& pairs() const { return parts_.pairs; }  ///< in the order given

    /// Whether any pair has two different faces.
    bool two_faced() const { return parts_.pair_of_face.size() > pairs().size(); }

    /// The first face of the letter's pair, or the letter itself if it is in none. Letters match when these are equal.
    const Letter& first_face(const Letter& letter) const { return pairs().empty() ? letter : look_up(letter); }

    friend bool operator==(const Deck& a, const Deck& b) { return a.pairs() == b.pairs(); }

private:
    struct Parts {
        std::vector<Pair> pairs;
        detail::Alphabet<Letter> faces;
        std::vector<std::size_t> pair_of_face;
    };

    /// Out of line, so that a game without a deck pays one comparison for it.
    GRIDPUZZLE_NOINLINE const Letter& look_up(const Letter& letter) const {
        const std::optional<std::size_t> face = parts_.faces.find(letter);
        return face ? pairs()[parts_.pair_of_face[*face]].first : letter;
    }

    void add(const Pair& pair) {
        for (const Letter* face : {&pair.first, &pair.second}) {
            const std::size_t number = parts_.faces.number_of(*face);
            if (number == parts_.pair_of_face.size()) parts_.pair_of_face.push_back(pairs().size());
            if (const std::size_t earlier = parts_.pair_of_face[number]; earlier != pairs().size())
                detail::fail("cards ", earlier, " and ", pairs().size(), " of the deck (counted from 0) share a face",
                             detail::named(*face), ": a face may be in only one pair");
        }
        parts_.pairs.push_back(pair);
    }

    detail::MoveSafe<Parts> parts_;
};

}  // namespace gridpuzzle::memory
