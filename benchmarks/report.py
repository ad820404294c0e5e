"""Turns the benchmarks' JSON into the tables and the chart of docs/performance.md, and the README's table.

A table replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->` on the page.
"""

import argparse
import json
import platform
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from matplotlib.figure import Figure
from results import BASELINE, OURS, SIZES, Results, Row, duration, ratios, scaled, table, times

LARGE_SIZES = ("12x24", "14x26", "16x30", "16x32")
MEASURES = {"link": "Link test", "moves": "Move list", "generate": "Solvable deal"}
PATH_WAYS = {
    "board": "`Board::path`",
    "board_returning": "`Board::path`, returning a new `Path`",
    "grid": "`find_path` on a `Grid`",
    "vectors": "`find_path` on nested vectors",
    "arrays": "`find_path` on nested `std::array`",
    "c_array": "`find_path` on a C array",
    "function": "`find_path` with a size and a function",
}
POSITIONS = {
    "board": "A plain board",
    "falling": "Gravity",
    "shifts": "Gravity, reporting what fell",
    "one_turn": "One turn",
    "three_turns": "Three turns",
    "ice": "A quarter frozen",
    "four_rivers": "Four Rivers",
    "stones": "Stones and gravity",
    "regions": "Two regions",
    "cycle": "A gravity cycle",
    "board_of": "A plain `BoardOf`",
}
FROZEN_DEALS = {"quarter": "A quarter", "quarter_falling": "A quarter, under gravity", "half": "A half"}
RATED_DEALS = {
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard: 10 x 12, 10 kinds",
    "30_kinds": "With 30 kinds",
    "60_kinds": "With 60 kinds",
    "walls": "With four walls",
    "ice": "With twelve frozen tiles",
    "gravity": "With gravity",
    "stones": "With gravity and four stones",
    "cycle": "With a gravity cycle",
    "no_ring": "Without the ring",
    "four_rivers": "Under Four Rivers",
    "classic": "8 x 18, 36 kinds",
}
BOARD_JOBS = {
    "set_up": "Set up a `Board`",
    "list_and_play": "List and play a move",
    "generate": "`generate`",
    "solve": "`solve`",
    "solve_few_kinds": "`solve`, as many kinds as rows",
}
PATH_JOBS = {
    "find_near_path": "Four turns, near by",
    "find_no_path": "Two turns, worst case",
    "find_path": "Any turns, corner to corner",
}


def machine(results: Results) -> str:
    cpu_info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu_info.read_text()) if cpu_info.exists() else None
    gigahertz = results.figure("clock", "items_per_second") / 1e9
    return f"{model[1] if model else platform.machine()} at a measured {gigahertz:.1f} GHz; {results.compiler}.\n"


def game_rows(results: Results) -> Iterator[Row]:
    for measure, title in MEASURES.items():
        for engine in results.under(f"onet/{measure}/"):
            yield [title, engine, *map(duration, results.in_games(measure, engine))]
        yield [title, "**speed-up**", *(f"**{times(ratio)}**" for ratio in results.speed_ups(measure))]
    cycle = results.seconds("clock")
    yield ["Link test", "cycles", *(f"{seconds / cycle:.0f}" for seconds in results.in_games("link", OURS))]
    falling = results.in_games("falling", OURS)
    yield ["Move list", "under gravity", *map(duration, falling)]
    yield ["Move list", "gravity / static", *map(times, ratios(falling, results.in_games("moves", OURS)))]
    yield ["`rate`", "one playout", *map(duration, results.in_games("rate", OURS))]


def games(results: Results) -> str:
    return table(["Measure", "Engine", *SIZES], game_rows(results))


def native_games(results: Results) -> str:
    rows = [row for row in game_rows(results) if row[1] in (OURS, "**speed-up**", "cycles")]
    return f"{results.compiler}:\n\n" + table(["Measure", "Engine", *SIZES], rows)


