"""Each player's standing over a game, as inline SVG."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.ui.markup import Html, h
from game.ui.widgets import emblem

WIDTH, HEIGHT = 1000, 400


def chart(scores: Sequence[Sequence[float]], names: Sequence[str], marked: int, unit: str) -> Html:
    """`marked` is the index of the scores that the board is at."""
    highest = max(1, *(max(each) for each in scores))
    rounding = 10 ** math.floor(math.log10(highest)) / 5
    top = math.ceil(highest / rounding) * rounding
    xs = [round(WIDTH * index / max(1, len(scores) - 1)) for index in range(len(scores))]

    def line(seat: int) -> Html:
        ys = [round(HEIGHT * (1 - each[seat] / top)) for each in scores]
        points = " ".join(f"{x},{y}" for x, y in zip(xs, ys, strict=True))
        return h("polyline", points=points, cls=f"seat-{seat}")

    def key(seat: int) -> Html:
        sample = h("polyline", points="0,5 18,5", cls=f"seat-{seat}")
        return h(
            "span",
            h("svg", sample, width=18, height=10, aria_hidden=True),
            emblem(seat),
            names[seat],
        )

    ends = "; ".join(
        f"{name} from {unit.format(scores[0][seat])} to {unit.format(scores[-1][seat])}"
        for seat, name in enumerate(names)
    )
    plot = h(
        "svg.plot",
        [h("line.grid", x1=0, x2=WIDTH, y1=y, y2=y) for y in (0, HEIGHT // 2, HEIGHT)],
        h("line.now", x1=xs[marked], x2=xs[marked], y1=0, y2=HEIGHT),
        map(line, range(len(names))),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"Chart: {ends}.",
    )
    sign = "$" * unit.startswith("$")
    axis = h(
        "div.axis", [h("span", f"{sign}{value:g}") for value in (top, top / 2, 0)], aria_hidden=True
    )
    return h("figure.chart", axis, plot, h("figcaption", map(key, range(len(names)))))
