"""`build`: writes the static site."""

import argparse
from pathlib import Path

from game.tools.paths import IS_CHECKOUT, ROOT
from game.tools.shell import ToolError
from game.tools.site.archives import game_sources
from game.tools.site.assemble import assemble
from game.tools.site.cache import Files, write_folder

INVENTORY = ".hex-realms-files"
"""Lists what a build wrote, so that the next one removes that and nothing else."""


def build(out: Path) -> Path:
    earlier_files(out)  # Refuse before the slow part.
    write_site(out, assemble(game_sources()))
    return out


def earlier_files(out: Path) -> set[str]:
    """What an earlier build left in `out`. Refuses a folder that holds something else."""
    if (out / INVENTORY).is_file():
        return set((out / INVENTORY).read_text(encoding="utf-8").splitlines())
    if out.exists() and not out.is_dir():
        raise ToolError(f"{out} is a file. Choose a new or empty folder.")
    if out.exists() and any(path.name not in (".git", ".DS_Store") for path in out.iterdir()):
        raise ToolError(f"{out} holds files that no build wrote. Choose a new or empty folder.")
    return set()


def write_site(out: Path, files: Files) -> None:
    """Replace the site in `out`, and leave alone what its owner has added, such as a CNAME."""
    stale = earlier_files(out) - files.keys()
    # Listed first, so that a build which is interrupted leaves a folder known to be ours.
    write_folder(out, {INVENTORY: "\n".join(sorted({*files, *stale})).encode()})
    write_folder(out, files)
    for path in sorted(out.rglob("*"), reverse=True):
        name = path.relative_to(out).as_posix()
        if name in stale:
            path.unlink()
        elif any(old.startswith(f"{name}/") for old in stale) and not any(path.iterdir()):
            path.rmdir()
    write_folder(out, {INVENTORY: "\n".join(sorted(files)).encode()})


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="where to write (default: dist)")


def run(args: argparse.Namespace) -> int:
    out = build(args.out or (ROOT if IS_CHECKOUT else Path()) / "dist")
    print(f"Built the site in {out}")
    return 0
