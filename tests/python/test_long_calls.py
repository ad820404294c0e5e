"""Long calls let other threads run, and end on a timeout or Ctrl-C. Their speed is a matter for the benchmark."""

import _thread
import contextlib
import gc
import inspect
import linecache
import re
import signal
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

import gridpuzzle as gp
from gridpuzzle import coins, envs, memory, onet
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
    "make_pack": lambda **limits: onet.make_pack(10_000, layouts=[BOARD], **limits),
    "simulate": lambda **limits: memory.simulate(10**15, **limits),
    "simulate two": lambda **limits: memory.simulate(10**15, players=2, **limits),
}


@pytest.fixture(autouse=True)
def no_collections():
    """Python drops a KeyboardInterrupt that arrives in a finaliser or in a collector's callback, as Hypothesis has."""
    gc.disable()
    yield
    gc.enable()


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


def test_ctrl_c_ends_the_dealing_of_a_vector_and_changes_nothing():
    games = envs.VectorEnv(envs.OnetEnv(rows=32, cols=32, kinds=128), 8000)
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        games.reset(seed=1)
    timer.join()
    with pytest.raises(Exception, match="call reset"):
        games.action_masks()


def test_a_timeout_ends_each_with_what_it_has():
    assert ENDLESS["solve"](timeout=0.05).verdict is onet.Verdict.UNKNOWN
    assert ENDLESS["diagnose"](timeout=0.05).verdict is onet.Verdict.UNKNOWN
    assert ENDLESS["hint"](timeout=0.05).outcome is onet.HintOutcome.UNPROVEN
    assert ENDLESS["rate"](timeout=0.05).playouts < 10**6
    assert ENDLESS["survey"](timeout=0.05).deals < 10**6
    assert ENDLESS["simulate"](timeout=0.05).games < 10**9
    for name in ("band", "make_pack"):
        with pytest.raises(gp.Error, match="stopped"):
            ENDLESS[name](timeout=0.05)


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_timeout_is_a_length_of_time(timeout):
    with pytest.raises(gp.Error, match="0 or more seconds"):
        onet.solve(BOARD, timeout=timeout)


def test_stop_ends_a_search_and_its_error_passes_through():
    answers = iter([False, False, True])
    assert ENDLESS["solve"](stop=lambda: next(answers)).verdict is onet.Verdict.UNKNOWN
    with pytest.raises(ZeroDivisionError):
        ENDLESS["band"](stop=lambda: 1 / 0)


@pytest.mark.parametrize("name", sorted(ENDLESS.keys() - {"survey"}))
def test_a_stop_that_has_said_yes_is_not_asked_again(name):
    def stop():
        asked.append(True)
        return len(asked) == 3

    asked = []
    with contextlib.suppress(gp.Error):
        ENDLESS[name](stop=stop)
    assert len(asked) == 3


def test_progress_may_start_a_long_call_of_its_own_and_its_error_passes_through():
    def progress(_count):
        told.append(onet.make_pack(1, seed=1))
        if len(told) == 2:
            raise ZeroDivisionError

    told = []
    with pytest.raises(ZeroDivisionError):
        onet.make_pack(5, seed=1, progress=progress)
    assert told == [onet.make_pack(1, seed=1)] * 2


@contextlib.contextmanager
def ticking(handler):
    """Calls `handler(frame)` whenever Python can, after each 5 ms of processor time, which no load stretches."""
    before = signal.signal(signal.SIGVTALRM, lambda _number, frame: handler(frame))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.005, 0.005)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def in_the_engine(frame):
    return re.search(r"_core\.|_engine\.|stage\(", linecache.getline(frame.f_code.co_filename, frame.f_lineno or 0))


def wordy_memory_game():
    return memory.Game(1024, 1024, ["a rather long word", "and yet another one"], seed=1)


def long_pack():
    puzzle = onet.generate(8, 16, 30, seed=1)
    return [onet.PackLevel("", puzzle.board, solution=puzzle.solution)] * 10_000


def long_game():
    game = onet.Game(onet.Board(np.tri(62, k=-2)))
    for gravity in ["up", "left", "down", "right"] * 1500:
        game.set_gravity(gravity)
    return game


