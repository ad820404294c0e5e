// The memory game, written to be obviously right rather than fast.
#pragma once

#include <gridpuzzle/memory/view.hpp>

#include <algorithm>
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

}  // namespace reference
