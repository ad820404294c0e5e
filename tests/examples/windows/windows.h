// As much of the Windows console as examples/console.hpp uses, so that its Windows half can run anywhere.
#pragma once

using DWORD = unsigned long;
using UINT = unsigned;
using HANDLE = DWORD*;  // Points to the mode.

inline constexpr DWORD STD_INPUT_HANDLE = 0, STD_OUTPUT_HANDLE = 1, WAIT_OBJECT_0 = 0, KEY_EVENT = 1;
inline constexpr DWORD ENABLE_PROCESSED_INPUT = 1, ENABLE_VIRTUAL_TERMINAL_INPUT = 0x200;
inline constexpr DWORD ENABLE_PROCESSED_OUTPUT = 1, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;
inline constexpr UINT CP_UTF8 = 65001;

struct CONSOLE_SCREEN_BUFFER_INFO {
    struct {
        int Left, Top, Right, Bottom;
    } srWindow;
};

struct KEY_EVENT_RECORD {
    bool bKeyDown;
    struct {
        char AsciiChar;
    } uChar;
};

struct INPUT_RECORD {
    DWORD EventType;
    struct {
        KEY_EVENT_RECORD KeyEvent;
    } Event;
};

inline DWORD console_modes[] = {7, 3};
inline bool console_is_legacy = false;  // It then refuses escape codes.

inline HANDLE GetStdHandle(DWORD which) { return &console_modes[which]; }
inline int GetConsoleMode(HANDLE console, DWORD* mode) {
    *mode = *console;
    return 1;
}
inline int SetConsoleMode(HANDLE console, DWORD mode) {
    if (!console_is_legacy) *console = mode;
    return console_is_legacy ? 0 : 1;
}

UINT GetConsoleOutputCP();
int SetConsoleOutputCP(UINT);
int GetConsoleScreenBufferInfo(HANDLE, CONSOLE_SCREEN_BUFFER_INFO*);
DWORD WaitForSingleObject(HANDLE, DWORD);
int ReadConsoleInputA(HANDLE, INPUT_RECORD*, DWORD, DWORD*);
