"""The command and the C++ example, played through a pipe and on a pseudo-terminal whose screen is emulated."""

import os
import re
import signal
import termios
import time

import pexpect
import pyte
import pytest

import gridpuzzle as gp
from gridpuzzle import memory
from support import COMMAND, COMPILER, ROOT, run

DEAL = "--rows 2 --cols 2 --letters XZ --seed 3"
UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"


@pytest.fixture(scope="module")
def cpp_game(tmp_path_factory):
    program = tmp_path_factory.mktemp("example") / "game"
    run([COMPILER, "-std=c++20", "-I", gp.get_include(), ROOT / "examples" / "memory_game.cpp", "-o", program])
    return program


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
        before, during, after = re.split(r"\x1b\[\?1049[hl]", self.output + self.child.before)
        assert during.rindex("\x1b[?25h") > during.rindex("\x1b[?25l")
        assert not self.screen.history.top
        return self.child.wait(), (before + after).replace("\r", "")


@pytest.fixture(params=["Python", "C++"])
def start(request):
    words = [*COMMAND, "memory", "play"] if request.param == "Python" else [str(request.getfixturevalue("cpp_game"))]
    sessions = []

    def start_game(flags, **environment):
        sessions.append(Session([*words, *flags.split()], environment))
        sessions[-1].after("", "(row column)")
        return sessions[-1]

    yield start_game
    for session in sessions:
        session.child.close(force=True)


def test_a_game_on_a_terminal_needs_a_memory_and_ends_revealed(start):
    assert memory.Game(2, 2, "XZ", seed=3).letters.tolist() == [["Z", "X"], ["Z", "X"]]
    game = start(DEAL)
    game.after("?", "Turn two pieces.")
    game.after(" ", ">5<")
    game.after("help\r", "Arrow keys choose a piece")
    game.after(" ", ">5<")
    assert re.search(r"1 \| +Z +X", game.after(f"\r{RIGHT}\r", "Press any key"))
    assert "\x1b[31mZ\x1b[0m" in game.output
    assert not re.search("[XZ]", game.after(DOWN, "Arrow keys and Enter", gone="Press any key"))
    game.after(f"\r{UP} ", "a match")
    status, left = game.finish("1 1\r2,1\r")
    assert status == 0
    assert " 1 |  Z   X\n 2 |  Z   X\n" in left
    assert left.endswith("You won in 3 moves: the board is empty.\n")


@pytest.mark.parametrize(("keys", "status", "left"), [("\x03", 130, ""), ("q", 0, "Goodbye."), ("\x04", 0, "Goodbye.")])
def test_leaving_restores_the_terminal_and_keeps_no_letter(start, keys, status, left):
    game = start(DEAL, NO_COLOR="1")
    game.after(f"\r{RIGHT}\r", "[Z] [X]")
    found, kept = game.finish(keys)
    assert (found, kept.strip()) == (status, left)
    assert "[31m" not in game.output


def test_a_computer_moves_once_the_mismatch_was_seen_and_a_signal_restores_the_terminal(start):
    game = start("--rows 4 --cols 4 --letters ABCDEFGH --seed 1 --players 2 --computer 2:4")
    game.after("1 1\r1 2\r", "Press any key")
    game.after(" ", "Player 2 (computer): (")
    game.child.kill(signal.SIGTERM)
    assert game.finish() == (143, "")


@pytest.mark.parametrize("seats", ["", "--players 3 --computer 1:2,3"])
def test_piped_play_is_the_same_in_both(command, cpp_game, seats):
    flags = f"--rows 2 --cols 4 --letters 猫🇯🇵❤️ --trials 9 --seed 5 {seats}"
    game = memory.Game(2, 4, "猫🇯🇵❤️", 9, seed=5)
    player, typed = memory.Player(game.view, seed=1), "x\n9 9\n"
    while game.status is memory.Status.PLAYING:
        row, col = player.choose(game.view)
        player.observe(game.flip((row, col)))
        typed += f"{row + 1},{col + 1}\n"
    for lines in ("1 1", "q\n", typed):
        played = command(f"memory play {flags}", stdin=lines).out
        assert played == run([cpp_game, *flags.split()], input=lines)
    assert ("Player 3 (computer): " if seats else "You won") in played
