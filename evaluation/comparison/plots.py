"""The report's accuracy curves. They are the only plot that Posewire draws, so no plotting library is installed."""

from collections.abc import Iterator, Mapping
from html import escape

from .metrics import THRESHOLDS_CM

Curves = Mapping[str, list[float]]

_COLORS = "#1f77b4", "#ff7f0e", "#2ca02c", "#d62728", "#9467bd", "#8c564b", "#e377c2", "#7f7f7f", "#bcbd22", "#17becf"
_WIDTH, _HEIGHT, _LEGEND = 260, 180, 220
"""Pixels: of one plot's axes, and the legend's width."""
_LEFT, _TOP, _ACROSS, _DOWN = 70, 30, _WIDTH + 50, _HEIGHT + 75
_MOST_CM = 20


def accuracy_plots(panels: Mapping[str, Mapping[str, Curves]]) -> bytes:
    """SVG of A(t), with a row for each set of joints and a column for each experiment."""
    names = list(dict.fromkeys(name for row in panels.values() for curves in row.values() for name in curves))
    colors = {name: _COLORS[index % len(_COLORS)] for index, name in enumerate(names)}
    legend_at, parts = _LEFT + _ACROSS * max(map(len, panels.values())) - 30, []
    for row, (joints, experiments) in enumerate(panels.items()):
        top = _TOP + row * _DOWN
        label = _text(0, 0, "A(t), %") + _text(0, 15, joints)
        parts.append(f'<g transform="translate(18 {top + _HEIGHT / 2}) rotate(-90)">{label}</g>')
        for column, (title, curves) in enumerate(experiments.items()):
            plot = "".join(_plot(title, curves, colors))
            parts.append(f'<g transform="translate({_LEFT + column * _ACROSS} {top})">{plot}</g>')
    for index, name in enumerate(names):
        y = _TOP + 18 * index
        parts.append(_line([(legend_at, y), (legend_at + 20, y)], colors[name], 2))
        parts.append(_text(legend_at + 26, y + 4, name, "start"))
    size = f'width="{legend_at + _LEGEND}" height="{max(len(panels) * _DOWN, _TOP + 18 * len(names))}"'
    style = 'font-family="sans-serif" font-size="12" style="background: white"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{"".join(parts)}</svg>'.encode()


def _plot(title: str, curves: Curves, colors: Mapping[str, str]) -> Iterator[str]:
    def at(cm: float, percent: float) -> tuple[float, float]:
        return _WIDTH * cm / _MOST_CM, _HEIGHT * (1 - percent / 100)

    yield _text(_WIDTH / 2, -10, title) + _text(_WIDTH / 2, _HEIGHT + 32, "t, cm")
    for cm in range(0, _MOST_CM + 1, 5):
        yield _line([at(cm, 0), at(cm, 100)], "#ddd", 1) + _text(at(cm, 0)[0], _HEIGHT + 16, str(cm))
    for percent in range(0, 101, 20):
        yield _line([at(0, percent), at(_MOST_CM, percent)], "#ddd", 1)
        yield _text(-6, at(0, percent)[1] + 4, str(percent), "end")
    for name, curve in curves.items():
        yield _line([at(*point) for point in zip(THRESHOLDS_CM.tolist(), curve, strict=True)], colors[name], 2)


def _line(points: list[tuple[float, float]], color: str, width: int) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
