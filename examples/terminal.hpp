// A full screen that is redrawn in place and read key by key. It leaves nothing in the scrollback.
#pragma once

#include <gridpuzzle/detail/utf8.hpp>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console.hpp"

namespace example {

inline std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

inline bool in_colour() { return environment("NO_COLOR").empty() && console::takes_escape_codes(); }

/// Whether a person's terminal is at both ends, and can redraw.
inline bool is_interactive() {
    return console::reads_keys() && console::takes_escape_codes() && environment("TERM") != "dumb";
}

/// Thrown after Ctrl-C or a request to terminate, so that the FullScreen's destructor runs.
struct Interrupted {
    int signal = 0;
};

/// Takes the terminal over, and gives it back as it was.
class FullScreen {
public:
    FullScreen() {
        for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int number) { pending_signal = number; });
        std::cout << "\x1b[?1049h\x1b[?25l\x1b[?7l";  // The alternate screen, with no cursor and no wrapping.
    }
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;
    ~FullScreen() {
        std::cout << "\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l" << std::flush;
        for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
    }

    void show(const std::vector<std::string>& lines) {
        std::string frame;
        for (const std::string& line : lines) frame.append(&line == lines.data() ? "" : "\x1b[K\n").append(line);
        if (frame != shown_) std::cout << "\x1b[H" << frame << "\x1b[J" << std::flush;
        shown_ = std::move(frame);
    }

    /// A character, a key's name, or nothing if none came in time. Unknown keys are empty, and Ctrl-D is `q`.
    std::optional<std::string> next_key(int milliseconds) {
        const std::optional<char> first = pending_signal == 0 ? console::read_byte(milliseconds) : std::nullopt;
        if (pending_signal != 0) throw Interrupted{pending_signal};
        if (!first) return std::nullopt;
        switch (*first) {
            case '\r':
            case '\n': return "enter";
            case '\b':
            case '\x7f': return "backspace";
            case '\x1b': return arrow();
            case console::end_of_input: return "q";
            default: return character(*first);
        }
    }

private:
    /// The rest of a key's bytes come at once; a lone Escape has none.
    static char next_byte() { return console::read_byte(50).value_or('\0'); }

    /// After Escape come `[` or `O`, any numbers, and a final letter.
    static std::string arrow() {
        char byte = next_byte();
        if (byte != '[' && byte != 'O') return "";
        do byte = next_byte();
        while (byte >= '0' && byte <= ';');
        return byte == 'A' ? "up" : byte == 'B' ? "down" : byte == 'C' ? "right" : byte == 'D' ? "left" : "";
    }

    static std::string character(char first) {
        std::string bytes(1, first);
        while (!gridpuzzle::detail::utf8::decode(bytes).valid && bytes.size() < 4) bytes += next_byte();
        return bytes;
    }

    static inline volatile std::sig_atomic_t pending_signal = 0;

    console::RawKeys raw_keys_;
    std::string shown_;
};

}  // namespace example
