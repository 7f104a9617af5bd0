"""Drawing a chart as SVG.

It has no viewBox: across is in per cent and down is in pixels, so it fills any width and its lettering keeps its size.
The axis and the lines' labels hang in the margins that annals.css leaves.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaign.addresses import asset
from turns.annals.charts import Chart, Line
from turns.annals.scales import round_step, spread, ticks

_LEAST_HEIGHT = 220
_LABEL = 21  # the height of one
_NAME = 16  # the most letters that fit beside it
_MARKED_STEPS = 6
_MOST_DOTS = 30


@dataclass
class Plot:
    chart: Chart
    picked: int | None = None  # the seat whose line stands out

    def __post_init__(self) -> None:
        values = {value for line in self.chart.lines for _, value in line.points} or {0}
        self._ticks = ticks(min(0, *values) if self.chart.measure.from_nothing else min(values), max(values))
        self._height = max(_LEAST_HEIGHT, (len(self.chart.lines) - 1) * _LABEL)
        self._icons = asset("icons.svg")
        # Lines share their steps and many of their figures, so each place is written out once.
        self._across = [str(self._x(index)) for index in range(len(self.chart.steps))]
        self._down = {value: str(self._y(value)) for value in values}

    @property
    def svg(self) -> SafeString:
        lines = sorted(self.chart.lines, key=self._is_picked)  # the last is drawn on top
        picking = " picking" if any(map(self._is_picked, lines)) else ""
        label = f"{self.chart.measure.title} over time, a line for each player. The table below has the figures."
        return SafeString(
            f'<svg class="chart{picking}" height="{self._height}" role="img" aria-label="{label}">'
            f"{''.join(self._axes())}{''.join(map(self._line, lines))}{''.join(self._labels())}</svg>"
        )

    @property
    def key(self) -> SafeString:
        entries = (
            f'<li class="ending {self._classes(line)}"><svg width="46" height="20" viewBox="-36 -10 46 20">'
            f'<polyline points="-36,0 0,0"/>{self._arms(line, 0)}</svg>'
            f"<span>{escape(line.player.name)}{' (left)' if line.values[-1] is None else ''}</span></li>"
            for line in self.chart.lines
        )
        return SafeString(f'<ul class="chart-key" aria-hidden="true">{"".join(entries)}</ul>')

    def _is_picked(self, line: Line) -> bool:
        return line.player.seat == self.picked

    def _classes(self, line: Line) -> str:
        return f"colour-{escape(line.player.colour)} {line.dashes}{' picked' if self._is_picked(line) else ''}"

    def _x(self, index: int) -> float:
        return round(100 * index / (len(self.chart.steps) - 1), 1)

    def _y(self, value: int) -> float:
        return round(self._height * (self._ticks[-1] - value) / (self._ticks[-1] - self._ticks[0]), 1)

    def _axes(self) -> Iterator[str]:
        for tick in self._ticks:
            y = self._y(tick)
            yield f'<line class="rule" x2="100%" y1="{y}" y2="{y}"/><text class="up" x="-6" y="{y}">{tick}</text>'
        last = len(self.chart.steps) - 1
        every = round_step(last, _MARKED_STEPS)
        for index, step in enumerate(self.chart.steps):
            x = self._x(index)
            if index in (0, last) or (step.after % every == 0 and 14 < x < 86):  # clear of the words at either end
                yield f'<line class="rule" x1="{x}%" x2="{x}%" y2="{self._height + 5}"/>'
                yield f'<text class="along" x="{x}%" y="{self._height + 24}">{step.short}</text>'

    def _line(self, line: Line) -> str:
        points = [(self._across[index], self._down[value]) for index, value in line.points]
        dotted = points if self._is_picked(line) and len(points) <= _MOST_DOTS else points[:1]
        dots = "".join(f'<circle cx="{x}%" cy="{y}" r="3"/>' for x, y in dotted)
        return (
            f'<g class="course {self._classes(line)}"><title>{escape(line.player.name)}</title>'
            f'<svg viewBox="0 0 100 {self._height}" preserveAspectRatio="none">'
            f'<polyline points="{" ".join(map(",".join, points))}"/></svg>{dots}</g>'
        )

    def _labels(self) -> Iterator[str]:
        """Each line ends in its player's arms, so that none is known by its colour alone."""
        playing = [line for line in self.chart.lines if line.values[-1] is not None]
        ends = [line.points[-1][1] for line in playing]
        places = spread([self._y(end) for end in ends], _LABEL, self._height)
        for line, end, place in zip(playing, ends, places, strict=True):
            name = escape(Truncator(line.player.name).chars(_NAME))
            yield (
                f'<svg class="ending {self._classes(line)}" x="100%" y="{place:.1f}">'
                f'<path d="M0 {self._y(end) - place:.1f}L16 0"/>{self._arms(line, 25)}'
                f'<text x="38">{end}<tspan class="name" dx="6">{name}</tspan></text></svg>'
            )
        for line in self.chart.lines[len(playing) :]:
            index, value = line.points[-1]
            where = f'x="{self._x(index)}%" y="{self._y(value)}"'
            yield f'<svg class="ending {self._classes(line)}" {where}>{self._arms(line, 0)}</svg>'

    def _arms(self, line: Line, x: int) -> str:
        emblem = f"{self._icons}#{escape(line.player.emblem)}"
        return f'<circle cx="{x}" r="9.5"/><use href="{emblem}" x="{x - 7}" y="-7" width="14" height="14"/>'
