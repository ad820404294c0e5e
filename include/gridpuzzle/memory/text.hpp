// The memory game as a dialogue: a typed line goes in, the text to print comes out. The caller does the I/O.
#pragma once

#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/parse.hpp>
#include <gridpuzzle/memory/party.hpp>

namespace gridpuzzle::memory {

/// Whole lines to print, and then the prompt for the next line, which is empty when the dialogue is over.
struct Reply {
    std::string text;
    std::string prompt;

    friend bool operator==(const Reply&, const Reply&) = default;
};

namespace detail {

inline std::int64_t one_based(int position) { return std::int64_t{position} + 1; }

inline std::string place(Cell cell) { return concat('(', one_based(cell.row), ", ", one_based(cell.col), ')'); }

inline std::string off_board_message(Cell cell, int rows, int cols) {
    if (cell.row < 0 || cell.row >= rows)
        return concat("Row ", one_based(cell.row), " is off the board: rows run from 1 to ", rows, '.');
    return concat("Column ", one_based(cell.col), " is off the board: columns run from 1 to ", cols, '.');
}

template <class Letter>
std::string pieces_seen(const Flip<Letter>& flip) {
    const auto name = [](const Piece<Letter>& piece) {
        return concat(place(piece.cell), " is ", glyph_of(piece.letter));
    };
    if (!flip.first) return place(flip.cell);
    return flip.second ? concat(name(*flip.first), " and ", name(*flip.second)) : name(*flip.first);
}

inline std::string player_name(int seat) { return concat("Player ", seat + 1); }

/// `1`, `1 and 2` or `1, 2 and 3`.
inline std::string listed(const std::vector<int>& numbers, int offset = 0) {
    std::string text;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        text += concat(i == 0 ? "" : i + 1 == numbers.size() ? " and " : ", ", numbers[i] + offset);
    return text;
}

template <class Letter>
std::string prompt_for(const View<Letter>& view) {
    if (view.players() == 1) return view.face_up() ? "Second piece (row column): " : "First piece (row column): ";
    return concat(player_name(view.turn()), view.face_up() ? ", second" : ", first", " piece (row column): ");
}

}  // namespace detail

/// How the game stands, on one line: who won and why once it is over, and before that the moves or the scores.
template <class Letter>
std::string describe(const View<Letter>& view) {
    using detail::concat;
    const std::string moves = detail::counted(view.moves(), "move");
    if (view.players() == 1) {
        if (view.status() == Status::playing)
            return concat(detail::counted(view.pieces_left(), "piece"), " left after ", moves, '.');
        if (view.status() == Status::lost) return concat("You lost after ", moves, ": a piece has no trials left.");
        return concat("You won in ", moves,
                      view.pieces_left() == 0 ? ": the board is empty." : ": no equal pair is left.");
    }
    std::string pairs = concat("Players ", view.players() == 2 ? "1 and " : "1 to ", view.players(), " have ",
                               detail::listed(view.pairs()), " pairs.");
    if (view.status() == Status::playing) return pairs;
    const std::vector<int> leaders = view.leaders();
    return concat(view.status() == Status::lost ? "A piece has no trials left, which ends the game. " : "",
                  leaders.size() == 1 ? "Player " : "Players ", detail::listed(leaders, 1),
                  leaders.size() == 1 ? " wins. " : " tie. ", pairs);
}

/// The rules of this game, in whole lines of fewer than 80 columns.
template <class Letter>
std::string rules(const View<Letter>& view) {
    std::string text = view.limits_trials()
                           ? "Turn two pieces. Equal letters leave the board; different letters each lose a\n"
                             "trial. A hidden piece shows its trials left, and "
                           : "Turn two pieces. Equal letters leave the board; different letters are hidden\n"
                             "again. The game ends when no pair is left.\n";
    if (view.limits_trials())
        text += view.players() == 1 ? "you lose when one reaches 0.\n" : "play ends when one reaches 0.\n";
    if (view.deck().two_faced()) text += "Here two faces that belong together count as equal, though they differ.\n";
    if (view.players() > 1)
        text += "A match scores a pair and keeps the turn, and a mismatch passes it on. The\nmost pairs win.\n";
    return text;
}

/// One sentence on what a flip did, with 1-based positions.
template <class Letter>
std::string describe(const View<Letter>& view, const Flip<Letter>& flip) {
    const std::string pieces = detail::pieces_seen(flip);
    switch (flip.outcome) {
        case Outcome::turned: return pieces + '.';
        case Outcome::match: return pieces + ": a match. Both leave the board.";
        case Outcome::mismatch:
            return pieces + (view.limits_trials() ? ": no match. Each loses a trial." : ": no match.");
        case Outcome::off_board: return detail::off_board_message(flip.cell, view.rows(), view.cols());
        case Outcome::already_removed:
            return detail::concat(
                pieces, view.contains(flip.cell) && view.hole(flip.cell) ? " is a hole" : " is already removed",
                ": choose a piece that shows a ", view.limits_trials() ? "number." : "question mark.");
        case Outcome::already_face_up: return pieces + " is already face up: choose another piece.";
        case Outcome::game_over: break;
    }
    return "The game is over: no more pieces can be turned.";
}

/// One sentence on what is wrong with a typed line, or what it asks for.
inline std::string describe(const TypedMove& move) {
    constexpr std::string_view advice = ": type a row and a column, such as 2 1.";
    switch (move.kind) {
        case Typed::cell: return detail::concat("Turn ", detail::place(move.cell), '.');
        case Typed::not_a_number:
            return detail::concat(detail::utf8::quoted(move.word), " is not a whole number", advice);
        case Typed::too_few_numbers: return detail::concat("Too few numbers", advice);
        case Typed::too_many_numbers: return detail::concat("Too many numbers", advice);
        case Typed::huge_number:
            return detail::concat(detail::utf8::quoted(move.word), " is too large for any board", advice);
        case Typed::quit: break;
    }
    return "Goodbye.";
}

namespace detail {

template <class Letter>
Reply reply(std::string text, const View<Letter>& view) {
    if (view.status() != Status::playing) return {text.append(describe(view)) + '\n', ""};
    return {std::move(text), prompt_for(view)};
}

}  // namespace detail

/// Opens the dialogue with the rules and the board.
template <class Letter>
Reply greet(const View<Letter>& view, Highlight highlight = Highlight::brackets) {
    constexpr std::string_view advice = "Type a row and a column, such as 2 1, or q to quit.\n\n";
    return detail::reply(detail::concat(rules(view), advice, draw(view, highlight), '\n'), view);
}

/// Plays one typed line in a Game, or for a person in a Party. A second piece draws the board twice: with both letters
/// showing, then settled. A mistake gets one line and the same prompt again.
template <class GameOrParty>
Reply respond(GameOrParty& game, std::string_view line, Highlight highlight = Highlight::brackets) {
    const TypedMove move = parse_move(line);
    if (move.kind == Typed::quit) return {describe(move) + '\n', ""};
    const auto& view = game.view();
    if (move.kind != Typed::cell) return detail::reply(describe(move) + '\n', view);

    const auto flip = game.flip(move.cell);
    std::string text = describe(view, flip) + '\n';
    if (flip.first) text = detail::concat('\n', draw(view, flip, highlight), '\n', text);
    if (flip.second) text += detail::concat('\n', draw(view, highlight), '\n');
    if (flip.second && view.players() > 1 && view.status() == Status::playing) text += describe(view) + '\n';
    return detail::reply(std::move(text), view);
}

/// Plays one turn of the computer that is to move, and tells it in a line. The board follows if a person is next.
template <class Letter>
Reply respond_as_computer(Party<Letter>& party, Highlight highlight = Highlight::brackets) {
    const View<Letter>& view = party.view();
    const std::string name = detail::player_name(view.turn());
    Flip<Letter> flip = party.play_computer();
    if (!flip.second) flip = party.play_computer();
    std::string text = detail::concat(name, " (computer): ", describe(view, flip), '\n');
    if (!party.computer_to_move() && view.status() == Status::playing)
        text += detail::concat('\n', draw(view, highlight), '\n', describe(view), '\n');
    return detail::reply(std::move(text), view);
}

}  // namespace gridpuzzle::memory
