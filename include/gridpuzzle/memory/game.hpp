// The rules of the memory game.
#pragma once

#include <gridpuzzle/memory/detail/dealing.hpp>
#include <gridpuzzle/memory/detail/save.hpp>
#include <gridpuzzle/memory/view.hpp>

namespace gridpuzzle::memory {

/// One game, as a value. `Letter` is any copyable type with `==`.
template <detail::LetterWithEquality Letter = char>
class Game {
public:
    /// Deals 8 x 8 paired pieces with the letters A to F and 5 trials each.
    explicit Game(Rng& rng) : Game(Settings{}, rng) {}

    /// Deals the letters A to F.
    Game(const Settings& settings, Rng& rng) : Game(settings, default_letters<Letter>, rng) {}

    /// Deals any range of letters, by `paired_grid` or `random_grid`, onto the cells that are not `holes`.
    /// Settings that allow no game are an Error.
    template <detail::AnyRange Letters>
    Game(const Settings& settings, Letters&& letters, Rng& rng, const std::vector<Cell>& holes = {})
        : Game(detail::deal_letters(settings, letters, holes, rng), settings.trials, settings.players, holes) {}

    /// Stops at once, where the deal itself would give pages of errors.
    template <detail::AnyRange Letters>
    requires(!detail::LetterWithEquality<detail::ValueOf<Letters>>)
        Game(const Settings&, Letters&&, Rng&, const std::vector<Cell>& = {}) {
        static_assert(detail::LetterWithEquality<detail::ValueOf<Letters>>, "a letter needs operator==");
    }

    /// The same for letters in braces.
    Game(const Settings& settings, std::initializer_list<Letter> letters, Rng& rng, const std::vector<Cell>& holes = {})
        : Game(detail::deal_letters(settings, letters, holes, rng), settings.trials, settings.players, holes) {}

    /// Deals each pair of the deck once, or a random sample that fills a smaller board. Too few pairs are an Error.
    Game(const Settings& settings, const Deck<Letter>& deck, Rng& rng, const std::vector<Cell>& holes = {})
        : Game(detail::deal_deck(settings, deck, holes, rng), settings.trials, settings.players, holes, deck) {}

    /// Deals the deck onto a nearly square board that fits it, with holes at the end of the last row if need be.
    static Game from_deck(const Deck<Letter>& deck, Rng& rng, int trials = Settings{}.trials, int players = 1) {
        const detail::Shape shape = detail::shape_for(detail::piece_count(deck));
        return Game({shape.rows, shape.cols, trials, Deal::paired, players}, deck, rng, shape.holes);
    }

    /// Lays the letters out as given, but for those on `holes`. If no two match, the game is already won.
    explicit Game(Grid<Letter> letters, int trials = Settings{}.trials, int players = 1,
                  const std::vector<Cell>& holes = {}, const Deck<Letter>& deck = {})
        : letters_(std::move(letters)) {
        detail::check_game({letters_.rows(), letters_.cols(), trials, Deal::paired, players});
        auto& seen = view_.seen_;
        seen.limits_trials = trials != unlimited_trials;
        seen.trials = Grid<int>(letters_.rows(), letters_.cols(), seen.limits_trials ? trials : detail::endless_trials);
        for (const Cell hole : holes) seen.trials.at(hole) = detail::no_piece;
        seen.players = players;
        if (deck.two_faced()) seen.deck = deck;
        take_stock();
    }

