"""asyncio's steps run together, in order, and never keep the browser out for long."""

from tests.browser.inside import python
from tests.browser.playing import sit_down


def test_ready_steps_run_in_order_and_a_busy_coroutine_lets_frames_through(open_page):
    page = sit_down(open_page).page
    in_order = """
        import asyncio
        seen = []
        handles = [asyncio.get_running_loop().call_soon(seen.append, n) for n in range(4)]
        handles[1].cancel()
        await asyncio.sleep(0)
        str(seen)
    """
    assert python(page, in_order) == "[0, 2, 3]"

    busy = """
        import asyncio, time, js
        js.eval("window.framed = false; requestAnimationFrame(() => (framed = true))")
        deadline = time.monotonic() + 20
        while not js.framed and time.monotonic() < deadline:
            await asyncio.sleep(0)
        js.framed
    """
    assert python(page, busy) is True