def large_games(results: Results) -> str:
    def rows(measure: str) -> Iterator[Row]:
        for engine in (OURS, BASELINE):
            yield [MEASURES[measure], engine, *map(duration, results.in_games(measure, engine, LARGE_SIZES))]
        speed_ups = results.speed_ups(measure, OURS, LARGE_SIZES)
        yield [MEASURES[measure], "**speed-up**", *(f"**{times(ratio)}**" for ratio in speed_ups)]

    return table(["Measure", "Engine", *LARGE_SIZES], [*rows("link"), *rows("moves")])


def path_seconds(results: Results, way: str) -> list[float]:
    return [results.seconds(f"onet/best_path/{way}/{size}") for size in SIZES]


def paths(results: Results) -> str:
    baseline = path_seconds(results, BASELINE)

    def cell(name: str, slower: float) -> str:
        if name not in results.runs:
            return ""
        return f"{duration(results.seconds(name))}, **{times(slower / results.seconds(name))}**"

    rows = (
        [title, *(cell(f"onet/best_path/{way}/{size}", ray) for size, ray in zip(SIZES, baseline, strict=True))]
        for way, title in PATH_WAYS.items()
    )
    return table(["Way", *SIZES], [["Ray scan", *map(duration, baseline)], *rows])


def positions(results: Results) -> str:
    sizes = results.under("onet/position/board/")

    def cell(rules: str, size: str) -> str:
        seconds, plain = (results.seconds(f"onet/position/{name}/{size}") for name in (rules, "board"))
        return f"{duration(seconds)}, {times(seconds / plain)}"

    rows = ([title, *(cell(rules, size) for size in sizes)] for rules, title in POSITIONS.items())
    return table(["Position", *sizes], rows)


def frozen_deals(results: Results) -> str:
    rows = (
        [title, *(duration(results.figure(f"onet/frozen_deal/{name}", key) / 1e6) for key in ("real_time", "max_us"))]
        for name, title in FROZEN_DEALS.items()
    )
    return table(["Tiles frozen", "Mean", "Longest"], rows)


def whole_games(results: Results) -> str:
    def row(name: str) -> Row:
        seconds = results.seconds(name)
        return [results.runs[name][0]["label"], duration(seconds), duration(seconds / results.figure(name, "moves"))]

    names = (name for name in results.runs if name.startswith("onet/game/whole/"))
    return table(["Level", "A whole game", "For each move"], map(row, names))


def solvers(results: Results) -> str:
    def row(solver: str, deals: str) -> Row:
        name = f"onet/solve/{solver}/{deals}"
        counts = (f"{results.figure(name, key):,.0f}" for key in ("deals", "unknown", "nodes"))
        spread = (duration(results.figure(name, key) / 1e6) for key in ("median_us", "mean_us", "p99_us"))
        return [solver, deals, *counts, *spread]

    rows = (
        row(solver, deals)
        for solver in results.under("onet/solve/")
        for deals in results.under("onet/solve/" + solver + "/")
    )
    return table(["Solver", "Set", "Deals", "Unknown", "Nodes in all", "Median", "Mean", "99th percentile"], rows)


def gravities(results: Results) -> str:
    def row(gravity: str) -> Row:
        name = f"onet/gravities/{gravity}"
        deals, solved, unknown = (results.figure(name, key) for key in ("deals", "solved", "unknown"))
        counts = (f"{count:.0f}" for count in (solved, deals - solved - unknown, unknown))
        return [f"`{gravity}`", *counts, duration(results.figure(name, "median_us") / 1e6)]

    return table(["Gravity", "Solved", "Unsolvable", "Undecided", "Median"], map(row, results.under("onet/gravities/")))


