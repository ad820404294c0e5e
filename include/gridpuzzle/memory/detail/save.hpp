// The text of a saved memory game. docs/memory.md shows one.
#pragma once

#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/detail/utf8.hpp>
#include <gridpuzzle/memory/detail/state.hpp>
#include <gridpuzzle/memory/spelling.hpp>
#include <gridpuzzle/result.hpp>

#include <charconv>
#include <climits>

namespace gridpuzzle::memory::detail {

inline constexpr std::string_view save_header = "gridpuzzle memory game";
inline constexpr int save_version = 1;

/// One word without a space: a number as it is, and text in quotes, with `%20` and the like for awkward bytes.
inline std::string to_word(const Spelling& spelling) {
    if (spelling.is_number) return spelling.text;
    std::string word = "\"";
    for (std::string_view text = spelling.text; !text.empty();) {
        GRIDPUZZLE_CHECKPOINT();
        const std::string_view next = text.substr(0, utf8::decode(text).size);
        if (next != " " && next != "%" && next != "\"" && utf8::printable(next) == next) word += next;
        else
            for (const char byte : next) word.append("%").append(utf8::hex(static_cast<unsigned char>(byte), 2));
        text.remove_prefix(next.size());
    }
    return word + '"';
}

/// The reverse of `to_word`, for just the words that it writes.
inline std::optional<Spelling> from_word(std::string_view word) {
    if (!word.starts_with('"')) return Spelling{std::string(word), true};
    Spelling spelling;
    for (std::size_t at = 1; at + 1 < word.size(); ++at) {
        auto byte = static_cast<unsigned char>(word[at]);
        if (byte == '%' && at + 3 < word.size()) {
            std::from_chars(&word[at + 1], &word[at + 3], byte, 16);
            at += 2;
        }
        spelling.text += static_cast<char>(byte);
    }
    return to_word(spelling) == word ? std::optional(spelling) : std::nullopt;
}

template <class Letter>
std::string write_save(const State<Letter>& state) {
    SaveWriter out;
    const auto write_letter = [&out](const Letter& letter) { out.word(to_word(Speller<Letter>::write(letter))); };
    out.line(save_header).number(save_version);
    out.line("size").number(state.letters.rows()).number(state.letters.cols());
    out.line("letters");
    for (const Letter& letter : state.letters) write_letter(letter);
    out.line("deck");
    for (const auto& pair : state.deck.pairs()) {
        write_letter(pair.first);
        write_letter(pair.second);
    }
    out.line("limit").flag(state.limits_trials);
    out.line("trials");
    for (const int left : state.trials)
        out.word(left == no_piece ? "#" : left == removed_piece ? "." : state.limits_trials ? concat(left) : "?");
    out.line("players").number(state.players);
    out.line("pairs");
    for (int seat = 0; seat < state.players; ++seat) out.number(state.pairs[index(seat)]);
    out.line("turn").number(state.turn);
    out.line("moves").number(state.moves);
    out.line("face_up");
    if (state.face_up) out.cell(*state.face_up);
    else out.word("none");
    return out.finish();
}

/// The rest of the line, up to `most` letters.
template <class Letter>
std::vector<Letter> read_letters(SaveReader& in, std::size_t most) {
    std::vector<Letter> letters;
    while (in.more() && letters.size() < most) {
        GRIDPUZZLE_CHECKPOINT();
        const std::string_view word = in.word();
        const std::optional<Spelling> spelling = from_word(word);
        const std::optional<Letter> letter = spelling ? Speller<Letter>::read(*spelling) : std::nullopt;
        if (letter) letters.push_back(*letter);
        else in.refuse(utf8::quoted(word) + " is not a letter of this game's type");
    }
    return letters;
}

template <class Letter>
void read_board(SaveReader& in, State<Letter>& state) {
    in.line("size");
    const int rows = in.between(1, max_pieces);
    const int cols = in.between(1, max_pieces / rows);
    in.line("letters");
    std::vector<std::vector<Letter>> letters(index(rows));
    for (std::vector<Letter>& row : letters) row = read_letters<Letter>(in, index(cols));
    if (!in.demand(letters.back().size() == index(cols), "the board has more cells than letters")) return;
    state.letters = Grid<Letter>(letters);

    in.line("deck");
    const std::vector<Letter> faces = read_letters<Letter>(in, index(max_pieces));
    in.demand(faces.size() % 2 == 0, "the last pair of the deck has only one face");
    for (std::size_t i = 0; in.ok() && i < faces.size(); i += 2)
        in.demand(state.add_to_deck({faces[i], faces[i + 1]}), "a face is in two pairs of the deck");

    in.line("limit");
    state.limits_trials = in.flag();
    in.line("trials");
    state.trials = Grid<int>(rows, cols);
    for (int& left : state.trials) {
        const std::string_view word = in.word();
        if (word == "#" || word == ".") left = word == "#" ? no_piece : removed_piece;
        else left = word == "?" && !state.limits_trials ? endless_trials : in.number_in(word, 0, INT_MAX);
    }
}

template <class Letter>
Result<Game<Letter>> read_save(std::string_view text) {
    SaveReader in(text);
    State<Letter> state;
    in.version(save_header, save_version);
    read_board(in, state);
    in.line("players");
    state.players = in.between(1, max_players);
    in.line("pairs");
    for (int seat = 0; seat < state.players; ++seat) state.pairs[index(seat)] = in.between(0, max_pieces / 2);
    in.line("turn");
    state.turn = in.between(0, state.players - 1);
    in.line("moves");
    state.moves = in.between<std::int64_t>(0, INT64_MAX);
    in.line("face_up");
    if (!in.none()) state.face_up = in.cell(state.letters.rows(), state.letters.cols());
    if (!in.finish()) return in.failure();
    return state.try_restore();
}

}  // namespace gridpuzzle::memory::detail
