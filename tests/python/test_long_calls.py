"""Long calls let other threads run, and end on a timeout or Ctrl-C. Their speed is a matter for the benchmark."""

import _thread
import contextlib
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

import gridpuzzle as gp
from gridpuzzle import memory, onet
from support import endless_board, run

BOARD = endless_board()
# None of these would end within an hour.
ENDLESS = {
    "solve": lambda **limits: onet.solve(BOARD, max_nodes=None, **limits),
    "diagnose": lambda **limits: onet.diagnose(BOARD, max_nodes=None, **limits),
    "hint": lambda **limits: onet.Game(BOARD).hint(None, **limits),
    "rate": lambda **limits: onet.rate(BOARD, 2**31 - 1, **limits),
    "band": lambda **limits: onet.generate(6, 8, 2, band=onet.Band(0.5, 0.5, max_deals=2**31 - 1), **limits),
    "survey": lambda **limits: onet.survey(40, 40, 200, 10**9, rules=BOARD.rules, max_nodes=None, **limits),
    "simulate": lambda **limits: memory.simulate(10**15, **limits),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_from_another_thread_ends_a_long_call(name):
    threads = threading.active_count()
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name](timeout=60)
    assert time.monotonic() - start < 30, "it was the timeout that ended the call"
    timer.join()
    assert threading.active_count() == threads


def test_a_timeout_ends_each_with_what_it_has():
    assert ENDLESS["solve"](timeout=0.05).verdict is onet.Verdict.UNKNOWN
    assert ENDLESS["diagnose"](timeout=0.05).verdict is onet.Verdict.UNKNOWN
    assert ENDLESS["hint"](timeout=0.05).outcome is onet.HintOutcome.UNPROVEN
    assert ENDLESS["rate"](timeout=0.05).playouts < 10**6
    assert ENDLESS["survey"](timeout=0.05).deals < 10**6
    assert ENDLESS["simulate"](timeout=0.05).games < 10**9
    with pytest.raises(gp.Error, match="stopped"):
        ENDLESS["band"](timeout=0.05)


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_timeout_is_a_length_of_time(timeout):
    with pytest.raises(gp.Error, match="0 or more seconds"):
        onet.solve(BOARD, timeout=timeout)


def test_stop_ends_a_search_and_its_error_passes_through():
    answers = iter([False, False, True])
    assert ENDLESS["solve"](stop=lambda: next(answers)).verdict is onet.Verdict.UNKNOWN
    with pytest.raises(ZeroDivisionError):
        ENDLESS["band"](stop=lambda: 1 / 0)


def test_an_interrupted_hint_spends_nothing_and_leaves_no_search_behind():
    def interrupt_later():
        asked.append(True)
        if len(asked) == 3:
            threads_while_searching.append(psutil.Process().num_threads())
            raise KeyboardInterrupt

    game, asked, threads_while_searching = onet.Game(BOARD, seed=1), [], []
    threads = psutil.Process().num_threads()
    with pytest.raises(KeyboardInterrupt):
        game.hint(None, stop=interrupt_later)
    assert threads_while_searching[0] <= threads
    assert game == onet.Game(BOARD, seed=1)


def walled_in():
    """No deal or shuffle can free the tile in its corner. Its only move is PAIR, and leaves no other."""
    cells = np.arange(400).reshape(20, 20) % 200 + 1
    cells[0, 1] = cells[10, 1] = cells[1, 0] = cells[11, 0] = onet.WALL
    cells[5, 6], cells[15, 5], cells[13, 10] = cells[15, 5], cells[13, 10], cells[5, 6]
    return onet.Board(cells, onet.Rules(outside=False), onet.Mechanics(ice=[(8, 8)], gravity_cycle=["none"]))


PAIR = ((5, 5), (5, 6))
# Each uses up a dealer's whole effort.
IN_VAIN = {
    "fill": lambda game: onet.fill(game.board, 50),
    "new game": lambda game: onet.Game(onet.Settings(layout=game.board)),
    "shuffle": lambda game: game.shuffle(),
    "select": lambda game: game.select(PAIR[1]),
    "play": lambda game: game.play(PAIR),
    "remove": lambda game: game.remove(PAIR),
}


@pytest.mark.parametrize("name", IN_VAIN)
def test_ctrl_c_during_a_deal_a_shuffle_or_a_move_changes_nothing_and_leaves_no_thread(name):
    def interrupt(_number, _frame):
        threads_meanwhile.append(psutil.Process().num_threads())
        raise KeyboardInterrupt

    def act():
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.005)  # processor time, which a busy machine does not stretch
        IN_VAIN[name](game)

    game, threads_meanwhile = onet.Game(walled_in(), seed=1), []
    game.select(PAIR[0])
    before, threads, handler = game.copy(), psutil.Process().num_threads(), signal.signal(signal.SIGVTALRM, interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            act()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
    assert game == before
    assert threads_meanwhile[0] <= threads


def test_a_move_stands_when_its_shuffle_fails_by_itself():
    game = onet.Game(walled_in(), seed=1)
    assert (game.play(PAIR).reshuffle, game.board.stuck, game.can_undo) == ("failed", True, True)


def test_a_timeout_ends_a_single_deal():
    with pytest.raises(gp.Error, match="stopped before a deal was found"):
        onet.fill(walled_in(), 50, timeout=0.001)


def test_the_interpreter_exits_cleanly_while_a_daemon_thread_searches():
    script = """
import threading, time
from gridpuzzle import memory
threading.Thread(target=memory.simulate, args=[10**15], daemon=True).start()
time.sleep(0.1)
print("done")
"""
    assert run([sys.executable, "-c", script]) == "done\n"


def test_threads_may_play_and_solve_one_board():
    def work(board):
        while moves := board.moves():
            assert onet.solve(board, max_nodes=200).odd_kinds == []
            with contextlib.suppress(gp.IllegalMove):  # another thread was faster
                board.play(moves[0])

    board = onet.generate(16, 16, 8, seed=1).board
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [board] * 4))
    assert board.tiles_left == np.count_nonzero(board) < 256


def test_no_action_is_lost_when_threads_share_a_game():
    def act(_):
        game.shuffle()
        game.advance(1)

    game = onet.Game(onet.Settings(rows=20, cols=22), seed=1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(act, range(100)))
    assert game.elapsed == 100
    assert sum(iter(game.undo, False)) == 100
