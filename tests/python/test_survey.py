"""Surveys: their counts, and that no executor changes them."""

import asyncio
import multiprocessing
import pickle
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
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


LAYOUT = [[1, 1, 0, 1], [1, -1, 1, 1], [1, 1, 1, 1]]
MECHANICS = onet.Mechanics(ice=[(0, 0), (2, 2)], neighbours_match=False)


def layout_survey(layout=LAYOUT, **keywords):
    return onet.survey(layout=layout, kinds=4, deals=200, seed=3, **keywords)


def test_a_layout_keeps_its_holes_and_walls_and_its_mechanics_count():
    found = layout_survey(mechanics=MECHANICS)
    boards = [found.board(number) for number in range(200)]
    assert (found.rows, found.cols) == (3, 4)
    assert all(np.minimum(board, 1).tolist() == LAYOUT and board.mechanics == MECHANICS for board in boards)
    assert found.solvable == sum(onet.solve(board).verdict == "solvable" for board in boards) < layout_survey().solvable


def test_golden_deals_on_a_layout_are_those_of_a_rectangle_in_reading_order():
    tiles = layout_survey().board(7).to_numpy()
    assert tiles[tiles > 0].tolist() == onet.survey(2, 5, 4, 1, seed=3).board(7).to_numpy().ravel().tolist()


def test_a_rectangle_takes_mechanics():
    assert small_survey(1, mechanics=MECHANICS).board(0) == onet.Board(small_survey(1).board(0), None, MECHANICS)


def test_a_survey_of_a_board_keeps_it_as_it_was_also_in_a_pickle():
    board = onet.Board.from_labels(["AABB", "CCDD"], onet.Rules(gravity="up"))
    found = layout_survey(board)
    deal = found.board(5)
    board.play((0, 0), (0, 1))
    for survey in (found, pickle.loads(pickle.dumps(found))):
        assert (survey.board(5), survey.board(5).to_labels(), hash(survey)) == (deal, deal.to_labels(), hash(found))
    assert sorted(np.ravel(deal.to_labels())) == list("AABBCCDD")


@pytest.mark.parametrize(("threads", "chunk_size"), [(1, 1), (3, 7), (2, 10_000)])
def test_the_result_depends_on_neither_workers_nor_chunks(threads, chunk_size):
    with ThreadPoolExecutor(threads) as pool:
        assert small_survey(executor=pool, chunk_size=chunk_size) == small_survey()


def test_other_processes_give_the_same_result():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert small_survey(executor=pool) == small_survey()
        assert layout_survey(mechanics=MECHANICS, executor=pool) == layout_survey(mechanics=MECHANICS)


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


def test_tasks_have_keys_of_their_own_and_are_cancelled_in_one_call(client, monkeypatch, caplog):
    cancelled, cancel = [], client.cancel
    monkeypatch.setattr(client, "cancel", lambda futures: cancelled.append(futures) or cancel(futures))
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            small_survey(executor=client, chunk_size=20, progress=lambda _count: 1 / 0)
    assert [len(futures) for futures in cancelled] == [29, 29]
    assert len({future.key for futures in cancelled for future in futures}) == 58
    assert small_survey(10**15, executor=client, timeout=0.2).deals < 10**15
    assert len(cancelled) == 3
    assert "InvalidStateError" not in caplog.text


@each_dask_form
def test_an_asynchronous_dask_client_is_refused_but_serves_another_thread(client, form):
    async def in_and_beside_the_loop():
        async with Client(client.scheduler.address, asynchronous=True) as second:
            with pytest.raises(gp.Error, match="asynchronous Dask Client"):
                small_survey(executor=form(second))
            return await asyncio.to_thread(small_survey, executor=form(second), chunk_size=300)

    assert asyncio.run(in_and_beside_the_loop()) == small_survey()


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
    with pytest.raises(gp.Error, match="the layout has 3 x 4 cells, not 4 x 6"):
        small_survey(layout=LAYOUT)
    with pytest.raises(gp.Error, match="is on no tile"):
        layout_survey(mechanics=onet.Mechanics(ice=[(0, 2)]))
    with pytest.raises(TypeError, match="either rows and cols or a layout"):
        onet.survey(kinds=2, deals=10)
    with pytest.raises(TypeError, match="Executor"):
        small_survey(executor=4)
