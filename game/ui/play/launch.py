"""Starting and resuming games, and the addresses that stand for them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.catalog import game_named
from game.core.errors import BadRecord, quoted
from game.core.match import AnyMatch, Match
from game.core.protocol import AnyGame, whole_numbers
from game.core.record import SEEDS, Label, Seat
from game.core.table import load, opponent
from game.saves.library import new_id
from game.saves.preferences import Table
from game.ui import tables
from game.ui.routes import Arrival, Params, Unopenable
from game.ui.screen import Notice

if TYPE_CHECKING:
    from game.ui.app import App


async def arrive(app: App, params: Params) -> Arrival:
    """`id` names a stored game. Failing that `seed` names a start, and else the player just wants
    to play: their latest unfinished game, or a new one at their usual table."""
    game, game_id = params["game"], params.get("id")
    if game_id and await app.library.has(game_id):
        return await resume(app, game_id)
    unfinished = [each for each in await app.library.unfinished() if each.game == game]
    if not params.keys() & {"seed", "nations", "rivals", "map"}:
        if latest := next((each for each in unfinished if each.label.mode != "tutorial"), None):
            return (await resume(app, latest.id))._replace(address=address_of(latest.id))
        return begin(app, game, *usual_table(app, game))

    seats, layout = _table_in(game, params), params.get("map", "")
    if "seed" not in params:
        return begin(app, game, seats, layout)
    match = Match.new(game_named(game), seats, _seed_in(params), layout)
    for each in unfinished:
        same_start = (each.seed, each.seats, each.map) == (match.seed, seats, match.setup.map)
        if same_start and each.label.mode == "standard":
            return await resume(app, each.id)
    return enter(app, labelled(app, match))._replace(address="")


async def arrive_by_id(app: App, params: Params) -> Arrival:
    return await resume(app, params.get("id", ""))


async def resume(app: App, game_id: str) -> Arrival:
    try:
        match, warning = await app.library.open(game_id)
    except BadRecord as error:
        raise Unopenable(game_id, error) from error
    arrival = enter(app, match, new=False)
    return arrival._replace(address="", notice=Notice(warning, "OK") if warning else None)


def begin(app: App, game: str, seats: Sequence[Seat], layout: str = "") -> Arrival:
    seed = int.from_bytes(os.urandom(4), "big")
    match = labelled(app, Match.new(game_named(game), seats, seed, layout))
    # With the start spelled out too, the address still means something on another device.
    return enter(app, match)._replace(address=f"{start_address(match, layout)}&id={match.label.id}")


def enter(app: App, match: AnyMatch, *, new: bool = True) -> Arrival:
    screen = load(f"game.ui.{match.game.name}.screen:Table")(app, match, new=new)
    return Arrival(screen, address_of(match.label.id))


def playable(match: AnyMatch, steps: int, seat: int) -> AnyMatch:
    """A match cut short, with only bots that the app has. If it had no person, one takes `seat`."""
    known = {bot.name for bot in match.game.opponents}
    stand_in = tables.default_table(match.game.name, len(match.seats))[-1].bot
    seats = [s if s.bot is None or s.bot in known else Seat(s.name, stand_in) for s in match.seats]
    if not match.people:
        seats[seat] = Seat(seats[seat].name)
    return Match(match.game, match.record(steps)._replace(seats=tuple(seats)))


def labelled(app: App, match: AnyMatch, mode: str = "standard") -> AnyMatch:
    match.label = Label(new_id(), app.host.now(), mode)
    return match


def usual_table(app: App, game: str) -> tuple[tuple[Seat, ...], str]:
    for table in app.preferences.tables:
        if table.game == game and can_seat(rules := game_named(game), table.seats):
            return table.seats, table.layout if table.layout in rules.layouts else ""
    return tables.default_table(game, tables.BILLINGS[game].default_seats), ""


def can_seat(game: AnyGame, seats: Sequence[Seat]) -> bool:
    """An imported table may have no person at it, or a bot that the app lacks."""
    players, known = {seat.bot for seat in seats}, {bot.name for bot in game.opponents}
    return len(seats) in game.seat_counts and players - known == {None}


def remember_table(app: App, game: str, seats: tuple[Seat, ...], layout: str) -> None:
    others = [table for table in app.preferences.tables if table.game != game]
    app.prefer(tables=(*others, Table(game, seats, layout)))


def address_of(game_id: str) -> str:
    return f"#/open?id={game_id}"


def start_address(match: AnyMatch, layout: str) -> str:
    game, players = match.game, tables.players_of(match.seats)
    address = f"#/{game.name}?seed={match.seed}"
    if len(game.seat_counts) > 1:
        address += f"&nations={len(players)}"
    if players[1:] != tables.players_of(tables.default_table(game.name, len(players)))[1:]:
        address += f"&rivals={','.join(players[1:])}"
    return address if layout in ("", game.layouts[0]) else f"{address}&map={layout}"


def layout_of(match: AnyMatch) -> str | None:
    """The kind of map that deals this very set-up from the seed today, if any does."""
    for layout in match.game.layouts:
        if Match.new(match.game, match.seats, match.seed, layout).setup == match.setup:
            return layout
    return None


def _seed_in(params: Params) -> int:
    text = params["seed"]
    if not (text.isascii() and text.isdigit() and len(text) <= 16 and int(text) in SEEDS):
        raise BadRecord(f"The seed {quoted(text)} must be a whole number from 0 to {SEEDS[-1]}.")
    return int(text)


def _table_in(name: str, params: Params) -> tuple[Seat, ...]:
    game, billing = game_named(name), tables.BILLINGS[name]
    rivals = params["rivals"].split(",") if "rivals" in params else []
    implied = len(rivals) + 1 if len(rivals) > 1 else billing.default_seats
    counts = whole_numbers([params.get("nations", str(implied))])
    if not counts or counts[0] not in game.seat_counts:
        allowed = " or ".join(map(str, game.seat_counts))
        raise BadRecord(f"This game takes {allowed} players.")
    if not rivals:
        return tables.default_table(name, counts[0])
    if len(rivals) == 1:
        rivals *= counts[0] - 1
    if len(rivals) != counts[0] - 1:
        raise BadRecord(f"The link names {len(rivals)} rivals for {counts[0]} players.")
    for rival in set(rivals) - {tables.PERSON}:
        opponent(game, rival)
    return tables.seat([tables.PERSON, *rivals])
