// What a terminal game needs from the operating system: bytes as they are typed, the window's size, and escape codes.
#pragma once

#include <optional>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#endif

namespace example {

struct Size {
    int rows = 24;
    int columns = 80;
};

namespace console {

/// What Ctrl-D sends. It also stands for a terminal that has gone.
inline constexpr char end_of_input = '\x04';

#ifdef _WIN32

inline HANDLE input() { return GetStdHandle(STD_INPUT_HANDLE); }
inline HANDLE output() { return GetStdHandle(STD_OUTPUT_HANDLE); }

inline bool reads_keys() {
    DWORD mode = 0;
    return GetConsoleMode(input(), &mode) != 0;
}

/// A console prints escape codes as text until they are switched on, which this does.
inline bool takes_escape_codes() {
    DWORD mode = 0;
    return GetConsoleMode(output(), &mode) != 0 &&
           SetConsoleMode(output(), mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

inline Size size() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (GetConsoleScreenBufferInfo(output(), &info) == 0) return {};
    return {info.srWindow.Bottom - info.srWindow.Top + 1, info.srWindow.Right - info.srWindow.Left + 1};
}

/// While it lives, keys arrive at once and unechoed, with arrows as escape codes.
class RawKeys {
public:
    RawKeys() {
        GetConsoleMode(input(), &before_);
        SetConsoleMode(input(), ENABLE_PROCESSED_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT);
        SetConsoleOutputCP(CP_UTF8);
    }
    RawKeys(const RawKeys&) = delete;
    RawKeys& operator=(const RawKeys&) = delete;
    ~RawKeys() {
        SetConsoleOutputCP(code_page_);
        SetConsoleMode(input(), before_);
    }

private:
    DWORD before_ = 0;
    UINT code_page_ = GetConsoleOutputCP();
};

/// Nothing if no byte came in time.
inline std::optional<char> read_byte(int milliseconds) {
    while (WaitForSingleObject(input(), static_cast<DWORD>(milliseconds)) == WAIT_OBJECT_0) {
        INPUT_RECORD record{};
        DWORD count = 0;
        if (ReadConsoleInputA(input(), &record, 1, &count) == 0) return end_of_input;
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        if (record.EventType == KEY_EVENT && key.bKeyDown && key.uChar.AsciiChar != 0) return key.uChar.AsciiChar;
    }
    return std::nullopt;
}

#else

inline bool reads_keys() { return isatty(STDIN_FILENO) != 0; }
inline bool takes_escape_codes() { return isatty(STDOUT_FILENO) != 0; }

inline Size size() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0) return {};
    return {window.ws_row, window.ws_col};
}

/// While it lives, keys arrive at once and unechoed.
class RawKeys {
public:
    RawKeys() {
        tcgetattr(STDIN_FILENO, &before_);
        termios raw = before_;
        raw.c_lflag &= ~tcflag_t{ICANON | ECHO};
        raw.c_cc[VMIN] = 1;
        // Either would leave the shell on the game's screen.
        raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    RawKeys(const RawKeys&) = delete;
    RawKeys& operator=(const RawKeys&) = delete;
    ~RawKeys() { tcsetattr(STDIN_FILENO, TCSAFLUSH, &before_); }

private:
    termios before_{};
};

/// Nothing if no byte came in time, or a signal came first.
inline std::optional<char> read_byte(int milliseconds) {
    pollfd keyboard{STDIN_FILENO, POLLIN, 0};
    if (poll(&keyboard, 1, milliseconds) <= 0) return std::nullopt;
    char byte = 0;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : end_of_input;
}

#endif

}  // namespace console
}  // namespace example
