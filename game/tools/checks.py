"""`test`: everything that must pass before a change is merged."""

import argparse
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.tools.browser import find_chromium
from game.tools.paths import ROOT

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
    failed = []
    for name, command in {**STATIC_CHECKS, "pytest": pytest}.items():
        print(f"== {name}", flush=True)
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "Everything passed.")
    return 1 if failed else 0
