"""Makes importing quick. The build puts this beside the standard library, where Python runs it
before anything else, Pyodide's own modules included.

Importing is most of a start. zipimport unpacks every module twice and searches every folder, and
Pyodide and asyncio import much that a page never uses.
"""

from __future__ import annotations

import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

TYPE_CHECKING = False  # `typing` itself should come through the quick importer.
if TYPE_CHECKING:
    from types import ModuleType

STDLIB = "/lib/python314.zip"
GAME = "/lib/game.zip"
HEADER_BYTES = 16


class Folder:
    """As much of a Path as Pyodide uses while it starts."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


NOT_EXPORTED: dict[str, object] = {"__all__": ()}
DEFERRED: dict[str, dict[str, object]] = {
    "_colorize": {},
    "asyncio.graph": NOT_EXPORTED,
    "asyncio.sslproto": {},
    "asyncio.streams": NOT_EXPORTED,
    "asyncio.subprocess": NOT_EXPORTED,
    "asyncio.trsock": {},
    "base64": {},
    "html": {},
    "pyodide._package_loader": {
        "SITE_PACKAGES": Folder("/lib/python3.14/site-packages"),
        "DSO_DIR": Folder("/usr/lib"),
        "init_loaded_packages": lambda: None,  # Nothing is installed.
    },
    "signal": {},
    "subprocess": {"PIPE": -1},
}
"""Modules that run only when first used, each with the names that are read before then."""


class QuickImporter:
    """Imports bytecode straight from the two archives."""

    def __init__(self) -> None:
        self._archives: dict[str, zipimporter] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        archive = GAME if name.partition(".")[0] == "game" else STDLIB
        if archive not in self._archives:
            self._archives[archive] = zipimporter(archive)
        stem = f"{archive}/{name.replace('.', '/')}"
        for path, folders in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
            try:
                bytecode = self._archives[archive].get_data(path)
            except OSError:
                continue
            spec = ModuleSpec(name, self, origin=path, loader_state=bytecode)  # type: ignore[arg-type]
            spec.submodule_search_locations = folders
            spec.has_location = True
            return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        spec = names["__spec__"]
        bytecode, spec.loader_state = spec.loader_state, None

        def run() -> None:
            exec(marshal.loads(bytecode[HEADER_BYTES:]), names)

        def run_on_first_use(name: str) -> object:
            if name == "__path__":  # Every `from module import` asks whether it is a package.
                raise AttributeError(name)
            del names["__getattr__"]
            run()
            return getattr(module, name)

        if spec.name in DEFERRED:
            names.update(DEFERRED[spec.name], __getattr__=run_on_first_use)
        else:
            run()


sys.meta_path.insert(sys.meta_path.index(PathFinder), QuickImporter())
