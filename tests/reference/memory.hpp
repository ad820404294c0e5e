// The memory game, written to be obviously right rather than fast.
#pragma once

#include <gridpuzzle/memory/view.hpp>
#include <gridpuzzle/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace reference {

/// Keeps the pieces that are on the board, and searches them all to see whether the game is over.
struct MemoryGame {
    using Cell = gridpuzzle::Cell;
    using Outcome = gridpuzzle::memory::Outcome;
    using Status = gridpuzzle::memory::Status;

    gridpuzzle::Grid<char> letters;
    std::map<Cell, int> trials;
    std::optional<Cell> face_up;

    MemoryGame(gridpuzzle::Grid<char> dealt, int each) : letters(std::move(dealt)) {
        for (const Cell cell : letters.cells()) trials[cell] = each;
    }

    Status status() const {
        for (const auto& piece : trials)
            if (piece.second == 0) return Status::lost;
        for (const auto& a : trials)
            for (const auto& b : trials)
                if (a.first != b.first && letters[a.first] == letters[b.first]) return Status::playing;
        return Status::won;
    }

    Outcome flip(Cell cell) {
        if (status() != Status::playing) return Outcome::game_over;
        if (!letters.contains(cell)) return Outcome::off_board;
        if (!trials.contains(cell)) return Outcome::already_removed;
        if (face_up == cell) return Outcome::already_face_up;
        if (!face_up) {
            face_up = cell;
            return Outcome::turned;
        }
        const Cell first = *face_up;
        face_up.reset();
        if (letters[first] == letters[cell]) {
            trials.erase(first);
            trials.erase(cell);
            return Outcome::match;
        }
        --trials[first];
        --trials[cell];
        return Outcome::mismatch;
    }
};

/// The last pieces seen that are still on the board, oldest first.
struct RecentPieces {
    std::size_t capacity = 0;
    std::vector<gridpuzzle::memory::Piece<char>> pieces = {};

    void observe(const gridpuzzle::memory::Flip<char>& flip) {
        if (!flip.second) return;
        for (const auto& seen : {*flip.first, *flip.second}) {
            std::erase(pieces, seen);
            if (flip.outcome == gridpuzzle::memory::Outcome::mismatch) pieces.push_back(seen);
        }
        while (pieces.size() > capacity) pieces.erase(pieces.begin());
    }

    bool knows(gridpuzzle::Cell cell) const {
        return std::any_of(pieces.begin(), pieces.end(), [&](const auto& piece) { return piece.cell == cell; });
    }

    bool knows_partner_of(const gridpuzzle::memory::Piece<char>& first) const {
        return std::any_of(pieces.begin(), pieces.end(),
                           [&](const auto& piece) { return piece.letter == first.letter && piece.cell != first.cell; });
    }
};

/// The expected moves of best play for 0 to `most` distinct pairs, by conditioning on each flip.
inline std::vector<double> expected_memory_moves(std::size_t most) {
    // moves[n][k]: n pairs are left, and one piece each of k of them is known.
    std::vector<std::vector<double>> moves(most + 1, std::vector<double>(most + 3));
    std::vector<double> from_the_start{0};
    for (std::size_t n = 1; n <= most; ++n) {
        moves[n][n] = static_cast<double>(n);
        for (std::size_t k = n; k-- > 0;) {
            const auto known = static_cast<double>(k);
            const auto unseen = static_cast<double>(2 * n - k);
            const double first_is_known = k == 0 ? 0 : 1 + moves[n - 1][k - 1];
            const double lucky = 1 + moves[n - 1][k];
            const double second_is_known = 2 + moves[n - 1][k];
            const double both_new = 1 + moves[n][k + 2];
            const double first_is_new =
                (lucky + known * second_is_known + (unseen - known - 2) * both_new) / (unseen - 1);
            moves[n][k] = (known * first_is_known + (unseen - known) * first_is_new) / unseen;
        }
        from_the_start.push_back(moves[n][0]);
    }
    return from_the_start;
}

/// Takes a known pair at once, else turns an unknown piece, then its partner if known, else another unknown piece.
struct PlainOpponent {
    RecentPieces recent{1000};

    gridpuzzle::Cell choose(const gridpuzzle::memory::View<char>& view, gridpuzzle::Rng& rng) const {
        const auto& up = view.face_up();
        for (const auto& piece : recent.pieces)
            if (up ? piece.letter == up->letter && piece.cell != up->cell : recent.knows_partner_of(piece))
                return piece.cell;
        std::vector<gridpuzzle::Cell> unknown;
        for (const gridpuzzle::Cell cell : view.cells())
            if (!view.removed(cell) && !recent.knows(cell) && !(up && up->cell == cell)) unknown.push_back(cell);
        return unknown[rng.below(unknown.size())];
    }
};

/// For two perfect memories and n distinct pairs, of which k have one piece known: `[n][k][looks]` is the mover's
/// expected lead if the turn shows up to that many unknown pieces, and both play best after it. Passing gains nothing,
/// since the other player would pass too.
inline std::vector<std::vector<std::array<double, 3>>> memory_leads(std::size_t most) {
    constexpr double impossible = -1e9;
    std::vector<std::vector<std::array<double, 3>>> leads(most + 1, std::vector<std::array<double, 3>>(most + 3));
    const auto best = [&](std::size_t n, std::size_t k) {
        return *std::max_element(leads[n][k].begin(), leads[n][k].end());
    };
    for (std::size_t n = 1; n <= most; ++n) {
        leads[n][n] = {impossible, static_cast<double>(n), static_cast<double>(n)};
        for (std::size_t k = n; k-- > 0;) {
            const auto known = static_cast<double>(k);
            const auto unseen = static_cast<double>(2 * n - k);
            const double first_is_known = k == 0 ? 0 : known * (1 + best(n - 1, k - 1));
            const double second =
                ((1 - known) * (1 + best(n - 1, k)) - (unseen - known - 2) * best(n, k + 2)) / (unseen - 1);
            leads[n][k] = {k >= 2 ? 0 : impossible,
                           k >= 1 ? (first_is_known - (unseen - known) * best(n, k + 1)) / unseen : impossible,
                           (first_is_known + (unseen - known) * second) / unseen};
        }
    }
    return leads;
}

}  // namespace reference
