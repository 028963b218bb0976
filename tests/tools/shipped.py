"""Running the very archives that the site serves, in Pyodide under Node."""

import json
import shutil
import zipfile
from pathlib import Path

from game.tools.site.bytecode import run_in_pyodide


def archive(site, name):
    return next(site.glob(f"*/{name}.zip"))


def run_shipped(site, scratch, module, call):
    """The result of `call`, an expression in the test module `module`, there as JSON."""
    shutil.copy(archive(site, "game"), scratch)
    with zipfile.ZipFile(archive(site, "numpy")) as numpy:
        numpy.extractall(scratch)
    code = "\n".join(
        [
            "import shutil, sys; shutil.copy('/work/game.zip', '/lib'); sys.path.append('/work')",
            Path(module.__file__).read_text(encoding="utf-8"),
            f"__import__('json').dumps({call})",
        ]
    )
    return json.loads(run_in_pyodide(code, scratch, stdlib=archive(site, "stdlib"), doing="run it"))
