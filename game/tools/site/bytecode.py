"""Python compiled ahead of time, so that no player's device spends its start parsing."""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from game.tools.site.cache import Files, cached, digest, read_folder, write_folder
from game.tools.site.toolchain import run_node, toolchain_key

COMPILER = Path(__file__).with_name("compiler.py")


@dataclass(frozen=True)
class Compiled:
    files: Files
    imports: dict[str, list[str]]
    """For the file of each module, the names it may import."""


def run_in_pyodide(code: str, folder: Path, *, stdlib: Path | None = None, doing: str) -> Any:
    """The value of `code`, run by Pyodide under Node with `folder` mounted at /work."""
    job = {"code": code, "folder": str(folder), "stdlib": stdlib and str(stdlib)}
    return run_node("pyodide.mjs", job, doing=doing)


def compile_files(kind: Literal["game", "libraries"], sources: Files) -> Compiled:
    """Compile the .py files among `sources`, all in one new interpreter so the bytes repeat."""
    compiler = COMPILER.read_text(encoding="utf-8")

    def fill(folder: Path) -> None:
        write_folder(folder / "files", sources)
        code = f"{compiler}\ncompile_{kind}(Path('/work'))"
        imports = run_in_pyodide(code, folder / "files", doing=f"compile the {kind}")
        (folder / "imports.json").write_text(imports)

    folder = cached(kind, digest(toolchain_key(), compiler, sources), fill)
    imports = json.loads((folder / "imports.json").read_text())
    return Compiled(read_folder(folder / "files"), imports)


def read_zip(source: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def make_zip(files: Files) -> bytes:
    """An archive with no dates in it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # As on Unix, wherever it is built.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
