"""Play many games in one page, and check that its memory stays level."""

from __future__ import annotations

import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.tools.arena.options import whole_number
from game.tools.autoplay import play_to_the_end
from game.tools.browser import chromium, heap_bytes
from game.tools.driver import Driver
from game.tools.server import SiteServer
from game.tools.site.build import build

TABLES = (
    "realms?",
    "power?nations=2&",
    "realms?rivals=duke&",
    "power?nations=3&rivals=novice&",
    "power?nations=4&rivals=general&",
)
MEASURES = ("Page heap", "Worker heap", "Python objects held by JS", "JS objects held by Python")
SLACK = 5  # proxies: a timer or a save may be in flight when they are counted

# Pyodide lists its proxies of Python objects only when asked to, and the app's first are made by
# then. Those live as long as the page, and are left out.
TRACE_PROXIES = "hexRealms.interpreter._module.enable_pyproxy_allocation_tracing()"
COUNT_PROXIES = """() => {
    const module = hexRealms.interpreter._module;
    return [module.pyproxy_alloc_map.size, module._hiwire_num_refs()];
}"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=whole_number(2 * len(TABLES)), default=50, help="to play (50)"
    )


def run(args: Namespace) -> int:
    """Returns 1 if anything is higher at the end than half way, when the caches are full."""
    readings = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        SiteServer(build(Path(scratch, "site"))) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
        page.emulate_media(reduced_motion="reduce")
        page.goto(server.url)
        driver = Driver(page)
        driver.ready()
        driver.allow_quick_presses()
        page.evaluate(TRACE_PROXIES)
        print(f"| Games | {' | '.join(MEASURES)} |\n{'|---' * (1 + len(MEASURES))}|")
        for played in range(1, args.games + 1):
            page.goto(f"{server.url}#/{TABLES[played % len(TABLES)]}seed={played}")
            page.locator("#map").wait_for()
            play_to_the_end(page)
            page.goto(f"{server.url}#/")
            page.locator("#map").wait_for(state="detached")
            if played % len(TABLES) == 0 or played == args.games:
                readings.append(reading := _measure(driver))
                print(f"| {played} | {' | '.join(f'{n:,}' for n in reading)} |", flush=True)
    half_way, allowed = readings[(len(readings) - 1) // 2], (0, 0, SLACK, SLACK)
    risen = [what for n, what in enumerate(MEASURES) if readings[-1][n] > half_way[n] + allowed[n]]
    print(f"\nStill rising: {', '.join(risen)}." if risen else "\nAll level.")
    return int(bool(risen))


def _measure(driver: Driver) -> list[int]:
    """On the home screen, once both languages have collected their garbage."""
    driver.page.wait_for_timeout(2000)  # for sounds to end and timers to run out
    for _ in range(2):
        driver.python("gc.collect()")
        driver.page.request_gc()
    return [*heap_bytes(driver.page), *driver.page.evaluate(COUNT_PROXIES)]
