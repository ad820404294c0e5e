"""Where the tasks of a survey run: on threads, on any executor, or on a Dask cluster."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, runtime_checkable

from gridpuzzle._arguments import Stop, wrong_type
from gridpuzzle._errors import Error


@runtime_checkable
class DaskClient(Protocol):
    @property
    def asynchronous(self) -> bool: ...
    def submit(self, func: Any, *args: Any, pure: bool) -> Any: ...
    def cancel(self, futures: Any) -> Any: ...


class Workers(NamedTuple):
    """`stop` tells a running task that it was cancelled; only threads can share it."""

    submit: Callable[..., Future[Any]]
    cancel: Callable[[list[Future[Any]]], object]
    stop: Stop = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers_of(executor: object) -> Iterator[Workers]:
    """Dask's tasks are not `pure`: equal ones would be one task, and one survey would cancel those of another."""
    if executor is None:
        with ThreadPoolExecutor(cores()) as pool:
            yield _of_executor(pool)
    elif isinstance(executor, DaskClient):
        _check_synchronous(executor)
        yield Workers(partial(executor.submit, pure=False), executor.cancel)
    elif not isinstance(executor, Executor):
        raise wrong_type("executor", "a concurrent.futures.Executor or a Dask Client", executor)
    elif type(executor).__module__.startswith("distributed."):
        _check_synchronous(_default_dask_client())  # Dask's executor does not tell whose it is
        yield _of_executor(executor)._replace(submit=partial(executor.submit, pure=False))
    else:
        yield _of_executor(executor)


def _of_executor(executor: Executor) -> Workers:
    cancelled = threading.Event()

    def cancel(futures: list[Future[Any]]) -> None:
        cancelled.set()
        for future in futures:
            future.cancel()

    return Workers(executor.submit, cancel, cancelled.is_set if isinstance(executor, ThreadPoolExecutor) else None)


def _default_dask_client() -> Any:
    from distributed import default_client

    with suppress(ValueError):
        return default_client()  # type: ignore[no-untyped-call, unused-ignore]
    return None


def _check_synchronous(client: DaskClient | None) -> None:
    if client is not None and client.asynchronous:
        raise Error(
            "a survey would block the event loop of an asynchronous Dask Client: give it a Client without "
            "asynchronous=True, or call it through asyncio.to_thread"
        )