def efforts(results: Results) -> str:
    def row(name: str, title: str) -> Row:
        low, median, high = (f"{results.figure(name, key):,.0f}" for key in ("p5", "median", "p95"))
        risk, seconds = results.figure(name, "risk"), results.figure(name, "real_time") / 1e3
        return [title, median, f"{low} to {high}", f"{risk:.0%}", duration(seconds)]

    rows = (row(f"onet/levels/rate/{name}", title) for name, title in RATED_DEALS.items())
    return table(["Deal", "Median effort", "Middle 90%", "Risk", "Time"], rows)


def growth(results: Results, jobs: dict[str, str]) -> str:
    def cell(name: str) -> str:
        text = f"{duration(results.seconds(name))}, {scaled(results.figure(name, 'bytes'), ('B', 'kB', 'MB'))}"
        unknown = results.runs[name][0].get("unknown", 0)
        return f"{text}, {unknown:.0%} unknown" if unknown else text

    sizes = results.under(f"onet/growth/{next(iter(jobs))}/")
    rows = ([title, *(cell(f"onet/growth/{job}/{size}") for size in sizes)] for job, title in jobs.items())
    return table(["Job", *sizes], rows)


def help_in_games(results: Results) -> str:
    def row(action: str, name: str) -> Row:
        spread = (duration(results.figure(name, key) / 1e6) for key in ("real_time", "p99_us"))
        return [action, results.runs[name][0]["label"], *spread, f"{results.figure(name, 'answered'):.2%}"]

    actions = ("hint", "shuffle")
    rows = (row(act, name) for act in actions for name in results.runs if name.startswith(f"onet/game/{act}/level:2"))
    return table(["Action", "Level", "Mean", "99th percentile", "Fully answered"], rows)


def other_puzzles(results: Results) -> str:
    items = {"memory/games/": "game", "memory/move/": "move", "coins/word/": "board", "coins/grid/": "coin"}
    rows = (
        [f"`{name}`", f"{duration(results.seconds(name))} a {item}"]
        for prefix, item in items.items()
        for name in results.runs
        if name.startswith(prefix)
    )
    return table(["Benchmark", "Time"], rows)


def python(path: Path) -> str:
    report = json.loads(path.read_text())
    rows = (
        [
            figure["name"].capitalize(),
            f"{duration(figure['seconds'])} a {figure['unit']}",
            f"{figure['baseline']}: {duration(figure['baseline_seconds'])}",
            f"**{figure['ratio']:.2f}x**",
        ]
        for figure in report["figures"]
    )
    header = ["Measure", "Time", "Baseline", "Speed-up"]
    return f"Python {report['python']}, {report['workload']}:\n\n" + table(header, rows)


def compile_times(path: Path) -> str:
    runs = re.findall(r"(?m)^(.+?) +(\S+) s\nsix standard.*\nratio +(\S+)", path.read_text())
    rows = (
        [re.sub(r".*<gridpuzzle/(.+)>", r"`\1`", title.capitalize()), f"{float(seconds):.1f} s", times(float(ratio))]
        for title, seconds, ratio in runs
    )
    return table(["What is compiled", "Time", "Against those six"], rows)


def headlines(results: Results) -> str:
    def span(values: Sequence[float], write: Callable[[float], str]) -> str:
        return " to ".join(dict.fromkeys([write(min(values)), write(max(values))]))

    def row(job: str, seconds: Sequence[float], speed_ups: Sequence[float]) -> Row:
        return [job, span(seconds, duration), span(speed_ups, times)]

    def game_row(job: str, measure: str, sizes: Sequence[str] = SIZES) -> Row:
        return row(job, results.in_games(measure, OURS, sizes), results.speed_ups(measure, OURS, sizes))

    def path_row(job: str, way: str) -> Row:
        return row(job, path_seconds(results, way), ratios(path_seconds(results, BASELINE), path_seconds(results, way)))

    sets = [f"onet/solve/{OURS}/{verdict}" for verdict in ("solvable", "unsolvable")]
    microseconds = sum(results.figure(name, "mean_us") * results.figure(name, "deals") for name in sets)
    mean = microseconds / 1e6 / sum(results.figure(name, "deals") for name in sets)
    rows = [
        game_row("Test a link", "link"),
        path_row("Find the best path on a `Board`", "board"),
        path_row("`find_path` on a grid of your own", "grid"),
        game_row("List all moves, and play one", "moves"),
        game_row("The same on 12 x 24 to 16 x 32", "moves", LARGE_SIZES),
        game_row("Deal a solvable board", "generate"),
        ["Decide a classic 8 x 18 deal", f"{duration(mean)} on average", ""],
    ]
    return table(["Job", "Time", "Speed-up"], rows)


