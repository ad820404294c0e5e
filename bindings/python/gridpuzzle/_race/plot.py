"""Plots the deals that each solver decided against the time that a deal may take."""

import math
from itertools import cycle
from typing import Any, Literal

from reportlab.graphics import renderSVG
from reportlab.graphics.charts.lineplots import LinePlot
from reportlab.graphics.shapes import Drawing, Group, PolyLine, Rect, String
from reportlab.lib.colors import HexColor, white

from gridpuzzle._race.solvers import Attempt
from gridpuzzle._race.standings import disqualified, scored

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = [HexColor(code) for code in ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")]
_DASHES = [None, [7, 3], [2, 2]]
_SHORTEST_SECONDS = 1e-5
_LONGEST_NAME = 80
_LEFT, _WIDTH, _HEIGHT, _LINE = 60, 560, 280, 18


def as_svg(attempts: list[Attempt], limit: float) -> str:
    wrong, attempts = disqualified(attempts), scored(attempts)
    times: dict[str, list[float]] = {each.solver: [] for each in attempts}
    for each in attempts:
        if each.decided:
            times[each.solver].append(math.log10(max(each.seconds, _SHORTEST_SECONDS)))
    deals, last = len(attempts) // len(times), math.log10(limit)
    first = math.floor(min([last - 1, *(time for own in times.values() for time in own)]))
    bottom = 56 + _LINE * len(times)

    chart = _chart(first, last, deals)
    chart.x, chart.y, chart.width, chart.height = _LEFT, bottom, _WIDTH, _HEIGHT
    chart.data = [_staircase(sorted(own), first, last) for own in times.values()]
    drawing = Drawing(_LEFT + _WIDTH + 30, bottom + _HEIGHT + 44)
    paper: dict[str, Any] = {"fillColor": white, "strokeColor": None}
    drawing.add(Rect(0, 0, drawing.width, drawing.height, **paper))
    drawing.add(chart)
    for place, (solver, colour, dashes) in enumerate(zip(times, cycle(_COLOURS), cycle(_DASHES), strict=False)):
        stroke: dict[str, Any] = {"strokeColor": colour, "strokeWidth": 2, "strokeDashArray": dashes}
        for name, value in stroke.items():
            setattr(chart.lines[place], name, value)
        y = bottom - 60 - _LINE * place
        drawing.add(PolyLine([_LEFT, y + 4, _LEFT + 28, y + 4], **stroke))
        shortened = solver if len(solver) <= _LONGEST_NAME else "..." + solver[-_LONGEST_NAME:]
        result = f"{len(times[solver])} of {deals}" + (", but wrong" if solver in wrong else "")
        drawing.add(_text(_LEFT + 36, y, f"{shortened}: {result}", "start"))
    middle = _LEFT + _WIDTH / 2
    drawing.add(_text(middle, bottom + _HEIGHT + 18, f"Deals decided, with up to {limit:g} s for each", size=14))
    drawing.add(_text(middle, bottom - 36, "Seconds for a deal"))
    drawing.add(Group(_text(0, 0, "Deals decided in that time"), transform=(0, 1, -1, 0, 22, bottom + _HEIGHT / 2)))
    return str(renderSVG.drawToString(drawing)).replace("<title>...<", "<title>Deals decided against time<", 1)


def _chart(first: int, last: float, deals: int) -> Any:
    """Its x is the logarithm of the time."""
    chart: Any = LinePlot()
    across, up = chart.xValueAxis, chart.yValueAxis
    across.valueMin, across.valueMax, across.valueSteps = first, last, list(range(first, math.floor(last) + 1))
    across.labelTextFormat = lambda power: f"{10**power:.{max(0, -int(power))}f}"
    up.valueMin, up.valueMax, up.valueSteps = 0, deals, sorted({deals * quarter // 4 for quarter in range(5)})
    for axis in (across, up):
        axis.labels.fontName, axis.labels.fontSize = "Helvetica", 11
        axis.visibleGrid, axis.gridStrokeColor = True, HexColor("#d5d9e0")
    return chart


def _staircase(times: list[float], first: float, last: float) -> list[tuple[float, int]]:
    steps = [(time, count + rise) for count, time in enumerate(times) for rise in (0, 1)]
    return [(first, 0), *steps, (last, len(times))]


def _text(x: float, y: float, words: str, anchor: Literal["start", "middle"] = "middle", size: int = 12) -> String:
    return String(x, y, words, fontName="Helvetica", fontSize=size, textAnchor=anchor)
