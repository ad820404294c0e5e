"""The Gymnasium environments: their rules beside the package's own games, and what Gymnasium asks of them."""

import copy
import pickle
import subprocess
import sys
import threading
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import gridpuzzle as gp
from gridpuzzle import coins, envs, memory, onet
from support import DATA

ICE_AND_STONES = onet.Board(
    [[1, 1, 1, 1], [1, -1, -1, 1], [1, 1, 1, 1], [0, 1, 1, 0]],
    onet.Rules(gravity="down"),
    onet.Mechanics(ice=[(0, 1)], stones=[(1, 1)]),
)
SETTINGS = [
    ("Onet", {}),
    ("Onet", {"rows": 4, "cols": 6, "kinds": 6, "rules": onet.Rules(outside=False, max_turns=1)}),
    ("Onet", {"layout": ICE_AND_STONES, "kinds": 3}),
    ("Onet", {"rows": 3, "cols": 4, "kinds": 3, "mechanics": onet.Mechanics(gravity_cycle=["down", "left", "up"])}),
    ("Onet", {"level": onet.make_pack(3, seed=1)[0]}),
    ("Memory", {}),
    ("Memory", {"rows": 2, "cols": 3, "kinds": 3, "trials": None, "max_steps": 12}),
    ("Memory", {"rows": 2, "cols": 2, "trials": 1}),
    ("Coins", {}),
    ("Coins", {"rows": 2, "cols": 4, "player": "second"}),
    ("Coins", {"rows": 1, "cols": 1}),
]
each_environment = pytest.mark.parametrize(("name", "settings"), SETTINGS)


def make(name, **settings):
    return gymnasium.make(f"gridpuzzle/{name}-v0", **settings).unwrapped


def make_vec(name, count, **settings):
    return gymnasium.make_vec(f"gridpuzzle/{name}-v0", count, **settings)


def mostly_legal(mask, rng):
    """One in ten is any cell, or just off the board."""
    legal = (mask * (1 + rng.random(mask.shape))).argmax(axis=-1)
    return np.where(rng.random(legal.shape) < 0.1, rng.integers(-1, mask.shape[-1] + 1, legal.shape), legal)


def play(env, steps, seed=0):
    """Everything that it returns and renders on the way."""
    rng, story = np.random.default_rng(seed), []
    for _ in range(steps):
        story.append((env.step(mostly_legal(env.action_masks(), rng)), env.render()))
        if isinstance(env, gymnasium.Env) and any(story[-1][0][2:4]):
            story.append(env.reset())
    return tuple(story)


def same(a, b):
    return data_equivalence(a, b, exact=True)


@each_environment
def test_gymnasiums_checker_has_nothing_to_say(name, settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name, **settings))
        wrapped = gymnasium.make(f"gridpuzzle/{name}-v0", render_mode="rgb_array", **settings)
        wrapped.reset(seed=1)
        wrapped.step(0)
        wrapped.render()


