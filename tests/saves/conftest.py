"""Runs the `async def` tests of this folder."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor


def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    # In a thread of its own, because Playwright leaves an event loop running in this one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, test(**arguments)).result()
    return True
