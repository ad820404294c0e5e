// The memory game on a full screen: keys go in, the lines to show come out. The caller does the I/O and the timing.
#pragma once

#include <gridpuzzle/memory/text.hpp>

namespace gridpuzzle::memory {

namespace detail {

/// Appends the lines of `text`, broken between words where they are wider than `columns`.
inline void add_wrapped(std::vector<std::string>& lines, std::string_view text, std::size_t columns) {
    for (bool starts_line = true; !text.empty();) {
        const std::string_view word = text.substr(0, text.find_first_of(" \n"));
        if (starts_line || columns_of(lines.back()) + 1 + columns_of(word) > columns) lines.emplace_back(word);
        else lines.back().append(" ").append(word);
        text.remove_prefix(word.size());
        starts_line = text.starts_with('\n');
        if (!text.empty()) text.remove_prefix(1);
    }
}

}  // namespace detail

/// A game that shows a letter only while it is face up, so that the players need their memory.
template <detail::LetterWithEquality Letter = char>
class Screen {
public:
    /// Takes time linear in the pieces, to find the widest letter.
    explicit Screen(Party<Letter> party, Highlight highlight = Highlight::brackets)
        : party_(std::move(party)), highlight_(highlight) {
        const Grid<detail::Face> faces = detail::dealt_faces(party_.game());
        cell_width_ = detail::cell_width(view(), [&](Cell cell) { return faces[cell]; });
    }

    const Party<Letter>& party() const { return party_; }  ///< as it stands now

    /// Takes one typed character, or `up`, `down`, `left`, `right`, `enter` or `backspace`. Any other key, such as an
    /// empty one, only hides what was showing.
    void press(std::string_view key) {
        if (over()) return;
        const bool was_showing = helping_ || showing_mismatch();
        helping_ = false;
        if (shown_ && shown_->second) hide();
        if (typed_.empty() && (key == "q" || key == "Q")) quit_ = true;
        else if (typed_.empty() && key == "?") helping_ = true;
        else if (typed_.empty() && (key == "enter" || key == " ")) choose(was_showing);
        else if (key == "enter") submit();
        else if (key == "up" || key == "down") move_cursor(key == "up" ? -1 : 1, 0);
        else if (key == "left" || key == "right") move_cursor(0, key == "left" ? -1 : 1);
        else edit(key);
    }

    /// Whether to call `tick` after a moment without a key. A mismatch waits for a key if a person is playing.
    bool ticking() const {
        return !quit_ && !helping_ && party_.computer_to_move() && !(showing_mismatch() && has_person());
    }

    /// Lets the computer turn its next piece, if `ticking()`.
    void tick() {
        if (ticking()) show(std::nullopt);
    }

    /// Whether the game has ended or the player has quit.
    bool over() const { return quit_ || view().status() != Status::playing; }

    /// What to show on a terminal of this size. A board that is too large scrolls with the cursor.
    std::vector<std::string> lines(int rows, int columns) const {
        const std::size_t width = detail::index((std::max)(columns, 1));
        std::vector<std::string> all;
        if (helping_) {
            detail::add_wrapped(all, detail::concat(rules(view()), keys), width);
        } else {
            std::vector<std::string> below{""};
            detail::add_wrapped(below, detail::concat(describe(view()), '\n', message_, '\n', advice(), '\n', prompt()),
                                width);
            // Room for a message that wraps, so that the board does not jump when one does.
            const int room = rows - (std::max)(static_cast<int>(below.size()), 6);
            detail::add_wrapped(all, board(room, columns), std::string_view::npos);
            all.insert(all.end(), below.begin(), below.end());
        }
        all.resize((std::min)(all.size(), detail::index((std::max)(rows, 0))));
        return all;
    }

    /// What to print once the screen is gone: the whole board and the result, if the game was played to its end.
    std::string farewell() const {
        if (view().status() == Status::playing) return describe(TypedMove{Typed::quit}) + '\n';
        return detail::concat(reveal(party_.game()), '\n', message_, message_.empty() ? "" : "\n", describe(view()),
                              '\n');
    }

private:
    static constexpr std::size_t longest_line = 40;
    static constexpr std::string_view keys =
        "\nArrow keys choose a piece, and Enter or Space turns it. Or type a row and a\n"
        "column, such as 2 1, and Enter. A mismatch shows until the next key.\n"
        "? or help shows this page, and q quits.\n\nPress any key to go on.";

