"""Reading Google Benchmark's JSON, and writing figures and tables."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

SIZES = ("6x8", "8x10", "10x12", "8x18")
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

    def in_games(self, measure: str, engine: str, sizes: Sequence[str] = SIZES) -> list[float]:
        return [self.seconds(f"onet/{measure}/{engine}/{size}/game") for size in sizes]

    def speed_ups(self, measure: str, engine: str = OURS, sizes: Sequence[str] = SIZES) -> list[float]:
        return ratios(self.in_games(measure, BASELINE, sizes), self.in_games(measure, engine, sizes))


def ratios(values: Iterable[float], divisors: Iterable[float]) -> list[float]:
    return [value / divisor for value, divisor in zip(values, divisors, strict=True)]


def scaled(value: float, units: Sequence[str]) -> str:
    """Two or three digits, in the first unit that allows that. Each unit is 1000 times the one before."""
    step = 0
    while value >= 999.5 and step + 1 < len(units):
        value, step = value / 1000, step + 1
    return f"{value:.{1 if 0 < value < 9.95 else 0}f} {units[step]}"


def duration(seconds: float) -> str:
    return scaled(seconds * 1e9, ("ns", "µs", "ms", "s"))


def times(ratio: float) -> str:
    return f"{ratio:.1f}x"


def table(header: Row, rows: Iterable[Row]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))
