"""One tile on the canvas, from afar and from close by.

`px` is the size of a pixel in map units, so that badges stay legible however far out the map is.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.power.growth import population_change
from game.power.state import Goods, Tile
from game.ui.board.scene import (
    BAD,
    GOOD,
    INK,
    PAPER,
    SEAT_COLOURS,
    Mark,
    Point,
    group,
    hexagon,
    image,
    land,
    path,
    pill,
    text,
)

TERRAINS = ("field", "mountain", "quarry", "mine")
TOKENS = ("token-grain", "token-ore", "token-stone", "token-gold")
SLATE = "#24343b"
ROW = 13.5  # pixels for each line of a pile


class Forces(NamedTuple):
    """What is seen of a tile at any zoom."""

    owner: int | None
    population: int
    trend: int
    soldiers: int
    ruler: bool

    @classmethod
    def of(cls, tile: Tile) -> Forces:
        trend = 0 if tile.owner is None else population_change(tile)
        return cls(tile.owner, tile.population, trend, tile.soldiers, tile.ruler)


def soldier(owner: int | None) -> str:
    return f"soldier-{'neutral' if owner is None else owner}"


@lru_cache(maxsize=2048)
def ground(at: Point, good: int, variant: int, owner: int | None) -> Mark:
    if owner is None:
        edge = [hexagon(98, "#1b2a3038")]  # unclaimed land lies a little in shadow
    else:
        edge = [hexagon(89, "", "#fffc", 14), hexagon(92, "", SEAT_COLOURS[owner], 13)]
    return group(at, *land(TERRAINS[good], variant), *edge)


@lru_cache(maxsize=2048)
def from_afar(at: Point, px: float, forces: Forces) -> Mark:
    marks = [*_units(forces, 4, -8, 22 * px, px), *_population(forces, 0, 55, px)]
    if forces.owner is not None:
        marks.append(image(f"emblem-{forces.owner}", -50, -36, 15 * px))
    return group(at, *marks)


@lru_cache(maxsize=2048)
def from_close_by(
    at: Point, px: float, forces: Forces, name: str, civilians: Goods, purse: Goods
) -> Mark:
    side = 76 - 16 * px
    marks = [
        *_pile(list(enumerate(civilians)), -side, px, PAPER, INK, min(civilians)),
        *_pile([(good, n) for good, n in enumerate(purse) if n], side, px, SLATE, PAPER, None),
        *_units(
            forces,
            0 if any(purse) else 24,
            4,
            (26 if any(purse) else 32) * px,
            px,
            stacked=any(purse),
        ),
        *_population(forces, 0, 68, px),
    ]
    shift = 0 if forces.owner is None else 7 * px
    marks += [
        pill(shift, -68, 24 * px, 14 * px, "#14242acc"),
        text(name.upper(), shift, -68, 12 * px, PAPER),
    ]
    if forces.owner is not None:
        marks.append(image(f"emblem-{forces.owner}", -11 * px, -68, 19 * px))
    return group(at, *marks)


def _units(
    forces: Forces, x: float, y: float, size: float, px: float, *, stacked: bool = False
) -> Iterator[Mark]:
    both = forces.ruler and forces.soldiers
    if forces.ruler:
        dx, dy = (0.25, -0.45) if stacked else (0.5, -0.25)
        at = (x + dx * size, y + dy * size) if both else (x + 0.15 * size, y)
        yield image(f"banner-{forces.owner}", *at, size * 1.1)
    if forces.soldiers:
        yield image(soldier(forces.owner), x, y, size)
    if forces.soldiers > 1:
        dx, dy = (0, 0.5) if stacked else (0.48, 0.2)
        x, y, words = x + dx * size, y + dy * size, str(forces.soldiers)
        yield pill(x, y, (6 + 6 * len(words)) * px, 13 * px, INK, PAPER)
        yield text(words, x, y, 12 * px, PAPER)


def _population(forces: Forces, x: float, y: float, px: float) -> Iterator[Mark]:
    width = 31 if forces.trend else 23
    left = x - width / 2 * px
    yield pill(x, y, width * px, 14 * px, PAPER, INK)
    yield image("person", left + 7 * px, y, 11 * px)
    yield text(str(forces.population), left + 16.5 * px, y, 12 * px)
    if trend := forces.trend:
        middle, rise = left + 25 * px, 4 * px * trend
        corners = [(middle - 4 * px, y + rise), (middle + 4 * px, y + rise), (middle, y - rise)]
        yield path(corners, fill=GOOD if trend > 0 else BAD, closed=True)


def _pile(
    rows: list[tuple[int, int]], x: float, px: float, fill: str, colour: str, scarcest: int | None
) -> Iterator[Mark]:
    if rows:
        yield pill(x, 0, 31 * px, (ROW * len(rows) + 3) * px, fill, colour)
    uneven = len({amount for _, amount in rows}) > 1
    for index, (good, amount) in enumerate(rows):
        y = (index - (len(rows) - 1) / 2) * ROW * px
        marked = uneven and amount == scarcest
        if marked:
            yield pill(x + 6.5 * px, y, 15 * px, 12.5 * px, BAD)
        yield image(TOKENS[good], x - 7.5 * px, y, 12.5 * px)
        yield text(str(amount), x + 6.5 * px, y, 12 * px, PAPER if marked else colour)
