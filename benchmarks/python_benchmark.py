"""Times the package from Python: links and move lists beside a plain ray scan, and a survey on one and two threads.

Every answer is checked against the baseline's before anything is timed.
"""

import argparse
import json
import platform
import random
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from itertools import combinations
from pathlib import Path

from gridpuzzle import Cell, onet

ROWS, COLS, KINDS = 8, 18, 36


class RayScan:
    """The usual pure-Python link test: cast rays from both tiles, then look for a free line between the rays."""

    def __init__(self, board: onet.Board) -> None:
        self.cells: list[list[int]] = board.to_numpy().tolist()
        self.rows, self.cols = board.rows, board.cols

    def is_free(self, row: int, col: int) -> bool:
        if 0 <= row < self.rows and 0 <= col < self.cols:
            return self.cells[row][col] == 0
        return -1 <= row <= self.rows and -1 <= col <= self.cols

    def ray(self, cell: Cell, down: int, right: int) -> int:
        """How many free cells follow `cell` in one direction."""
        row, col = cell
        length = 0
        while self.is_free(row := row + down, col := col + right):
            length += 1
        return length

    def connects(self, a: Cell, b: Cell) -> bool:
        if a == b or self.cells[a[0]][a[1]] <= 0 or self.cells[a[0]][a[1]] != self.cells[b[0]][b[1]]:
            return False
        top = max(a[0] - self.ray(a, -1, 0), b[0] - self.ray(b, -1, 0))
        bottom = min(a[0] + self.ray(a, 1, 0), b[0] + self.ray(b, 1, 0))
        for row in range(top, bottom + 1):
            if all(self.is_free(row, col) for col in range(min(a[1], b[1]) + 1, max(a[1], b[1]))):
                return True
        left = max(a[1] - self.ray(a, 0, -1), b[1] - self.ray(b, 0, -1))
        right = min(a[1] + self.ray(a, 0, 1), b[1] + self.ray(b, 0, 1))
        for col in range(left, right + 1):
            if all(self.is_free(row, col) for row in range(min(a[0], b[0]) + 1, max(a[0], b[0]))):
                return True
        return False

    def equal_pairs(self) -> list[onet.Move]:
        places: defaultdict[int, list[Cell]] = defaultdict(list)
        for row, line in enumerate(self.cells):
            for col, tile in enumerate(line):
                if tile > 0:
                    places[tile].append((row, col))
        return [pair for cells in places.values() for pair in combinations(cells, 2)]

    def moves(self) -> list[onet.Move]:
        return [(a, b) for a, b in self.equal_pairs() if self.connects(a, b)]


@dataclass
class Figure:
    """Seconds for one `unit`, and the speed-up that the project aims for."""

    name: str
    unit: str
    baseline: str
    baseline_seconds: float
    seconds: float
    target: float

    @property
    def ratio(self) -> float:
        return self.baseline_seconds / self.seconds


def positions(games: int) -> list[onet.Board]:
    """Every position with tiles that random play meets, from full boards to the last pair or a dead end."""
    chooser = random.Random(1)
    boards = []
    for seed in range(games):
        board = onet.generate(ROWS, COLS, KINDS, seed=seed).board
        while not board.cleared:
            boards.append(board.copy())
            if board.stuck:
                break
            board.play(*chooser.choice(sorted(sorted(move) for move in board.moves())))
    return boards


def race(baseline: Callable[[], object], ours: Callable[[], object], count: int, rounds: int) -> tuple[float, float]:
    """The best seconds for each of `count` items. The two take turns, so that a slow spell hits both."""

    def seconds(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) / count

    times = [(seconds(baseline), seconds(ours)) for _ in range(rounds)]
    return min(first for first, _ in times), min(second for _, second in times)


def time_board(games: int, rounds: int) -> list[Figure]:
    boards = positions(games)
    scans = [RayScan(board) for board in boards]
    pairs = [scan.equal_pairs() for scan in scans]
    for board, scan, candidates in zip(boards, scans, pairs, strict=True):
        linked = [pair for pair in candidates if board.connects(*pair)]
        if linked != scan.moves() or sorted(map(sorted, board.moves())) != sorted(map(sorted, linked)):
            raise SystemExit(f"the ray scan and the package disagree on this board:\n{board}")

    def link_tests(engines: list[onet.Board] | list[RayScan]) -> None:
        for number, candidates in enumerate(pairs):
            engine = engines[number]
            for a, b in candidates:
                engine.connects(a, b)

    def move_lists(engines: list[onet.Board] | list[RayScan]) -> None:
        for engine in engines:
            engine.moves()

    links = race(lambda: link_tests(scans), lambda: link_tests(boards), sum(map(len, pairs)), rounds)
    lists = race(lambda: move_lists(scans), lambda: move_lists(boards), len(boards), rounds)
    return [
        Figure("link test", "pair", "pure-Python ray scan", *links, target=15),
        Figure("move list", "position", "pure-Python ray scan", *lists, target=100),
    ]


def time_survey(deals: int, rounds: int) -> Figure:
    def survey(threads: int) -> onet.Survey:
        with ThreadPoolExecutor(threads) as pool:
            return onet.survey(ROWS, COLS, KINDS, deals, seed=1, executor=pool)

    if survey(1) != survey(2):
        raise SystemExit("the survey depends on the number of threads")
    times = race(lambda: survey(1), lambda: survey(2), deals, rounds)
    return Figure("survey on two threads", "deal", "one thread", *times, target=1.7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also save the figures")
    parser.add_argument("--quick", action="store_true", help="only show that the benchmark runs")
    options = parser.parse_args()
    games, deals, rounds = (1, 100, 1) if options.quick else (20, 10_000, 5)
    figures = [*time_board(games, rounds), time_survey(deals, rounds)]

    workload = f"{ROWS} x {COLS} with {KINDS} kinds"
    print(f"{workload}, Python {platform.python_version()}, best of {rounds}")
    for figure in figures:
        print(
            f"{figure.name:22}{figure.seconds * 1e6:9.3f} us a {figure.unit:9}"
            f"{figure.baseline:>21}:{figure.baseline_seconds * 1e6:9.3f} us"
            f"{figure.ratio:8.2f} times as fast (target: {figure.target})"
        )
    if options.json:
        rows = [asdict(figure) | {"ratio": figure.ratio} for figure in figures]
        report = {"python": platform.python_version(), "workload": workload, "figures": rows}
        options.json.write_text(json.dumps(report, indent=2) + "\n")


if __name__ == "__main__":
    main()
