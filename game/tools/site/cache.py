"""Results of slow build steps, kept by what went into them and safe to share between builds."""

import hashlib
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from filelock import FileLock

from game.tools.paths import cache_folder

Files = Mapping[str, bytes]
"""File contents by relative path."""

KEPT = 12
"""How many results of each kind are kept, most recently used first."""


def digest(*inputs: str | bytes | Files) -> str:
    """A short name that changes whenever any input does."""
    total = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Mapping):
            total.update(digest(*(part for pair in sorted(item.items()) for part in pair)).encode())
        else:
            total.update(hashlib.sha256(item.encode() if isinstance(item, str) else item).digest())
    return total.hexdigest()[:12]


def cached(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` wrote for this key. It appears whole or not at all."""
    shelf = cache_folder() / kind
    folder = shelf / key
    shelf.mkdir(parents=True, exist_ok=True)
    with FileLock(cache_folder() / f"{kind}.lock"):
        if not folder.is_dir():
            draft = shelf / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            fill(draft)
            draft.rename(folder)
        folder.touch()
        for stale in sorted(shelf.iterdir(), key=lambda path: -path.stat().st_mtime_ns)[KEPT:]:
            shutil.rmtree(stale)
    return folder


def read_folder(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.glob(pattern))
        if path.is_file()
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
