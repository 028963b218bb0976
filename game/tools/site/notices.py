"""licences.txt: the terms of everything that a player downloads."""

import json

from game.tools.paths import ASSETS, ROOT
from game.tools.site.bytecode import read_zip
from game.tools.site.cache import read_folder
from game.tools.site.toolchain import node_modules, numpy_wheel


def notices() -> bytes:
    sections = {"Hex Realms": (ROOT / "LICENSE").read_bytes()}
    for name, text in read_folder(ASSETS / "licences").items():
        sections[name.removesuffix(".txt")] = text
    for name, text in sorted(read_zip(numpy_wheel()).items()):
        if ".dist-info/licenses/" in name:
            sections[name.replace(".dist-info/licenses/", ": ")] = text
    sections |= npm_notices()
    rule = b"=" * 78
    parts = (
        b"\n".join([rule, title.encode(), rule, b"", text]) for title, text in sections.items()
    )
    return "\ufeff".encode() + b"\n\n".join(parts)  # The mark tells a browser the encoding.


def npm_notices() -> dict[str, bytes]:
    """Every package that is not only a build or test tool, with the licence that it ships."""
    found = {}
    for path, entry in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        if path and not entry.get("dev") and not entry.get("optional"):
            folder = node_modules().parent / path
            about = json.loads((folder / "package.json").read_bytes())
            author = about.get("author") or "its authors"
            author = author["name"] if isinstance(author, dict) else author
            texts = read_folder(folder, "[Ll][Ii][Cc][Ee][Nn]*").values()
            title = f"{about['name']} {about['version']} ({about.get('license')}), by {author}"
            found[title] = b"\n".join(texts) or b"Its package holds no licence text of its own."
    return found