    /// Turns a piece, in constant time. The second flip of a turn settles it, and leaves no piece face up:
    /// a match scores a pair and keeps the turn, and a mismatch passes it on.
    GRIDPUZZLE_ALWAYS_INLINE Flip<Letter> flip(Cell cell) {
        auto& seen = view_.seen_;
        if (status() != Status::playing) return {Outcome::game_over, cell};
        if (!view_.contains(cell)) return {Outcome::off_board, cell};
        if (view_.removed(cell)) return {Outcome::already_removed, cell};
        if (seen.face_up && seen.face_up->cell == cell) return {Outcome::already_face_up, cell};

        Piece<Letter> piece{cell, letters_[cell]};
        if (!seen.face_up) {
            seen.face_up = piece;
            return {Outcome::turned, cell, std::move(piece)};
        }
        Piece<Letter> first = std::move(*seen.face_up);
        seen.face_up.reset();
        ++seen.moves;
        const bool is_pair = view_.matches(first.letter, piece.letter);
        if (is_pair) take_pair(first.cell, cell);
        else pass_turn(first.cell, cell);
        return {is_pair ? Outcome::match : Outcome::mismatch, cell, std::move(first), std::move(piece)};
    }

    /// What a player may see. The reference follows the game; a copy is a snapshot.
    const View<Letter>& view() const { return view_; }

    /// Every letter as dealt, hidden or not: for the program that runs the game, not for a player.
    /// The letter of a hole means nothing.
    const Grid<Letter>& letters() const { return letters_; }

    /// These two are those of `view()`.
    Status status() const { return view_.status(); }
    int trials_left(Cell cell) const { return view_.trials_left(cell); }

    /// The whole game as versioned text, at any point of a turn. It shows the hidden letters to whoever reads it.
    std::string save() const requires detail::HasSpeller<Letter> { return detail::write_save(*this); }

    /// The game that `save` wrote. Any other text is a ParseError.
    static Game restore(std::string_view text) requires detail::HasSpeller<Letter> { return *try_restore(text); }

    /// The same, with the error as a value.
    static Result<Game> try_restore(std::string_view text) requires detail::HasSpeller<Letter> {
        return detail::read_save<Letter>(text);
    }

    friend bool operator==(const Game&, const Game&) = default;

private:
    friend struct detail::State<Letter>;

    /// A game between two turns, from parts that State has checked. As a template, it matches no caller's braces.
    explicit Game(const std::same_as<detail::State<Letter>> auto& state) : letters_(state.letters) {
        view_.seen_ = typename View<Letter>::Seen{state.trials, state.moves, state.limits_trials, state.players,
                                                  state.turn,   state.pairs, state.deck};
        take_stock();
    }

    /// Works out what follows from the letters and the trials, between two turns.
    void take_stock() {
        auto& seen = view_.seen_;
        // The pairs are counted once, so that no flip has to search the board to see a win.
        pairs_left_ = detail::count_pairs(letters_, seen.deck, [&](Cell cell) { return seen.trials[cell] >= 0; });
        seen.status = pairs_left_ == 0 ? Status::won : Status::playing;
        for (const int left : seen.trials) {
            if (left >= 0) ++seen.pieces_left;
            if (left == 0) seen.status = Status::lost;
        }
    }

    void take_pair(Cell a, Cell b) {
        auto& seen = view_.seen_;
        seen.trials[a] = seen.trials[b] = detail::removed_piece;
        seen.pieces_left -= 2;
        ++seen.pairs[detail::index(seen.turn)];
        if (--pairs_left_ == 0) seen.status = Status::won;
    }

    void pass_turn(Cell a, Cell b) {
        auto& seen = view_.seen_;
        if (++seen.turn == seen.players) seen.turn = 0;
        if (!seen.limits_trials) return;
        for (const Cell cell : {a, b})
            if (--seen.trials[cell] == 0) seen.status = Status::lost;
    }

    Grid<Letter> letters_;
    View<Letter> view_;
    int pairs_left_ = 0;
};

template <detail::AnyRange Letters>
Game(const Settings&, Letters&&, Rng&, const std::vector<Cell>& = {}) -> Game<detail::ValueOf<Letters>>;

template <class Letter, int Rows, int Cols>
Game(Grid<Letter, Rows, Cols>, int = 0, int = 0, const std::vector<Cell>& = {}) -> Game<Letter>;

}  // namespace gridpuzzle::memory