@pytest.mark.parametrize("settings", [settings for name, settings in SETTINGS if name == "Onet"])
def test_onet_plays_as_a_board_does_and_a_dead_end_ends_the_episode(settings):
    env, rng = make("Onet", **settings), np.random.default_rng(1)
    for seed in range(40):
        observation, info = env.reset(seed=seed)
        board, selected, total, terminated = env.board, None, 0, False
        pairs = board.tiles_left // 2
        assert onet.solve(board).verdict == "solvable"
        while True:
            ends = [(a, b) for move in board.moves() for a, b in (move, move[::-1])]
            legal = {b for a, b in ends if selected in (None, a)}
            assert {divmod(cell, board.cols) for cell in np.flatnonzero(info["action_mask"])} == legal
            assert np.array_equal(observation[..., 0], board.to_numpy())
            assert [*map(tuple, np.argwhere(observation[..., 1]))] == ([selected] if selected else [])
            assert {*map(tuple, np.argwhere(observation[..., 2]))} == {*board.mechanics.ice, *board.mechanics.stones}
            assert observation in env.observation_space
            assert terminated == (board.cleared or board.stuck)
            if terminated:
                break
            cell = sorted(legal)[rng.integers(len(legal))]
            observation, reward, terminated, _, info = env.step(cell[0] * board.cols + cell[1])
            total += reward
            if selected:
                board.play(selected, cell)
            selected = None if selected else cell
        assert total == (2 * pairs if board.cleared else pairs - board.tiles_left // 2)


def test_the_wrong_pair_loses_an_episode_that_the_right_one_wins():
    env = make("Onet", level=onet.Board.parse("A B A A\nB A # #"))
    env.reset()
    assert [env.step(cell)[1:4] for cell in (2, 3)] == [(0, False, False), (1, True, False)]
    env.reset()
    assert [env.step(cell)[1] for cell in (0, 2, 1, 4, 3, 5)] == [0, 1, 0, 1, 0, 4]


def test_a_seed_names_the_board_that_it_names_elsewhere():
    def first(name, **settings):
        env = make(name, **settings)
        return env.reset(seed=7)[0], env

    assert first("Onet", level="hard")[1].board == onet.Game("hard", seed=7).board
    assert first("Onet", layout=ICE_AND_STONES, kinds=3)[1].board == onet.fill(ICE_AND_STONES, 3, seed=7).board
    level = onet.make_pack(40, seed=1)[-1]
    assert first("Onet", level=level)[1].board == level.board
    assert first("Onet", level=level, rules=onet.Rules(max_turns=3))[1].board == onet.Board(
        level.board, onet.Rules(max_turns=3)
    )
    puzzle = coins.random_puzzle(seed=7)
    assert np.array_equal(first("Coins")[0], np.dstack([puzzle.coins, np.arange(64).reshape(8, 8) == puzzle.key]))
    assert np.array_equal(first("Coins", player="second")[0], np.dstack([puzzle.flipped]))


def test_the_board_keeps_its_labels_as_tiles_fall():
    cards = onet.Board.from_labels(
        [["a", "b"], ["B", "c"], ["C", "A"], ["d", "D"]], groups=zip("abcd", "ABCD", strict=True)
    )
    layout = onet.Board(cards, onet.Rules(gravity="down"))
    env, game = make("Onet", layout=layout, kinds=4), onet.Game(onet.Settings(layout=layout, kinds=4), seed=3)
    env.reset(seed=3)
    for move in onet.solve(env.board).moves:
        assert env.board.to_labels() == game.board.to_labels()
        game.play(*move)
        for row, col in move:
            env.step(2 * row + col)


def test_a_spec_survives_json():
    rules, mechanics = onet.Rules(gravity="left"), onet.Mechanics(ice=[(1, 1)])
    spec = gymnasium.make("gridpuzzle/Onet-v0", rules=rules, mechanics=mechanics).spec
    env = gymnasium.make(type(spec).from_json(spec.to_json())).unwrapped
    env.reset()
    assert (env.board.rules, env.board.mechanics) == (rules, mechanics)


def test_a_seed_without_a_deal_gets_another():
    cells = np.ones((7, 4), int)
    cells[0, 2] = cells[3, 0] = -1
    ice = [(0, 0), (0, 1), (1, 0), (1, 1), (1, 3), (2, 1), (4, 0), (4, 1), (5, 1), (5, 3), (6, 2)]
    layout = onet.Board(cells, onet.Rules(max_turns=0, outside=False, gravity="down"), onet.Mechanics(ice=ice))
    env = make("Onet", layout=layout, kinds=2)
    for seed in (0, 4, 5):
        with pytest.raises(gp.Error, match="no deal"):
            onet.fill(layout, 2, seed=seed)
        env.reset(seed=seed)
        assert onet.solve(env.board).verdict == "solvable"


@pytest.mark.parametrize("trials", [None, 2, 5])
def test_memory_shows_what_the_view_of_the_same_game_does(trials):
    env = make("Memory", rows=3, cols=4, kinds=4, trials=trials, render_mode="ansi")
    for seed in range(40):
        game, flip = memory.Game(3, 4, range(4), trials, seed=seed), None
        (observation, info), terminated = env.reset(seed=seed), False
        env.action_space.seed(seed)
        while True:
            assert np.array_equal(observation, game.view.to_numpy(flip))
            assert env.render() == game.view.draw(flip)
            assert terminated == (game.status != "playing")
            outcomes = [copy.copy(game).flip(cell).outcome for cell in game.view.cells()]
            assert info["action_mask"].tolist() == [each in ("turned", "match", "mismatch") for each in outcomes]
            if terminated:
                break
            action = env.action_space.sample(info["action_mask"])
            flip = game.flip(divmod(action, 4))
            observation, reward, terminated, _, info = env.step(action)
            assert reward == {"turned": 0, "match": 1, "mismatch": -0.1}[flip.outcome]


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_two_deals_that_differ_only_in_hidden_letters_look_the_same(mode):
    env, stories, deals = make("Memory", rows=2, cols=4, kinds=4, render_mode=mode), {}, set()
    for seed in range(300):
        letters = tuple(gp.paired_grid(2, 4, range(4), seed=seed).ravel().tolist())
        story = (env.reset(seed=seed), env.render(), *((env.step(cell), env.render()) for cell in (0, 1, 2)))
        assert same(stories.setdefault(letters[:3], story), story)
        deals.add(letters)
    assert len(deals) > 3 * len(stories) > 100


@pytest.mark.parametrize("player", ["first", "second"])
@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (4, 8), (16, 16)])
def test_only_the_strategys_square_wins_the_coins(player, rows, cols):
    env = make("Coins", rows=rows, cols=cols, player=player)
    for seed in range(5):
        heads, *key = np.moveaxis(env.reset(seed=seed)[0], -1, 0)
        right = coins.flip_for(heads, key[0].argmax()) if key else coins.find_key(heads)
        for square in range(rows * cols):
            env.reset(seed=seed)
            assert env.step(square)[1:4] == (square == right, True, False)


