"""Deals and decides many random boards, in chunks that any executor can run."""

from __future__ import annotations  # keeps ArrayLike short in help()

import dataclasses
import heapq
import math
import statistics
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, Seed, Stop, Timeout, integer, seed_or_fresh, timeout_seconds
from gridpuzzle._arrays import Tiles
from gridpuzzle._errors import Error
from gridpuzzle.onet._board import Board, Parts, parts_of
from gridpuzzle.onet._labels import Labels
from gridpuzzle.onet._mechanics import NO_MECHANICS, Mechanics
from gridpuzzle.onet._rules import Rules
from gridpuzzle.onet._solve import Verdict, node_limit
from gridpuzzle.onet._workers import DaskClient, cores, workers_of

_HARDEST_KEPT = 10
_LARGEST_CHUNK = 1000
# Enough to keep a cluster busy, and the other workers while one is on a hard deal.
_CHUNKS_IN_FLIGHT = 256
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class HardDeal:
    """One deal of a survey: its `number` from 0 for `Survey.board`, its `verdict`, and the `nodes` that it took."""

    number: int
    verdict: Verdict
    nodes: int


@dataclass(frozen=True)
class Survey:
    """How many random deals were `solvable`, `unsolvable` or `unknown`.

    `hardest` holds the ten deals with the most nodes, hardest first. `rows`, `cols`, `kinds`, `layout`, `rules`,
    `mechanics` and `seed` say what was dealt; the layout of a full rectangle is None.
    """

    rows: int
    cols: int
    kinds: int
    rules: Rules
    seed: int
    solvable: int = 0
    unsolvable: int = 0
    unknown: int = 0
    hardest: tuple[HardDeal, ...] = field(default=(), repr=False)
    mechanics: Mechanics = NO_MECHANICS
    layout: tuple[tuple[int, ...], ...] | None = field(default=None, repr=False)

    # A survey of a layout with labels has them as an attribute. As a field, they would have to travel to every worker.
    _labels: ClassVar[tuple[Any, ...] | None] = None

    @property
    def deals(self) -> int:
        """The deals counted: fewer than were asked for only after a timeout."""
        return self.solvable + self.unsolvable + self.unknown

    @property
    def unsolvable_share(self) -> float:
        """The share of the deals that was proved unsolvable, or 0 without deals."""
        return self.unsolvable / self.deals if self.deals else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the unsolvable share, widened so that unknown deals could go either way."""
        return _wilson(self.unsolvable, self.deals)[0], _wilson(self.unsolvable + self.unknown, self.deals)[1]

    def board(self, number: SupportsIndex) -> Board:
        """Deals the board of that number again, with the survey's rules and mechanics."""
        number, cells = integer("number", number, 0, MAX_COUNT), self._cells()
        parts = Parts(cells, self.rules, self.mechanics, Labels(*self._labels) if self._labels else None)
        return parts.dealt(_core.survey_board(cells, self.rules, self.mechanics, self.kinds, self.seed, number))

    def _cells(self) -> Tiles:
        return _core.full_layout(self.rows, self.cols) if self.layout is None else np.array(self.layout, np.int16)