# Calls that take no stop, each with what makes its largest argument.
PASSES = {
    "paired_grid": (lambda side: gp.paired_grid(side, side), lambda: 4096),
    "read_grid": (gp.read_grid, lambda: ("12" * 511 + "\n") * 1024),
    "read_coins": (coins.read_coins, lambda: ("HT" * 256 + "\n") * 1024),
    "coins.draw": (coins.draw, lambda: np.zeros((4096, 4096), bool)),
    "memory save": (memory.Game.save, wordy_memory_game),
    "memory restore": (memory.Game.restore, lambda: wordy_memory_game().save()),
    "memory picture": (memory.View.to_svg, lambda: wordy_memory_game().view),
    "read_pack": (onet.read_pack, lambda: onet.write_pack(long_pack())),
    "contact_sheet": (onet.contact_sheet, long_pack),
    "undo": (onet.Game.undo, long_game),
}


@pytest.mark.parametrize("name", PASSES)
def test_a_long_pass_looks_for_ctrl_c_again_and_again(name):
    def interrupt(frame):
        if in_the_engine(frame):
            looks[frame.f_code, frame.f_lasti] += 1
            # A call that never looks lets signals through at most as it starts, as it ends, and after it.
            if looks[frame.f_code, frame.f_lasti] == 4:
                raise KeyboardInterrupt

    call, make = PASSES[name]
    argument, looks = make(), Counter()
    with pytest.raises(KeyboardInterrupt), ticking(interrupt):
        call(argument)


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


ACTIONS = {
    "select": lambda game: game.select((0, 0)),
    "play": lambda game: game.play(game.board.moves()[0]),
    "remove": lambda game: game.remove(game.board.moves()[0]),
    "place": lambda game: game.place(1, (0, 0), (0, 1)),
    "set_gravity": lambda game: game.set_gravity("up"),
    "advance": lambda game: game.advance(1),
    "add_time": lambda game: game.add_time(1),
    "add_points": lambda game: game.add_points(1),
    "add_hints": lambda game: game.add_hints(1),
    "add_shuffles": lambda game: game.add_shuffles(1),
    "give_up": onet.Game.give_up,
    "pause": onet.Game.pause,
    "resume": onet.Game.resume,
    "hint": onet.Game.hint,
    "shuffle": onet.Game.shuffle,
    "undo": onet.Game.undo,
    "redo": onet.Game.redo,
    "restart": onet.Game.restart,
    "note": lambda game: setattr(game, "note", "mine"),
}


def test_every_action_of_a_game_is_tried_here():
    members = inspect.getmembers(onet.Game, lambda held: inspect.isfunction(held) or getattr(held, "fset", None))
    assert {name for name, _ in members if not name.startswith("_")} == {*ACTIONS, "save", "copy", "tile_ids"}


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_from_the_stop_of_a_hint_is_refused_and_not_lost(name):
    game = onet.Game(onet.Settings(time_limit=9, shuffles=1), seed=1)
    before = game.copy()
    with pytest.raises(gp.Error, match="the game is busy"):
        game.hint(stop=lambda: ACTIONS[name](game))
    assert game == before
    assert (ACTIONS[name](game), game) == (ACTIONS[name](before), before)


def test_a_stop_may_read_the_game_and_act_on_a_copy():
    def stop():
        seen.append((onet.Game.restore(game.save()) == game, game.hints_left, game.copy().advance(1)))
        return True

    game, seen = onet.Game(seed=1), []
    game.hint(stop=stop)
    assert (seen, game.hints_left) == ([(True, 3, "playing")], 2)


@pytest.mark.parametrize("name", ["shuffle", "select", "play", "remove"])
def test_an_action_from_a_signal_handler_is_kept_or_refused(name):
    def tick(_frame):
        try:
            game.advance(1)
            outcomes.append("kept")
        except gp.Error:
            outcomes.append("refused")

    game, outcomes = onet.Game(walled_in(), seed=1), []
    game.select(PAIR[0])
    with ticking(tick):
        IN_VAIN[name](game)
    assert "refused" in outcomes
    assert game.elapsed == outcomes.count("kept")


def test_an_action_from_another_thread_waits_for_a_hint_and_is_kept():
    def stop():
        if not waiting:
            waiting.append(pool.submit(game.advance, 1))
        finished.append(waiting[0].done())
        return len(finished) == 3

    game, waiting, finished = onet.Game(BOARD, seed=1), [], []
    with ThreadPoolExecutor(1) as pool:
        game.hint(None, stop=stop)
    assert (finished, waiting[0].result(), game.elapsed, game.hints_left) == ([False] * 3, "playing", 1, 2)
