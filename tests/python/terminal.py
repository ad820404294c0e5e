"""A program on a pseudo-terminal whose screen is emulated."""

import os
import re
import termios
import time

import pexpect
import pyte

UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"


class Session:
    def __init__(self, words, environment):
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": "", "LC_ALL": "C.UTF-8"} | environment
        self.child = pexpect.spawn(words[0], words[1:], env=environment, encoding="utf-8", dimensions=(24, 80))
        self.screen, self.output = pyte.HistoryScreen(80, 24), ""
        self.stream = pyte.Stream(self.screen)

    def after(self, keys, shown, gone=None):
        """Sends keys, and returns the screen once it shows that text."""
        self.child.send(keys)
        deadline = time.monotonic() + 120
        while shown not in (text := "\n".join(self.screen.display)) or (gone is not None and gone in text):
            assert time.monotonic() < deadline, text
            received = self.child.read_nonblocking(1 << 16, timeout=120)
            self.output += received
            self.stream.feed(received)
        return text

    def finish(self, keys=""):
        """The exit status, and all that stays in the terminal."""
        self.child.send(keys)
        self.child.expect(pexpect.EOF, timeout=120)
        flags = termios.tcgetattr(self.child.child_fd)[3]
        assert flags & termios.ECHO
        assert flags & termios.ICANON
        parts = re.split(r"\x1b\[\?1049[hl]", self.output + self.child.before)
        outside, during = "".join(parts[::2]), parts[-2]
        assert len(parts) % 2 == 1
        assert during.rindex("\x1b[?25h") > during.rindex("\x1b[?25l")
        assert not self.screen.history.top
        return self.child.wait(), outside.replace("\r", "")
