"""Chromium, made to look as much like Safari on iOS as it can."""

import pytest

from game.tools.autoplay import play_to_the_end
from game.tools.browser import wait_for_mark
from tests.browser.inside import STRONGEST_TABLES, in_worker, python, with_thinker

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
NO_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
AS_A_MAC = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });"
WATCH_FOR_THE_FAST_PATH = """
    self.tookFastPath = false;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Instance, args) {
            const instance = new Instance(...args);
            self.tookFastPath ||= "trampoline_call" in instance.exports;
            return instance;
        },
    });
"""


def open_with(open_page, server, route, everywhere, *, in_page="", **options):
    """A page where the script `everywhere` runs first, in its workers too."""
    page = open_page(None, init_script=everywhere + in_page, service_workers="block", **options)
    source = next(server.folder.glob("*/worker.js")).read_text(encoding="utf-8")
    body = f"{everywhere}\n{source}"
    page.context.route(
        "**/worker.js", lambda r: r.fulfill(body=body, content_type="text/javascript")
    )
    page.goto(server.url + route)
    return page


@pytest.mark.parametrize("route", STRONGEST_TABLES)
def test_an_iphone_plays_the_strongest_bots_without_stack_switching(open_page, server, route):
    options = {"user_agent": IPHONE, "touch": True, "reduced_motion": "reduce"}
    page = open_with(open_page, server, route, NO_STACK_SWITCHING, **options)
    wait_for_mark(page, "playable")
    play_to_the_end(page)
    (worker,) = page.workers
    assert not page.evaluate("'promising' in WebAssembly")
    assert not worker.evaluate("'promising' in WebAssembly")


@pytest.mark.parametrize(("touch_points", "is_ipad"), [(5, True), (0, False)])
def test_an_ipads_worker_takes_the_safe_path_and_a_macs_the_fast_one(
    open_page, server, touch_points, is_ipad
):
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    everywhere = AS_A_MAC + WATCH_FOR_THE_FAST_PATH
    page = with_thinker(open_with(open_page, server, "", everywhere, in_page=touch, user_agent=MAC))
    assert page.evaluate("tookFastPath") is not is_ipad
    assert in_worker(page, "__import__('js').tookFastPath") is not is_ipad
    instructions = "from game.web.offline import Offline; Offline(print).needs_ios_instructions"
    assert python(page, instructions) is is_ipad
