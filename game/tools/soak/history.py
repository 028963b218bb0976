"""Start the app with a long history of games and with none, by turns, and compare."""

from __future__ import annotations

import tempfile
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from game.saves.files import write_game
from game.tools.arena.options import whole_number
from game.tools.bench.lab import PHONE, REALMS, Start, medians, settled_page, time_start
from game.tools.browser import launch_options, wait_for_mark
from game.tools.driver import Driver
from game.tools.server import SiteServer
from game.tools.shell import ToolError
from game.tools.site.build import build
from game.tools.soak.links import whole_game

SLOWEST = 1.1  # times the empty start; less than this is lost in the noise between runs
FILL = """
from game.catalog import replay
from game.core.record import Label
from game.saves.files import parse_game
matches = [replay(parse_game(text)) for text in {files!r}]
for number in range({games}):
    match = matches[number % len(matches)]
    match.label = Label(f"game-{{number}}")
    await app.library.save(match)
len(await app.library.history())
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=whole_number(1), default=2000, help="in history (2,000)")
    parser.add_argument("--runs", type=whole_number(1), default=7, help="for each median (7)")


def run(args: Namespace) -> int:
    """Returns 1 if the history slows the start."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, options = build(Path(scratch, "site")), launch_options(playwright) | PHONE
        launch = partial(playwright.chromium.launch_persistent_context, Path(scratch, "profile"))
        # Two origins, so two databases, in one profile on disk.
        with SiteServer(site) as empty, SiteServer(site) as full:
            with launch(**options) as context:
                _prepare(context, empty.url, 0)
                _prepare(context, full.url, args.games)
            with launch(**options) as context:
                trials = [
                    [_start(context, at.url) for at in (empty, full)] for _ in range(args.runs)
                ]

    without, with_history = map(medians, zip(*trials, strict=True))
    for games, start in ((0, without), (args.games, with_history)):
        times = (
            f"{start.playable:,.0f} ms, of which the main thread worked {start.main_thread:,.0f}"
        )
        print(f"With {games:,} finished games: playable in {times}")
    ratio = with_history.playable / without.playable
    print(f"Ratio {ratio:.2f} (at most {SLOWEST}), medians of {args.runs} runs")
    return 0 if ratio <= SLOWEST else 1


def _prepare(context: BrowserContext, url: str, games: int) -> None:
    """Cache the site and save that many games, half of them of four nations."""
    tables = {"realms": ["baron"] * 3, "power": ["general"] * 4}
    files = [write_game(whole_game(name, bots, seed=1)) for name, bots in tables.items()]
    with context.new_page() as page:
        page.goto(url + REALMS)
        wait_for_mark(page, "playable")
        wait_for_mark(page, "offline-ready")
        if (kept := Driver(page).python(FILL.format(files=files, games=games))) != games:
            raise ToolError(f"The history holds {kept} games, not {games}.")


def _start(context: BrowserContext, url: str) -> Start:
    with settled_page(context) as page:
        return time_start(page, url + REALMS)