@each_environment
def test_illegal_actions_cost_a_little_change_nothing_and_meet_the_step_limit(name, settings):
    env = make(name, **settings)
    observation, info = env.reset(seed=1)
    bad = [-1, env.action_space.n, 10**30, *np.flatnonzero(info["action_mask"] == 0)]
    limit = settings.get("max_steps", 10 * env.action_space.n)
    for step in range(1, limit + 1):
        assert same(env.step(bad[step % len(bad)]), (observation, -0.1, False, bool(step == limit), info))


def test_an_episode_that_ends_on_its_last_step_is_not_truncated():
    env = make("Coins", max_steps=1)
    env.reset()
    assert env.step(0)[2:4] == (True, False)


@each_environment
def test_a_seed_repeats_the_episodes_and_later_steps_leave_them_alone(name, settings):
    env, other = make(name, **settings), make(name, **settings)
    first = env.reset(seed=3), play(env, 150)
    kept = copy.deepcopy(first)
    for array in (env.reset(seed=3)[0], env.step(-1)[4]["action_mask"], env.action_masks()):
        array.fill(0)
    assert env.action_masks().any()
    assert same((env.reset(seed=3), play(env, 150)), kept)
    assert same((other.reset(seed=3), play(other, 150)), kept)
    assert same(first, kept)


def test_without_a_seed_the_deals_follow_np_random():
    def deals(generator):
        env = make("Onet")
        if generator:
            env.np_random = generator
        return [str(env.reset()[0]) for _ in range(3)]

    assert deals(np.random.default_rng(1)) == deals(np.random.default_rng(1))
    assert len({*deals(None), *deals(None)}) == 6


@each_environment
@pytest.mark.parametrize("count", [None, 3])
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env, 0))])
def test_a_copy_goes_on_as_the_original_does(name, settings, count, clone):
    settings = settings | {"render_mode": "ansi"}
    env = clone(make_vec(name, count, **settings) if count else make(name, **settings))
    env.reset(seed=5)
    for steps in (0, 7, 40):
        play(env, steps)
        assert same(play(clone(env), 60, seed=1), play(env, 60, seed=1))


def test_stored_environments_open():
    stored = pickle.loads((DATA / "saves" / "envs-version-1.pickle").read_bytes())
    assert [type(env) for env, _ in stored] == [envs.OnetEnv, envs.MemoryEnv, envs.CoinsEnv, envs.VectorEnv]
    for env, frames in stored:
        assert np.array_equal(env.step(np.full(env.action_space.shape, -1))[0], frames)


