"""The pinned third-party code that a build needs, fetched once."""

import json
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from game.tools.paths import ROOT
from game.tools.shell import ToolError, run
from game.tools.site.cache import cached, digest, read_folder, write_folder

NUMPY = (
    "numpy==2.6.0rc1 --hash=sha256:e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
)
WASM_WHEEL = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
OLDEST_NODE = 20
NODE_SCRIPTS = Path(__file__).parent / "node"


@cache
def node_modules() -> Path:
    """The npm packages of package-lock.json."""
    version = run("node", "--version", doing=f"build, which needs Node {OLDEST_NODE} or later")
    if int(re.findall(r"\d+", version)[0]) < OLDEST_NODE:
        raise ToolError(f"Building needs Node {OLDEST_NODE} or later; this is {version.strip()}.")
    manifests = read_folder(ROOT, "package*.json")

    def install(folder: Path) -> None:
        print("Fetching PyScript, Pyodide and the build tools...", file=sys.stderr)
        write_folder(folder, manifests)
        flags = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        run("npm", "ci", *flags, cwd=folder, doing="install the npm packages")

    return cached("npm", digest(manifests), install) / "node_modules"


def numpy_wheel() -> Path:
    """numpy's own WebAssembly wheel, checked against its hash."""

    def download(folder: Path) -> None:
        print("Fetching numpy for WebAssembly...", file=sys.stderr)
        (folder / "pin.txt").write_text(NUMPY)
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
        run(*pip, *WASM_WHEEL, "-r", "pin.txt", cwd=folder, doing="download numpy with pip")

    return next(cached("numpy", digest(NUMPY), download).glob("*.whl"))


def run_node(script: str, job: object, *, doing: str) -> Any:
    """Run one of the scripts in node/, which reads its job and writes its answer as JSON."""
    command = ("node", NODE_SCRIPTS / script)
    return json.loads(run(*command, cwd=node_modules().parent, stdin=json.dumps(job), doing=doing))


def toolchain_key() -> str:
    """Changes with anything that could make the same sources build differently."""
    return digest(node_modules().parent.name, NUMPY, read_folder(NODE_SCRIPTS, "*.mjs"))
