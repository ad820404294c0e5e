"""A full screen that is redrawn in place and read key by key. It leaves nothing in the scrollback."""

import os
import shutil
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import TYPE_CHECKING, NoReturn, TypeAlias

if TYPE_CHECKING:
    from asyncio import Runner

    from prompt_toolkit.input import Input

# Gives the lines to show on a screen of so many rows and columns.
Draw: TypeAlias = Callable[[int, int], Sequence[str]]

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # The alternate screen, with no cursor and no wrapping.
_LEAVE = "\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l"
_HOME, _CLEAR_LINE, _CLEAR_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"

_KEY_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-i": "tab", "c-d": "q"}
_SECONDS_BETWEEN_SIZE_CHECKS = 0.25


def is_interactive() -> bool:
    """Whether a person's terminal is at both ends, and can redraw."""
    streams = (sys.stdin, sys.stdout)
    return all(stream is not None and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


def in_colour() -> bool:
    return sys.stdout is not None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")


class FullScreen:
    """From `full_screen`."""

    def __init__(self, keyboard: "Input", runner: "Runner") -> None:
        self._keyboard, self._runner = keyboard, runner
        self._keys: deque[str] = deque()
        self._shown = ""

    def next_key(self, draw: Draw, seconds: float | None = None) -> str | None:
        """Shows what `draw` gives, again if the window is resized, until a key is pressed or the seconds have passed.

        A key is a character, or a name such as `up`, `left`, `enter`, `backspace` or `escape`. Ctrl-D gives `q`.
        """
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while (left := deadline - time.monotonic()) > 0:
            self._show(draw)
            if not self._keys:
                self._runner.run(self._read_keys(min(left, _SECONDS_BETWEEN_SIZE_CHECKS)))
            if self._keys:
                if (key := self._keys.popleft()) == "c-c":
                    raise KeyboardInterrupt
                return _KEY_NAMES.get(key, key)
        return None

    async def _read_keys(self, seconds: float) -> None:
        import asyncio

        typed = asyncio.Event()
        with self._keyboard.attach(typed.set), suppress(TimeoutError):
            await asyncio.wait_for(typed.wait(), seconds)
        # An Escape that nothing has followed in that time is a key of its own.
        presses = self._keyboard.read_keys() if typed.is_set() else self._keyboard.flush_keys()
        self._keys.extend(getattr(press.key, "value", press.key) for press in presses)
        if self._keyboard.closed:
            self._keys.append("q")

    def _show(self, draw: Draw) -> None:
        columns, rows = shutil.get_terminal_size()
        frame = f"{_CLEAR_LINE}\n".join(draw(rows, columns - 1)[:rows])
        if frame != self._shown:
            print(_HOME + frame + _CLEAR_BELOW, end="", flush=True)
        self._shown = frame


@contextmanager
def full_screen() -> Iterator[FullScreen]:
    """Takes the terminal over, and gives it back as it was, also after Ctrl-C or a request to terminate."""
    # These are slow to import, and of no use in a script.
    import asyncio

    from prompt_toolkit.input import create_input

    keyboard = create_input()
    with ExitStack() as undo, asyncio.Runner() as runner:
        undo.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _exit))
        undo.enter_context(keyboard.raw_mode())
        undo.callback(print, _LEAVE, end="", flush=True)
        print(_ENTER, end="")
        yield FullScreen(keyboard, runner)


def _exit(number: int, _frame: FrameType | None) -> NoReturn:
    sys.exit(128 + number)
