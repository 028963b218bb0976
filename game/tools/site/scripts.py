"""The site's JavaScript and CSS, bundled by esbuild."""

import json
from typing import Any

from game.tools.paths import ASSETS
from game.tools.site.toolchain import node_modules, run_node

JS = ASSETS / "js"
Bundle = dict[str, Any]
"""esbuild's options for one output file."""


def script(entry: str, **constants: object) -> Bundle:
    """A module of assets/js with all that it imports, and these global constants."""
    defined = {name: json.dumps(value) for name, value in constants.items()}
    return {"entryPoints": [str(JS / entry)], "define": defined}


def stylesheet(css: str) -> Bundle:
    return {"stdin": {"contents": css, "loader": "css"}, "bundle": False}


def bundle(bundles: dict[str, Bundle], *, pyodide: str = "") -> dict[str, bytes]:
    """Build each bundle. Imports of Pyodide are left as imports, from the address `pyodide`."""
    stand_ins = JS / "pyscript"
    job = {
        "bundles": bundles,
        "swaps": {
            r"^@webreflection/idb-map": str(stand_ins / "forgetful-map.js"),
            r"/core/src/stdlib\.js$": str(stand_ins / "no-sources.js"),
            r"/core/src/types\.js$": str(stand_ins / "pyodide-only.js"),
            r"/worker/xworker\.js$": str(stand_ins / "spawn.js"),
            # These two are not among their packages' exports.
            r"/src/core\.js$": str(node_modules() / "@pyscript/core/src/core.js"),
            r"/_template\.js$": str(node_modules() / "polyscript/esm/worker/_template.js"),
        },
        "neverLoaded": r"/plugins/(?!error)|/pyodide_graph\.js$|/3rd-party/(?!toml)",
        "pyodide": pyodide,
    }
    texts: dict[str, str] = run_node("bundle.mjs", job, doing="bundle the scripts and styles")
    return {name: text.encode() for name, text in texts.items()}
