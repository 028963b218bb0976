"""What the site is measured against: stock PyScript on the same Pyodide, with no game."""

from pathlib import Path

from game.tools.site.cache import read_folder, write_folder
from game.tools.site.toolchain import node_modules

PAGE = b"""<!doctype html>
<title>Baseline</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import dataclasses, json, enum, random
import js
js.performance.mark("playable")
</script>
"""


def write_baseline(folder: Path) -> Path:
    write_folder(folder / "pyscript", read_folder(node_modules() / "@pyscript/core/dist"))
    write_folder(folder / "pyodide", read_folder(node_modules() / "pyodide"))
    write_folder(folder, {"index.html": PAGE})
    return folder