def survey(
    rows: SupportsIndex | None = None,
    cols: SupportsIndex | None = None,
    kinds: SupportsIndex | None = None,
    deals: SupportsIndex | None = None,
    *,
    layout: ArrayLike | None = None,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    executor: Executor | DaskClient | None = None,
    max_nodes: SupportsIndex | None = _core.DEFAULT_MAX_NODES,
    timeout: Timeout = None,
    chunk_size: SupportsIndex | None = None,
    progress: Callable[[int], object] | None = None,
) -> Survey:
    """Shuffles pairs onto `deals` boards, with no care for solvability, and solves each within `max_nodes`.

    A `layout` gives the size, as in `survey(layout=board, kinds=8, deals=1000)`. Its cells above 0 get the tiles, and a
    Board brings its labels and whichever of its `rules` and `mechanics` are not given.

    The work runs on a thread for each core, or on an `executor`: any `concurrent.futures.Executor`, or a synchronous
    Dask Client. A task has `chunk_size` deals: by default a 256th of them, up to 1,000. The result depends on neither,
    and memory does not grow with the deals. `progress(count)` is told of the deals of each further chunk. After
    `timeout` seconds, the result is the survey of the first deals, as many as were finished.

    Dask comes with the package's extra `dask`, and every worker needs the package. A script starts a local cluster
    under `if __name__ == "__main__":`, and for another cluster passes its address to Client:

        with dask.distributed.Client(n_workers=2) as client:
            found = survey(8, 18, 36, 2000, seed=1, executor=client)

    Surveys may share a cluster: each has tasks of its own, and cancels them when it ends early. On other processes, a
    chunk that has begun runs to its end after Ctrl-C.
    """
    if kinds is None or deals is None or (layout is None and (rows is None or cols is None)):
        raise TypeError("a survey needs kinds and deals, and either rows and cols or a layout")
    given = parts_of("layout", _core.full_layout(*_size(rows, cols)) if layout is None else layout, rules, mechanics)
    height, width = given.cells.shape
    if (asked := _size(height if rows is None else rows, width if cols is None else cols)) != (height, width):
        raise Error(f"the layout has {height} x {width} cells, not {asked[0]} x {asked[1]}: leave out rows and cols")
    cells = None if layout is None else tuple(map(tuple, given.cells.tolist()))
    setup = (height, width, integer("kinds", kinds), given.rules, seed_or_fresh(seed))
    blank = Survey(*setup, mechanics=given.mechanics, layout=cells)
    blank.board(0)  # refuses impossible boards before any worker starts
    deals = integer("deals", deals, 1, MAX_COUNT)
    if chunk_size is None:
        chunk_size = min(deals // _CHUNKS_IN_FLIGHT + 1, _LARGEST_CHUNK)
    chunks = _chunks(deals, integer("chunk_size", chunk_size, 1, 1000 * _LARGEST_CHUNK))
    seconds = timeout_seconds(timeout)
    # The wall clock is the only one that workers on other machines share.
    deadline = math.inf if seconds is None else time.time() + seconds
    found = _run(blank, chunks, executor, node_limit(max_nodes), deadline, progress)
    if given.labels is not None:
        vars(found)["_labels"] = tuple(given.labels)
    return found


def _size(rows: object, cols: object) -> tuple[int, int]:
    return integer("rows", rows), integer("cols", cols)


def _run(
    blank: Survey,
    chunks: Iterator[range],
    executor: object,
    max_nodes: int,
    deadline: float,
    progress: Callable[[int], object] | None,
) -> Survey:
    total = blank
    with workers_of(executor) as workers:
        limits = (max_nodes, deadline, workers.stop)
        tasks = ((workers.submit(_decide, blank, chunk, *limits), chunk) for chunk in chunks)
        pending: deque[tuple[Future[Survey], range]] = deque()
        try:
            while True:
                for task in islice(tasks, max(_CHUNKS_IN_FLIGHT, 4 * cores()) - len(pending)):
                    pending.append(task)
                    if time.time() > deadline:
                        break
                if not pending or (part := _result_in_time(pending[0][0], deadline)) is None:
                    return total
                _, chunk = pending.popleft()
                total = _merged(total, part)
                if progress is not None:
                    progress(part.deals)
                if part.deals < len(chunk):
                    return total
        finally:
            workers.cancel([future for future, _ in pending])


def _chunks(deals: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, deals)) for first in range(0, deals, size))


def _result_in_time(future: Future[Survey], deadline: float) -> Survey | None:
    """Waits in short steps, since not every platform lets Ctrl-C end a long wait.

    `result(timeout)` will not do: under Dask, a timeout during the fetch of a result spoils the next attempt.
    """
    if not future.done():
        done = threading.Event()
        future.add_done_callback(lambda _future: done.set())
        while not done.wait(_POLL_SECONDS):
            if time.time() > deadline + _POLL_SECONDS:
                return None
    return future.result()


def _decide(blank: Survey, chunk: range, max_nodes: int, deadline: float, stop: Stop) -> Survey:
    """One task: the survey of the chunk's deals, or of those before the deadline."""
    board = (blank._cells(), blank.rules, blank.mechanics, blank.kinds, blank.seed)
    verdicts, nodes = _core.decide_deals(*board, chunk.start, len(chunk), max_nodes, deadline - time.time(), stop)
    hardest = heapq.nlargest(_HARDEST_KEPT, range(len(nodes)), key=nodes.__getitem__)
    return dataclasses.replace(
        blank,
        solvable=verdicts.count(Verdict.SOLVABLE),
        unsolvable=verdicts.count(Verdict.UNSOLVABLE),
        unknown=verdicts.count(Verdict.UNKNOWN),
        hardest=tuple(HardDeal(chunk[i], Verdict(verdicts[i]), nodes[i]) for i in hardest),
    )


def _merged(a: Survey, b: Survey) -> Survey:
    return dataclasses.replace(
        a,
        solvable=a.solvable + b.solvable,
        unsolvable=a.unsolvable + b.unsolvable,
        unknown=a.unknown + b.unknown,
        hardest=_hardest(a.hardest + b.hardest),
    )


def _hardest(deals: Iterable[HardDeal]) -> tuple[HardDeal, ...]:
    return tuple(sorted(deals, key=lambda deal: (-deal.nodes, deal.number))[:_HARDEST_KEPT])


def _wilson(hits: int, count: int) -> tuple[float, float]:
    if count == 0:
        return 0.0, 1.0
    z = statistics.NormalDist().inv_cdf(0.975)
    middle = (hits + z * z / 2) / (count + z * z)
    reach = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return 0.0 if hits == 0 else middle - reach, 1.0 if hits == count else middle + reach
