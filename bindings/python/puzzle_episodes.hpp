// What an agent sees of each puzzle, and what it earns. What is legal, and what follows, is the engine's to say.
#pragma once

#include <gridpuzzle/coins/draw.hpp>
#include <gridpuzzle/coins/puzzle.hpp>
#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/onet/board.hpp>
#include <gridpuzzle/onet/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "episodes.hpp"

namespace gridpuzzle::python {

/// For each cell: what it holds, whether it is selected, and whether it is frozen or a stone.
class OnetEpisode final : public Episode {
public:
    static constexpr int planes = 3;

    explicit OnetEpisode(onet::Board board) : board_(std::move(board)), pairs_(board_.tiles_left() / 2) {}

    const onet::Board& board() const { return board_; }

    void show(Screen screen) override {
        const bool is_plain = board_.is_plain();
        auto next = screen.observation.begin();
        for (const Cell cell : board_.grid().cells()) {
            *next++ = board_[cell];
            *next++ = 0;
            *next++ = !is_plain && (board_.frozen(cell) || board_.is_stone(cell)) ? 1 : 0;
        }
        board_.moves(moves_);
        std::ranges::fill(screen.mask, 0);
        for (const auto [a, b] : moves_) screen.mask[place_of(a)] = screen.mask[place_of(b)] = 1;
    }

    Step pick(int place, Screen screen) override {
        const Cell cell = onet::detail::cell_at(place, board_.grid());
        if (const std::optional<Cell> first = std::exchange(selected_, std::nullopt)) {
            board_.play({*first, cell});
            show(screen);
            return {board_.cleared() ? 1.0 + pairs_ : 1.0, moves_.empty()};
        }
        selected_ = cell;
        screen.observation[place_of(cell) * planes + 1] = 1;
        std::ranges::fill(screen.mask, 0);
        for (const auto [a, b] : moves_)
            if (a == cell || b == cell) screen.mask[place_of(a == cell ? b : a)] = 1;
        return {};
    }

    std::string draw() const override {
        std::string text = onet::draw(board_);
        if (!selected_) return text;
        return detail::concat(text, "Selected: row ", selected_->row + 1, ", column ", selected_->col + 1, '\n');
    }

private:
    std::size_t place_of(Cell cell) const { return detail::index(onet::detail::place_of(cell, board_.grid())); }

    onet::Board board_;
    int pairs_;
    std::vector<onet::Move> moves_;
    std::optional<Cell> selected_;
};

/// For each cell: its trials left, and its letter if the last flip showed it.
class MemoryEpisode final : public Episode {
public:
    static constexpr int planes = 2;

    explicit MemoryEpisode(memory::Game<int> game) : game_(std::move(game)) {}

    GRIDPUZZLE_SELF_CONTAINED void show(Screen screen) override {
        for (const Cell cell : game_.view().cells()) show(cell, face_down, true, screen);
    }

    GRIDPUZZLE_SELF_CONTAINED Step pick(int place, Screen screen) override {
        const int cols = game_.view().cols();
        for (const Cell cell : shown_) screen.observation[place_of(cell) * planes + 1] = face_down;
        const memory::Flip<int> flip = game_.flip({place / cols, place % cols});
        shown_ = {flip.first->cell, flip.cell};
        has_flipped_ = true;
        show(flip.first->cell, flip.first->letter, flip.second.has_value(), screen);
        if (!flip.second) return {};
        show(flip.cell, flip.second->letter, true, screen);
        return {flip.outcome == memory::Outcome::match ? 1 : mismatch, game_.status() != memory::Status::playing};
    }

    std::string draw() const override {
        if (!has_flipped_ || game_.view().face_up()) return memory::draw(game_.view());
        const auto piece = [&](Cell cell) { return memory::Piece<int>{cell, game_.letters()[cell]}; };
        const auto outcome = game_.view().removed(shown_[0]) ? memory::Outcome::match : memory::Outcome::mismatch;
        return memory::draw(game_.view(), {outcome, shown_[1], piece(shown_[0]), piece(shown_[1])});
    }

private:
    static constexpr int face_down = -1;
    static constexpr double mismatch = -0.1;

    std::size_t place_of(Cell cell) const { return detail::index(cell.row * game_.view().cols() + cell.col); }

    void show(Cell cell, int letter, bool is_free, Screen screen) const {
        const memory::View<int>& view = game_.view();
        const bool removed = view.removed(cell);
        const int trials = removed ? memory::detail::removed_piece : view.limits_trials() ? view.trials_left(cell) : 1;
        screen.observation[place_of(cell) * planes] = static_cast<std::int16_t>(trials);
        screen.observation[place_of(cell) * planes + 1] = static_cast<std::int16_t>(letter);
        screen.mask[place_of(cell)] = is_free && !removed ? 1 : 0;
    }

    memory::Game<int> game_;
    std::array<Cell, 2> shown_{};  ///< by the latest flip; keeping the whole Flip makes a step much slower
    bool has_flipped_ = false;
};

/// For each square: its coin, and for the first player whether it hides the key. The other player is perfect.
class CoinsEpisode final : public Episode {
public:
    static constexpr int planes_for(bool is_first) { return is_first ? 2 : 1; }

    CoinsEpisode(coins::Puzzle puzzle, bool is_first) : puzzle_(std::move(puzzle)), is_first_(is_first) {}

    void show(Screen screen) override {
        std::ranges::fill(screen.mask, 1);
        std::ranges::fill(screen.observation, 0);
        const std::size_t planes = detail::index(planes_for(is_first_));
        for (std::size_t square = 0; square < seen().size(); ++square)
            screen.observation[square * planes] = seen().begin()[square] ? 1 : 0;
        if (is_first_) screen.observation[detail::index(puzzle_.key) * planes + 1] = 1;
    }

    Step pick(int square, Screen /*screen*/) override {
        picked_ = square;
        return {square == (is_first_ ? puzzle_.flip : puzzle_.key) ? 1.0 : 0.0, true};
    }

    std::string draw() const override {
        return coins::draw(seen(), is_first_ ? coins::Highlights{puzzle_.key, picked_} : coins::Highlights{picked_});
    }

private:
    const Grid<bool>& seen() const { return is_first_ ? puzzle_.coins : puzzle_.flipped; }

    coins::Puzzle puzzle_;
    bool is_first_;
    std::optional<int> picked_;
};

}  // namespace gridpuzzle::python
