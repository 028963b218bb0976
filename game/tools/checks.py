"""`test`: everything that must pass before a change is merged."""

import argparse
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from game.tools.browser import find_chromium
from game.tools.paths import ROOT
from game.tools.site.build import build

PYTHON = (sys.executable, "-m")
STATIC_CHECKS = {
    "ruff check": (*PYTHON, "ruff", "check"),
    "ruff format": (*PYTHON, "ruff", "format", "--check"),
    "mypy": (*PYTHON, "mypy"),
    "import-linter": (str(Path(sys.executable).with_name("lint-imports")),),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Any other arguments go to pytest."
    parser.add_argument("--all-browsers", action="store_true", help="add Firefox and WebKit")


def run(args: argparse.Namespace) -> int:
    with sync_playwright() as playwright:
        find_chromium(playwright)  # Once, before the test processes could race to install it.
    engines = ["--all-browsers"] if args.all_browsers else []
    pytest = (*PYTHON, "pytest", "--numprocesses=auto", "--dist=worksteal", *engines, *args.pytest)
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        built = pool.submit(build, Path(scratch))  # on the core that the static checks leave idle
        failed = [name for name, command in STATIC_CHECKS.items() if _fails(name, command)]
        if _fails("pytest", pytest, {"HEX_REALMS_SITE": str(built.result()), **os.environ}):
            failed.append("pytest")
    print(f"Failed: {', '.join(failed)}" if failed else "Everything passed.")
    return 1 if failed else 0


def _fails(name: str, command: Sequence[str], environment: Mapping[str, str] | None = None) -> bool:
    print(f"== {name}", flush=True)
    return bool(subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode)
