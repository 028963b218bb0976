"""Memory after a whole game against the strongest bots."""

from collections.abc import Iterator

from game.tools.autoplay import play_to_the_end
from game.tools.bench.lab import Lab, megabytes
from game.tools.browser import heap_bytes, wait_for_mark
from game.tools.server import SiteServer
from game.tools.strength.frame import Figure

TABLES = {
    "two dukes": "#/realms?seed=7&rivals=duke",
    "three sovereigns": "#/power?seed=7&nations=4&rivals=sovereign",
}


def measure(lab: Lab) -> Iterator[Figure]:
    for rivals, route in TABLES.items():
        with SiteServer(lab.site) as server, lab.new_page(reduced_motion="reduce") as page:
            page.goto(server.url + route)
            wait_for_mark(page, "playable")
            play_to_the_end(page)
            own, worker = heap_bytes(page)
        yield megabytes(f"Wasm heap, page and worker, after playing {rivals}", own + worker, 128)
