"""The worker's side of `Thinker`: calls the function that it is asked for."""

import gc
import pickle
import traceback
from importlib import import_module
from typing import Any

from pyodide.ffi import to_js

gc.enable()  # See sitecustomize.py.


def think(request: Any) -> Any:
    """Answer a pickled (target, args) with a pickled (result, traceback of any failure)."""
    try:
        target, args = pickle.loads(request.to_bytes())
        module, _, name = target.partition(":")
        answer = pickle.dumps((getattr(import_module(module), name)(*args), ""))
    except Exception:
        answer = pickle.dumps((None, traceback.format_exc()))
    return to_js(answer)
