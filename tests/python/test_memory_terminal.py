"""The command and the C++ example, played through a pipe and on a pseudo-terminal whose screen is emulated."""

import os
import re
import signal

import pytest

import gridpuzzle as gp
from gridpuzzle import memory
from support import COMMAND, COMPILER, ROOT, run
from terminal import DOWN, RIGHT, UP, Session

DEAL = "--rows 2 --cols 2 --letters XZ --seed 3"


@pytest.fixture(scope="module")
def cpp_game(tmp_path_factory):
    program = tmp_path_factory.mktemp("example") / "game"
    run([COMPILER, "-std=c++20", "-I", gp.get_include(), ROOT / "examples" / "memory_game.cpp", "-o", program])
    return program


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


WINDOWS_PROGRAM = """
#include <gridpuzzle/detail/utf8.hpp>
#include <csignal>
#include <iostream>
#include <optional>
#include <vector>
#define _WIN32
#include "terminal.hpp"
int main() {
    console_is_legacy = true;
    std::cout << example::in_colour() << example::is_interactive();
    console_is_legacy = false;
    std::cout << example::in_colour() << ' ' << console_modes[STD_OUTPUT_HANDLE];
}
"""


def test_on_windows_the_example_switches_escape_codes_on_or_uses_none(tmp_path):
    folders = [gp.get_include(), ROOT / "examples", ROOT / "tests" / "examples" / "windows"]
    compiler = [COMPILER, "-std=c++20", *(f"-I{folder}" for folder in folders), "-o", tmp_path / "program"]
    run([*compiler, "-x", "c++", "-"], input=WINDOWS_PROGRAM)
    assert run([tmp_path / "program"], env=os.environ | {"NO_COLOR": ""}) == "001 7"
