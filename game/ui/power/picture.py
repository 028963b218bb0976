"""The map of Balance of Power on the canvas."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from game.core.hexes import Hex
from game.core.match import Step
from game.core.protocol import Event
from game.power import events as did
from game.power.state import Convoy, State
from game.ui.board.camera import Camera
from game.ui.board.scene import SEAT_COLOURS, Mark, Point, arrow, between, group, image, path
from game.ui.play.session import Shot
from game.ui.power import tiles
from game.ui.power.motion import motion

ZOOMS = True
CLOSE_ENOUGH = 0.52  # the scale from which both piles fit on a tile


def hexes(state: State) -> Mapping[str, Hex]:
    return state.map.hexes


def draw(state: State, camera: Camera, shot: Shot | None = None) -> list[Mark]:
    spots, close = camera.spots, camera.scale >= CLOSE_ENOUGH
    # Badges keep their size on the screen while the map is small, and then grow with it.
    px = round(max(1 / camera.scale, 1.35 if close else 2.7), 2)
    marks = [
        tiles.ground(
            spots[name], tile.good, state.map.hexes[name].q - state.map.hexes[name].r, tile.owner
        )
        for name, tile in state.tiles.items()
    ]
    marks += [road(spots[one], spots[other]) for one, other in state.roads]
    for name, tile in state.tiles.items():
        forces = tiles.Forces.of(tile)
        if close:
            piles = tuple(tile.civilians), tuple(tile.purse)
            marks.append(tiles.from_close_by(spots[name], px, forces, name, *piles))
        else:
            marks.append(tiles.from_afar(spots[name], px, forces))
    for convoy in state.convoys:
        marks += _convoy(convoy, spots)
    if state.battle:
        marks += arrow([spots[name] for name in state.battle], SEAT_COLOURS[state.active])
    return [*marks, *motion(shot, camera)] if shot else marks


def trace(steps: Sequence[Step], camera: Camera) -> list[Mark]:
    return attacks((event for step in steps for event in step.events), camera)


def attacks(events: Iterable[Event], camera: Camera) -> list[Mark]:
    return [
        mark
        for event in events
        if isinstance(event, did.Attacked)
        for mark in arrow(
            [camera.spots[event.origin], camera.spots[event.target]], SEAT_COLOURS[event.nation]
        )
    ]


@lru_cache(maxsize=2048)
def road(one: Point, other: Point) -> Mark:
    middle = between(one, other, 0.5)
    reach = ((other[0] - one[0]) * 0.22, (other[1] - one[1]) * 0.22)
    ends = [(-reach[0], -reach[1]), reach]
    return group(
        middle,
        path(ends, stroke="#3a2812", width=21),
        path(ends, stroke="#ecd9a8", width=13),
        path(ends, stroke="#a8854c", width=4, dash=10),
    )


def _convoy(convoy: Convoy, spots: Mapping[str, Point]) -> list[Mark]:
    origin, destination = spots[convoy.origin], spots[convoy.destination]
    x, y = between(origin, destination, 0.5)
    cart = [image(f"cart-{convoy.owner}", 0, -6, 62)]
    if convoy.ruler:
        cart.insert(0, image(f"banner-{convoy.owner}", 12, -34, 52))
    return [
        *arrow([origin, destination], SEAT_COLOURS[convoy.owner], dash=19),
        group((x, y), *cart),
    ]
