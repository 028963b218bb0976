"""Where the project's files are, in a checkout or an installed copy, and where it may write."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = PACKAGE / "tools" / "bundled"
IS_CHECKOUT = not _BUNDLED.is_dir()
ROOT = PACKAGE.parent if IS_CHECKOUT else _BUNDLED
ASSETS = ROOT / "assets"


def cache_folder() -> Path:
    """The folder for downloads and compiled files. Deleting it costs only time."""
    if chosen := os.environ.get("HEX_REALMS_CACHE"):
        return Path(chosen).resolve()
    shared = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(shared or Path.home() / ".cache") / "hex-realms"
