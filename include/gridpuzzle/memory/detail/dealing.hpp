// Lays letters out on a board that may have holes.
#pragma once

#include <gridpuzzle/memory/deck.hpp>
#include <gridpuzzle/memory/settings.hpp>

#include <algorithm>

namespace gridpuzzle::memory::detail {

/// The cells that get a piece, in reading order. Bad settings, and a hole that is off the board, are an Error.
inline std::vector<Cell> cells_to_deal(const Settings& settings, const std::vector<Cell>& holes) {
    check_game(settings);
    Grid<bool> is_hole(settings.rows, settings.cols);
    for (const Cell hole : holes) is_hole.at(hole) = true;
    std::vector<Cell> cells;
    for (const Cell cell : is_hole.cells())
        if (!is_hole[cell]) cells.push_back(cell);
    return cells;
}

/// Puts one piece on each of the cells. A hole repeats the first letter, since a Letter need not have a blank value.
template <class Pieces>
auto spread(const Pieces& pieces, const std::vector<Cell>& cells, const Settings& settings) {
    auto piece = pieces.begin();
    Grid<ValueOf<const Pieces>> letters(settings.rows, settings.cols, *piece);
    for (const Cell cell : cells) letters[cell] = *piece++;
    return letters;
}

template <class Letters>
auto deal_letters(const Settings& settings, Letters&& letters, const std::vector<Cell>& holes, Rng& rng) {
    const bool paired = settings.deal == Deal::paired;
    const auto deal = [&](int rows, int cols) {
        return paired ? paired_grid(rows, cols, letters, rng) : random_grid(rows, cols, letters, rng);
    };
    check_game(settings);
    if (holes.empty()) return deal(settings.rows, settings.cols);

    const std::vector<Cell> cells = cells_to_deal(settings, holes);
    const int count = static_cast<int>(cells.size());
    if (paired ? count < 4 || count % 2 != 0 : count < 2)
        fail("the holes leave ", count, " of ", settings.rows, " x ", settings.cols, " cells, but a ",
             paired ? "paired deal needs an even number, 4 or more" : "random deal needs 2 or more");
    return spread(deal(1, count), cells, settings);
}

template <class Letter>
int piece_count(const Deck<Letter>& deck) {
    const std::size_t pairs = deck.pairs().size();
    if (pairs < 2 || pairs > max_pieces / 2) fail("a deck has 2 to ", max_pieces / 2, " pairs, but got ", pairs);
    return 2 * static_cast<int>(pairs);
}

template <class Letter>
Grid<Letter> deal_deck(const Settings& settings, const Deck<Letter>& deck, const std::vector<Cell>& holes, Rng& rng) {
    const std::vector<Cell> cells = cells_to_deal(settings, holes);
    if (settings.deal != Deal::paired) fail("a deck is dealt in pairs, so the deal cannot be random");
    const std::size_t most = index(piece_count(deck));
    if (cells.size() < 4 || cells.size() > most || cells.size() % 2 != 0)
        fail("a deck of ", most / 2, " pairs fills an even number of cells from 4 to ", most, ", but the board of ",
             settings.rows, " x ", settings.cols, " has ", cells.size(), holes.empty() ? "" : " besides its holes");
    auto pairs = deck.pairs();
    if (cells.size() < most) rng.shuffle(pairs);  // A deck that fits draws no sample, so its seeds keep their boards.
    std::vector<Letter> pieces;
    for (std::size_t i = 0; i < cells.size() / 2; ++i) pieces.insert(pieces.end(), {pairs[i].first, pairs[i].second});
    rng.shuffle(pieces);
    return spread(pieces, cells, settings);
}

struct Shape {
    int rows = 0;
    int cols = 0;
    std::vector<Cell> holes = {};
};

/// The squarest full board that is at most twice as wide as high. Failing that, a square one with a short last row.
inline Shape shape_for(int pieces) {
    int side = 1;
    while (side * side < pieces) ++side;
    for (int cols = side; cols * cols <= 2 * pieces; ++cols)
        if (pieces % cols == 0) return {pieces / cols, cols};
    Shape shape{(pieces + side - 1) / side, side};
    for (int col = pieces % side; col < side; ++col) shape.holes.push_back({shape.rows - 1, col});
    return shape;
}

/// How many matching pairs can be taken from the cells for which `counts(cell)` holds.
template <class Letter, class Filter>
int count_pairs(const Grid<Letter>& letters, const Deck<Letter>& deck, Filter counts) {
    Alphabet<Letter> alphabet;
    Buffer<bool> waits_for_partner(letters.size());
    int pairs = 0;
    for (const Cell cell : letters.cells()) {
        if (!counts(cell)) continue;
        bool& waits = waits_for_partner[alphabet.number_of(deck.first_face(letters[cell]))];
        if (std::exchange(waits, !waits)) ++pairs;
    }
    return pairs;
}

}  // namespace gridpuzzle::memory::detail
