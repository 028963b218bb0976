"""How the cost of a turn, a redraw and a load grows with the map. Timed in the page."""

import json
from collections.abc import Iterator

from game.core.dice import Dice
from game.core.match import Match
from game.core.record import Label, Record, Seat
from game.core.table import bot_dice, consult, follow, opponent
from game.power import maps
from game.power.rules import GAME
from game.power.settings import Settings
from game.tools.bench.lab import Lab
from game.tools.bench.touch import pan_and_zoom, percentile, seated
from game.tools.server import SiteServer
from game.tools.strength.frame import Figure

SHAPES = (maps.outline(4, large=False), maps.rectangle(12))
ROUND = 4
TIMINGS = """
import time
from statistics import median
from game.catalog import replay
from game.core.table import bot_dice, consult, follow

def timed(work, ready=lambda: None):
    times = []
    for _ in range(7):
        given, began = ready(), time.perf_counter()
        work(given)
        times.append(1000 * (time.perf_counter() - began))
    return median(times)

def turn(match):
    while match.state.active == 0 and not match.over:
        seat = match.deciders[0]
        list(follow(match, seat, consult(GENERAL, match.view(seat), bot_dice(match, seat))))

def new_position():
    app.screen.session._shown = app.screen.state.copy()

record = app.screen.match.record()
json.dumps({
    "a general's turn": timed(turn, lambda: replay(record)),
    "a redraw": timed(lambda _: app.refresh(), new_position),
    "a load": timed(lambda _: replay(record)),
})
"""


def measure(lab: Lab) -> Iterator[Figure]:
    records = [full_map(shape) for shape in SHAPES]
    costs = []
    with SiteServer(lab.site) as server:
        for record in records:
            with lab.new_page() as page:
                driver = seated(page, server.url, record)
                general = f"GENERAL = {opponent(GAME, 'general').path!r}"
                cost = json.loads(driver.python(general + TIMINGS))
                page.evaluate("probe.frames.length = 0")
                pan_and_zoom(page)
                costs.append(cost | {"a frame": percentile(page.evaluate("probe.frames"), 0.5)})
    small, large = (len(shape.hexes) for shape in SHAPES)
    actions = " to ".join(f"{len(record.moves):,}" for record in records)
    yield Figure(
        "A larger map", f"{small} to {large} hexes, {large / small:.1f} times; {actions} actions"
    )
    for what, before in costs[0].items():
        after = costs[1][what]
        yield Figure(
            f"Growth in {what}", f"{before:.1f} to {after:.1f} ms, {after / before:.1f} times"
        )


def full_map(shape: maps.Outline) -> Record:
    """Each nation owns a quarter from the start, or a larger map would only add idle land."""
    rows = [row.split() for row in maps.generate(shape, 4, Settings(), Dice(7))]
    owned = []
    for r, q, *words in rows:
        quarters = ["cd", "ba"][int(r) > 0]
        tiles = [word[0] + quarters[2 * n >= len(words)] for n, word in enumerate(words)]
        owned.append(" ".join([r, q, *tiles]))
    setup = GAME.deal(4, "classic", Dice(7))._replace(map=tuple(owned))
    seats = (Seat("You"), *(Seat(f"General {n}", "general") for n in (1, 2, 3)))
    match = Match(GAME, Record(GAME.name, 7, setup, seats, label=Label("large")))
    general = opponent(GAME, "general").path
    while (match.state.round, match.state.active) != (ROUND, 0):
        seat = match.deciders[0]
        list(follow(match, seat, consult(general, match.view(seat), bot_dice(match, seat))))
    return match.record()
