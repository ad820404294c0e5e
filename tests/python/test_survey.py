"""Surveys: their counts, and that no executor changes them."""

import asyncio
import multiprocessing
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from dask.distributed import Client

import gridpuzzle as gp
from gridpuzzle import onet


def small_survey(deals=600, **keywords):
    return onet.survey(4, 6, 8, deals, seed=3, **keywords)


def test_about_8_percent_of_classic_deals_are_unsolvable():
    found = onet.survey(8, 18, 36, 5000, seed=1)
    assert (found.deals, found.unknown) == (5000, 0)
    assert 0.068 < found.unsolvable_share < 0.092


def test_the_counts_and_the_hardest_are_those_of_solving_each_board():
    found = small_survey(rules=onet.Rules(gravity="down"))
    solutions = [onet.solve(found.board(number)) for number in range(600)]
    assert Counter(each.verdict for each in solutions) == {"solvable": found.solvable, "unsolvable": found.unsolvable}
    assert [deal.nodes for deal in found.hardest] == sorted((each.nodes for each in solutions), reverse=True)[:10]
    assert all(solutions[deal.number].verdict is deal.verdict for deal in found.hardest)


@pytest.mark.parametrize(("threads", "chunk_size"), [(1, 1), (3, 7), (2, 10_000)])
def test_the_result_depends_on_neither_workers_nor_chunks(threads, chunk_size):
    with ThreadPoolExecutor(threads) as pool:
        assert small_survey(executor=pool, chunk_size=chunk_size) == small_survey()


def test_other_processes_give_the_same_result():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert small_survey(executor=pool) == small_survey()


@pytest.fixture(scope="module")
def client():
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        yield cluster


each_dask_form = pytest.mark.parametrize("form", [lambda it: it, Client.get_executor], ids=["client", "executor"])


@each_dask_form
def test_a_dask_cluster_gives_the_same_result(client, form):
    assert small_survey(executor=form(client), chunk_size=20) == small_survey()


@each_dask_form
def test_a_survey_that_ends_early_leaves_the_tasks_of_an_equal_one_alone(client, form):
    def begin_and_abandon_its_twin(_count):
        while twins:
            with pytest.raises(ZeroDivisionError):
                small_survey(executor=twins.pop(), chunk_size=10, progress=lambda _count: 1 / 0)

    twins = [form(client)]
    assert small_survey(executor=form(client), chunk_size=10, progress=begin_and_abandon_its_twin) == small_survey()


@each_dask_form
def test_tasks_have_keys_of_their_own_and_are_cancelled_in_one_call(client, form, monkeypatch, caplog):
    cancelled, cancel = [], client.cancel
    monkeypatch.setattr(client, "cancel", lambda futures: cancelled.append(futures) or cancel(futures))
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            small_survey(executor=form(client), chunk_size=20, progress=lambda _count: 1 / 0)
    assert [len(futures) for futures in cancelled] == [29, 29]
    assert len({future.key for futures in cancelled for future in futures}) == 58
    assert small_survey(10**15, executor=form(client), timeout=0.2).deals < 10**15
    assert len(cancelled) == 3
    assert "InvalidStateError" not in caplog.text


def test_a_dask_result_may_be_slow_to_fetch(client, monkeypatch):
    async def slow_gather(*futures, **keywords):
        await asyncio.sleep(0.12)
        return await gather(*futures, **keywords)

    gather = client._gather
    monkeypatch.setattr(client, "_gather", slow_gather)
    assert small_survey(executor=client, chunk_size=300) == small_survey()


def test_the_interval_is_wilsons_and_covers_unknown_deals():
    def interval(**counts):
        return onet.Survey(2, 2, 1, onet.Rules(), 0, **counts).interval

    assert interval(solvable=90, unsolvable=10) == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert interval(solvable=90, unknown=10) == pytest.approx((0, 0.1744), abs=1e-4)
    assert interval() == (0, 1)


def test_a_timeout_gives_the_survey_of_the_first_deals():
    counts = []
    found = small_survey(10**15, timeout=0.5, progress=counts.append)
    assert sum(counts) == found.deals > 0
    assert found == small_survey(found.deals)


def test_memory_does_not_grow_with_the_deals():
    def peak(deals):
        tracemalloc.start()
        onet.survey(2, 2, 2, deals, seed=1, chunk_size=10)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(50_000) < 3 * peak(5_000)


def test_impossible_surveys_are_refused():
    with pytest.raises(gp.Error, match="odd number of tiles"):
        onet.survey(3, 3, 2, 10)
    with pytest.raises(gp.Error, match="deals is 0"):
        small_survey(0)
    with pytest.raises(TypeError, match="Executor"):
        small_survey(executor=4)