    const View<Letter>& view() const { return party_.view(); }
    bool showing_mismatch() const { return shown_ && shown_->outcome == Outcome::mismatch; }

    bool has_person() const {
        for (int seat = 0; seat < view().players(); ++seat)
            if (!party_.is_computer(seat)) return true;
        return false;
    }

    std::string name_of(int seat) const {
        return detail::player_name(seat) + (party_.is_computer(seat) ? " (computer)" : "");
    }

    std::string_view advice() const {
        return showing_mismatch() && has_person() ? "Press any key to hide them."
                                                  : "Arrow keys and Enter turn a piece; ? is help, and q quits.";
    }

    std::string prompt() const {
        if (party_.computer_to_move()) return name_of(view().turn()) + " is to move. " + typed_;
        return detail::prompt_for(view()) + typed_ + '_';
    }

    void hide() {
        shown_.reset();
        message_.clear();
    }

    /// Turns the piece at a cell, or without one the piece that the computer chooses.
    void show(std::optional<Cell> cell) {
        const int seat = view().turn();
        shown_ = cell ? party_.flip(*cell) : party_.play_computer();
        message_ = (view().players() > 1 ? name_of(seat) + ": " : "") + describe(view(), *shown_);
        if (view().contains(shown_->cell)) cursor_ = shown_->cell;
    }

    void turn(Cell cell) {
        if (party_.computer_to_move()) message_ = "It is the computer's turn.";
        else show(cell);
    }

    /// Enter on its own. It never turns a piece with the press that hides a mismatch or the help.
    void choose(bool was_showing) {
        if (was_showing) return;
        if (party_.computer_to_move()) tick();
        else turn(cursor_);
    }

    void submit() {
        const std::string line = std::exchange(typed_, {});
        const TypedMove move = parse_move(line);
        if (move.word == "help" || move.word == "?") helping_ = true;
        else if (move.kind == Typed::quit) quit_ = true;
        else if (move.kind == Typed::cell) turn(move.cell);
        else message_ = describe(move);
    }

    void move_cursor(int down, int right) {
        typed_.clear();
        const Cell next{cursor_.row + down, cursor_.col + right};
        if (view().contains(next)) cursor_ = next;
    }

    void edit(std::string_view key) {
        if (key == "backspace" && !typed_.empty()) {
            const auto starts_character = [](char unit) { return (unit & 0xC0) != 0x80; };
            typed_.erase(std::find_if(typed_.rbegin(), typed_.rend(), starts_character).base() - 1, typed_.end());
        }
        const bool is_character = detail::utf8::decode(key).size == key.size() && detail::utf8::printable(key) == key;
        if (is_character && typed_.size() < longest_line) typed_ += key;
    }

    /// As much of the board as fits, around the cursor.
    std::string board(int rows, int columns) const {
        const int label_width = static_cast<int>(detail::concat(view().rows()).size()) + 3;
        detail::Window window{{}, 0, 0, cell_width_};
        window.rows = (std::min)(view().rows(), (std::max)(rows - 2, 1));
        window.cols =
            (std::min)(view().cols(), (std::max)((columns - label_width) / static_cast<int>(cell_width_ + 2), 1));
        window.corner = {std::clamp(cursor_.row - window.rows / 2, 0, view().rows() - window.rows),
                         std::clamp(cursor_.col - window.cols / 2, 0, view().cols() - window.cols)};
        const Flip<Letter> flip = shown_.value_or(Flip<Letter>{});
        return detail::draw_window(view().rows(), window, [&](Cell cell) {
            if (const auto face = detail::face_at(view(), flip, cell)) return detail::highlighted(*face, highlight_);
            return detail::Shown{detail::back_of(view(), cell), cell == cursor_ ? ">" : " ",
                                 cell == cursor_ ? "<" : " "};
        });
    }

    Party<Letter> party_;
    Highlight highlight_;
    std::size_t cell_width_ = 0;  // Of the widest letter, so that the board keeps still.
    Cell cursor_;
    std::optional<Flip<Letter>> shown_;
    std::string message_;
    std::string typed_;
    bool helping_ = false;
    bool quit_ = false;
};

}  // namespace gridpuzzle::memory
