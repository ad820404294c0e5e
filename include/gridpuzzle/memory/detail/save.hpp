// Saving and restoring a memory game: its text, and the checks of what that says. docs/memory.md shows a save.
#pragma once

#include <gridpuzzle/detail/save_lines.hpp>
#include <gridpuzzle/memory/detail/dealing.hpp>
#include <gridpuzzle/memory/spelling.hpp>
#include <gridpuzzle/memory/view.hpp>

namespace gridpuzzle::memory::detail {

/// All of a game, at any point of a turn, as plain values that may not be a game yet.
template <class Letter>
struct State {
    Grid<Letter> letters;
    Grid<int> trials;  // With `removed_piece` and `no_piece` where there is none.
    std::optional<Cell> face_up;
    std::int64_t moves = 0;
    bool limits_trials = true;
    int players = 1;
    int turn = 0;
    std::array<int, max_players> pairs{};
    Deck<Letter> deck = {};

    /// Values that contradict each other or the rules are a Failure.
    Result<Game<Letter>> try_restore() const {
        if (letters.size() < 1 || letters.size() > index(max_pieces))
            return refusal("it has ", letters.size(), " pieces, not 1 to ", max_pieces);
        if (trials.rows() != letters.rows() || trials.cols() != letters.cols())
            return refusal("it has ", letters.rows(), " x ", letters.cols(), " letters, but ", trials.rows(), " x ",
                           trials.cols(), " trials");
        if (players < 1 || players > max_players)
            return refusal("it has ", players, " players, not 1 to ", max_players);
        if (turn < 0 || turn >= players) return refusal("it is the turn of seat ", turn, ", which has no player");
        if (const std::optional<Failure> fault = fault_of_play()) return *fault;
        Game<Letter> game(*this);
        if (game.status() == Status::lost && game.pairs_left_ == 0) return refusal("it is both won and lost");
        if (face_up && game.flip(*face_up).outcome != Outcome::turned)
            return refusal("the piece at ", *face_up, " cannot be face up");
        return game;
    }

private:
    static Failure refusal(const auto&... parts) { return {concat("this is not a memory game: ", parts...)}; }

    int count(int mark) const { return static_cast<int>(std::count(trials.begin(), trials.end(), mark)); }

    /// Why no moves lead to these trials and scores, if none do.
    std::optional<Failure> fault_of_play() const {
        for (const Cell cell : trials.cells()) {
            const int left = trials[cell];
            if (left == removed_piece || left == no_piece) continue;
            if (limits_trials ? left < 0 : left != endless_trials)
                return refusal("the piece at ", cell, " has ", left, " trials");
        }
        if (count(0) > 2) return refusal(count(0), " pieces have no trials left, but one move spends at most 2");
        const int taken = count_pairs(letters, deck, [this](Cell cell) { return trials[cell] == removed_piece; });
        if (2 * taken != count(removed_piece)) return refusal("its removed pieces are not pairs");

        // More than any game can last, and far from overflow.
        constexpr std::int64_t most_moves = std::int64_t{max_pieces} << 31;
        const int fewest_moves = taken + (count(0) > 0 ? 1 : 0);
        if (moves < fewest_moves || moves > most_moves)
            return refusal("it has ", moves, " moves, not ", fewest_moves, " to ", most_moves);
        std::int64_t scored = 0;
        for (const int each : pairs) {
            if (each < 0) return refusal("a player has ", each, " pairs");
            scored += each;
        }
        if (scored != taken) return refusal("its players have ", scored, " pairs, but ", taken, " have left the board");
        return std::nullopt;
    }
};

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
std::string write_save(const Game<Letter>& game) {
    const View<Letter>& view = game.view();
    const auto word = [](const Letter& letter) { return to_word(Speller<Letter>::write(letter)); };
    SaveWriter out;
    out.line(save_header, save_version);
    out.line("size", view.rows(), view.cols());
    out.line("letters");
    for (const Letter& letter : game.letters()) out.add(word(letter));
    out.line("deck");
    for (const auto& pair : view.deck().pairs()) out.add(word(pair.first), word(pair.second));
    out.line("limit", view.limits_trials());
    out.line("trials");
    for (const Cell cell : view.cells()) {
        if (view.removed(cell)) out.add(view.hole(cell) ? "#" : ".");
        else out.add(view.limits_trials() ? concat(view.trials_left(cell)) : "?");
    }
    out.line("players", view.players());
    out.line("pairs", view.pairs());
    out.line("turn", view.turn());
    out.line("moves", view.moves());
    out.line("face_up", view.face_up() ? std::optional(view.face_up()->cell) : std::nullopt);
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
    const int rows = in.line("size").between(1, max_pieces);
    const int cols = in.between(1, max_pieces / rows);
    in.line("letters");
    std::vector<std::vector<Letter>> letters(index(rows));
    for (std::vector<Letter>& row : letters) row = read_letters<Letter>(in, index(cols));
    if (!in.demand(letters.back().size() == index(cols), "the board has more cells than letters")) return;
    state.letters = Grid<Letter>(letters);

    const std::vector<Letter> faces = read_letters<Letter>(in.line("deck"), index(max_pieces));
    in.demand(faces.size() % 2 == 0, "the last pair of the deck has only one face");
    std::vector<std::pair<Letter, Letter>> pairs;
    Alphabet<Letter> seen;
    for (std::size_t i = 0; in.ok() && i < faces.size(); i += 2) {
        const std::size_t earlier = seen.letters().size();
        const bool are_new = seen.number_of(faces[i]) >= earlier && seen.number_of(faces[i + 1]) >= earlier;
        if (in.demand(are_new, "a face is in two pairs of the deck")) pairs.emplace_back(faces[i], faces[i + 1]);
    }
    state.deck = Deck<Letter>::of_pairs(pairs);

    state.limits_trials = in.line("limit").flag();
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
    state.players = in.line("players").between(1, max_players);
    in.line("pairs");
    for (int seat = 0; seat < state.players; ++seat) state.pairs[index(seat)] = in.count(max_pieces / 2);
    state.turn = in.line("turn").count(state.players - 1);
    state.moves = in.line("moves").between<std::int64_t>(0, INT64_MAX);
    if (!in.line("face_up").none()) state.face_up = in.cell(state.letters.rows(), state.letters.cols());
    if (!in.finish()) return in.failure();
    return state.try_restore();
}

}  // namespace gridpuzzle::memory::detail
