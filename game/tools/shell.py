"""Running other programs, with errors that say what is missing."""

import shutil
import subprocess
from pathlib import Path


class ToolError(Exception):
    """A command cannot go on. The message tells the user why, and needs no traceback."""


def run(*command: str | Path, doing: str, cwd: Path | None = None, stdin: str = "") -> str:
    """Run a program and return its output. `doing` completes "Could not ..." if it fails."""
    program = shutil.which(command[0])
    if program is None:
        raise ToolError(f"Could not {doing}: {command[0]} is not installed, or not on PATH.")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise ToolError(f"Could not {doing}:\n{(done.stdout + done.stderr).strip()[-4000:]}")
    return done.stdout
