// The memory game as a dialogue: a typed line goes in, the text to print comes out. The caller does the I/O.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/memory/detail/glyph.hpp>
#include <gridpuzzle/memory/draw.hpp>
#include <gridpuzzle/memory/game.hpp>
#include <gridpuzzle/memory/parse.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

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

inline std::string counted(std::int64_t count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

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

template <class Letter>
std::string ending(const View<Letter>& view) {
    const std::string moves = counted(view.moves(), "move");
    if (view.status() == Status::lost) return concat("You lost after ", moves, ": a piece has no trials left.\n");
    return concat("You won in ", moves,
                  view.pieces_left() == 0 ? ": the board is empty.\n" : ": no equal pair is left.\n");
}

template <class Letter>
Reply reply(std::string text, const View<Letter>& view) {
    if (view.status() != Status::playing) return {text.append(ending(view)), ""};
    return {std::move(text), view.face_up() ? "Second piece (row column): " : "First piece (row column): "};
}

}  // namespace detail

/// One sentence on what a flip did, with 1-based positions.
template <class Letter>
std::string describe(const View<Letter>& view, const Flip<Letter>& flip) {
    const std::string pieces = detail::pieces_seen(flip);
    switch (flip.outcome) {
        case Outcome::turned: return pieces + '.';
        case Outcome::match: return pieces + ": a match. Both leave the board.";
        case Outcome::mismatch: return pieces + ": no match. Each loses a trial.";
        case Outcome::off_board: return detail::off_board_message(flip.cell, view.rows(), view.cols());
        case Outcome::already_removed: return pieces + " is already removed: choose a piece that shows a number.";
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

/// Opens the dialogue with the rules and the board.
template <class Letter>
Reply greet(const View<Letter>& view, Highlight highlight = Highlight::brackets) {
    constexpr std::string_view rules =
        "Turn two pieces. Equal letters leave the board; different letters each lose a\n"
        "trial. A hidden piece shows its trials left, and you lose when one reaches 0.\n"
        "Type a row and a column, such as 2 1, or q to quit.\n\n";
    return detail::reply(detail::concat(rules, draw(view, highlight), '\n'), view);
}

/// Plays one typed line. A second piece draws the board twice: with both letters showing, then settled.
/// A mistake gets one line and the same prompt again.
template <class Letter>
Reply respond(Game<Letter>& game, std::string_view line, Highlight highlight = Highlight::brackets) {
    const TypedMove move = parse_move(line);
    if (move.kind == Typed::quit) return {describe(move) + '\n', ""};
    const View<Letter>& view = game.view();
    if (move.kind != Typed::cell) return detail::reply(describe(move) + '\n', view);

    const Flip<Letter> flip = game.flip(move.cell);
    std::string text = describe(view, flip) + '\n';
    if (flip.first) text = detail::concat('\n', draw(view, flip, highlight), '\n', text);
    if (flip.second) text += detail::concat('\n', draw(view, highlight), '\n');
    return detail::reply(std::move(text), view);
}

}  // namespace gridpuzzle::memory
