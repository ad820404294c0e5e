"""Where the tasks of a survey run: on threads, on any executor, or on a Dask cluster."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, Protocol, runtime_checkable

from gridpuzzle._arguments import Stop, wrong_type


@runtime_checkable
class DaskClient(Protocol):
    def get_executor(self) -> Any: ...


class Workers(NamedTuple):
    """`stop` tells a running task that it was cancelled; only threads can share it."""

    submit: Callable[..., Future[Any]]
    cancel: Callable[[list[Future[Any]]], object]
    stop: Stop = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers_of(executor: object) -> Iterator[Workers]:
    if isinstance(executor, DaskClient):
        executor = executor.get_executor()
    if executor is None:
        with ThreadPoolExecutor(cores()) as pool:
            yield _of_executor(pool)
    elif not isinstance(executor, Executor):
        raise wrong_type("executor", "a concurrent.futures.Executor or a Dask Client", executor)
    elif type(executor).__module__ == "distributed.cfexecutor":
        yield _of_dask(executor)
    else:
        yield _of_executor(executor)


def _of_executor(executor: Executor) -> Workers:
    cancelled = threading.Event()

    def cancel(futures: list[Future[Any]]) -> None:
        cancelled.set()
        for future in futures:
            future.cancel()

    return Workers(executor.submit, cancel, cancelled.is_set if isinstance(executor, ThreadPoolExecutor) else None)


def _of_dask(executor: Any) -> Workers:
    """Dask's executor asks the scheduler once for each task that it cancels, so this goes to the client behind it.

    Pure tasks with equal arguments are one task to Dask, and one survey would cancel those of another.
    """
    client = executor._client
    return Workers(partial(client.submit, **executor._kwargs | {"pure": False}), client.cancel)