@each_environment
@pytest.mark.parametrize("limit", [{}, {"max_episode_steps": 6}])
def test_the_native_vector_gives_the_results_of_gymnasiums(name, settings, limit):
    settings = settings | limit | {"render_mode": "ansi"}
    native, sync = (make_vec(name, 5, vectorization_mode=mode, **settings) for mode in (None, "sync"))
    assert (type(native), type(sync)) == (envs.VectorEnv, gymnasium.vector.SyncVectorEnv)
    assert native.metadata == sync.metadata | {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
    assert (native.action_space, native.observation_space) == (sync.action_space, sync.observation_space)
    rng, ended = np.random.default_rng(2), 0
    for seed in (11, None, [3, None, 3, 2**64 - 1, 0]):
        assert same(native.reset(seed=seed), sync.reset(seed=seed))
        for _ in range(150):
            actions = mostly_legal(native.action_masks(), rng)
            result = native.step(actions)
            assert same(result, sync.step(actions))
            ended += (result[2] | result[3]).sum()
        assert native.render() == sync.render()
        chosen = np.array([True, False, False, True, False])
        assert same(native.reset(options={"reset_mask": chosen})[0], sync.reset(options={"reset_mask": chosen})[0])
        assert same(native.step(actions), sync.step(actions))
    assert ended >= 10


def test_other_threads_run_during_a_vectors_step_but_cannot_touch_it():
    games = make_vec("Coins", 64, rows=256, cols=256)
    games.reset(seed=1)
    refused = threading.Event()

    def step():
        for _ in range(2000):
            if not refused.is_set():
                games.step(np.zeros(64, int))

    stepping = threading.Thread(target=step)
    stepping.start()
    while stepping.is_alive():
        try:
            games._episodes.have_begun()
        except gp.Error:
            refused.set()
    assert refused.is_set()


def test_a_picture_tells_every_sort_of_cell_apart():
    env = make("Onet", layout=ICE_AND_STONES, kinds=3, render_mode="rgb_array")
    observation = env.step(env.reset(seed=1)[1]["action_mask"].argmax())[0]
    cells = env.render().reshape(4, 48, 4, 48, 3).swapaxes(1, 2)
    looks = {(observation[cell].tobytes(), cells[cell].tobytes()) for cell in np.ndindex(4, 4)}
    assert len(looks) == len(dict(looks)) == len({picture for _, picture in looks}) >= 7


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("Onet", {"level": "expert"}, "must be one of easy"),
        ("Onet", {"rows": 3, "cols": 3}, "odd|pairs|even"),
        ("Onet", {"layout": ICE_AND_STONES, "rows": 4}, "leave out rows"),
        ("Onet", {"level": ICE_AND_STONES, "kinds": 2}, "leave out kinds"),
        ("Onet", {"level": onet.Board([[1, 2, 3], [2, 1, 3]])}, "cannot be cleared"),
        ("Onet", {"level": onet.make_pack(10, seed=1)[-1], "rules": onet.Rules(max_turns=0)}, "cannot be cleared"),
        ("Onet", {"level": onet.Board([[0, -1]])}, "no tiles"),
        ("Onet", {"level": onet.Settings(layout=ICE_AND_STONES), "layout": [[1, 1]]}, "a layout already"),
        ("Onet", {"level": onet.Board([[1, 1, 1]])}, "odd|even"),
        ("Onet", {"rows": 1, "cols": 2, "kinds": 1, "mechanics": onet.Mechanics(ice=[(0, 0)])}, "deal"),
        ("Memory", {"rows": 3, "cols": 3}, "odd"),
        ("Memory", {"kinds": 40_000}, "at most 32767"),
        ("Memory", {"trials": 0}, "at least 1 trial"),
        ("Memory", {"max_steps": 0}, "max_steps is 0"),
        ("Coins", {"rows": 3}, "power of two"),
        ("Coins", {"player": "judge"}, "first or second"),
    ],
)
def test_settings_that_allow_no_game_are_refused_at_once(name, settings, cause):
    for maker in (make, lambda name, **settings: make_vec(name, 2, **settings)):
        with pytest.raises(gp.Error, match=cause):
            maker(name, **settings)


def test_a_callers_mistake_is_an_error_that_changes_nothing():
    env, games = make("Memory"), make_vec("Memory", 2)
    for call in (lambda: env.step(0), env.action_masks, lambda: games.step([0, 0])):
        with pytest.raises(gymnasium.error.ResetNeeded):
            call()
    env.reset(seed=1)
    games.reset(seed=1)
    before = pickle.dumps((env, games))
    for error, call in [
        (TypeError, lambda: env.step(1.5)),
        (TypeError, lambda: games.step([0.5, 1])),
        (gp.Error, lambda: games.step([0, 1, 2])),
        (gp.Error, lambda: games.step([[0, 1]])),
        (gp.Error, lambda: env.reset(seed=-1)),
        (gp.Error, lambda: games.reset(seed=[1])),
        (gp.Error, lambda: games.reset(seed=2**64 - 1)),
        (gp.Error, lambda: env.reset(options={"rows": 2})),
        (gp.Error, lambda: games.reset(options={"reset_mask": [1, 0]})),
        (gp.Error, lambda: make_vec("Coins", 10**6, rows=64, cols=64)),
        (gp.Error, lambda: envs.CoinsEnv(render_mode="human")),
    ]:
        with pytest.raises(error):
            call()
    assert pickle.dumps((env, games)) == before


def test_without_the_extra_the_import_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; import gridpuzzle; print('fine'); import gridpuzzle.envs"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.stdout == "fine\n"
    assert 'pip install ".[gym]"' in done.stderr.splitlines()[-1]
