"""Turns the benchmarks' JSON into the tables and the chart of docs/performance.md.

A table replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->` on the page.
"""

import argparse
import json
import platform
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

SIZES = ("6x8", "8x10", "10x12", "8x18")
PHASES = ("start", "middle", "end")
MEASURES = {"link": "Link test", "moves": "Move list", "generate": "Solvable deal"}
OURS, BASELINE = "gridpuzzle", "ray_scan"

Row = Sequence[str]


class Results:
    """One run of the benchmark program. Each figure is the best of its repetitions, since noise only adds time."""

    def __init__(self, path: Path) -> None:
        report = json.loads(path.read_text())
        self.compiler: str = report["context"]["compiler"]
        self.runs: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        for run in sorted(
            report["benchmarks"], key=lambda run: (run["family_index"], run["per_family_instance_index"])
        ):
            if run.get("error_occurred"):
                raise SystemExit(f"{path}: {run['name']} failed: {run['error_message']}")
            if run["run_type"] == "iteration":
                self.runs[re.sub(r"/(iterations:\d+|manual_time)", "", run["run_name"])].append(run)

    def figure(self, name: str, key: str) -> float:
        if name not in self.runs:
            raise SystemExit(f"the results lack {name}: run the benchmarks without a filter")
        best = max if key == "items_per_second" else min
        return best(float(run[key]) for run in self.runs[name])

    def seconds(self, name: str) -> float:
        """For one item."""
        return 1 / self.figure(name, "items_per_second")

    def under(self, prefix: str) -> list[str]:
        """The next part of each name with this prefix, once each."""
        rests = (name.removeprefix(prefix) for name in self.runs if name.startswith(prefix))
        return list(dict.fromkeys(rest.split("/")[0] for rest in rests))

    def in_games(self, measure: str, engine: str) -> list[float]:
        return [self.seconds(f"onet/{measure}/{engine}/{size}/game") for size in SIZES]

    def speed_ups(self, measure: str, engine: str = OURS) -> list[float]:
        pairs = zip(self.in_games(measure, BASELINE), self.in_games(measure, engine), strict=True)
        return [baseline / seconds for baseline, seconds in pairs]


def scaled(value: float, units: Sequence[str]) -> str:
    """Two or three digits, in the first unit that allows that. Each unit is 1000 times the one before."""
    step = 0
    while value >= 999.5 and step + 1 < len(units):
        value, step = value / 1000, step + 1
    return f"{value:.{1 if value < 9.95 else 0}f} {units[step]}"


def duration(seconds: float) -> str:
    return scaled(seconds * 1e9, ("ns", "µs", "ms", "s"))


def times(ratio: float) -> str:
    return f"{ratio:.1f}x"


def table(header: Row, rows: Iterable[Row]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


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
    ratios = (seconds / still for seconds, still in zip(falling, results.in_games("moves", OURS), strict=True))
    yield ["Move list", "under gravity", *map(duration, falling)]
    yield ["Move list", "gravity / static", *map(times, ratios)]


def games(results: Results) -> str:
    return table(["Measure", "Engine", *SIZES], game_rows(results))


def native_games(results: Results) -> str:
    rows = [row for row in game_rows(results) if row[1] in (OURS, "**speed-up**", "cycles")]
    return f"{results.compiler}:\n\n" + table(["Measure", "Engine", *SIZES], rows)


def phases(results: Results) -> str:
    def cell(name: str) -> str:
        return " / ".join(duration(results.seconds(f"{name}/{phase}")) for phase in PHASES)

    rows = (
        [title, engine, *(cell(f"onet/{measure}/{engine}/{size}") for size in SIZES)]
        for measure, title in (("link", "Link test"), ("path", "Path"), ("moves", "Move list"))
        for engine in results.under(f"onet/{measure}/")
    )
    return table(["Measure", "Engine", *SIZES], rows)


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
    parser.add_argument("--python", type=Path, help="the JSON of python_benchmark.py")
    parser.add_argument("--page", type=Path, default=Path("docs/performance.md"))
    options = parser.parse_args()

    results = Results(options.results)
    board_jobs = {
        "set_up": "Set up a `Board`",
        "list_and_play": "List and play a move",
        "generate": "`generate`",
        "solve": "`solve`",
        "solve_few_kinds": "`solve`, as many kinds as rows",
    }
    parts = {
        "machine": machine(results),
        "games": games(results),
        "phases": phases(results),
        "solvers": solvers(results),
        "help": help_in_games(results),
        "growth": growth(results, board_jobs) + "\n" + growth(results, {"find_path": "`find_path`"}),
        "other puzzles": other_puzzles(results),
    }
    if options.native:
        parts["native"] = native_games(Results(options.native))
    if options.python:
        parts["python"] = python(options.python)
    rewrite(options.page, parts)
    draw_chart(results, options.page.parent / "images" / "speed.png")


if __name__ == "__main__":
    main()