def draw_chart(results: Results, path: Path) -> None:
    figure = Figure(figsize=(10, 3.2), layout="constrained")
    engines = results.under("onet/link/")
    width = 0.8 / len(engines)
    for place, (measure, title) in enumerate(MEASURES.items(), start=1):
        axes = figure.add_subplot(1, len(MEASURES), place)
        for engine in results.under(f"onet/{measure}/"):
            number = engines.index(engine)
            middles = [size - 0.4 + (number + 0.5) * width for size in range(len(SIZES))]
            bars = axes.bar(middles, results.speed_ups(measure, engine), width, label=engine, color=f"C{number}")
            axes.bar_label(bars, fmt="%.1f", fontsize=8)
        axes.set_xticks(range(len(SIZES)), SIZES)
        axes.set_title(title)
        axes.spines[["top", "right"]].set_visible(False)
        if place == 1:
            axes.set_ylabel("times the ray scan's speed")
            figure.legend(loc="outside lower center", ncols=len(engines), frameon=False)
    figure.savefig(path, dpi=100, metadata={"Software": None})


def rewrite(page: Path, parts: dict[str, str]) -> None:
    text = page.read_text(encoding="utf-8")
    for name, part in parts.items():
        before, opening, rest = text.partition(f"<!-- {name} -->\n")
        _, closing, after = rest.partition(f"<!-- /{name} -->")
        if not closing:
            raise SystemExit(f"{page} lacks the comments that mark where '{name}' goes")
        text = f"{before}{opening}\n{part}\n{closing}{after}"
    page.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="Google Benchmark's JSON, for every benchmark")
    parser.add_argument("--native", type=Path, help="the same with -march=native, for the whole games at least")
    parser.add_argument("--samples", type=Path, help="the same for the gravities and ratings, over many deals")
    parser.add_argument("--python", type=Path, help="the JSON of python_benchmark.py")
    parser.add_argument("--envs", type=Path, help="the JSON of envs_benchmark.py")
    parser.add_argument("--compile-times", type=Path, help="the output of compile_time.sh, for any headers")
    parser.add_argument("--readme", type=Path, default=Path("README.md"))
    parser.add_argument("--page", type=Path, default=Path("docs/performance.md"))
    options = parser.parse_args()

    results = Results(options.results)
    samples = Results(options.samples) if options.samples else results
    parts = {
        "machine": machine(results),
        "games": games(results),
        "large": large_games(results),
        "paths": paths(results),
        "positions": positions(results),
        "frozen deals": frozen_deals(results),
        "whole games": whole_games(results),
        "solvers": solvers(results),
        "gravities": gravities(samples),
        "efforts": efforts(samples),
        "help": help_in_games(results),
        "growth": growth(results, BOARD_JOBS),
        "path growth": growth(results, PATH_JOBS),
        "other puzzles": other_puzzles(results),
    }
    if options.native:
        parts["native"] = native_games(Results(options.native))
    if options.python:
        parts["python"] = python(options.python)
    if options.envs:
        header, *rows = json.loads(options.envs.read_text())
        parts["environments"] = table(header, rows)
    if options.compile_times:
        parts["compile time"] = compile_times(options.compile_times)
    rewrite(options.page, parts)
    rewrite(options.readme, {"speed": headlines(results)})
    draw_chart(results, options.page.parent / "images" / "speed.png")


if __name__ == "__main__":
    main()
