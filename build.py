#!/usr/bin/env python3
"""Sets up .venv with the pinned packages, then hands over to the command line. Try --help."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up() -> None:
    pins = ROOT / "requirements.txt"
    installed = VENV / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == pins.read_bytes():
        return
    print("Setting up .venv with the pinned packages...", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not create .venv. On Debian and Ubuntu, install python3-venv.")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "-r", pins], stdout=sys.stderr):
        sys.exit("Could not install requirements.txt. Is the package index within reach?")
    installed.write_bytes(pins.read_bytes())


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Hex Realms needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    set_up()
    command = [str(PYTHON), "-P", "-m", "game.tools.cli", *sys.argv[1:]]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))
    if os.name == "nt":  # Windows cannot replace one process with another.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
